#include "doxygen/pages/listing.h"

#include "graph/branchjudge.h"

#include <QByteArrayMatcher>
#include <QRegularExpression>

namespace incmap {
namespace {

void readDirective(const QString &line, Conditions &conditions)
{
    static const QRegularExpression directive(QStringLiteral(R"(^\s*#\s*(\w+)(.*))"));
    const QRegularExpressionMatch match = directive.match(line);
    if (const std::string name = match.captured(1).toStdString(); conditions.wants(name))
        conditions.read(name, match.captured(2).toStdString());
}

/// The 17 of "l00017"; -1 for any other anchor.
int lineOfAnchor(std::string_view name)
{
    const int number = takePrefix(name, "l") ? takeNumber(name) : -1;
    return name.empty() ? number : -1;
}

/// More than blanks and the number of a line.
bool holdsCode(std::string_view text)
{
    while (!text.empty()) {
        if (takePrefix(text, "&#160;") || takePrefix(text, "&nbsp;"))
            continue;
        if (!isSpace(text.front()) && !isDigit(text.front()))
            return true;
        text.remove_prefix(1);
    }
    return false;
}

/// Docs know no flags, so their branches are judged by the default standards.
void addConditions(Conditions &conditions, PageHead &head)
{
    const std::vector<Conditions::Condition> found = conditions.finish();
    const Branches branches = conditions.takeBranches();
    for (const Language language : bothLanguages) {
        BranchJudge judge({Dialects().names[language]}, {&branches});
        head.codeLines[language] = judge.liveLinesOf(0);
        for (std::size_t i = 0; i < found.size(); ++i) {
            head.includes[i].condition = found[i].text;
            head.includes[i].disabled = found[i].isNeverMet;
            head.includes[i].isDead[language] = judge.isDead(0, found[i].branch);
        }
    }
}

} // namespace

int countIncludeLines(const TextFile &file)
{
    constexpr std::string_view directive = "\"preprocessor\">";
    static const QByteArrayMatcher matcher(bytesOf(directive));
    int count = 0;
    for (qsizetype at = 0; (at = matcher.indexIn(file.text, at)) >= 0;) {
        at += directive.size();
        std::string_view line = trimmed(file.view().substr(at, 100));
        if (takePrefix(line, "#"))
            count +=
                int(trimmed(line).starts_with("include") || trimmed(line).starts_with("import"));
    }
    return count;
}

PageHead readListing(const TextFile &file)
{
    PageHead head;
    Conditions conditions(false);
    MarkedLine line;
    bool hasCode = false;
    const auto endLine = [&] {
        static const QRegularExpression computed(QStringLiteral(R"(^\s*#\s*include\s+[A-Za-z_])"));
        conditions.noteCodeLines(int(std::exchange(hasCode, false) && line.text.isEmpty()));
        if (line.text.isEmpty())
            return;
        if (std::optional<ListedInclude> include = line.include()) {
            include->line = head.lines;
            head.includes.push_back(std::move(*include));
            conditions.noteInclude();
        } else {
            head.includesMacro |= computed.match(line.text).hasMatch();
            readDirective(line.text, conditions);
        }
        line = {};
    };

    TagScanner tags(file.view());
    bool inDirective = false;
    bool inImport = false;
    bool inComment = false;
    while (!head.complete && tags.next()) {
        head.complete = head.lines > 0 && isAtPageEnd(tags);
        const int number =
            tags.opens("a") ? lineOfAnchor(tags.value(tags.attribute("name") ? "name" : "id")) : -1;
        if (number > 0) {
            endLine();
            head.lines = number;
            inImport = false;
        } else if (head.lines == 0) {
            head.read(tags, file);
        } else if (tags.is("span")) {
            inDirective = tags.hasClass("preprocessor");
            inComment = tags.hasClass("comment");
            inImport = inImport || (tags.hasClass("keyword") && tags.textAfter() == "import");
        }
        inImport = inImport && !tags.closes("div");
        if (inDirective || inImport)
            line.append(tags, file);
        hasCode = hasCode
                  || (head.lines > 0 && !inDirective && !inComment && holdsCode(tags.textAfter()));
    }
    endLine();
    addConditions(conditions, head);
    head.finished = head.reachedEnd = head.complete;
    return head;
}

} // namespace incmap
