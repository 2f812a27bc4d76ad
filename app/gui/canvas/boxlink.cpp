#include "gui/canvas/boxlink.h"

#include "publish/pagepictures.h"
#include "report/graphwords.h"

#include <QUrl>

namespace incmap {

QString addressOfFile(const OpenedRelease &opened, const FileRef &file,
                      const PageAddresses &addresses)
{
    if (!file.exists() || opened.release(file.side).docs.isEmpty()
        || file.file >= opened.release(file.side).catalog().fileCount())
        return {};
    const Release &release = opened.release(file.side);
    const DocFile &known = release.catalog().file(file.file);
    const std::string &path = known.page.empty() ? known.listing : known.page;
    return path.empty() || !known.isProject() ? QString() : addresses(release, path);
}

std::vector<BoxLink> linksOfGraph(const Shown &here, const PageAddresses &addresses)
{
    const AnalyzedGraph &analyzed = *here.analyzed;
    std::vector<BoxLink> links;
    for (int index = 0; index < analyzed.graph().size(); ++index) {
        const Node &node = analyzed.graph().nodes[index];
        const FileRef file = analyzed.fileOf(index);
        QString href = addressOfFile(*here.opened, file, addresses);
        const QString own = node.href.section(u'$', -1);
        const bool isElsewhere = !here.opened->release(After).isProject() || isWebAddress(own);
        if (href.isEmpty() && isElsewhere && isSafeLink(own))
            href = own;
        QStringList lines = eachOf(descriptionOf(analyzed.marked, index), printable);
        lines.removeAll(QString());
        links.push_back({href, lines.join(u'\n')});
    }
    return links;
}

QString addressWhereItLies(const Release &release, const std::string &path)
{
    const FileTree &docs = *release.input.source;
    if (const QString local = docs.localPath(path); !local.isEmpty())
        return QUrl::fromLocalFile(local).toString(QUrl::FullyEncoded);
    return isWebAddress(docs.describe(path))
               ? QUrl(docs.describe(path))
                     .toString(QUrl::FullyEncoded | QUrl::RemoveUserInfo | QUrl::RemoveQuery)
               : QString();
}

} // namespace incmap
