#include "history/historyreader.h"

#include "analysis/costs.h"
#include "base/tr.h"
#include "code/codelines.h"
#include "code/treeindex.h"
#include "compare/gaps.h"
#include "compare/newviolations.h"
#include "release/comparison.h"
#include "tree/wrappedtrees.h"

namespace incmap {
namespace {

void countBrokenRules(const TreeSettings &tree, const IncludeDifference &difference,
                      HistoryStep &step, Progress &progress)
{
    if (!tree.project || tree.project->rules.count() == 0
        || (difference.isEmpty() && !tree.project->rules.countLines()))
        return;
    const std::vector<Violation> violations =
        newViolations(difference, tree.project->rules, tree.rootInProject, progress).violations;
    step.brokenRules = int(violations.size());
    step.likelyBrokenRules = int(std::ranges::count(violations, false, &Violation::certain));
}

HistoryStep figuresOf(const Release &release, Progress &progress)
{
    return {.title = release.title(),
            .description = release.input.description(),
            .isOnDisk = !release.input.source->localPath({}).isEmpty(),
            .files = int(std::ranges::count_if(release.graph.files, &File::isProject)),
            .cycles = int(cyclesOf(Digraph(release.graph, true)).size()),
            .total = totalOf(release.graph, {filesMeasure()}, progress),
            .lines = linesMeasure()->isKnownIn(release.graph)
                         ? std::optional(totalOf(release.graph, {linesMeasure()}, progress))
                         : std::nullopt};
}

} // namespace

Result<std::shared_ptr<HistoryReader>> HistoryReader::open(const QStringList &paths,
                                                           const OpenOptions &open,
                                                           const LoadOptions &load,
                                                           Progress &progress)
{
    Progress listing(&progress);
    return ReleaseList::of(paths, open, listing).map([&load](ReleaseList &&list) {
        return std::make_shared<HistoryReader>(std::move(list), load);
    });
}

HistoryReader::HistoryReader(ReleaseList list, const LoadOptions &options)
    : m_list(std::make_shared<const ReleaseList>(std::move(list)))

