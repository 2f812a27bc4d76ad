#include "code/sourcetree.h"

#include "base/text.h"
#include "base/tr.h"
#include "code/codelines.h"
#include "code/resolver.h"
#include "code/treegaps.h"
#include "graph/standardheaders.h"

#include <QDir>

namespace incmap {
namespace {

/// A header that is included twice is included once, under either condition.
void mergeRepeats(std::vector<Include> &includes)
{
    constexpr qsizetype longestCondition = 400;
    std::ranges::sort(includes, {}, [](const Include &include) {
        return std::tuple(include.to, !include.certain, include.isConditional(), include.position);
    });
    for (std::size_t first = 0, i = 1; i < includes.size(); ++i) {
        if (includes[i].to != includes[first].to) {
            first = i;
            continue;
        }
        QBitArray &builds = includes[first].builds;
        builds = builds.isNull() || includes[i].builds.isNull() ? QBitArray()
                                                                : builds | includes[i].builds;
        QString &condition = includes[first].condition;
        if (!condition.isNull() && includes[i].isConditional() && condition != includes[i].condition
            && !condition.endsWith(u'…'))
            condition += QLatin1String(" || ")
                         + (condition.size() < longestCondition ? includes[i].condition
                                                                : QStringLiteral("…"));
    }
    includes.erase(std::ranges::unique(includes, {}, &Include::to).begin(), includes.end());
}

class SourceImporter
{
public:
    SourceImporter(const Input &input, TreeIndex &index, bool isKept, bool countsLines)
        : m_input(input)
        , m_index(index)
        , m_items(index.listing.items)
        , m_isKept(isKept)
        , m_countsLines(countsLines)
        , m_files(index, countsLines)
        , m_isMember(m_items.size())
    {
        m_result.problems = input.warnings;
        if (isKept)
            index.resolved.resize(m_items.size());
    }

    Result<ImportedSources> import(Progress &progress)
    {
        // The index is made while the files are read.
        forEachInParallel(m_items.size() + 1, progress, [this](std::size_t step) {
            if (step == 0)
                m_index.prepare();
            else
                readIfCode(int(step) - 1);
        });
        if (progress.isCancelled())
            return cancellation();
        m_resolver.emplace(m_index, m_files, m_input.tree.includeDirs);
        if (const Result<void> followed = followDatabase(progress); !followed)
            return failure(followed.error());
        findMembers(progress);
        if (progress.isCancelled())
            return cancellation();
        if (m_members.empty())
            return failure(
                m_input.description(), 0,
                m_input.tree.exclude.isEmpty()
                    ? Tr::tr("no C or C++ sources were found here")
                    : Tr::tr("no C or C++ sources are left here without the excluded files"));
        assemble(progress);
        assignRoles(m_result.graph, m_input.tree.roles);
        if (m_countsLines && !progress.isCancelled())
            countLines();
        return progress.isCancelled() ? Result<ImportedSources>(cancellation())
                                      : std::move(m_result);
    }

private:
    struct Member
    {
        int item = 0;
        /// Its includes lead nowhere until assemble().
        File file = {};
        /// One for each include.
        std::vector<HeaderMatch> matches = {};
    };

    const PathFinder &paths() const { return *m_index.paths; }
    bool isOwn(int item) const
    {
        return item >= 0 && item < std::ssize(m_items) && m_items[item].isOwn();
    }

    void readIfCode(int item)
    {
        if (isOwn(item) && m_items[item].kind == CodeListing::Kind::File && m_files.isCode(item)) {
            m_isMember[item] = 1;
            m_files.scan(item);
        }
    }

    Result<void> followDatabase(const Progress &progress)
    {
        if (m_input.tree.compileCommands.isEmpty())
            return {};
        const Result<CompileCommands> commands =
            readCompileCommands(m_input.tree.compileCommands, paths());
        if (!commands)
            return failure(commands.error());
        std::ranges::copy(commands->problems, std::back_inserter(m_result.problems));
        m_result.files.rootOfCommands = commands->root;
        m_resolver->follow(*commands, progress);
        for (const auto &[item, file] : m_resolver->built()) {
            if (isOwn(item))
                m_isMember[item] = 1;
            if (file.unit)
                addUnit(item, *file.unit);
        }
        return {};
    }

    /// The sources that a generated unit includes, as in a unity build, stand in for it.
    void addUnit(int item, const UnitFlags &flags)
    {
        if (isOwn(item)) {
            m_units.emplace(item, &flags);
            return;
        }
        for (const ResolvedInclude &include : m_resolver->resolve(item)) {
            if (const int part = include.match.file;
                isOwn(part) && isSourceFile(fromUtf8(m_items[part].path)))
                m_units.emplace(part, &flags);
        }
    }

