#include "analysis/foldergraph.h"

#include "base/text.h"
#include "graph/roles.h"

#include <algorithm>
#include <map>

namespace incmap {

IncludeGraph folderGraphOf(const IncludeGraph &graph, int depth)
{
    const QString buildFolder = buildFolderOf(graph);
    IncludeGraph folded;
    folded.scope = graph.scope;
    QHash<QString, FileId> byPath;
    std::vector<FileId> folderOf;
    for (const File &file : graph.files) {
        QString path =
            directoryOf(file.path.mid(file.path.startsWith(buildFolder) ? buildFolder.size() : 0))
                .section(u'/', 0, depth - 1);
        if (!file.isProject())
            path = QStringLiteral("(outside)");
        else if (path.isEmpty())
            path = QStringLiteral(".");
        if (!byPath.contains(path)) {
            byPath.insert(path, folded.size());
            File &folder = folded.files.emplace_back();
            folder.kind = file.isProject() ? File::Kind::Project : File::Kind::Outside;
            folder.path = path;
            folder.coverage = Coverage::All;
        }
        File &folder = folded.files[folderOf.emplace_back(byPath.value(path))];
        folder.coverage = std::min(folder.coverage, file.coverage);
        folder.lines += file.lines;
    }

    std::map<std::pair<FileId, FileId>, Include> between;
    for (FileId from = 0; from < graph.size(); ++from) {
        for (const Include &include : graph.files[from].includes) {
            const FileId to = folderOf[include.to];
            if (to == folderOf[from])
                continue;
            Include &sum =
                between
                    .try_emplace({folderOf[from], to}, Include{.to = to,
                                                               .source = include.source,
                                                               .condition = include.condition,
                                                               .count = 0})
                    .first->second;
            ++sum.count;
            sum.certain |= include.certain;
            sum.source = std::min(sum.source, include.source);
            if (!include.isConditional())
                sum.condition = QString();
        }
    }
    for (auto &[ends, include] : between)
        folded.files[ends.first].includes.push_back(std::move(include));
    return folded;
}

} // namespace incmap
