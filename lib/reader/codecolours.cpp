#include "reader/codetext.h"

#include "code/keywords.h"

namespace incmap {
namespace {

using RunKind = CodeLine::Run::Kind;

class Colourer
{
public:
    std::vector<CodeLine::Run> runsOf(QStringView line)
    {
        m_line = line;
        m_runs.clear();
        qsizetype at = m_closer.isEmpty() ? 0 : takeUpToCloser(0, 0);
        for (bool isFirst = true; at < line.size();) {
            const bool isBlank = line[at].isSpace();
            at = isBlank ? at + 1 : isFirst && line[at] == u'#' ? takeDirective(at) : takeToken(at);
            isFirst = isFirst && isBlank;
        }
        return m_runs;
    }

private:
    qsizetype add(qsizetype start, qsizetype end, RunKind kind)
    {
        m_runs.push_back({int(start), int(end - start), kind});
        return end;
    }

    qsizetype endOfWord(qsizetype at) const
    {
        while (at < m_line.size() && (m_line[at].isLetterOrNumber() || m_line[at] == u'_'))
            ++at;
        return at;
    }

    /// Of a comment or a raw string, which may go on in the next line.
    qsizetype takeUpToCloser(qsizetype start, qsizetype inside)
    {
        const RunKind kind = m_closer == u"*/" ? RunKind::Comment : RunKind::Literal;
        const qsizetype end = m_line.indexOf(m_closer, inside);
        return add(start, end < 0 ? m_line.size() : end + std::exchange(m_closer, {}).size(), kind);
    }

    qsizetype takeDirective(qsizetype start)
    {
        qsizetype at = start + 1;
        while (at < m_line.size() && m_line[at].isSpace())
            ++at;
        const qsizetype end = add(start, endOfWord(at), RunKind::Directive);
        const qsizetype close = m_line.indexOf(u'>', end);
        return close > 0 && m_line.sliced(at).startsWith(u"include")
                       && m_line.sliced(end).trimmed().startsWith(u'<')
                   ? add(end, close + 1, RunKind::Literal)
                   : end;
    }

    qsizetype takeToken(qsizetype start)
    {
        const QChar first = m_line[start];
        const QStringView rest = m_line.sliced(start);
        if (first == u'/' && rest.startsWith(u"//"))
            return add(start, m_line.size(), RunKind::Comment);
        if (first == u'/' && rest.startsWith(u"/*")) {
            m_closer = QStringLiteral("*/");
            return takeUpToCloser(start, start + 2);
        }
        if (first == u'"' || first == u'\'') {
            qsizetype end = start + 1;
            while (end < m_line.size() && m_line[end] != first)
                end += m_line[end] == u'\\' ? 2 : 1;
            return add(start, std::min(end + 1, m_line.size()), RunKind::Literal);
        }
        qsizetype end = endOfWord(start);
        if (first.isDigit()) {
            while (end < m_line.size() && (m_line[end] == u'\'' || m_line[end] == u'.'))
                end = endOfWord(end + 1);
            return add(start, end, RunKind::Literal);
        }
        if (end == start)
            return start + 1;
        if (const qsizetype open = m_line[end - 1] == u'R' && m_line.sliced(end).startsWith(u'"')
                                       ? m_line.indexOf(u'(', end)
                                       : -1;
            open > 0) {
            m_closer = u')' + m_line.sliced(end + 1, open - end - 1).toString() + u'"';
            return takeUpToCloser(start, open);
        }
        return isKeyword(m_line.sliced(start, end - start)) ? add(start, end, RunKind::Keyword)
                                                            : end;
    }

    QStringView m_line;
    std::vector<CodeLine::Run> m_runs;
    QString m_closer;
};

} // namespace

void colourAsCode(std::span<CodeLine> lines)
{
    Colourer colourer;
    for (CodeLine &line : lines) {
        const std::vector<CodeLine::Run> runs = colourer.runsOf(line.text);
        line.runs.insert(line.runs.begin(), runs.begin(), runs.end());
    }
}

} // namespace incmap
