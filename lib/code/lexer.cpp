#include "code/lexer.h"

#include "base/text.h"
#include "code/includemacros.h"

#include <QScopeGuard>

#include <cstring>
#include <set>

namespace incmap {

namespace {

constexpr bool isBlank(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v';
}

constexpr bool isWordByte(char c)
{
    return isLetter(c) || isDigit(c) || c == '_' || c == '$'
           || static_cast<unsigned char>(c) > 0x7F;
}

/// It jumps from one byte that may start a comment, a literal or a directive to the next, and looks
/// back from there. Every loop relies on the zero byte after the text.
class Lexer
{
public:
    /// It also notes the definitions of `macros`.
    Lexer(const QByteArray &text, bool countsLines, std::set<std::string> macros = {})
        : m_begin(text.constData())
        , m_end(m_begin + text.size())
        , m_at(m_begin)
        , m_counted(m_begin)
        , m_stops(std::strstr(m_begin, "import") || std::strstr(m_begin, "module") ? "/#\"'%<;"
                                                                                   : "/#\"'%")
        , m_countsLines(countsLines)
        , m_macros(std::move(macros))
    {}

    ScannedSource scan()
    {
        while (m_at < m_end) {
            m_plainFrom = m_at;
            m_at += std::strcspn(m_at, m_stops);
            const char *token = m_at;
            countCode(m_plainFrom, token);
            if (m_at < m_end)
                readToken();
            countCode(token, m_wasCode ? m_at : token);
        }
        m_result.lines = m_begin == m_end ? 0 : lineOf(m_end - 1);
        for (std::size_t i = 0; Conditions::Condition & condition : m_conditions.finish()) {
            m_result.includes[i].condition = std::move(condition.text);
            m_result.includes[i].branch = condition.branch;
            m_result.includes[i++].disabled = condition.isNeverMet;
        }
        if (m_countsLines)
            m_result.branches = m_conditions.takeBranches();
        return std::move(m_result);
    }

    /// Each is an entry among the includes that scan() gave.
    const std::vector<MacroMention> &mentions() const { return m_mentions; }

    /// Makes scan() wipe comments and literals from this copy of the text.
    void wipeIn(char *copy) { m_wiped = copy; }

private:
    /// Wipes what lies between here and where the lexer is when the result goes.
    auto wipingFromHere()
    {
        return qScopeGuard([this, start = m_at] {
            if (m_wiped)
                std::replace_copy_if(start, m_at, m_wiped + (start - m_begin), std::not_fn(isSpace),
                                     ' ');
        });
    }

    /// Positions must be asked for in order.
    int lineOf(const char *position)
    {
        // The compiler vectorises a block of fixed size; std::count makes Boost a tenth slower.
        constexpr int block = 64;
        for (; position - m_counted >= block; m_counted += block) {
            unsigned char ends = 0;
            for (int i = 0; i < block; ++i)
                ends += static_cast<unsigned char>(m_counted[i] == '\n');
            m_line += ends;
        }
        m_line += int(std::count(m_counted, position, '\n'));
        m_counted = position;
        return m_line;
    }

    /// Counts the lines on which these bytes are the first to be more than blanks.
    void countCode(const char *at, const char *end)
    {
        if (!m_countsLines)
            return;
        int lines = 0;
        while (at < end) {
            if (m_lineHasCode) {
                at = static_cast<const char *>(std::memchr(at, '\n', end - at));
                if (!at)
                    break;
            }
            at = std::find_if_not(at, end, isSpace);
            m_lineHasCode = at < end;
            lines += int(m_lineHasCode);
        }
        m_conditions.noteCodeLines(lines);
    }

    /// Past any backslashes that join the next line to this one.
    static const char *pastSplices(const char *at)
    {
        while (*at == '\\') {
            const char *end = at + 1;
            while (isBlank(*end))
                ++end;
            if (*end != '\n')
                break;
            at = end + 1;
        }
        return at;
    }