    , m_growing{m_list}
    , m_published(std::make_shared<const History>(m_growing))
{
    for (LoadOptions &each : m_options) {
        each = options;
        each.keepText = false;
        each.sparesMaps = true;
        each.countsLines = true;
        each.treeIndex = std::make_shared<TreeIndex>();
    }
}

HistoryPtr HistoryReader::history() const
{
    const std::scoped_lock lock(m_publishing);
    return m_published;
}

Result<HistoryPtr> HistoryReader::read(Progress &progress, QDeadlineTimer deadline)
{
    const std::scoped_lock lock(m_reading);
    const int count = m_growing.listedCount();
    progress.expect(count);
    progress.advance(m_growing.size());
    // Some releases are loaded while those before them are compared. The first goes alone, so that
    // it shows soon.
    std::vector<Result<Loaded>> ready;
    while (!m_growing.isComplete() && (!m_last || !deadline.hasExpired())) {
        const int first = m_growing.size() + int(ready.size());
        const bool isLastRound = !ready.empty() && deadline.hasExpired();
        std::vector<Result<Loaded>> next(
            isLastRound ? 0 : std::min<std::size_t>(first == 0 ? 1 : sideBySide, count - first),
            cancellation());
        Progress round(&progress);
        forEachInParallel(next.size() + 1, round, [&](std::size_t part) {
            if (part < next.size())
                next[part] = load(first + int(part), progress);
            for (std::size_t i = 0;
                 part == next.size() && i < ready.size() && add(ready[i], progress); ++i)
                progress.advance();
        });
        if (progress.isCancelled())
            return cancellation();
        if (std::ranges::any_of(next,
                                [](const Result<Loaded> &each) { return !each || !each->edits; }))
            m_cache->endRound();
        ready = std::move(next);
    }
    if (m_growing.newest() < 0)
        return failure(*m_growing[count - 1].failure);
    if (m_growing.isComplete()) {
        m_cache.reset();
        m_options = {};
        m_last.reset();
    }
    return history();
}

Result<Input> HistoryReader::open(int release, Progress &progress) const
{
    return m_list->open(release, progress).map([this](Input &&input) {
        input.source = withParseCache(input.source, m_cache);
        return std::move(input);
    });
}

Result<HistoryReader::Loaded> HistoryReader::load(int release, const Progress &whole) const
{
    Progress progress(&whole);
    const Result<Input> input = open(release, progress);
    if (!input)
        return failure(input.error());
    // Most commits touch no include.
    const TreeSettings &tree = input->tree;
    if (release > 0 && input->isSources() && !tree.revision.isEmpty() && !tree.compiling.measures
        && !(tree.project && tree.project->rules.countLines())) {
        const Result<Input> before = open(release - 1, progress);
        if (auto edits = before && before->isSources() && before->tree.place == tree.place
                             ? textEditsBetween({before->source, input->source})
                             : std::nullopt)
            return Loaded{{*input}, {}, std::move(edits)};
    }
    return loadWhole(*input, m_options[release % sideBySide], progress);
}

Result<HistoryReader::Loaded>
HistoryReader::loadWhole(const Input &input, const LoadOptions &options, Progress &progress)
{
    Result<Release> loaded = loadRelease(input, options, progress);
    if (!loaded)
        return failure(loaded.error());
    if (!loaded->isProject())
        return failure(loaded->input.description(), 0, Tr::tr("this is not a whole release"));
    HistoryStep step = figuresOf(*loaded, progress);
    return Loaded{std::move(*loaded), std::move(step)};
}

bool HistoryReader::add(Result<Loaded> &loaded, const Progress &whole)
{
    Progress progress(&whole);
    if (whole.isCancelled())
        return false;
    if (loaded && loaded->edits) {
        if (addEdited(*loaded))
            return true;
        // Another thread may be using the index.
        LoadOptions options = m_options.front();
        options.treeIndex.reset();
        loaded = loadWhole(Input(loaded->release.input), options, progress);
        if (whole.isCancelled())
            return false;
    }
    if (!loaded) {
        publish({.failure = loaded.error()});
        return true;
    }
    auto &[release, step, edits] = *loaded;
    std::optional<IncludeDifference> difference;
    if (m_last) {
        difference = differenceOfProjects({&*m_last, &release}, progress);
        countBrokenRules(release.input.tree, *difference, step, progress);
        step.hasGapInTotal = hasGap(*difference, *filesMeasure());
        step.hasGapInLines = hasGap(*difference, *linesMeasure());
    }
    if (whole.isCancelled())
        return false;

    step.problems = release.problems;
    step.previous = m_growing.newest();
    const std::vector<Lineage> before = m_identities.lineages();
    m_identities.advance(release.graph, difference ? &difference->files : nullptr);
    const KeptGraph none;
    step.graph = KeptGraph(release, m_identities.lineages(), m_identities.places(),
                           m_last ? m_growing[step.previous].graph : none);
    if (difference) {
        step.changes = std::move(static_cast<Changes &>(*difference));
        step.changes.renumber({before, m_identities.lineages()});
    }
    m_last = std::move(release);
    m_readers.reset();
    publish(std::move(step));
    return true;
}

bool HistoryReader::addEdited(const Loaded &loaded)
{
    if (!m_last || m_growing.newest() != m_growing.size() - 1 || !m_last->unread.empty())
        return false;
    const std::vector<std::string> &paths = m_last->sources.paths;
    std::map<FileId, const TextEdit *> edits;
    for (const TextEdit &edit : *loaded.edits) {
        if (const auto own = std::ranges::find(paths, edit.path); own != paths.end())
            edits.emplace(FileId(own - paths.begin()), &edit);
    }
    if (!m_readers)
        m_readers = {languagesIn(m_last->graph), rootsThatRead(m_last->graph, *linesMeasure())};
    const HistoryStep &last = m_growing[m_growing.newest()];
    HistoryStep step{.previous = m_growing.newest(),
                     .problems = last.problems,
                     .files = last.files,
                     .cycles = last.cycles,
                     .total = last.total,
                     .lines = last.lines};
    for (const auto &[id, edit] : edits) {
        File &file = m_last->graph.files[id];
        const std::optional<ByLanguage<int>> was = file.codeLines;
        edit->applyTo(file, m_readers->languages);
        for (const Language language : bothLanguages) {
            if (step.lines && was && file.codeLines)
                *step.lines += m_readers->counts[language][id]
                               * ((*file.codeLines)[language] - (*was)[language]);
        }
    }
    m_last->input = loaded.release.input;
    m_last->version = m_last->input.tree.revision;
    step.title = m_last->title();
    step.description = m_last->input.description();
    step.graph = last.graph.withEdits(*m_last, edits, m_readers->languages);
    publish(std::move(step));
    return true;
}

void HistoryReader::publish(HistoryStep step)
{
    m_growing.steps.push_back(std::make_shared<const HistoryStep>(std::move(step)));
    m_growing.places = m_identities.paths();
    m_growing.includes = m_identities.includes();
    m_growing.lineageCount = m_identities.lineageCount();
    auto published = std::make_shared<const History>(m_growing);
    const std::scoped_lock lock(m_publishing);
    m_published = std::move(published);
}

} // namespace incmap
