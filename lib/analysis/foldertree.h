#pragma once

#include "analysis/markedproject.h"

#include <QHash>

namespace incmap {

/// A project's files in their folders, with groups between them where a picture needs those.
/// Folders are in the order of the layering: as few includes of the files that count as possible
/// lead from one to an earlier one.
class FolderTree
{
public:
    struct Item
    {
        enum class Kind : unsigned char {
            Folder,
            File,
            // The others are groups of what one folder holds.
            /// The many files that lie directly in a folder which has subfolders too.
            OwnFiles,
            /// Its many tests, examples and third-party files.
            Aside,
            /// Neighbours by name, among hundreds of files.
            NameRange,
            /// Three or more folders that all reach each other.
            Tangle,
            /// Of dozens of folders, those that stand equally high above the lowest.
            Layer,
        };

        Kind kind = Kind::Folder;
        /// Unique. That of a group is its folder's and one more part, which starts with a star.
        QString path;
        /// A folder that holds only one other shares its item: "include/tern".
        QString name;
        int parent = -1;
        int depth = 0;
        /// Items are numbered from the top down, and those below this one end here.
        int end = 0;
        std::vector<int> children = {};
        /// Of the project, for a file.
        int file = -1;

        /// The files at or below it.
        BothSides<int> fileCounts{};
        int added = 0;
        int removed = 0;
        int edited = 0;
        int moved = 0;
        /// The rules that are broken there, and that no arrow outside it shows.
        int broken = 0;
        /// Of a tangle: the includes between its folders that point upward, in After.
        int upward = 0;
        /// How many of its files are not set aside.
        int codeFiles = 0;
        /// That of all its files; Code if they differ.
        Role role = Role::Code;

        bool isFile() const { return kind == Kind::File; }
        bool isGroup() const { return kind != Kind::File && kind != Kind::Folder; }
        bool isAlwaysOpen() const { return kind == Kind::Tangle || kind == Kind::Layer; }
        bool isSetAside() const { return codeFiles == 0; }
        int changeCount() const { return added + removed + edited + moved; }
        /// Added or Removed if all of it is; for a file also Edited.
        Mark mark() const;
    };

    /// It holds everything, and is the folder that all paths share.
    static constexpr int root = 0;

    FolderTree() = default;
    explicit FolderTree(const MarkedProject &project);
    /// With the folders and the order of `frame`, in which each file of the project has an item of
    /// its own. It has only those items that hold one of them.
    FolderTree(const MarkedProject &project, const FolderTree &frame,
               const std::vector<int> &itemsInFrame);

    int size() const { return int(m_items.size()); }
    const Item &operator[](int item) const { return m_items[item]; }
    int itemOfFile(int file) const { return m_itemOfFile[file]; }
    /// The item with this path or name, else the one that shares its item; -1 if there is none.
    int find(const QString &path) const { return m_byPath.value(path, -1); }
    bool holds(int outer, int inner) const { return inner >= outer && inner < m_items[outer].end; }
    /// The two siblings that hold these items, neither of which may hold the other.
    std::pair<int, int> siblingsAbove(int one, int other) const;
    /// The same for two files, as if there were no groups.
    std::pair<int, int> foldersAbove(const MarkedProject::Include &include) const;
    /// What a folder or a group holds directly, as if there were no groups in it.
    std::vector<int> membersOf(int item) const;
    /// The tangle that it is one of the folders of, or -1.
    int tangleOf(int item) const;
    /// It is set aside, and the folder around it is not.
    bool standsAside(int item) const;
    /// It leads from a folder to an earlier sibling folder, and both its files count.
    bool isAgainstLayering(const MarkedProject::Include &include) const;
    /// How many includes between files that count lead from one folder to its sibling, in After.
    int countBetween(int from, int to) const { return m_between.value({from, to}); }
    /// Counts `broken`, from the marks of the project.
    void countViolations(const MarkedProject &project);
    /// Without the folder that all paths share, if that is where the docs were built.
    QString shortPathOf(int item) const;

private:
    void countFiles(const MarkedProject &project);

    std::vector<Item> m_items;
    std::vector<int> m_itemOfFile;
    QHash<QString, int> m_byPath;
    QHash<std::pair<int, int>, int> m_between;
};

} // namespace incmap
