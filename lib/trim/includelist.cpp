#include "trim/includelist.h"

#include "base/text.h"
#include "graph/standardheaders.h"

#include <QRegularExpression>
#include <map>

namespace incmap {
namespace {

/// In the order in which they usually stand.
enum class Kind { C, Cpp, Library, Project };

Kind kindOf(const std::string &name)
{
    const QString spelling = fromUtf8(name.substr(1, name.size() - 2));
    return name.front() == '"'           ? Kind::Project
           : !isStandardHeader(spelling) ? Kind::Library
           : spelling.contains(u'.')     ? Kind::C
                                         : Kind::Cpp;
}

/// Null for a line that is none.
QByteArray directiveOf(const QByteArray &bare)
{
    if (!bare.startsWith('#'))
        return {};
    const QByteArray rest = bare.mid(1).trimmed();
    return {rest.constData(), std::ranges::find_if_not(rest, isLetter) - rest.begin()};
}

} // namespace

bool isOwnHeader(std::string_view file, std::string_view header)
{
    const auto stemOf = [](std::string_view path) {
        std::string_view stem = baseName(path).substr(0, baseName(path).find('.'));
        for (const char *suffix : {"_test", "_unittest", "-inl", "_inl", "_p"})
            takeSuffix(stem, suffix);
        return inLowerCase(stem);
    };
    return stemOf(file) == stemOf(header);
}

IncludeList::IncludeList(const std::string &path, const QByteArray &text)
    : m_text(text)
    , m_path(path)
    , m_bom(text.startsWith("\xEF\xBB\xBF") ? text.left(3) : QByteArray())
    , m_lineEnd(text.count("\r\n") * 2 > text.count('\n') ? "\r\n" : "\n")
{
    const QByteArray body = text.mid(m_bom.size());
    const QByteArrayList lines = body.split('\n');
    const QByteArrayList bare = withoutCommentsAndLiterals(body).split('\n');
    for (qsizetype at = 0; at < lines.size() - int(lines.last().isEmpty()); ++at) {
        Line &line = m_lines.emplace_back(Line{lines[at], int(at) + 1, {}, bare[at].trimmed()});
        if (at + 1 < lines.size())
            line.end = line.text.endsWith('\r') ? "\r\n" : "\n";
        line.text.chop(int(line.end.size() == 2));
        m_isEditable = m_isEditable && !line.text.contains('\r') && !line.text.contains('\0')
                       && directiveOf(line.bare) != "line";
    }
    findTop(scanSource(body));
}

QByteArray IncludeList::textWith(const IncludeChanges &changes) const
{
    QByteArray text = m_bom;
    for (const Line &line : linesWith(changes))
        text += line.text + line.end;
    return text;
}

QByteArray IncludeList::numberedTextWith(const IncludeChanges &changes) const
{
    QByteArray text = m_bom;
    int next = 1;
    for (const Line &line : linesWith(changes)) {
        if (line.number > 0 && line.number != next)
            text += "#line " + QByteArray::number(next = line.number) + '\n';
        text += line.text + line.end;
        ++next;
    }
    return text;
}

QByteArrayList IncludeList::codeAddedBy(const IncludeChanges &changes) const
{
    QByteArrayList code;
    for (const Line &line : linesWith(changes)) {
        if (line.number == 0 && line.name.empty() && !line.bare.isEmpty())
            code << line.bare;
    }
    return code;
}

void IncludeList::findTop(const ScannedSource &source)
{
    static const QRegularExpression plain(QStringLiteral(
        R"(^\s*#\s*include\s*[<"][^>"]+[>"]\s*(//.*(?<!\\)|/\*((?!\*/).)*\*/\s*)?$)"));
    static const QRegularExpression pragma(
        QStringLiteral(R"(IWYU pragma:\s*(begin_|end_)?(keep|export|associated))"));
    std::map<int, const IncludeLine *> includes;
    std::map<std::string, int> counts;
    for (const IncludeLine &include : source.includes) {
        includes.emplace(include.line, &include);
        ++counts[include.spelling];
    }
    m_codeLine = int(m_lines.size()) + 1;
    std::vector<int> openBranches;
    bool isKept = false;
    bool isContinued = false;
    bool hasGuard = false;
    int directives = 0;
    for (Line &line : m_lines) {
        const QRegularExpressionMatch mark = pragma.match(QString::fromLatin1(line.text));
        isKept = mark.hasCaptured(1) ? mark.captured(1) == u"begin_" : isKept;
        if (std::exchange(isContinued, line.bare.endsWith('\\')) || line.bare.isEmpty()
            || line.bare.simplified() == "extern {")
            continue;
        const QByteArray directive = directiveOf(line.bare);
        ++directives;
        hasGuard =
            hasGuard || (directives == 2 && directive == "define" && openBranches.size() == 1);
        if (directive.startsWith("if"))
            openBranches.push_back(line.number);
        if (directive.isNull()
            || (directive == "endif" && std::ssize(openBranches) <= int(hasGuard))) {
            m_codeLine = std::ssize(openBranches) > int(hasGuard) ? openBranches[int(hasGuard)]
                                                                  : line.number;
            break;
        }
        if (directive == "endif")
            openBranches.pop_back();
        const auto include = includes.find(line.number);
        if (include == includes.end() || !include->second->condition.isNull()
            || !plain.match(QString::fromLatin1(line.text)).hasMatch())
            continue;
        const std::string &spelling = include->second->spelling;
        line.name = include->second->angled ? '<' + spelling + '>' : '"' + spelling + '"';
        m_firstLine = directives == 1 ? line.number : m_firstLine;
        if (!isKept && !mark.hasMatch() && counts[spelling] == 1)
            m_removable.insert(line.number);
    }
}

IncludeList::Lines IncludeList::linesWith(const IncludeChanges &changes) const
{
    Lines lines = m_lines;
    // The lines that go still show the style.
    for (const std::string &name : changes.added)
        insertInclude(lines, name);
    for (const PlainClass &declared : changes.declared)
        insertDeclaration(lines, declared);
    for (const int number : changes.removedLines) {
        const auto next = lines.erase(std::ranges::find(lines, number, &Line::number));
        if (next != lines.end() && next->text.trimmed().isEmpty()
            && (next == lines.begin() || next[-1].text.trimmed().isEmpty()))
            lines.erase(next);
    }
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (lines[at].end.isEmpty() && (lines[at].number == 0 || at + 1 < lines.size()))
            lines[at].end = m_lineEnd;
    }
    return lines;
}

void IncludeList::insertInclude(Lines &lines, const std::string &name) const
{
    const auto isOwn = [this](const Line &line) {
        return !line.name.empty() && (kindOf(line.name) > Kind::Cpp || isFirst(line.number))
               && isOwnHeader(m_path, line.name.substr(1));
    };
    // The most alike is of the same kind, and then the nearest in the alphabet.
    std::optional<std::size_t> alike;
    const auto likenessOf = [&](std::size_t at) {
        const std::string &other = lines[at].name;
        return std::tuple(other.front() == name.front(), kindOf(other) == kindOf(name),
                          directoryOf(other) == directoryOf(name), other < name,
                          other < name ? int(at) : -int(at));
    };
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (!lines[at].name.empty() && !isOwn(lines[at])
            && (!alike || likenessOf(at) > likenessOf(*alike)))
            alike = at;
    }
    const auto model =
        alike ? lines.begin() + std::ptrdiff_t(*alike) : std::ranges::find_if(lines, isOwn);
    const QByteArray start = model == lines.end()
                                 ? "#include "
                                 : model->text.left(model->text.indexOf(model->name.front()));
    const Line added{start + bytesOf(name), 0, name, "#include"};
    if (model == lines.end())
        return insertBlock(lines, endOfTop(lines), {added});
    const auto hasName = [](const Line &line) { return !line.name.empty(); };
    const auto pastBlock = std::find_if_not(model, lines.end(), hasName);
    if (alike && model->name.front() == name.front())
        lines.insert(model + int(model->name < name), added);
    else if (const auto first = std::ranges::find_if(
                 lines, [&](const Line &line) { return hasName(line) && !isOwn(line); });
             alike && name.front() == '<'
             && (first == lines.begin() || first[-1].text.trimmed().isEmpty()))
        insertBlock(lines, first - lines.begin(), {added});
    else if (alike
             && (name.front() == '<' || std::ranges::none_of(lines, isOwn)
                 || std::ranges::any_of(model, pastBlock, isOwn)))
        lines.insert(pastBlock, added);
    else
        insertBlock(lines, pastBlock - lines.begin(), {added});
}

void IncludeList::insertDeclaration(Lines &lines, const PlainClass &declared) const
{
    static const QRegularExpression opening(
        QStringLiteral(R"(^(\s*namespace\s+[\w:]+\s*\{)+$|^[A-Z_]*NAMESPACE[A-Z_]*$)"));
    static const QRegularExpression announcement(QStringLiteral(R"(^(class|struct) \w+;$)"));
    const auto matches = [&lines](const QRegularExpression &form, std::size_t at) {
        return at < lines.size() && form.match(QString::fromLatin1(lines[at].bare)).hasMatch();
    };
    const auto nextCode = [&lines](std::size_t at) {
        while (at < lines.size() && lines[at].bare.isEmpty())
            ++at;
        return at;
    };
    const QByteArray code = declared.keyword + ' ' + declared.name + ';';
    // Inside as many of the file's own namespaces as are the class's too.
    std::size_t at = endOfTop(lines);
    QByteArrayList missing = declared.namespaces;
    for (std::size_t next = nextCode(at); matches(opening, next); next = nextCode(at = next + 1)) {
        const QByteArrayList opened = !lines[next].bare.contains('{')
                                          ? QByteArrayList()
                                          : QByteArray(lines[next].bare)
                                                .replace("namespace", " ")
                                                .replace(':', ' ')
                                                .replace('{', ' ')
                                                .simplified()
                                                .split(' ');
        if (opened != missing.mid(0, opened.size())
            || (opened.isEmpty() && missing == declared.namespaces))
            break;
        missing.remove(0, opened.size());
    }
    if (!missing.isEmpty()) {
        const bool namesEnds = m_text.contains("// namespace");
        const QByteArray endOfNamespace =
            m_text.contains("}  //") ? "}  // namespace " : "} // namespace ";
        Lines block{{code, 0, {}, code}};
        for (std::ptrdiff_t depth = 0; const QByteArray &name : missing) {
            block.insert(block.end() - depth,
                         {namesEnds ? endOfNamespace + name : "}", 0, {}, "}"});
            block.insert(block.begin() + depth++,
                         {"namespace " + name + " {", 0, {}, "namespace " + name + " {"});
        }
        return insertBlock(lines, at, std::move(block));
    }
    if (!matches(announcement, nextCode(at)))
        return insertBlock(lines, at, {{code, 0, {}, code}});
    for (at = nextCode(at);
         matches(announcement, at) && lines[at].bare.split(' ').last() < declared.name + ';';)
        ++at;
    lines.insert(lines.begin() + std::ptrdiff_t(at), {code, 0, {}, code});
}

/// After the last directive that comes before the code, or else after the comment at the very top.
std::size_t IncludeList::endOfTop(const Lines &lines) const
{
    std::size_t end = 0;
    std::optional<std::size_t> firstBlank;
    QByteArray above;
    for (std::size_t at = 0; at < lines.size() && lines[at].number < m_codeLine; ++at) {
        if (!lines[at].bare.isEmpty() && (lines[at].number > 0 || !lines[at].name.empty()))
            end = at + 1;
        above += lines[at].text;
        if (!firstBlank && lines[at].text.trimmed().isEmpty()
            && above.lastIndexOf("/*") <= above.lastIndexOf("*/"))
            firstBlank = at;
    }
    return end > 0 ? end : firstBlank.value_or(0);
}

/// With a blank line on each side.
void IncludeList::insertBlock(Lines &lines, std::size_t at, Lines block)
{
    if (at < lines.size() && !lines[at].text.trimmed().isEmpty())
        block.emplace_back();
    if (at > 0 && !lines[at - 1].text.trimmed().isEmpty())
        block.emplace(block.begin());
    lines.insert(lines.begin() + std::ptrdiff_t(at), block.begin(), block.end());
}

} // namespace incmap
