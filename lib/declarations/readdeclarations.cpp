#include "declarations/readdeclarations.h"

#include "declarations/pagedeclarations.h"
#include "declarations/searchindex.h"

namespace incmap {
namespace {

class DeclarationCrawler
{
public:
    DeclarationCrawler(const Release &release, Progress &progress)
        : m_release(release)
        , m_source(*release.input.source)
        , m_progress(progress)
    {}

    Declarations read(bool followsLinks)
    {
        std::vector<ScopePage> level;
        const std::vector<MemberTables::Row> listed =
            followsLinks ? readLists() : std::vector<MemberTables::Row>();
        for (const MemberTables::Row &row : listed)
            m_listedNames.emplace(targetOf(row.href, {}).first, row.name);
        for (FileId id = 0; id < m_release.catalog().fileCount(); ++id) {
            const DocFile &file = m_release.catalog().file(id);
            if (file.isProject() && !file.page.empty() && m_seen.insert(file.page).second)
                level.push_back({ScopePage::Kind::File, file.page, {}, id});
        }
        level = readLevel(level);
        if (!followsLinks) {
            for (const ScopePage &page : level) {
                if (page.kind == ScopePage::Kind::Class)
                    m_result.all.push_back(declarationsOn(page, {}).front());
            }
            return finished();
        }
        // A header with no comment of its own has no page that would lead to its classes.
        for (const MemberTables::Row &row : listed)
            follow(row, {}, level);
        while (!level.empty() && !m_progress.isCancelled())
            level = readLevel(level);
        return finished();
    }

private:
    struct Reading
    {
        /// Without its rows, but for those that lead on.
        MemberTables tables;
        std::vector<Declaration> declarations;
    };

    void follow(const MemberTables::Row &row, const ScopePage &from, std::vector<ScopePage> &next)
    {
        const bool isClass = row.section == "nested-classes";
        const auto [path, anchor] = targetOf(row.href, from.path);
        if (path.empty() || path.starts_with("..") || !anchor.isEmpty()
            || !m_seen.insert(path).second)
            return;
        const auto listed = m_listedNames.find(path);
        next.push_back({isClass ? ScopePage::Kind::Class : ScopePage::Kind::Namespace, path,
                        listed == m_listedNames.end() ? row.name : listed->second,
                        isClass ? from.file : noFile, row.beforeName.trimmed()});
    }

    std::vector<MemberTables::Row> readLists() const
    {
        std::string extension = "html";
        for (const DocFile &file : m_release.catalog().files()) {
            if (!file.page.empty() || !file.listing.empty())
                extension = extensionOf(file.page.empty() ? file.listing : file.page);
        }
        const std::vector<std::string> lists{"annotated." + extension, "namespaces." + extension};
        m_source.prefetch(lists, m_progress);
        std::vector<MemberTables::Row> rows;
        for (const std::string &list : lists) {
            if (const Result<TextFile> page = m_source.readText(list))
                std::ranges::move(readScopeList(*page), std::back_inserter(rows));
        }
        return rows;
    }

    Reading readPage(ScopePage page) const
    {
        Reading reading{m_source.readText(page.path).map(readMemberTables).value_or(MemberTables()),
                        {}};
        if (!m_source.isRemote())
            m_progress.countPage();
        MemberTables &tables = reading.tables;
        for (auto link = tables.fileLinks.rbegin();
             link != tables.fileLinks.rend() && page.kind == ScopePage::Kind::Class; ++link) {
            if (const FileId file = m_release.catalog().find(parseLink(*link).stem); file != noFile)
                page.file = file;
        }
        reading.declarations = declarationsOn(page, tables);
        std::erase_if(tables.rows, [](const MemberTables::Row &row) {
            return row.href.empty()
                   || (row.section != "nested-classes" && row.section != "namespaces");
        });
        tables.labels = {{QString(), tables.labels.value(QString())}};
        return reading;
    }

    /// Returns the pages that these lead to.
    std::vector<ScopePage> readLevel(const std::vector<ScopePage> &pages)
    {
        std::vector<std::string> paths;
        std::ranges::transform(pages, std::back_inserter(paths), &ScopePage::path);
        m_source.prefetch(paths, m_progress);
        std::vector<Reading> readings(pages.size());
        forEachInParallel(pages.size(), m_progress,
                          [&](std::size_t i) { readings[i] = readPage(pages[i]); });
        std::vector<ScopePage> next;
        for (std::size_t i = 0; i < pages.size() && !m_progress.isCancelled(); ++i) {
            auto &[tables, declarations] = readings[i];
            const bool isFile = pages[i].kind == ScopePage::Kind::File;
            m_result.pagesNotKnown += int(!tables.isComplete);
            using Shows = MemberTables::Shows;
            for (const auto flag :
                 {&Shows::undocumented, &Shows::everything, &Shows::privateMembers})
                m_result.shows.*flag = m_result.shows.*flag || tables.shows.*flag;
            if (!tables.generator.isEmpty())
                m_result.generator = tables.generator;
            if (isFile && tables.isComplete)
                m_result.completeFiles.insert(pages[i].file);
            if (pages[i].kind == ScopePage::Kind::Namespace && tables.isComplete)
                m_completeNamespaces.insert(pages[i].path);
            if (pages[i].kind == ScopePage::Kind::Class
                && tables.labels.value({}).contains(u"private"))
                m_privateClasses.insert(declarations.front().name);
            for (const MemberTables::Row &row : tables.rows)
                follow(row, pages[i], next);
            std::ranges::move(declarations, std::back_inserter(isFile ? m_ofFiles : m_result.all));
        }
        return next;
    }