    /// The same, backwards: `at` is one past the byte in question.
    const char *beforeSplices(const char *at) const
    {
        while (at > m_begin && at[-1] == '\n') {
            const char *start = at - 1;
            while (start > m_begin && isBlank(start[-1]))
                --start;
            if (start == m_begin || start[-1] != '\\')
                break;
            at = start - 1;
        }
        return at;
    }

    const char *beforeBlanks(const char *at) const
    {
        while ((at = beforeSplices(at)) > m_begin && isBlank(at[-1]))
            --at;
        return at;
    }

    /// Only blanks and comments stand before it on its line.
    bool startsLine(const char *at) const
    {
        at = beforeBlanks(at);
        return at == m_begin || at[-1] == '\n' || (at == m_commentEnd && m_commentStartsLine);
    }

    /// Moves `at` back over the bytes that `belongs` accepts, and returns them.
    template<typename Test>
    std::string takeBackwards(const char *&at, const Test &belongs) const
    {
        std::string bytes;
        for (const char *end = beforeSplices(at); end > m_plainFrom && belongs(end[-1]);
             end = beforeSplices(at))
            bytes += *(at = end - 1);
        std::ranges::reverse(bytes);
        return bytes;
    }

    std::string takeWordBefore(const char *&at) const
    {
        return takeBackwards(at = beforeBlanks(at), isWordByte);
    }

    void readToken()
    {
        const char *start = m_at;
        m_wasCode = *start != '/' || !skipComment();
        if (!m_wasCode)
            return;
        if (*start == '"' || *start == '<') {
            if (followsImport(start) && readHeaderName(start, false))
                return;
            if (*start == '"')
                return skipString();
        }
        if (*start == '\'')
            return skipCharacterOrDigits();
        ++m_at;
        if (*start == '#' && startsLine(start)) {
            readDirective(start);
        } else if (*start == '%' && *pastSplices(m_at) == ':' && startsLine(start)) {
            m_at = pastSplices(m_at) + 1;
            readDirective(start);
        } else if (*start == ';') {
            readModuleLine(start);
        }
    }

    /// Whether the word at `at` starts its line, with or without "export" before it.
    bool startsDeclaration(const char *at) const
    {
        return startsLine(at) || (takeWordBefore(at) == "export" && startsLine(at));
    }

    bool followsImport(const char *at) const
    {
        return takeWordBefore(at) == "import" && startsDeclaration(at);
    }

    /// `import m;` and `module m;` bring in whatever the module's other units include.
    void readModuleLine(const char *semicolon)
    {
        const char *at = semicolon;
        const std::string line = takeBackwards(
            at, [](char c) { return isWordByte(c) || isBlank(c) || c == '.' || c == ':'; });
        std::string_view rest = trimmed(line);
        const bool isExported = takePrefix(rest, "export");
        rest = trimmed(rest);
        const bool isModule = takePrefix(rest, "module");
        if ((!isModule && !takePrefix(rest, "import"))
            || (!rest.empty() && (isWordByte(rest.front()) || rest.front() == '.'))
            || contains(rest, "::") || !startsLine(at))
            return;
        // Only now does the line turn out to be a directive.
        m_conditions.noteCodeLines(m_countsLines ? -1 : 0);
        if (rest.empty())
            return;
        // A partition's unit imports nothing by itself, and "module :private;" declares nothing.
        m_result.isModule = m_result.isModule || isModule;
        if (!isModule || (!isExported && !contains(rest, ":")))
            add({{}, lineOf(semicolon)});
    }

    void neverEnds(const char *start)
    {
        m_result.unendedAt = lineOf(start);
        m_at = m_end;
    }

    /// False if the slash starts none.
    bool skipComment()
    {
        const char *start = m_at;
        const char *second = pastSplices(start + 1);
        if (*second != '/' && *second != '*')
            return false;
        const auto wiping = wipingFromHere();
        const char last = *second == '/' ? '\n' : '/';
        for (const char *at = second + 1;; ++at) {
            at = static_cast<const char *>(std::memchr(at, last, m_end - at));
            if (last == '\n' && (!at || beforeSplices(at + 1) == at + 1)) {
                m_at = at ? at : m_end;
                return true;
            }
            if (!at) {
                neverEnds(start);
                return true;
            }
            if (const char *star = last == '/' ? beforeSplices(at) - 1 : second;
                star > second && *star == '*') {
                m_commentStartsLine = startsLine(start);
                m_at = m_commentEnd = at + 1;
                return true;
            }
        }
    }

