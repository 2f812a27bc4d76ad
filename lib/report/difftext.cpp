#include "report/difftext.h"

#include "base/tr.h"
#include "report/graphwords.h"
#include "report/words.h"

namespace incmap {
namespace {

struct Section
{
    struct Item
    {
        QString text;
        bool nested = false;
    };

    QString title;
    std::vector<Item> items;
    /// Part of the summary, which is never folded.
    bool isSummary = false;
};

/// Builds the report's sections; `quote` makes text from a file safe in the output format.
class Report
{
public:
    using Quote = QString (*)(const QString &);

    Report(const ReleaseDiff &diff, Quote quote)
        : m_diff(diff)
        , m_quote(quote)
    {}

    std::vector<Section> sections() const
    {
        std::vector<Section> all;
        if (m_diff.subject) {
            all = {blames(), boxes(*m_diff.subject), switched(), files(),
                   cycles(), wholeCycles(),          problems()};
        } else {
            const std::vector<FileCause> causes = causesByFile(m_diff);
            all = {widest(causes), growth(), cycles(),      files(),   includes(causes),
                   switched(),     maps(),   wholeCycles(), problems()};
        }
        std::erase_if(all, [](const Section &section) { return section.items.empty(); });
        return all;
    }

private:
    static constexpr std::size_t summaryRows = 5;

    QString line(const char *sign, const QString &name, bool certain,
                 const QString &note = {}) const
    {
        QString text = QLatin1String(sign) + u' ' + m_quote(displayName(name));
        if (!note.isEmpty())
            text += QLatin1String(": ") + note;
        return qualified(text, certain);
    }

    void addBoxes(const MapChange &map, bool nested, Section &section) const
    {
        for (const MapChange::Box &box : map.added)
            section.items.push_back({line("+", box.name, box.certain), nested});
        for (const MapChange::Box &box : map.removed)
            section.items.push_back({line("-", box.name, box.certain), nested});
        for (MapChange::Rewiring box : map.rewired) {
            for (std::optional<QString> *end : {&box.from, &box.to}) {
                if (*end)
                    *end = m_quote(displayName(**end));
            }
            section.items.push_back({line("~", box.name, box.certain, rewiringText(box)), nested});
        }
    }

    Section boxes(const MapChange &map) const
    {
        Section section{Tr::tr("Boxes"), {}, true};
        addBoxes(map, false, section);
        for (const MapChange::Box &box : map.cutOff)
            section.items.push_back({line("?", box.name, true, Tr::tr("cut off"))});
        return section;
    }

    Section blames() const
    {
        Section section{Tr::tr("Causes"), {}, true};
        const AnalyzedGraphPtr analyzed =
            analyzeGraph(m_diff, m_diff.subject->latestRoot(), m_diff.subject->kind);
        for (const Blame &blame : analyzed->blames) {
            if (section.items.size() < summaryRows && blame.nodes.size() > 1)
                section.items.push_back({m_quote(sentenceOf(analyzed->marked, blame))});
        }
        return section;
    }

    Section switched() const
    {
        Section section{Tr::tr("Includes that an #if switched"), {}};
        for (const Side side : {After, Before}) {
            for (const IncludeChange &change : m_diff.switched[side]) {
                section.items.push_back(
                    {(side == After ? Tr::tr("on: %1 -> %2") : Tr::tr("off: %1 -> %2"))
                         .arg(m_quote(change.from), m_quote(change.to))});
            }
        }
        return section;
    }

    QString causeLine(const FileCause &cause) const
    {
        return (m_diff.countsAllGraphs
                    ? Tr::tr("%1 affects %n graph(s)", nullptr, cause.graphs)
                    : Tr::tr("%1 affects at least %n graph(s)", nullptr, cause.graphs))
            .arg(m_quote(cause.name));
    }

