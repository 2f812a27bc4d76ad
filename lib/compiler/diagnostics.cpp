#include "compiler/diagnostics.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace incmap {
namespace {

struct Diagnostic
{
    /// Empty for a line such as "required from here".
    QString kind;
    Problem problem;
};

std::vector<Diagnostic> diagnosticsIn(const QByteArray &messages)
{
    static const QRegularExpression form(
        QStringLiteral(
            R"(^(?!In file included)(\S.*?):(\d+):(?:\d+:)? +(?:(?:fatal )?(error|warning|note): )?(.*)$)"),
        QRegularExpression::MultilineOption);
    std::vector<Diagnostic> all;
    for (const QRegularExpressionMatch &match : form.globalMatch(QString::fromUtf8(messages)))
        all.push_back(
            {match.captured(3), {match.captured(1), match.captured(2).toInt(), match.captured(4)}});
    return all;
}

} // namespace

Problem firstErrorIn(const QByteArray &messages,
                     const std::function<bool(std::string_view)> &isProjectFile)
{
    const std::vector<Diagnostic> all = diagnosticsIn(messages);
    const auto error = std::ranges::find(all, QStringLiteral("error"), &Diagnostic::kind);
    if (error == all.end()) {
        const QString first = QString::fromUtf8(messages).trimmed().section(u'\n', 0, 0);
        return {
            {}, 0, first.isEmpty() ? Tr::tr("the compiler failed, and did not say why") : first};
    }
    const auto isOwn = [&](const Diagnostic &each) {
        return isProjectFile(each.problem.file.toStdString());
    };
    // GCC tells how it came to a template before the error, and Clang after it.
    const auto first =
        std::find_if(std::reverse_iterator(error), all.rend(), [](const Diagnostic &each) {
            return !each.kind.isEmpty();
        }).base();
    const auto last = std::find_if(error + 1, all.end(),
                                   [](const Diagnostic &each) { return each.kind != u"note"; });
    const auto place = isOwn(*error) ? error : std::find_if(first, last, isOwn);
    const Problem &where = (place == last ? error : place)->problem;
    return {where.file, where.line, error->problem.message};
}

std::vector<Problem> warningsIn(const QByteArray &messages)
{
    std::vector<Problem> warnings;
    for (const Diagnostic &diagnostic : diagnosticsIn(messages)) {
        if (diagnostic.kind == u"warning")
            warnings.push_back(diagnostic.problem);
    }
    return warnings;
}

} // namespace incmap