    /// Any other file that a member includes joins them on the way.
    void findMembers(Progress &progress)
    {
        for (int item = 0; item < std::ssize(m_items); ++item) {
            if (isOwn(item) && m_items[item].kind == CodeListing::Kind::Link)
                m_isMember[item] = char(paths().fileAt(m_items[item].path).file == item);
            if (m_isMember[item] != 0)
                m_members.push_back({item});
        }
        for (std::size_t done = 0; done < m_members.size();) {
            const std::size_t first = std::exchange(done, m_members.size());
            forEachInParallel(done - first, progress,
                              [&](std::size_t i) { describe(m_members[first + i]); });
            std::vector<Member> joining;
            for (const Member &member : std::span(m_members).subspan(first)) {
                for (const HeaderMatch &match : member.matches) {
                    if (isOwn(match.file) && std::exchange(m_isMember[match.file], 1) == 0)
                        joining.push_back({match.file});
                }
            }
            std::ranges::move(joining, std::back_inserter(m_members));
        }
        if (!std::ranges::is_sorted(m_members, {}, &Member::item))
            std::ranges::sort(m_members, {}, &Member::item);
    }

    std::vector<ResolvedInclude> resolveOnce(int item)
    {
        if (!m_isKept || m_files.linesOf(item).empty())
            return m_resolver->resolve(item);
        TreeIndex::ResolvedFile &known = m_index.resolved[item];
        if (known.source != *m_files.scan(item))
            known = {*m_files.scan(item), m_resolver->resolve(item)};
        return known.includes;
    }

    void describe(Member &member)
    {
        File &file = member.file = {.path = nameOfBytes(m_items[member.item].path),
                                    .hasWholePath = true,
                                    .documented = true};
        const std::vector<ResolvedInclude> includes = resolveOnce(member.item);
        file.includes.reserve(includes.size());
        member.matches.reserve(includes.size());
        for (const auto &[line, match, builds] : includes) {
            const bool isSpeltOddly =
                match.file >= 0 && !match.isOnWindows && contains(line->spelling, "\\");
            // Wherever a header from elsewhere lies, it is known by its spelling alone.
            const bool isElsewhere = match.file >= 0 && !isOwn(match.file);
            file.includes.push_back({.certain = (match.certain || isElsewhere) && !isSpeltOddly,
                                     .source = Evidence::Code,
                                     .spelling = nameOfBytes(line->spelling),
                                     .line = line->line,
                                     .condition = line->condition,
                                     .position = int(file.includes.size()),
                                     .builds = builds});
            member.matches.push_back(match);
        }

        const ScannedFiles::Scanned &scanned = m_files.scan(member.item);
        file.isUnit = m_units.empty() ? isSourceFile(file.path) || (scanned && (*scanned)->isModule)
                                      : m_units.contains(member.item);
        if (const auto built = m_resolver->built().find(member.item);
            built != m_resolver->built().end())
            file.builds = built->second.builds;
        if (scanned)
            addWhatWasRead(**scanned, file);
    }

    static void addWhatWasRead(const ScannedSource &source, File &file)
    {
        file.lines = source.lines;
        file.isListed = source.unendedAt == 0;
        file.coverage = file.isListed ? Coverage::All : Coverage::Some;
        for (const IncludeLine &line : source.includes) {
            if (line.spelling.empty())
                file.hasUnknownIncludes = file.hasUnknownIncludes || !line.disabled;
            else if (line.disabled)
                file.skipped.push_back({.source = Evidence::Code,
                                        .spelling = nameOfBytes(line.spelling),
                                        .line = line.line,
                                        .condition = line.condition,
                                        .disabled = true});
        }
    }

    /// The outside header for an include, which it makes if need be.
    FileId outsideHeaderOf(const Include &include, const HeaderMatch &match)
    {
        IncludeGraph &graph = m_result.graph;
        const QString name = QString(include.spelling).replace(u'\\', u'/');
        const FileId id = graph.outsideHeaders.value(name, graph.size());
        if (id == graph.size()) {
            graph.outsideHeaders.insert(name, id);
            graph.files.push_back(
                {.kind = File::Kind::Outside,
                 .path = name,
                 .mayBeProjectFile = graph.hasUnknownFile && !isStandardHeader(name)});
        }
        const auto note = [&foundAt = graph.files[id].foundAt](const QString &path) {
            if (!foundAt.contains(path))
                foundAt << path;
        };
        for (const int leftOut : {match.file, match.passed}) {
            if (leftOut >= 0) {
                note(pathFromRoot(leftOut));
                m_leftOut.emplace(leftOut, id);
            }
        }
        if (match.file < 0 ? !namesItsFolder(name, match) : !match.certain)
            note({});
        return id;
    }

