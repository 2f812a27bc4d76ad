#include "code/sourcetree.h"

#include "base/text.h"
#include "base/tr.h"
#include "code/compilecommands.h"
#include "code/treeindex.h"
#include "files/parsecache.h"
#include "graph/standardheaders.h"

#include <span>

namespace incmap {

namespace {

/// What is known of one file of the listing.
struct ReadFile
{
    bool isMember = false;
    /// Holds null until it is read.
    Result<std::shared_ptr<const ScannedSource>> scanned;
    /// By include line, once a compile command has led here: the files that commands found for it.
    std::vector<std::vector<int>> compiledTargets;
    bool isCompiled = false;
    std::vector<std::pair<std::string, int>> forced;
    /// Until assemble(), its includes lead to indexes in the listing, or to noFile.
    File file;
    std::optional<Problem> problem;
};

class SourceImporter
{
public:
    SourceImporter(const Input &input, TreeIndex &index, bool isKept)
        : m_input(input)
        , m_listing(index.listing)
        , m_resolver(index.resolver)
        , m_resolved(isKept ? &index.resolved : nullptr)
        , m_flags{{}, input.tree.includeDirs}
        , m_files(m_listing.files.size())
        , m_problems(m_listing.problems)
    {}

    Result<ImportedSources> import(Progress &progress)
    {
        // The index is made while the files are read.
        forEachInParallel(m_files.size() + 1, progress, [this](std::size_t step) {
            if (step > 0)
                readIfCode(int(step) - 1);
            else if (!m_resolver)
                m_resolver = std::make_unique<const Resolver>(m_listing, m_input.tree.place);
        });
        if (progress.isCancelled())
            return cancellation();
        checkIncludeDirs();
        if (!m_input.tree.compileCommands.isEmpty()) {
            const Result<CompileCommands> commands = readCompileCommands(
                m_input.tree.compileCommands, m_input.tree.place,
                [this](std::string_view path) { return m_resolver->fileAt(path) >= 0; });
            if (!commands)
                return failure(commands.error());
            m_problems.insert(m_problems.end(), commands->problems.begin(),
                              commands->problems.end());
            for (const auto &[flags, files] : commands->files) {
                if (!progress.isCancelled())
                    followCommands(flags, files);
            }
        }
        for (int file = 0; file < int(m_files.size()); ++file) {
            if (m_files[file].isMember)
                m_members.push_back(file);
        }
        // Any other file that one of them includes joins them on the way.
        for (std::size_t done = 0; done < m_members.size();) {
            const std::size_t first = std::exchange(done, m_members.size());
            forEachInParallel(done - first, progress,
                              [&](std::size_t i) { describe(m_members[first + i]); });
            for (std::size_t i = first; i < done; ++i) {
                for (const Include &include : m_files[m_members[i]].file.includes) {
                    if (include.to != noFile && !std::exchange(m_files[include.to].isMember, true))
                        m_members.push_back(include.to);
                }
            }
        }
        if (progress.isCancelled())
            return cancellation();
        if (m_members.empty())
            return failure(
                m_input.description(), 0,
                m_input.tree.exclude.isEmpty()
                    ? Tr::tr("no C or C++ sources were found here")
                    : Tr::tr("no C or C++ sources are left here without the excluded files"));
        return assemble(progress);
    }

private:
    /// An earlier revision may well lack a folder that is there today.
    void checkIncludeDirs()
    {
        for (const std::string &folder : m_input.tree.includeDirs) {
            if (m_input.tree.revision.isEmpty() && !folder.starts_with("..")
                && !folder.starts_with('/') && !m_input.source->list(folder))
                m_problems.push_back({m_input.source->describe(folder), 0,
                                      Tr::tr("this include folder does not exist")});
        }
    }

    Result<QByteArray> contentOf(int file, qint64 atLeast) const
    {
        const CodeListing::Item &item = m_listing.files[file];
        return item.isOrdinary ? m_input.source->readOrdinary(item.path, atLeast)
                               : m_input.source->read(item.path, atLeast);
    }

    Result<ScannedSource> scan(int file) const
    {
        return contentOf(file, Source::wholeFile)
            .and_then([](QByteArray &&bytes) { return decodeText(std::move(bytes), {}); })
            .map([](const TextFile &text) {
                ScannedSource source = scanSource(text.text);
                for (IncludeLine &line : source.includes)
                    line.spelling = text.encoding == Encoding::Latin1 ? text.toUtf8(line.spelling)
                                                                      : std::move(line.spelling);
                return source;
            });
    }

    /// Reads the file, if that is still to do.
    std::span<const IncludeLine> linesOf(int file)
    {
        auto &source = m_files[file].scanned;
        if (source && !*source)
            source = parseOnce<ScannedSource>(*m_input.source, m_listing.files[file].path,
                                              ParseCache::Size::Small, [&] { return scan(file); });
        return source ? std::span((*source)->includes) : std::span<const IncludeLine>();
    }

