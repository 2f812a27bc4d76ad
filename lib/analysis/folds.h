#pragma once

#include "analysis/foldertree.h"

#include <QSet>

#include <functional>

namespace incmap {

/// What the user has chosen to see of a project. It names items by path, and so outlasts a reload.
struct FoldChoices
{
    QSet<QString> open;
    QSet<QString> hidden = {};
    /// If set, only this and the files that it includes or is included by.
    QString narrowedTo = {};

    bool operator==(const FoldChoices &) const = default;
};

/// The includes from one item to another.
struct IncludeBundle
{
    int from = 0;
    int to = 0;
    /// Of the project.
    std::vector<int> includes = {};
    BothSides<int> counts{};
    int added = 0;
    int removed = 0;
    /// How many of them are marked as against the layering.
    int against = 0;
    /// How many of them break a rule.
    int broken = 0;
    /// At least one of them is.
    bool certain = false;

    bool hasChanges() const { return added + removed > 0; }
    /// It is drawn in red.
    bool isAlarming() const { return against + broken > 0; }
};

/// A project's tree as some choices show it. It refers to both.
class Folds
{
public:
    Folds(const MarkedProject &project, const FolderTree &tree, const FoldChoices &choices);

    const MarkedProject &project() const { return *m_project; }
    const FolderTree &tree() const { return *m_tree; }
    bool isOpen(int item) const { return m_isOpen[item]; }
    void setOpen(int item, bool open) { m_isOpen[item] = open; }
    /// It is not hidden, though a folder around it may be closed.
    bool isKept(int item) const { return m_isKept[item]; }
    std::vector<int> keptChildrenOf(int item) const;
    /// The item itself, or the outermost closed folder around it.
    int boxOf(int item) const;
    /// The includes that are not hidden.
    const std::vector<int> &includes() const { return m_includes; }

    /// Sums includes up by their ends, which `endsOf` gives for the items of two files. Leaves out
    /// those whose ends are one. Sorted by their ends.
    std::vector<IncludeBundle>
    bundle(const std::vector<int> &includes,
           const std::function<std::pair<int, int>(int, int)> &endsOf) const;
    /// Between the boxes that show.
    std::vector<IncludeBundle> bundleByBoxes(const std::vector<int> &includes) const;
    /// Between an item and each box outside it, both ways.
    std::vector<IncludeBundle> bundlesAround(int item) const;
    /// The includes from below one item to below another, which may be the same.
    std::vector<int> includesBetween(int from, int to) const;

private:
    /// A folder of code does not depend on what only the tests in it include.
    bool speaksFor(const MarkedProject::Include &include, int from, int to) const;

    const MarkedProject *m_project;
    const FolderTree *m_tree;
    std::vector<bool> m_isOpen;
    std::vector<bool> m_isKept;
    std::vector<int> m_includes;
};

} // namespace incmap