    /// Headers come before the sources that define what they declare.
    bool isBetterFile(FileId one, FileId other) const
    {
        const auto rankOf = [this](FileId file) {
            return file == noFile ? 2 : int(!isHeaderFile(m_release.graph.files[file].path));
        };
        return rankOf(one) < rankOf(other);
    }

    /// The page of a namespace has the whole names of its members, and those of files tell where
    /// they are declared.
    void mergeFilePages()
    {
        QHash<QString, FileId> byAnchor;
        for (Declaration &declaration : m_ofFiles) {
            if (!m_completeNamespaces.contains(declaration.page))
                m_result.all.push_back(std::move(declaration));
            else if (isBetterFile(declaration.file, byAnchor.value(declaration.anchor, noFile)))
                byAnchor.insert(declaration.anchor, declaration.file);
        }
        for (Declaration &declaration : m_result.all) {
            if (declaration.file == noFile)
                declaration.file = byAnchor.value(declaration.anchor, noFile);
        }
    }

    Declarations finished()
    {
        mergeFilePages();
        std::vector<Declaration> &all = m_result.all;
        QSet<QString> classes;
        for (const Declaration &declaration : all) {
            if (declaration.kind == Declaration::Kind::Class)
                classes.insert(declaration.name);
        }
        const auto outerOf = [](const Declaration &declaration) {
            return declaration.name.left(std::max<qsizetype>(
                0, declaration.name.size() - declaration.shortName().size() - 2));
        };
        for (Declaration &declaration : all) {
            if (declaration.kind == Declaration::Kind::Class
                && classes.contains(outerOf(declaration)))
                declaration.owner = outerOf(declaration);
        }
        std::erase_if(all, [this](const Declaration &declaration) {
            // Doxygen makes these up for what has no name.
            if (declaration.name.contains(u'@') || declaration.name.contains(u"__unnamed"))
                return true;
            for (QString name = declaration.name; !m_privateClasses.isEmpty() && !name.isEmpty();
                 name = name.section(QLatin1String("::"), 0, -2)) {
                if (m_privateClasses.contains(name))
                    return true;
            }
            return false;
        });
        const auto keyOf = [](const Declaration &one) {
            return std::tie(one.name, one.kind, one.form);
        };
        std::ranges::stable_sort(all, [&](const Declaration &one, const Declaration &other) {
            if (keyOf(one) != keyOf(other))
                return keyOf(one) < keyOf(other);
            return one.hasKnownMembers != other.hasKnownMembers
                       ? one.hasKnownMembers
                       : isBetterFile(one.file, other.file);
        });
        const auto twins = std::ranges::unique(all, {}, keyOf);
        all.erase(twins.begin(), twins.end());
        return std::move(m_result);
    }

    const Release &m_release;
    const FileTree &m_source;
    Progress &m_progress;
    Declarations m_result;
    std::vector<Declaration> m_ofFiles;
    std::set<std::string> m_seen;
    /// By page. Only there does a template go without its parameters.
    std::map<std::string, QString> m_listedNames;
    std::set<std::string> m_completeNamespaces;
    QSet<QString> m_privateClasses;
};

} // namespace

bool hasPages(const Release &release)
{
    return !release.docs.isEmpty() && release.isProject()
           && std::ranges::any_of(release.catalog().files(), [](const DocFile &file) {
                  return !file.page.empty() || !file.listing.empty();
              });
}

Declarations readDeclarations(const Release &release, Progress &progress)
{
    return DeclarationCrawler(release, progress).read(true);
}

Declarations readSearchableDeclarations(const Release &release, Progress &progress)
{
    if (!release.input.source->isRemote())
        return readDeclarations(release, progress);
    Declarations found = DeclarationCrawler(release, progress).read(false);
    std::map<std::string, FileId> fileOfClass;
    std::set<std::pair<std::string, QString>> places;
    for (const Declaration &declaration : found.all) {
        places.emplace(declaration.page, declaration.anchor);
        if (declaration.kind == Declaration::Kind::Class)
            fileOfClass.emplace(declaration.page, declaration.file);
    }
    for (Declaration &entry : readSearchIndex(*release.input.source, progress)) {
        const auto file = fileOfClass.find(entry.page);
        entry.file = file == fileOfClass.end() ? noFile : file->second;
        if (!places.contains({entry.page, entry.anchor}))
            found.all.push_back(std::move(entry));
    }
    std::ranges::stable_sort(found.all, {}, &Declaration::name);
    return found;
}

} // namespace incmap