    /// A program is binary, and a configure script holds programs for the compiler to try.
    bool mayBeHeader(int file) const
    {
        static constexpr qint64 enoughToTell = 512;
        const auto answer = parseOnce<bool>(
            *m_input.source, m_listing.files[file].path, ParseCache::Size::Small, [&] {
                return contentOf(file, enoughToTell).map([](const QByteArray &start) {
                    return !start.startsWith("#!") && !start.left(enoughToTell).contains('\0');
                });
            });
        return answer && **answer;
    }

    void readIfCode(int file)
    {
        const CodeListing::Item &item = m_listing.files[file];
        if (item.isLeftOut)
            return;
        if (isCodeFile(item.path)) {
            m_files[file].isMember = true;
            linesOf(file);
        } else if (!contains(baseName(item.path), ".")) {
            m_files[file].isMember =
                mayBeHeader(file)
                && std::ranges::any_of(
                    linesOf(file), [](const IncludeLine &line) { return !line.spelling.empty(); });
        }
    }

    /// Goes where the compiler would go from these files.
    void followCommands(SearchPath flags, const std::vector<CompiledFile> &compiled)
    {
        flags.dirs.insert(flags.dirs.begin(), m_flags.dirs.begin(), m_flags.dirs.end());
        std::vector<bool> isSeen(m_files.size());
        std::vector<int> stack;
        const auto reach = [&](int file) {
            if (file >= 0 && !isSeen[file] && !m_listing.files[file].isLeftOut) {
                isSeen[file] = m_files[file].isMember = m_files[file].isCompiled = true;
                stack.push_back(file);
            }
            return file;
        };
        for (const CompiledFile &unit : compiled) {
            const int file = reach(m_resolver->fileAt(unit.path));
            for (std::size_t i = 0; file >= 0 && i < unit.forced.size(); ++i) {
                const auto &[spelling, path] = unit.forced[i];
                const int header = m_resolver->fileAt(path);
                m_files[file].forced.emplace_back(
                    spelling,
                    reach(header >= 0 ? header : m_resolver->search(file, {spelling}, flags)));
            }
        }
        while (!stack.empty()) {
            const int file = stack.back();
            stack.pop_back();
            const std::span<const IncludeLine> lines = linesOf(file);
            m_files[file].compiledTargets.resize(lines.size());
            for (std::size_t i = 0; i < lines.size(); ++i) {
                const int target = lines[i].disabled || lines[i].spelling.empty()
                                       ? -1
                                       : reach(m_resolver->search(file, lines[i], flags));
                std::vector<int> &targets = m_files[file].compiledTargets[i];
                if (target >= 0 && std::ranges::count(targets, target) == 0)
                    targets.push_back(target);
            }
        }
    }

    Resolver::Match matchWithoutCommands(int file, const IncludeLine &line)
    {
        if (const int found = m_resolver->search(file, line, m_flags); found >= 0)
            return {found};
        Resolver::Match match = m_resolver->guess(file, line);
        // The compiler's own flags did not lead there, so it probably found another.
        if (match.file >= 0 && m_files[file].isCompiled)
            match = isStandardHeader(fromUtf8(line.spelling)) ? Resolver::Match()
                                                              : Resolver::Match{match.file, false};
        return match;
    }

    std::vector<Include> resolve(int file)
    {
        std::vector<Include> includes;
        const auto add = [&](Resolver::Match match, const IncludeLine &line) {
            const bool isSpeltOddly = match.file >= 0 && contains(line.spelling, "\\");
            const bool isOutside = match.file < 0 || m_listing.files[match.file].isLeftOut;
            includes.push_back({isOutside ? noFile : match.file, match.certain && !isSpeltOddly,
                                Evidence::Code, fromUtf8(line.spelling), line.line, line.condition,
                                int(includes.size())});
        };
        for (const auto &[spelling, header] : m_files[file].forced)
            add({header},
                {header < 0 ? std::string(baseName(spelling)) : m_listing.files[header].path});
        const std::span<const IncludeLine> lines = linesOf(file);
        includes.reserve(includes.size() + lines.size());
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (lines[i].disabled || lines[i].spelling.empty())
                continue;
            if (!m_files[file].isCompiled || m_files[file].compiledTargets[i].empty()) {
                add(matchWithoutCommands(file, lines[i]), lines[i]);
                continue;
            }
            for (const int target : m_files[file].compiledTargets[i])
                add({target}, lines[i]);
        }
        return includes;
    }

    std::vector<Include> resolveOnce(int file)
    {
        if (!m_resolved || linesOf(file).empty())
            return resolve(file);
        TreeIndex::ResolvedFile &known = (*m_resolved)[file];
        if (known.source != *m_files[file].scanned)
            known = {*m_files[file].scanned, resolve(file)};
        return known.includes;
    }

