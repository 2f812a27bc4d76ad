#include "gui/window/quickopen.h"

#include "base/tr.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>

namespace incmap {
namespace {

bool holdsInOrder(const QString &text, const QString &letters)
{
    qsizetype at = -1;
    return std::ranges::all_of(letters, [&](QChar letter) {
        return (at = text.indexOf(letter, at + 1, Qt::CaseInsensitive)) >= 0;
    });
}

/// Lower is better; -1 for no match.
int rankOfPath(const QString &path, const QString &query)
{
    const QString name = baseName(path);
    if (name.startsWith(query, Qt::CaseInsensitive))
        return 0;
    if (path.contains(query, Qt::CaseInsensitive))
        return name.contains(query, Qt::CaseInsensitive) ? 1 : 2;
    return holdsInOrder(name, query) ? 3 : -1;
}

/// Row::item is the graph of a file that is known only by that graph's name.
std::vector<Row> matchingFiles(const OpenedRelease &opened, const QString &query)
{
    std::vector<std::pair<std::tuple<int, qsizetype, QString>, Row>> ranked;
    const auto consider = [&](const QString &path, const FileRef &file, int graph) {
        if (const int rank = path.isEmpty() ? -1 : rankOfPath(path, query); rank >= 0) {
            ranked.emplace_back(std::tuple(rank, query.isEmpty() ? 0 : baseName(path).size(), path),
                                Row{.cells = {baseName(path), directoryOf(path)},
                                    .item = graph,
                                    .file = file,
                                    .tooltip = {path}});
        }
    };
    const Catalog &catalog = opened.release(After).catalog();
    for (FileId id = 0; id < catalog.fileCount(); ++id) {
        if (catalog.file(id).isProject())
            consider(catalog.file(id).name, {After, id}, -1);
    }
    for (const LoneFile &file :
         opened.diff ? opened.diff->loneFiles[Before] : std::vector<LoneFile>())
        consider(file.name, {Before, file.file}, -1);
    // A map that was opened by itself has the rest of its folder listed, though not read.
    for (int graph = 0; !opened.release(After).isProject() && graph < int(catalog.graphs().size());
         ++graph) {
        const GraphFiles &files = catalog.graphs()[graph];
        const std::string_view owner = parseDocName(baseName(files.mainFile())).owner;
        const bool isBest = files.kind == GraphKind::Includes
                            || catalog.findGraph(graphStemOf(owner, GraphKind::Includes)) < 0;
        if (!owner.empty() && isBest && catalog.find(owner) == noFile)
            consider(decodeName(owner), {}, graph);
    }

    constexpr std::size_t mostShown = 100;
    std::ranges::sort(ranked, [](const auto &a, const auto &b) { return a.first < b.first; });
    std::vector<Row> rows;
    for (std::size_t i = 0; i < std::min(ranked.size(), mostShown); ++i)
        rows.push_back(std::move(ranked[i].second));
    return rows;
}

} // namespace

QuickOpen::QuickOpen(Document *document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_opened(document->state().opened)
    , m_results(new RowView("quickResults", Tr::tr("Files")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Go to file"));
    resize(680, 400);
    m_query->setPlaceholderText(Tr::tr("Type a part of a file's name or path"));
    m_query->setAccessibleName(windowTitle());
    m_query->installEventFilter(this);
    m_results->setRootIsDecorated(false);
    m_results->setColumns({{}, {}}, QString(30, u'M'));
    m_results->setGuidance(Tr::tr("No file matches the filter."));
    m_results->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_query);
    layout->addWidget(m_results);

    connect(m_query, &QLineEdit::textChanged, this, &QuickOpen::search);
    connect(m_results, &RowView::opened, this, &QuickOpen::openRow);
    connect(m_results, &RowView::clicked, this,
            [this](const QModelIndex &index) { openRow(m_results->rowModel()->rowAt(index)); });
    connect(document, &Document::releaseChanged, this, &QDialog::reject);
    search();
}

bool QuickOpen::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
        m_openFirst = enter && m_searching->isRunning();
        if (enter || key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp
            || key == Qt::Key_PageDown)
            return m_openFirst || QApplication::sendEvent(m_results, event);
    }
    return QDialog::eventFilter(watched, event);
}

void QuickOpen::search()
{
    m_searching->start([opened = m_opened, query = m_query->text().trimmed()](
                           Progress &) { return matchingFiles(*opened, query); },
                       [this](std::vector<Row> rows) {
                           m_results->setRows(std::move(rows));
                           m_results->markRow([](const Row &) { return true; });
                           if (m_openFirst && m_results->currentRow())
                               openRow(*m_results->currentRow());
                       });
}

void QuickOpen::openRow(const Row &row)
{
    if (row.file.exists()) {
        m_document->showFile(row.file, likelierKindOf(*m_opened, row.file));
    } else {
        const Release &release = m_opened->release(After);
        Request request = *m_opened->request;
        request.target =
            Target{{release.input.source, release.catalog().graphs()[row.item].mainFile()}, {}};
        m_document->open(request);
    }
    accept();
}

} // namespace incmap
