#include "code/builds.h"

#include "base/text.h"

#include <unordered_set>

namespace incmap {
namespace {

using BuiltFiles = std::unordered_map<int, BuiltFile>;

class BuildWalker
{
public:
    BuildWalker(const SearchPath &flags, qsizetype build, qsizetype buildCount,
                const TreeIndex &index, ScannedFiles &files, BuiltFiles &built)
        : m_paths(*index.paths)
        , m_namesakes(*index.namesakes)
        , m_search(m_paths, flags)
        , m_build(build)
        , m_buildCount(buildCount)
        , m_files(files)
        , m_built(built)
    {}

    void start(const CompiledFile &unit)
    {
        const PathFinder::Found found = m_search.lookIn({}, unit.path);
        if (found.file < 0)
            return;
        const Visit visit = visitOf({found.file, true, found.link});
        reach(visit);
        m_units.insert(found.file);
        if (std::optional<UnitFlags> &flags = m_built[found.file].unit; !flags)
            flags = unit.flags;
        for (const std::string &spelling : unit.forced) {
            // MSVC takes it for the source's first line; the others start in their own folder.
            const std::string_view beside =
                m_search.flags().looksBesideAllIncluders ? visit.beside : unit.directory;
            const PathFinder::Found near = m_search.lookIn(beside, spelling);
            follow(found.file, m_built[found.file].forced[spelling], nullptr,
                   near.file >= 0 && !m_search.flags().looksBeside
                       ? HeaderMatch{near.file, true, near.link}
                       : m_search.find({spelling}, beside));
        }
    }

    void walk(const Progress &progress)
    {
        // Each round may find further includers of a file whose search depends on them.
        while (!m_waiting.empty() && !progress.isCancelled()) {
            while (!m_waiting.empty()) {
                const Visit visit = m_waiting.back();
                m_waiting.pop_back();
                read(visit);
            }
            do {
                m_hasNewIncluder = false;
                for (const auto &[file, line] : m_dependOnIncluders)
                    searchBesideIncluders(file, line);
            } while (m_hasNewIncluder && m_waiting.empty());
        }
    }

private:
    /// A file with the way in which it was found, which decides where its includes are looked for.
    struct Visit
    {
        int file = 0;
        std::string_view beside;
        int step = -1;

        auto operator<=>(const Visit &) const = default;
    };

    Visit visitOf(const HeaderMatch &match)
    {
        const bool hasIncludeNext =
            std::ranges::any_of(m_files.linesOf(match.file), &IncludeLine::isIncludeNext);
        return {match.file, directoryOf(m_paths[match.link < 0 ? match.file : match.link].path),
                hasIncludeNext ? match.step : -1};
    }

    void addBuildTo(QBitArray &builds) const
    {
        if (builds.isNull())
            builds.resize(m_buildCount);
        builds.setBit(m_build);
    }

    void reach(const Visit &visit)
    {
        if (!m_seen.insert(visit).second)
            return;
        m_waiting.push_back(visit);
        BuiltFile &file = m_built[visit.file];
        addBuildTo(file.builds);
        file.byLine.resize(m_files.linesOf(visit.file).size());
    }

    void follow(int includer, std::vector<ResolvedInclude> &targets, const IncludeLine *line,
                const HeaderMatch &match)
    {
        auto same = std::ranges::find(targets, match.file,
                                      [](const ResolvedInclude &each) { return each.match.file; });
        if (same == targets.end())
            same = targets.insert(same, {line, match});
        else if (!match.certain)
            same->match = match;
        addBuildTo(same->builds);
        for (ResolvedInclude &other : targets) {
            if (&other != &*same && other.builds.testBit(m_build))
                other.match.certain = same->match.certain = false;
        }

        for (const HeaderMatch &found : {match, HeaderMatch{match.passed}}) {
            if (found.file < 0 || m_paths[found.file].standing == Standing::Unseen)
                continue;
            reach(visitOf(found));
            if (m_search.flags().looksBesideAllIncluders)
                m_hasNewIncluder |= m_includers[found.file].insert(includer).second;
        }
    }