    Section widest(const std::vector<FileCause> &causes) const
    {
        Section section{Tr::tr("Widest effects"), {}, true};
        for (std::size_t i = 0; causes.size() > summaryRows && i < summaryRows; ++i) {
            section.items.push_back(
                {QStringLiteral("%1 (+%2 -%3)")
                     .arg(causeLine(causes[i]), QString::number(causes[i].changes[After].size()),
                          QString::number(causes[i].changes[Before].size()))});
        }
        return section;
    }

    Section growth() const
    {
        constexpr std::size_t each = 3;
        Section section{Tr::tr("Transitive includes that rose or fell most"), {}, true};
        const std::vector<ReleaseDiff::Growth> &all = m_diff.growth;
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (all[i].change() > 0 ? i < each : i + each >= all.size()) {
                section.items.push_back(
                    {QStringLiteral("%1: %2 -> %3 (%4)")
                         .arg(m_quote(all[i].name), QString::number(all[i].counts[Before]),
                              QString::number(all[i].counts[After]),
                              QString::asprintf("%+d", all[i].change()))});
            }
        }
        return section;
    }

    /// Names as many files as fit in `width` characters, and at least one.
    QString cycleLine(Side side, const QStringList &names, qsizetype width) const
    {
        QStringList shown;
        for (const QString &name : names) {
            width -= name.size() + 2;
            if (width < 0 && !shown.isEmpty())
                break;
            shown.append(m_quote(name));
        }
        QString list = shown.join(QLatin1String(", "));
        if (const auto left = int(names.size() - shown.size()))
            list = Tr::tr("%1 and %n more file(s)", nullptr, left).arg(list);
        return (side == After ? Tr::tr("new: %1") : Tr::tr("broken: %1")).arg(list);
    }

    Section cycleList(const QString &title, std::size_t rows, qsizetype width) const
    {
        Section section{title, {}};
        for (const Side side : {After, Before}) {
            for (const QStringList &names : m_diff.cycles[side]) {
                if (section.items.size() < rows)
                    section.items.push_back({cycleLine(side, names, width)});
            }
        }
        return section;
    }

    Section cycles() const
    {
        constexpr std::size_t rows = 3;
        constexpr qsizetype width = 60;
        Section section = cycleList(Tr::tr("Cycles"), rows, width);
        section.isSummary = true;
        const std::size_t count = m_diff.cycles[Before].size() + m_diff.cycles[After].size();
        if (count > rows)
            section.items.back().text = Tr::tr("%n more cycle(s)", nullptr, int(count - rows + 1));
        return section;
    }

    /// Empty when the summary left nothing out.
    Section wholeCycles() const
    {
        const Section whole = cycleList(Tr::tr("Cycles in full"), SIZE_MAX, PTRDIFF_MAX);
        const auto text = &Section::Item::text;
        return std::ranges::equal(whole.items, cycles().items, {}, text, text) ? Section() : whole;
    }

    Section files() const
    {
        Section section{Tr::tr("Files"), {}};
        for (const Side side : {After, Before}) {
            for (const LoneFile &file : m_diff.loneFiles[side])
                section.items.push_back({line(side == After ? "+" : "-", file.name, file.certain)});
        }
        for (const ReleaseDiff::Move &move : m_diff.moves)
            section.items.push_back(
                {line("~", move.from, true, Tr::tr("moved to %1").arg(m_quote(move.to)))});
        return section;
    }

    Section includes(const std::vector<FileCause> &causes) const
    {
        Section section{Tr::tr("Includes, by the file that changed"), {}};
        for (const FileCause &cause : causes) {
            section.items.push_back({causeLine(cause)});
            for (const Side side : {After, Before}) {
                for (const IncludeChange *change : cause.changes[side])
                    section.items.push_back(
                        {line(side == After ? "+" : "-", change->to, change->certain), true});
            }
        }
        return section;
    }