    /// One that is not closed ends with its line, as the apostrophe in `#error don't` does.
    void skipLiteral()
    {
        const auto wiping = wipingFromHere();
        const char quote = *m_at++;
        while ((m_at = pastSplices(m_at)) < m_end && *m_at != '\n') {
            const char byte = *m_at++;
            if (byte == quote)
                return;
            if (byte != '\\')
                continue;
            m_at = pastSplices(m_at);
            if (m_at < m_end && *m_at != '\n')
                ++m_at;
        }
    }

    void skipString()
    {
        constexpr std::size_t longestDelimiter = 16;
        const char *start = m_at;
        const std::string prefix = takeBackwards(start, isWordByte);
        if (prefix != "R" && prefix != "u8R" && prefix != "uR" && prefix != "UR" && prefix != "LR")
            return skipLiteral();
        const std::string_view rest(m_at + 1, m_end);
        const std::size_t open = rest.substr(0, longestDelimiter + 1).find_first_of("() \\\t\n");
        if (open == std::string_view::npos || rest[open] != '(')
            return skipLiteral();
        const auto wiping = wipingFromHere();
        const std::string ending = ')' + std::string(rest.substr(0, open)) + '"';
        if (const std::size_t end = rest.find(ending, open); end != std::string_view::npos)
            m_at += 1 + end + ending.size();
        else
            neverEnds(m_at);
    }

    /// The apostrophes in 1'000'000 and 0x1.ff'ffp0 start no literal.
    void skipCharacterOrDigits()
    {
        const char *start = m_at;
        const std::string token =
            takeBackwards(start, [](char c) { return isWordByte(c) || c == '.'; });
        const std::size_t first = token.find_first_not_of('.');
        if (first == std::string::npos || !isDigit(token[first])
            || !isWordByte(*pastSplices(m_at + 1)))
            return skipLiteral();
        while (isWordByte(*(m_at = pastSplices(m_at))) || *m_at == '.'
               || (*m_at == '\'' && isWordByte(*pastSplices(m_at + 1))))
            ++m_at;
    }

    void skipBlanksAndComments()
    {
        while (isBlank(*(m_at = pastSplices(m_at))) || (*m_at == '/' && skipComment()))
            m_at += int(isBlank(*m_at));
    }

    std::string takeWord()
    {
        skipBlanksAndComments();
        std::string word;
        while (isWordByte(*(m_at = pastSplices(m_at))))
            word += *m_at++;
        return word;
    }

    void readDirective(const char *start)
    {
        const int line = lineOf(start);
        const std::string name = takeWord();
        if (!m_macros.empty() && (name == "define" || name == "undef"))
            readDefinition(line);
        if (name == "include" || name == "include_next" || name == "import")
            readInclude(line, name == "include_next");
        const bool isWanted = m_conditions.wants(name);
        const std::string_view rest = isWanted || m_countsLines ? restOfDirective() : "";
        if (isWanted)
            m_conditions.read(name, rest);
        if (m_countsLines && (name == "define" || name == "undef"))
            m_conditions.noteDefinition(rest, name == "undef");
        m_wasCode = false;
        if (m_conditions.wantsCode())
            lookForCode();
    }

    void readInclude(int line, bool isIncludeNext)
    {
        skipBlanksAndComments();
        if (isWordByte(*m_at) && !isDigit(*m_at)) {
            std::string macro = takeWord();
            skipBlanksAndComments();
            if (*m_at != '(')
                m_mentions.push_back({m_result.includes.size(), std::move(macro)});
            add({{}, line, false, isIncludeNext});
        } else if (readHeaderName(m_at, isIncludeNext)) {
            m_result.includes.back().line = line;
        }
    }

