#pragma once

#include "code/lexer.h"
#include "trim/names.h"

#include <set>

namespace incmap {

/// What is to change among the includes of one file.
struct IncludeChanges
{
    std::set<int> removedLines = {};
    /// With their quotes or brackets.
    std::set<std::string> added = {};
    std::vector<PlainClass> declared = {};

    bool operator==(const IncludeChanges &) const = default;
};

/// The #include lines at the top of a file, which it can change in the file's own style.
class IncludeList
{
public:
    IncludeList(const std::string &path, const QByteArray &text);

    const QByteArray &text() const { return m_text; }
    /// False for a file in UTF-16, or with #line in it or a strange end of line.
    bool isEditable() const { return m_isEditable; }
    /// It is a plain line outside any #if, comes before the code, and has no `IWYU pragma` that
    /// keeps it. The file has no other line for that header.
    bool isRemovable(int line) const { return m_removable.contains(line); }
    /// Nothing but comments comes before it.
    bool isFirst(int line) const { return line > 0 && line == m_firstLine; }

    QByteArray textWith(const IncludeChanges &changes) const;
    /// The same with #line directives, so that __LINE__ and each warning stay what they were.
    QByteArray numberedTextWith(const IncludeChanges &changes) const;
    /// The lines that the changes add to the preprocessor's output.
    QByteArrayList codeAddedBy(const IncludeChanges &changes) const;

private:
    struct Line
    {
        /// Without its end.
        QByteArray text;
        /// 0 for a new one.
        int number = 0;
        /// Of an include at the top and outside any #if, with its quotes or brackets.
        std::string name = {};
        /// Trimmed, and with no comment and no literal.
        QByteArray bare = {};
        QByteArray end = {};
    };
    using Lines = std::vector<Line>;

    void findTop(const ScannedSource &source);
    Lines linesWith(const IncludeChanges &changes) const;
    void insertInclude(Lines &lines, const std::string &name) const;
    void insertDeclaration(Lines &lines, const PlainClass &declared) const;
    std::size_t endOfTop(const Lines &lines) const;
    static void insertBlock(Lines &lines, std::size_t at, Lines block);

    QByteArray m_text;
    std::string m_path;
    QByteArray m_bom;
    QByteArray m_lineEnd;
    Lines m_lines;
    /// The first line from which nothing can be included outside an #if; one past the last if none.
    int m_codeLine = 0;
    int m_firstLine = 0;
    std::set<int> m_removable;
    bool m_isEditable = true;
};

/// Whether "table.h" or "table-inl.h" goes with "table.cc" or "table_test.cc".
bool isOwnHeader(std::string_view file, std::string_view header);

} // namespace incmap
