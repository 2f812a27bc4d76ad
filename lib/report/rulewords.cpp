#include "report/rulewords.h"

#include "base/patterns.h"
#include "base/tr.h"
#include "place/cuts.h"
#include "report/words.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace incmap {
namespace {

/// TOML reads a string as JSON writes it.
QString tomlString(const QString &text)
{
    return printable(QString::fromUtf8(
        QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1)));
}

QString patternOfFile(const QString &path, const QString &root)
{
    // With no slash it would match its namesakes in every folder.
    const QString whole = root.isEmpty() ? path : root + u'/' + path;
    return QLatin1String(whole.contains(u'/') ? "" : "./") + literalPattern(whole);
}

/// One pattern or a list of them, in TOML.
QString patternsOfItems(const FolderTree &tree, std::vector<int> items, const QString &root)
{
    QStringList patterns;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const int item = items[i];
        const QString path = (root.isEmpty() ? root : root + u'/') + tree.shortPathOf(item);
        if (tree[item].isFile())
            patterns << patternOfFile(tree.shortPathOf(item), root);
        else if (!tree[item].isGroup())
            patterns << literalPattern(path) + QLatin1String("/**");
        else if (tree[item].path.endsWith(u"/*"))
            patterns << (path.size() > 1 ? literalPattern(path.chopped(1)) : QStringLiteral("./"))
                            + u'*';
        else
            std::ranges::copy(tree.membersOf(item), std::back_inserter(items));
    }
    std::ranges::transform(patterns, patterns.begin(), tomlString);
    return patterns.size() == 1 ? patterns[0] : u'[' + patterns.join(QLatin1String(", ")) + u']';
}

/// The topmost siblings of which several hold code, in their order.
std::vector<int> layeredFoldersOf(const FolderTree &tree)
{
    for (int outer = FolderTree::root;;) {
        std::vector<int> folders = tree.membersOf(outer);
        std::erase_if(folders,
                      [&tree](int item) { return tree[item].isFile() || tree[item].isSetAside(); });
        if (folders.size() != 1)
            return folders;
        outer = folders.front();
    }
}

/// Neighbours share a layer where any include, of a test too, points upward past them.
std::vector<std::vector<int>> layersThatHold(const AnalyzedProject &project,
                                             const std::vector<int> &folders)
{
    const FolderTree &tree = project.tree;
    // By folder, the last one that includes it.
    std::map<int, int> lastIncluder;
    for (const MarkedProject::Include &include : project.marked.includes) {
        const auto [from, to] = tree.foldersAbove(include);
        if (std::ranges::binary_search(folders, from))
            lastIncluder[to] = std::max(lastIncluder[to], from);
    }
    std::vector<std::vector<int>> layers;
    for (int until = -1; const int folder : folders) {
        if (folder > until)
            layers.emplace_back();
        layers.back().push_back(folder);
        until = std::max(until, lastIncluder[folder]);
    }
    return layers;
}

/// Both are in TOML.
QString forbidRuleText(const QString &from, const QString &to)
{
    return QStringLiteral("[[forbid]]\nfrom = %1\nto = %2\nwhy = \"\"\n").arg(from, to);
}

} // namespace

QString violationText(const IncludeGraph &graph, const Violation &violation)
{
    const QString to = violation.to() == noFile
                           ? QString()
                           : namedFile(displayName(graph.files[violation.to()].path));
    const auto &[own, other] = violation.patterns;
    switch (violation.kind) {
    case Violation::Kind::Forbid:
        if (own.isEmpty())
            return (violation.chain.size() > 2
                        ? Tr::tr("pulls in %1, which line %2 of the rules forbids")
                        : Tr::tr("includes %1, which line %2 of the rules forbids"))
                .arg(to, QString::number(violation.rule.line));
        return (violation.chain.size() > 2 ? Tr::tr("pulls in %1, but %2 must not reach %3")
                                           : Tr::tr("includes %1, but %2 must not include %3"))
            .arg(to, named(own), named(other));
    case Violation::Kind::Layers:
        return Tr::tr("includes %1, but the layer %2 lies below %3")
            .arg(to, named(own), named(other));
    case Violation::Kind::Independent:
        return Tr::tr("includes %1, but %2 must be independent of %3")
            .arg(to, named(own), named(other));
    case Violation::Kind::Private:
        return Tr::tr("includes %1, but %2 is private to %3").arg(to, named(own), named(other));
    case Violation::Kind::Budget:
        if (violation.isInLines)
            return (graph.measured
                        ? Tr::tr("makes the compiler read %L1 lines, but the budget is %L2")
                        : Tr::tr("makes the compiler read an estimated %L1 lines, but the budget "
                                 "is %L2"))
                .arg(violation.count)
                .arg(violation.limit);
        return Tr::tr("pulls in %n header(s), but the budget is %1", nullptr, int(violation.count))
            .arg(violation.limit);
    case Violation::Kind::Growth:
        if (violation.isInLines)
            return (graph.measured
                        ? Tr::tr("has grown in lines by %L1, but may gain only %L2")
                        : Tr::tr("has grown in lines by an estimated %L1, but may gain only %L2"))
                .arg(violation.count)
                .arg(violation.limit);
        return Tr::tr("pulls in %n more header(s) than before, but may gain only %1", nullptr,
                      int(violation.count))
            .arg(violation.limit);
    case Violation::Kind::Cycle:
        break;
    }
    if (violation.count >= std::ssize(violation.chain))
        return Tr::tr("includes %1, which closes a cycle in a tangle of %n file(s)", nullptr,
                      int(violation.count))
            .arg(to);
    return Tr::tr("includes %1, which closes a cycle of %n file(s)", nullptr, int(violation.count))
        .arg(to);
}