    /// Leaves `m_at` where it is.
    void readDefinition(int line)
    {
        const char *start = m_at;
        if (std::string macro = takeWord(); m_macros.contains(macro)) {
            m_mentions.push_back({m_result.includes.size(), std::move(macro), true});
            skipBlanksAndComments();
            if (!readHeaderName(m_at, false))
                add({{}, line});
        }
        m_at = start;
    }

    void lookForCode()
    {
        restOfDirective();
        for (skipBlanksAndComments(); *m_at == '\n'; skipBlanksAndComments())
            ++m_at;
        if (m_at < m_end && *m_at != '#' && *m_at != '%')
            m_conditions.noteCode();
    }

    bool readHeaderName(const char *start, bool isIncludeNext)
    {
        constexpr std::size_t longestPath = 4096;
        if (*start != '<' && *start != '"')
            return false;
        const char last = *start == '<' ? '>' : '"';
        const char *at = start + 1 + std::strcspn(start + 1, last == '>' ? ">\n\\" : "\"\n\\");
        std::string spelling(start + 1, at);
        while ((at = pastSplices(at)) < m_end && *at != last && *at != '\n'
               && spelling.size() < longestPath)
            spelling += *at++;
        if (*at != last || spelling.empty() || spelling.size() >= longestPath)
            return false;
        add({std::move(spelling), lineOf(start), last == '>', isIncludeNext});
        m_at = at + 1;
        return true;
    }

    void add(IncludeLine include)
    {
        m_result.includes.push_back(std::move(include));
        m_conditions.noteInclude();
    }

    /// With a space for each comment.
    std::string_view restOfDirective()
    {
        m_rest.clear();
        m_plainFrom = m_at;
        while ((m_at = pastSplices(m_at)) < m_end && *m_at != '\n') {
            const char *start = m_at;
            if (*m_at == '/' && skipComment()) {
                m_rest += ' ';
                continue;
            }
            if (*m_at == '"')
                skipString();
            else if (*m_at == '\'')
                skipCharacterOrDigits();
            else
                m_at += 1 + std::strcspn(m_at + 1, "/\"'\\\n");
            m_rest.append(start, m_at);
            m_plainFrom = *start == '"' || *start == '\'' ? m_at : m_plainFrom;
        }
        return m_rest;
    }

    const char *m_begin;
    const char *m_end;
    const char *m_at;
    char *m_wiped = nullptr;
    /// No comment or literal lies between here and `m_at`.
    const char *m_plainFrom = nullptr;
    const char *m_commentEnd = nullptr;
    bool m_commentStartsLine = false;
    const char *m_counted;
    int m_line = 1;
    const char *m_stops;
    bool m_countsLines;
    /// The line that `m_at` is on has been counted.
    bool m_lineHasCode = false;
    /// The last token was neither a comment nor a directive.
    bool m_wasCode = false;
    std::set<std::string> m_macros;
    std::vector<MacroMention> m_mentions;
    std::string m_rest;
    Conditions m_conditions{true};
    ScannedSource m_result;
};

} // namespace

ScannedSource scanSource(const QByteArray &text, bool countsLines)
{
    // Classic Mac OS ended lines with CR alone. Text mode on Windows turns CRLF into CR CR LF.
    QByteArray plain = text;
    for (qsizetype at = 0; (at = text.indexOf('\r', at)) >= 0; ++at) {
        if (const std::string_view rest = viewOf(text).substr(at + 1);
            !rest.starts_with('\n') && !rest.starts_with("\r\n"))
            plain[at] = '\n';
    }

    Lexer first(plain, countsLines);
    ScannedSource source = first.scan();
    if (first.mentions().empty())
        return source;
    // Few files include a macro, and reading every #define would slow all the others.
    std::set<std::string> macros;
    for (const MacroMention &mention : first.mentions())
        macros.insert(mention.macro);
    Lexer second(plain, countsLines, std::move(macros));
    source = second.scan();
    source.includes = withMacrosExpanded(std::move(source.includes), second.mentions());
    return source;
}

QByteArray withoutCommentsAndLiterals(const QByteArray &text)
{
    QByteArray bare = text;
    Lexer lexer(text, true);
    lexer.wipeIn(bare.data());
    lexer.scan();
    return bare;
}

} // namespace incmap
