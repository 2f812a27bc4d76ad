#include "report/projectwords.h"

#include "base/text.h"
#include "base/tr.h"
#include "report/words.h"

#include <QLocale>

namespace incmap {

Side mainSideOf(const EditEffect &edit)
{
    const Effect &effect = edit.main();
    const bool gains = effect.files > 0 ? effect.gained >= effect.lost : effect.own >= 0;
    return edit.changes[Before].empty() || (!edit.changes[After].empty() && gains) ? After : Before;
}

QString editText(const EditEffect &edit)
{
    const Side main = mainSideOf(edit);
    QStringList names;
    for (const IncludeChange &change : edit.changes[main])
        names.append(named(baseName(change.to)));
    const QString text =
        (edit.isSwitched(main)
             ? (main == After ? Tr::tr("switches on %1") : Tr::tr("switches off %1"))
             : (main == After ? Tr::tr("now includes %1") : Tr::tr("no longer includes %1")))
            .arg(someOf(names, names.size() == 2 ? 2 : 1));
    const std::vector<IncludeChange> &others = edit.changes[otherSide(main)];
    if (others.empty())
        return text;
    const QString first = someOf({named(baseName(others.front().to))}, 1, std::ssize(others));
    return (main == After ? Tr::tr("%1, and drops %2") : Tr::tr("%1, and adds %2"))
        .arg(text, first);
}

QString gainsText(qint64 gained, qint64 lost)
{
    QStringList parts;
    if (gained > 0)
        parts.append(u'+' + QLocale().toString(gained));
    if (lost > 0)
        parts.append(u'−' + QLocale().toString(lost));
    return parts.join(u' ');
}

QString lostHeadersText(const AnalyzedProject &project, const LostHeaders &loss)
{
    QStringList names = loss.headers(3);
    for (QString &name : names)
        name = named(project.tree.find(name) >= 0 ? baseName(name) : name);
    return someOf(names, 3, loss.count);
}

QString bothCountsText(const BothSides<int> &counts)
{
    const QString after = QLocale().toString(counts[After]);
    return counts[Before] == counts[After]
               ? after
               : arrowBetween(QLocale().toString(counts[Before]), after);
}

QString sizeOfProjectText(const AnalyzedProject &project)
{
    const BothSides<int> &files = project.tree[FolderTree::root].fileCounts;
    return Tr::tr("%1 file(s)", nullptr, files[After]).arg(bothCountsText(files));
}

QString limitsText(const FolderTree &tree, const FoldChoices &folds)
{
    QStringList sentences;
    if (const int item = folds.narrowedTo.isEmpty() ? -1 : tree.find(folds.narrowedTo);
        item > FolderTree::root)
        sentences << Tr::tr("Only %1 and its neighbours are shown.")
                         .arg(printable(pathOfItem(tree, item)));
    QStringList hidden;
    for (const QString &path : folds.hidden) {
        if (const int item = tree.find(path); item > FolderTree::root)
            hidden << pathOfItem(tree, item);
    }
    hidden.sort();
    if (!hidden.isEmpty())
        sentences << Tr::tr("Hidden: %1.").arg(printable(someOf(hidden, 6)));
    return sentences.join(u' ');
}

QString tryCutsText(const CutList &cuts)
{
    return cuts.size() == 1 ? Tr::tr("Try cutting this include")
                            : Tr::tr("Try cutting these %Ln include(s)", nullptr, int(cuts.size()));
}

QString labelOfItem(const FolderTree &tree, int item)
{
    using Kind = FolderTree::Item::Kind;
    const FolderTree::Item &shown = tree[item];
    if (shown.kind == Kind::OwnFiles)
        return shown.parent == FolderTree::root ? Tr::tr("Files at the top")
                                                : Tr::tr("Files in %1").arg(printable(shown.name));
    if (shown.kind == Kind::Aside)
        return std::array{Tr::tr("Set aside"), Tr::tr("Tests"), Tr::tr("Examples"),
                          Tr::tr("Third-party code")}[std::size_t(shown.role)];
    if (!shown.isAlwaysOpen())
        return printable(shown.name);
    std::vector<int> members = shown.children;
    std::ranges::stable_sort(members, std::greater(),
                             [&tree](int member) { return tree[member].codeFiles; });
    QStringList names;
    for (const int member : std::span(members).first(std::min<std::size_t>(3, members.size())))
        names << printable(tree[member].name);
    const QString some = someOf(names, members.size() <= 3 ? 3 : 2, std::ssize(members));
    return shown.kind == Kind::Tangle ? Tr::tr("Tangle: %1").arg(some) : some;
}

QString pathOfItem(const FolderTree &tree, int item)
{
    const QString path = tree.shortPathOf(item);
    if (!tree[item].isGroup() || tree[item].path.endsWith(u"/*"))
        return tree[item].kind == FolderTree::Item::Kind::Folder ? path + u'/' : path;
    const QString folder = directoryOf(path);
    return folder.isEmpty() || tree[item].isAlwaysOpen()
               ? labelOfItem(tree, item)
               : Tr::tr("%1 in %2").arg(labelOfItem(tree, item), folder + u'/');
}

QString upwardText(int includes)
{
    return Tr::tr("%Ln include(s) point up", nullptr, includes);
}

QString meaningOfItemText(const FolderTree &tree, int item)
{
    using Kind = FolderTree::Item::Kind;
    if (tree[item].kind == Kind::Tangle && tree[item].upward > 0)
        return Tr::tr("These folders all reach each other through includes. In the best order "
                      "found, %Ln include(s) point upward.",
                      nullptr, tree[item].upward);
    if (tree[item].kind == Kind::Layer)
        return Tr::tr("These folders do not include each other, and stand equally high in the "
                      "layering.");
    return tree.standsAside(item) ? Tr::tr("This is set aside as tests, examples or third-party "
                                           "code, so the overview draws no arrows for it.")
                                  : QString();
}

QString layersText(const AnalyzedProject &project, int include)
{
    const FolderTree &tree = project.tree;
    const auto [from, to] = tree.foldersAbove(project.marked.includes[include]);
    return Tr::tr("%3: %L1 this way, %L2 the other way")
        .arg(tree.countBetween(from, to))
        .arg(tree.countBetween(to, from))
        .arg(arrowBetween(named(tree.shortPathOf(from)), named(tree.shortPathOf(to))));
}

QString changesOfItemText(const AnalyzedProject &project, int index)
{
    const FolderTree::Item &item = project.tree[index];
    QStringList parts;
    if (item.isFile()) {
        const MarkedProject::File &file = project.marked.files[item.file];
        if (file.mark != Mark::None)
            parts << qualified(file.mark == Mark::Added     ? Tr::tr("Added")
                               : file.mark == Mark::Removed ? Tr::tr("Removed")
                                                            : Tr::tr("Its own includes changed"),
                               file.certain);
        if (!file.oldPath.isNull())
            parts << Tr::tr("Moved from %1").arg(file.oldPath);
        return parts.join(QStringLiteral(" · "));
    }
    if (item.added > 0)
        parts << Tr::tr("%n file(s) added", nullptr, item.added);
    if (item.removed > 0)
        parts << Tr::tr("%n file(s) removed", nullptr, item.removed);
    if (item.edited > 0)
        parts << Tr::tr("%n file(s) with changed includes", nullptr, item.edited);
    if (item.moved > 0)
        parts << Tr::tr("%n file(s) moved", nullptr, item.moved);
    return parts.join(Tr::tr(", ", "joins a list"));
}

QString roleText(Role role)
{
    const std::array names{QString(), Tr::tr("Test"), Tr::tr("Example"), Tr::tr("Third-party")};
    return names[std::size_t(role)];
}

QString alarmText(const FolderTree &tree, const IncludeBundle &bundle)
{
    QStringList sentences;
    if (bundle.broken > 0)
        sentences << Tr::tr("%Ln include(s) here break a rule.", nullptr, bundle.broken);
    if (bundle.against > 0) {
        const auto [from, to] = tree.siblingsAbove(bundle.from, bundle.to);
        sentences << (tree.countBetween(to, from) > tree.countBetween(from, to)
                          ? Tr::tr("Against the layering: most includes between these folders run "
                                   "the other way.")
                          : Tr::tr(
                              "Against the layering: these includes close a loop of folders."));
    }
    return sentences.join(u' ');
}

QString bundleText(const FolderTree &tree, const IncludeBundle &bundle)
{
    const QString all = Tr::tr("%n include(s) from %1 to %2", nullptr, bundle.counts[After])
                            .arg(labelOfItem(tree, bundle.from), labelOfItem(tree, bundle.to));
    return qualified(bundle.hasChanges() ? Tr::tr("%1: %2 added, %3 removed")
                                               .arg(all, QString::number(bundle.added),
                                                    QString::number(bundle.removed))
                                         : all,
                     bundle.certain);
}

} // namespace incmap