    /// A search passes an unseen folder for every name, but some names themselves lead into it.
    bool namesItsFolder(const QString &spelling, const HeaderMatch &match) const
    {
        return match.unseenFolder >= 0
               && spelling.split(u'/').contains(baseName(pathFromRoot(match.unseenFolder)));
    }

    QString pathFromRoot(int item) const
    {
        const QString path = nameOfBytes(paths()[item].path);
        return path.startsWith(u'/') && isAbsolutePath(m_input.tree.place)
                   ? QDir(m_input.tree.place).relativeFilePath(path)
                   : path;
    }

    void assemble(Progress &progress)
    {
        TreeGaps gaps(m_input, m_index, m_result);
        gaps.checkTree();
        IncludeGraph &graph =
            m_result.graph = {.scope = IncludeGraph::Scope::Documented,
                              .hasAllHeaders = true,
                              .hasAllSources = true,
                              .hasEveryFile = true,
                              .hasEveryLine = true,
                              .hasUnknownFile = !m_index.listing.failures.empty()};
        m_result.files.watched = m_index.listing.watched;
        std::vector<FileId> ids(m_items.size(), noFile);
        for (const Member &member : m_members) {
            ids[member.item] = FileId(m_result.files.paths.size());
            m_result.files.paths.push_back(m_items[member.item].path);
        }

        graph.files.resize(m_members.size());
        for (Member &member : m_members) {
            for (std::size_t i = 0; Include & include : member.file.includes) {
                const HeaderMatch &match = member.matches[i++];
                include.to = isOwn(match.file) ? ids[match.file] : outsideHeaderOf(include, match);
                if (isOwn(match.file) && match.unseenFolder >= 0)
                    gaps.addBlindSearch(ids[member.item], member.item, include, match.unseenFolder);
            }
            if (!member.file.isListed)
                gaps.addUnreadFile(ids[member.item], member.item, m_files.scan(member.item));
        }
        markHeadersThatLeadBack();
        forEachInParallel(m_members.size(), progress, [&](std::size_t id) {
            graph.files[id] = std::move(m_members[id].file);
            mergeRepeats(graph.files[id].includes);
        });
    }

    void countLines()
    {
        const auto textOf = [this](int item) {
            return m_files.scan(item) ? m_files.scan(item)->get() : nullptr;
        };
        std::vector<CountedSource> sources;
        sources.reserve(m_members.size());
        for (const Member &member : m_members) {
            const auto unit = m_units.find(member.item);
            sources.push_back(
                {textOf(member.item), unit == m_units.end() ? nullptr : unit->second});
        }
        // By item, so that the order does not depend on a hash.
        std::map<int, bool> others;
        for (const auto &[item, file] : m_resolver->built())
            others.emplace(item, false);
        for (const auto &[item, id] : m_leftOut)
            others[item] = true;
        for (const auto &[item, isIncludedDirectly] : others) {
            if (!isOwn(item))
                sources.push_back({textOf(item), nullptr, isIncludedDirectly});
        }
        countCodeLines(m_result.graph, sources, m_input.tree.dialect);
    }

    void markHeadersThatLeadBack()
    {
        std::vector<int> items;
        items.reserve(m_leftOut.size());
        for (const auto &[item, id] : m_leftOut)
            items.push_back(item);
        const std::set<int> leading = m_resolver->leadingBack(items);
        for (const auto &[item, id] : m_leftOut)
            m_result.graph.files[id].hasUnknownIncludes |= leading.contains(item);
    }

    const Input &m_input;
    TreeIndex &m_index;
    const std::vector<CodeListing::Item> &m_items;
    /// A later revision will use the index.
    bool m_isKept;
    bool m_countsLines;
    ScannedFiles m_files;
    std::optional<Resolver> m_resolver;
    /// By item. Threads write to it, which bits would not allow.
    std::vector<char> m_isMember;
    std::vector<Member> m_members;
    /// Empty without a database.
    std::map<int, const UnitFlags *> m_units;
    /// The items that the project includes but leaves out, with their outside headers.
    std::set<std::pair<int, FileId>> m_leftOut;
    ImportedSources m_result;
};

} // namespace

Result<ImportedSources> importSources(const Input &input, Progress &progress, TreeIndex *kept,
                                      bool countsLines)
{
    TreeIndex own;
    TreeIndex &index = kept ? *kept : own;
    return index.moveTo(input, progress).and_then([&] {
        return SourceImporter(input, index, kept != nullptr, countsLines).import(progress);
    });
}

} // namespace incmap