    /// Between whole releases the causes explain the graphs; a patch may have only its graphs.
    Section maps() const
    {
        Section section{Tr::tr("Graphs"), {}};
        const bool explained =
            !m_diff.includeChanges[Before].empty() || !m_diff.includeChanges[After].empty()
            || !m_diff.switched[Before].empty() || !m_diff.switched[After].empty();
        if (explained && m_diff.releases[After]->isProject())
            return section;
        for (const MapChange &map : m_diff.maps) {
            if ((map.status < MapChange::Status::Changed && !map.partial)
                || (map.isOnlyUndrawn() && m_diff.countsAllGraphs))
                continue;
            const QString status = map.partial ? Tr::tr("%1, partial").arg(statusText(map.status))
                                               : statusText(map.status);
            section.items.push_back(
                {QStringLiteral("%1 (%2): %3")
                     .arg(m_quote(displayName(map.name)), kindText(map.kind), status)});
            if (map.status == MapChange::Status::Changed)
                addBoxes(map, true, section);
        }
        return section;
    }

    Section problems() const
    {
        Section section{Tr::tr("Problems"), {}};
        for (const Problem &problem : m_diff.problems())
            section.items.push_back({m_quote(problem.text())});
        return section;
    }

    const ReleaseDiff &m_diff;
    Quote m_quote;
};

/// A code span, inside which Markdown and HTML are inert.
QString codeSpan(const QString &text)
{
    const QString safe = printable(text);
    QString fence = QStringLiteral("`");
    while (safe.contains(fence))
        fence += fence;
    return fence.size() == 1 ? fence + safe + fence : fence + u' ' + safe + u' ' + fence;
}

QString subjectOf(const ReleaseDiff &diff, Report::Quote quote)
{
    if (diff.subject)
        return quote(displayName(diff.subject->name));
    const QString before = diff.releases[Before]->title();
    const QString after = diff.releases[After]->title();
    return before == after ? quote(after)
                           : QStringLiteral("%1 -> %2").arg(quote(before), quote(after));
}

} // namespace

QString diffText(const ReleaseDiff &diff)
{
    const Verdict verdict = verdictOf(diff);
    QString text =
        subjectOf(diff, printable) + QLatin1String(": ") + printable(verdict.headline) + u'\n';
    if (!verdict.detail.isEmpty())
        text += verdict.detail + u'\n';
    for (const Section &section : Report(diff, printable).sections()) {
        text += u'\n' + section.title + u'\n';
        for (const Section::Item &item : section.items)
            text += QString(item.nested ? 4 : 2, u' ') + item.text + u'\n';
    }
    return text;
}

QString diffMarkdown(const ReleaseDiff &diff)
{
    constexpr qsizetype mostCharacters = 60'000;
    constexpr std::size_t longestOpenList = 15;
    const Verdict verdict = verdictOf(diff);
    // The verdict on one graph holds names from the file.
    const QString headline = diff.subject ? codeSpan(verdict.sentence()) : verdict.sentence();
    QString text = QStringLiteral("## %1\n\n**%2** %3\n")
                       .arg(Tr::tr("Include changes: %1").arg(subjectOf(diff, codeSpan)), headline,
                            verdict.detail);
    for (const Section &section : Report(diff, codeSpan).sections()) {
        const bool folded = !section.isSummary && section.items.size() > longestOpenList;
        text += (folded ? QStringLiteral("\n<details><summary>%1</summary>\n\n")
                        : QStringLiteral("\n### %1\n\n"))
                    .arg(section.title);
        auto left = int(section.items.size());
        for (const Section::Item &item : section.items) {
            if (text.size() + item.text.size() > mostCharacters)
                break;
            // A leading sign would start a list of its own.
            const bool signedLine = item.text.startsWith(u'+') || item.text.startsWith(u'-')
                                    || item.text.startsWith(u'~');
            text += QLatin1String(item.nested ? "  - " : "- ")
                    + QLatin1String(signedLine ? "\\" : "") + item.text + u'\n';
            --left;
        }
        if (left > 0)
            text += QLatin1String("- ")
                    + Tr::tr("%n more line(s) in the text report", nullptr, left) + u'\n';
        if (folded)
            text += QLatin1String("\n</details>\n");
    }
    return text;
}

} // namespace incmap