    void read(const Visit &visit)
    {
        const std::span<const IncludeLine> lines = m_files.linesOf(visit.file);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (lines[i].disabled || lines[i].spelling.empty())
                continue;
            const HeaderMatch match = find(lines[i], visit);
            if (dependsOnIncluders(lines[i], match))
                m_dependOnIncluders.emplace(visit.file, i);
            else
                follow(visit.file, m_built[visit.file].byLine[i], &lines[i], match);
        }
    }

    HeaderMatch find(const IncludeLine &line, const Visit &visit)
    {
        if (line.isIncludeNext && visit.step < 0) {
            // GCC goes on from the first folder of -iquote, and in a source file starts afresh.
            return m_search.find({line.spelling, 0, line.angled && m_units.contains(visit.file),
                                  !m_units.contains(visit.file)},
                                 visit.beside);
        }
        if (line.isIncludeNext || !line.angled)
            return m_search.find(line, visit.beside, visit.step);
        const auto [known, isNew] = m_angled.try_emplace(line.spelling);
        return isNew ? known->second = m_search.find(line, {}) : known->second;
    }

    /// Only if the name is not beside the includer, and some file that the flags miss has it.
    bool dependsOnIncluders(const IncludeLine &line, const HeaderMatch &match) const
    {
        return m_search.flags().looksBesideAllIncluders && !line.angled && !line.isIncludeNext
               && (match.file < 0 || match.step >= 0)
               && m_namesakes.countNamed(baseName(cleanPath(line.spelling))) > int(match.file >= 0);
    }

    /// Along every chain back to a unit, the first folder that has the name decides.
    void searchBesideIncluders(int file, std::size_t index)
    {
        const IncludeLine &line = m_files.linesOf(file)[index];
        std::map<int, HeaderMatch> matches;
        std::unordered_set<int> seen{file};
        for (std::vector<int> stack{file}; !stack.empty();) {
            const int includer = stack.back();
            stack.pop_back();
            const HeaderMatch match = m_search.find(line, directoryOf(m_paths[includer].path));
            const bool isBeside = match.file >= 0 && match.step < 0;
            if (isBeside || m_units.contains(includer))
                matches.emplace(match.file, match);
            for (const int next : m_includers[includer]) {
                if (!isBeside && seen.insert(next).second)
                    stack.push_back(next);
            }
        }
        for (const auto &[found, match] : matches)
            follow(file, m_built[file].byLine[index], &line, match);
    }

    const PathFinder &m_paths;
    const Namesakes &m_namesakes;
    HeaderSearch m_search;
    qsizetype m_build;
    qsizetype m_buildCount;
    ScannedFiles &m_files;
    BuiltFiles &m_built;

    std::set<Visit> m_seen;
    std::vector<Visit> m_waiting;
    std::unordered_set<int> m_units;
    std::unordered_map<std::string_view, HeaderMatch> m_angled;
    std::unordered_map<int, std::set<int>> m_includers;
    bool m_hasNewIncluder = false;
    /// Files, each with the index of a line.
    std::set<std::pair<int, std::size_t>> m_dependOnIncluders;
};

} // namespace

BuiltFiles followBuilds(const CompileCommands &commands,
                        const std::vector<SearchFolder> &extraFolders, const TreeIndex &index,
                        ScannedFiles &files, const Progress &progress)
{
    std::set<std::string> named;
    for (const auto &[flags, units] : commands.builds) {
        for (const std::vector<SearchFolder> *folders : {&flags.quoted, &flags.user, &flags.system})
            std::ranges::transform(*folders, std::inserter(named, named.end()),
                                   &SearchFolder::path);
        for (const CompiledFile &unit : units)
            named.insert({unit.directory, std::string(directoryOf(unit.path))});
    }
    for (const std::string &folder : named)
        files.allowReadingIn(folder);

    BuiltFiles built;
    for (qsizetype number = 0; const auto &[given, units] : commands.builds) {
        SearchPath flags = given;
        flags.user.insert(flags.user.begin(), extraFolders.begin(), extraFolders.end());
        BuildWalker walker(flags, number++, std::ssize(commands.builds), index, files, built);
        for (const CompiledFile &unit : units)
            walker.start(unit);
        walker.walk(progress);
    }
    return built;
}

} // namespace incmap