QString howToSettleText(const Violation &violation)
{
    QStringList flags;
    for (const QString &folder : violation.settlingFolders)
        flags << QLatin1String("-I ") + folder;
    return flags.isEmpty() ? QString()
                           : Tr::tr("If the compiler looks there, %1 makes this certain, as does "
                                    "include_dirs in .incmap.toml.")
                                 .arg(named(flags.join(u' ')));
}

QString chainText(const IncludeGraph &graph, const std::vector<FileId> &chain)
{
    QStringList names;
    for (const FileId file : chain)
        names << namedFile(displayName(graph.files[file].path));
    return names.join(u" → ");
}

QString verdictOfLint(const Lint &lint)
{
    const int certain = lint.countCertain();
    const int likely = int(lint.violations.size()) - certain;
    QString text =
        !lint.since
            ? (certain == 0 ? Tr::tr("No certain violation was found, but see the warnings.")
                            : Tr::tr("%n violation(s).", nullptr, certain))
            : (certain == 0 ? Tr::tr("No certain violation is new since %1, but see the warnings.")
                            : Tr::tr("%n new violation(s) since %1.", nullptr, certain))
                  .arg(named(*lint.since));
    if (certain == 0 && !lint.unread.empty())
        text = Tr::tr("The rules could not be checked in full.");
    else if (lint.violations.empty() && lint.problems.empty())
        text = lint.since ? Tr::tr("No violation is new since %1.").arg(named(*lint.since))
                          : Tr::tr("No rule is broken.");
    return likely == 0 || certain == 0
               ? text
               : text + u' '
                     + Tr::tr("%n more are likely or conditional, and only warnings.", nullptr,
                              likely);
}

QString ruleThatForbids(const Shown &here, const CutList &cuts)
{
    const Release &release = here.opened->release(After);
    const QString &root = release.input.tree.rootInProject;
    if (!cuts.empty()) {
        if (cuts.size() > 1)
            return {};
        const auto &[from, to] = cuts.front();
        const FileId outside = release.graph.outsideHeaders.value(to, noFile);
        // A header that the project leaves out is best named by where it lies.
        const QString path = outside == noFile ? to : release.graph.files[outside].foundAt.value(0);
        return forbidRuleText(tomlString(patternOfFile(from, root)),
                              tomlString(path.isEmpty() || path.startsWith(u"../")
                                             ? literalPattern(to)
                                             : patternOfFile(path, root)));
    }
    const auto [from, to] = selectedEnds(here);
    if (from < 0)
        return {};
    const FolderTree &tree = here.opened->project->tree;
    return forbidRuleText(patternsOfItems(tree, {from}, root), patternsOfItems(tree, {to}, root));
}

QString startingRulesText(const AnalyzedProject &project, const IncludeGraph &graph)
{
    QString text = QLatin1String("cycles = \"forbid\"\n");
    if (const auto cycles = int(cyclesOf(graph).size()))
        text = QStringLiteral("# %1\n# %2")
                   .arg(Tr::tr("There are %n cycle(s) today. With --since, this rule lets only old "
                               "ones pass.",
                               nullptr, cycles),
                        text);
    const std::vector<int> folders = layeredFoldersOf(project.tree);
    const auto ruleOf = [&](const std::vector<std::vector<int>> &layers) {
        QStringList entries;
        for (const std::vector<int> &layer : layers)
            entries << patternsOfItems(project.tree, layer, {});
        return QStringLiteral("[[layers]]\norder = [%1]").arg(entries.join(QLatin1String(", ")));
    };
    const std::vector<std::vector<int>> layers = layersThatHold(project, folders);
    if (layers.size() > 1)
        text += QStringLiteral("\n# %1\n%2\n")
                    .arg(Tr::tr("Each layer may include only those after it. That holds today."),
                         ruleOf(layers));
    if (layers.size() < folders.size()) {
        std::vector<std::vector<int>> strict;
        strict.reserve(folders.size());
        for (const int folder : folders)
            strict.push_back({folder});
        text +=
            QStringLiteral("\n# %1\n# %2\n")
                .arg(
                    Tr::tr(
                        "Most of the code follows this order, but not all. Adopt it with --since."),
                    ruleOf(strict).replace(u'\n', QLatin1String("\n# ")));
    }
    const QString examples =
        forbidRuleText(QStringLiteral("\"include/**\""), QStringLiteral("\"src/**\""))
        + QLatin1String("\n[[budget]]\nfiles = \"include/**\"\nmax_pulled_in = 60");
    for (const QString &line : (u'\n' + examples).split(u'\n'))
        text += (line.isEmpty() ? line : QLatin1String("# ") + line) + u'\n';
    return text;
}

QString copyRuleText()
{
    return Tr::tr("Copy a rule that forbids this");
}

} // namespace incmap