    /// A header that is included twice is included once, under either condition.
    static void mergeRepeats(std::vector<Include> &includes)
    {
        constexpr qsizetype longestCondition = 400;
        std::ranges::sort(includes, {}, [](const Include &include) {
            return std::tuple(include.to, !include.certain, include.isConditional(),
                              include.position);
        });
        for (std::size_t first = 0, i = 1; i < includes.size(); ++i) {
            QString &condition = includes[first].condition;
            if (includes[i].to != includes[first].to)
                first = i;
            else if (!condition.isNull() && includes[i].isConditional()
                     && condition != includes[i].condition && !condition.endsWith(u'…'))
                condition += QLatin1String(" || ")
                             + (condition.size() < longestCondition ? includes[i].condition
                                                                    : QStringLiteral("…"));
        }
        includes.erase(std::ranges::unique(includes, {}, &Include::to).begin(), includes.end());
    }

    void describe(int index)
    {
        const std::string &path = m_listing.files[index].path;
        File &file = m_files[index].file;
        file = {.path = fromUtf8(path),
                .hasWholePath = true,
                .documented = true,
                .includes = resolveOnce(index)};
        const auto scanned = std::exchange(m_files[index].scanned, nullptr);
        if (!scanned) {
            m_files[index].problem = {m_input.source->describe(path), scanned.error().line,
                                      scanned.error().message, scanned.error().cause};
            return;
        }
        const ScannedSource *source = scanned->get();
        file.lines = source->lines;
        file.isListed = source->unendedAt == 0;
        file.coverage = file.isListed ? Coverage::All : Coverage::Some;
        if (!file.isListed)
            m_files[index].problem = {m_input.source->describe(path), source->unendedAt,
                                      Tr::tr("this comment or raw string never ends, so the "
                                             "includes after it are not known")};
        for (const IncludeLine &line : source->includes) {
            if (line.spelling.empty())
                file.includesMacro = file.includesMacro || !line.disabled;
            else if (line.disabled)
                file.skipped.push_back({.source = Evidence::Code,
                                        .spelling = fromUtf8(line.spelling),
                                        .line = line.line,
                                        .condition = line.condition});
        }
    }

    Result<ImportedSources> assemble(Progress &progress)
    {
        ImportedSources result{{.scope = IncludeGraph::Scope::Documented,
                                .hasAllHeaders = true,
                                .hasAllSources = true,
                                .isFromSources = true,
                                .hasUnknownFile = m_listing.hasGaps},
                               {{}, m_listing.folders},
                               {}};
        IncludeGraph &graph = result.graph;
        std::ranges::sort(m_members);
        std::vector<FileId> ids(m_files.size(), noFile);
        for (const int member : m_members) {
            ids[member] = FileId(result.files.paths.size());
            result.files.paths.push_back(m_listing.files[member].path);
        }
        std::vector<File> outside;
        for (const int member : m_members) {
            for (Include &include : m_files[member].file.includes) {
                if (include.to != noFile) {
                    include.to = ids[include.to];
                    continue;
                }
                const QString name = QString(include.spelling).replace(u'\\', u'/');
                include.to =
                    graph.outsideHeaders.value(name, FileId(m_members.size() + outside.size()));
                if (include.to == FileId(m_members.size() + outside.size())) {
                    graph.outsideHeaders.insert(name, include.to);
                    outside.push_back(
                        {.kind = File::Kind::Outside,
                         .path = name,
                         .mayBeProjectFile = m_listing.hasGaps && !isStandardHeader(name)});
                }
            }
            if (m_files[member].problem)
                m_problems.push_back(*m_files[member].problem);
        }
        graph.files.resize(m_members.size() + outside.size());
        std::ranges::move(outside, graph.files.begin() + qsizetype(m_members.size()));
        forEachInParallel(m_members.size(), progress, [&](std::size_t id) {
            graph.files[id] = std::move(m_files[m_members[id]].file);
            mergeRepeats(graph.files[id].includes);
        });
        result.problems = std::move(m_problems);
        return progress.isCancelled() ? Result<ImportedSources>(cancellation()) : std::move(result);
    }

    const Input &m_input;
    const CodeListing &m_listing;
    std::unique_ptr<const Resolver> &m_resolver;
    /// Null if no later revision needs them.
    std::vector<TreeIndex::ResolvedFile> *m_resolved;
    SearchPath m_flags;
    std::vector<ReadFile> m_files;
    std::vector<int> m_members;
    std::vector<Problem> m_problems;
};

} // namespace

Result<ImportedSources> importSources(const Input &input, Progress &progress, TreeIndex *kept)
{
    return listCode(*input.source, input.tree.exclude, progress)
        .and_then([&](CodeListing &&listing) {
            TreeIndex own;
            TreeIndex &index = kept ? *kept : own;
            index.moveTo(std::move(listing), input.tree);
            return SourceImporter(input, index, kept != nullptr).import(progress);
        });
}

} // namespace incmap
