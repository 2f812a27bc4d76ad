#include "base/problem.h"

#include "base/limits.h"
#include "base/tr.h"

namespace incmap {

QString Problem::text() const
{
    if (file.isEmpty())
        return message;
    if (line > 0)
        return QStringLiteral("%1:%2: %3").arg(file, QString::number(line), message);
    return QStringLiteral("%1: %2").arg(file, message);
}

QStringList eachOnce(const std::vector<Problem> &problems)
{
    std::vector<std::pair<QString, QStringList>> groups;
    QHash<QString, std::size_t> byMessage;
    for (const Problem &problem : problems) {
        if (!byMessage.contains(problem.message)) {
            byMessage.insert(problem.message, groups.size());
            groups.emplace_back(problem.message, QStringList());
        }
        if (!problem.file.isEmpty())
            groups[byMessage[problem.message]].second
                << problem.file
                       + (problem.line > 0 ? u':' + QString::number(problem.line) : QString());
    }
    QStringList texts;
    for (auto &[message, places] : groups) {
        places.removeDuplicates();
        texts << Problem{places.join(QLatin1String(", ")), 0, message}.text();
    }
    return texts;
}

tl::unexpected<Problem> failure(Problem problem)
{
    return tl::unexpected<Problem>(std::move(problem));
}

tl::unexpected<Problem> failure(const QString &file, int line, const QString &message,
                                Problem::Cause cause)
{
    return failure(Problem{file, line, message, cause});
}

tl::unexpected<Problem> cancellation()
{
    return failure({}, 0, Tr::tr("cancelled"), Problem::Cause::Cancelled);
}

tl::unexpected<Problem> tooLarge(const QString &file, qint64 limitBytes)
{
    return failure(file, 0,
                   Tr::tr("too large: the limit is %1 MiB").arg(limitBytes / limits::mebibyte));
}

} // namespace incmap
