#include "code/codelines.h"

#include "analysis/digraph.h"
#include "base/text.h"
#include "graph/branchjudge.h"

namespace incmap {
namespace {

/// Who reads a file by includes that have no condition.
class SureReaders
{
public:
    explicit SureReaders(const IncludeGraph &graph)
    {
        Digraph::Pairs pairs;
        for (FileId id = 0; id < graph.size(); ++id) {
            for (const Include &include : graph.files[id].includes) {
                if (!include.isConditional())
                    pairs.emplace_back(include.to, id);
            }
        }
        m_includers = {graph.size(), pairs};
    }

    /// False too once the questions have taken too long, which only a vast tangle makes them.
    bool reads(FileId reader, FileId file)
    {
        if (!m_readers.contains(file) && m_stepsLeft <= 0)
            return false;
        const auto [readers, isNew] = m_readers.try_emplace(file);
        if (isNew) {
            readers->second.resize(m_includers.size());
            const std::vector<FileId> found = m_includers.reachable(file);
            for (const FileId id : found)
                readers->second[id] = true;
            m_stepsLeft -= std::ssize(found) + m_includers.size() / 8;
        }
        return readers->second[reader];
    }

private:
    Digraph m_includers;
    std::unordered_map<FileId, std::vector<bool>> m_readers;
    qint64 m_stepsLeft = 20'000'000;
};

/// It also takes the standard that most of the units name.
BuildMacros macrosOf(const std::vector<const UnitFlags *> &units, Language language,
                     Dialects &dialects)
{
    BuildMacros macros{.areAllGiven = !units.empty()};
    std::map<QString, std::size_t> standards;
    std::map<std::pair<std::string, std::string>, std::size_t> definitions;
    for (const UnitFlags *unit : units) {
        ++standards[unit->standard];
        for (const auto &definition : unit->macros)
            ++definitions[definition];
    }
    macros.choosesProcessor =
        std::ranges::count(units, true, &UnitFlags::choosesProcessor) * 2 > std::ssize(units);
    for (const auto &[definition, count] : definitions)
        macros.given[definition.first] =
            count == units.size() ? std::optional(definition.second) : std::nullopt;
    const auto usual =
        std::ranges::max_element(standards, {}, [](const auto &entry) { return entry.second; });
    if (const QString named = usual == standards.end() ? QString() : dialectOf(usual->first);
        !named.isNull() && languageOfDialect(named) == language) {
        dialects.names[language] = named;
        dialects.origins[language] = Dialects::Origin::Database;
    }
    if (language == Language::C && macros.given.contains("_GNU_SOURCE"))
        dialects.names.c = QStringLiteral("c-gnu");
    macros.dialect = dialects.names[language];
    return macros;
}

void judgeFile(BranchJudge &judge, Language language, FileId id, const ScannedSource &text,
               File &file)
{
    if (!file.codeLines)
        file.codeLines.emplace();
    (*file.codeLines)[language] = judge.liveLinesOf(id);
    if (std::ranges::none_of(file.includes, &Include::isConditional))
        return;
    // One include stands for all the lines that name its header.
    QHash<QString, bool> isDead;
    for (const IncludeLine &line : text.includes) {
        const QString name = baseName(nameOfBytes(line.spelling));
        isDead.insert(name, isDead.value(name, true) && judge.isDead(id, line.branch));
    }
    for (Include &include : file.includes)
        include.isDead[language] =
            include.isConditional() && isDead.value(baseName(include.spelling));
}

} // namespace

ByLanguage<bool> languagesIn(const IncludeGraph &graph)
{
    ByLanguage<bool> isUsed;
    isUsed[graph.dialects.ofHeaders] = true;
    for (const File &file : graph.files) {
        if (file.isProject())
            isUsed[graph.languageOf(file)] = true;
    }
    return isUsed;
}

void countCodeLines(IncludeGraph &graph, const std::vector<CountedSource> &sources,
                    const QString &dialect)
{
    const auto own = int(std::ranges::count_if(graph.files, &File::isProject));
    const bool hasDatabase = std::ranges::any_of(sources, &CountedSource::flags);
    std::vector<const Branches *> branches;
    std::vector<bool> defines;
    for (int id = 0; id < std::ssize(sources); ++id) {
        const ScannedSource *text = sources[id].text;
        branches.push_back(text && text->branches ? &*text->branches : nullptr);
        const File *file = id < own ? &graph.files[id] : nullptr;
        defines.push_back(!file
                          || ((!hasDatabase || !file->builds.isNull())
                              && (file->counts() || !isSourceFile(file->path))));
    }
    SureReaders readers(graph);
    const auto sees = [&](int tester, int definer) {
        return definer < own ? tester < own && readers.reads(tester, definer)
                             : sources[definer].isIncludedDirectly;
    };
    ByLanguage<std::vector<const UnitFlags *>> units;
    const ByLanguage<bool> isUsed = languagesIn(graph);
    for (FileId id = 0; id < own; ++id) {
        const File &file = graph.files[id];
        if (sources[id].flags && file.counts())
            units[graph.languageOf(file)].push_back(sources[id].flags);
    }
    // A library of headers is compiled only by its tests.
    for (FileId id = 0, hasUnits = int(!units.c.empty() || !units.cpp.empty());
         id < own && hasUnits == 0; ++id) {
        if (sources[id].flags)
            units[graph.languageOf(graph.files[id])].push_back(sources[id].flags);
    }
    adoptDialect(graph.dialects, dialect);

    for (const Language language : bothLanguages) {
        if (!isUsed[language])
            continue;
        BranchJudge judge(macrosOf(units[language], language, graph.dialects), branches, defines,
                          sees);
        for (FileId id = 0; id < own; ++id) {
            if (branches[id])
                judgeFile(judge, language, id, *sources[id].text, graph.files[id]);
        }
    }
}

} // namespace incmap
