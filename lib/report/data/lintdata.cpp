#include "report/data/lintdata.h"

#include "base/text.h"
#include "base/tr.h"
#include "report/data/jsonlines.h"
#include "report/rulewords.h"
#include "report/words.h"
#include "tree/checkouttree.h"

#include <QDir>
#include <QUrl>

namespace incmap {

namespace {

/// The key in .incmap.toml.
QString ruleNameOf(Violation::Kind kind)
{
    constexpr std::array names{"forbid", "layers", "independent", "private",
                               "budget", "budget", "cycles"};
    return QLatin1String(names[std::size_t(kind)]);
}

/// For programs that show one message: with the chain and the reason.
QString wholeMessageOf(const IncludeGraph &graph, const Violation &violation)
{
    QString text = qualified(named(displayName(graph.files[violation.from()].path)) + u' '
                                 + violationText(graph, violation),
                             violation.certain)
                   + u'.';
    if (violation.chain.size() > 2)
        text += u' ' + chainText(graph, violation.chain) + u'.';
    if (!violation.settlingFolders.isEmpty())
        text += u' ' + howToSettleText(violation);
    return (inFull(text) + u' ' + violation.rule.why).trimmed();
}

/// From the current folder if the sources lie below it, so that an editor finds the file.
QString locationOf(const Lint &lint, const Violation &violation)
{
    const QString &path = lint.release->graph.files[violation.from()].path;
    const QString place = lint.release->placeOfFiles();
    const QString here = QDir().canonicalPath();
    return place != here && liesIn(place, here) ? place.mid(here.size() + 1) + u'/' + path : path;
}

QJsonObject sarifLocation(const QString &path, int line)
{
    const QString uri = isAbsolutePath(path)
                            ? QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)
                            : QString::fromLatin1(QUrl::toPercentEncoding(path, "/"));
    // Code scanning requires a line, also for what concerns a whole file.
    return object(
        {{"physicalLocation", object({{"artifactLocation", object({{"uri", uri}})},
                                      {"region", object({{"startLine", std::max(1, line)}})}})}});
}

/// In SARIF, brackets make a link and braces a placeholder.
QJsonObject sarifMessage(QString text)
{
    return object({{"text", text.replace(u'[', QLatin1String("\\["))
                                .replace(u']', QLatin1String("\\]"))
                                .replace(u'{', QLatin1String("{{"))
                                .replace(u'}', QLatin1String("}}"))}});
}

QJsonArray sarifRules()
{
    const auto rule = [](Violation::Kind kind, const QString &summary, const QString &meaning,
                         const QString &remedy) {
        return object({{"id", ruleNameOf(kind)},
                       {"shortDescription", sarifMessage(summary)},
                       {"fullDescription", sarifMessage(meaning)},
                       {"help", sarifMessage(remedy)}});
    };
    return {
        rule(Violation::Kind::Forbid, Tr::tr("A forbidden include"),
             Tr::tr("The file includes a header that a rule in .incmap.toml keeps from it."),
             Tr::tr("Remove the include, or move what the file needs to a header that it may "
                    "include.")),
        rule(
            Violation::Kind::Layers, Tr::tr("An include of a higher layer"),
            Tr::tr("The file includes a header from a layer that .incmap.toml puts above its own."),
            Tr::tr("Move what the file needs down to its own layer, or move the file up.")),
        rule(Violation::Kind::Budget, Tr::tr("A file pulls in too much"),
             Tr::tr("The file pulls in more than its budget in .incmap.toml allows."),
             Tr::tr("Run \"incmap-cli cost\" to see which includes bring in most.")),
        rule(Violation::Kind::Cycle, Tr::tr("An include cycle"),
             Tr::tr("The file is one of several that include each other."),
             Tr::tr("Replace one include of the cycle with a forward declaration.")),
        rule(Violation::Kind::Independent, Tr::tr("An include between independent folders"),
             Tr::tr("The file includes a header from a folder that .incmap.toml keeps apart from "
                    "its own."),
             Tr::tr("Move what both folders need to a third.")),
        rule(Violation::Kind::Private, Tr::tr("An include of a private header"),
             Tr::tr("The file includes a header from a folder that .incmap.toml makes private to "
                    "its parent."),
             Tr::tr("Include a public header of that component instead."))};
}

} // namespace

QString lintText(const Lint &lint)
{
    const IncludeGraph &graph = lint.release->graph;
    QString text;
    for (const Violation &violation : lint.violations) {
        const QString message =
            QStringLiteral("%1: %2 [%3]")
                .arg(QLatin1String(violation.certain ? "error" : "warning"),
                     qualified(inFull(violationText(graph, violation)), violation.certain),
                     ruleNameOf(violation.kind));
        text += Problem{printable(displayName(locationOf(lint, violation))), lint.lineOf(violation),
                        message}
                    .text()
                + u'\n';
        if (violation.chain.size() > 2)
            text += QLatin1String("  ") + inFull(chainText(graph, violation.chain)) + u'\n';
        if (!violation.settlingFolders.isEmpty())
            text += QLatin1String("  ") + inFull(howToSettleText(violation)) + u'\n';
        if (!violation.rule.why.isEmpty())
            text += QLatin1String("  ") + printable(violation.rule.why.simplified()) + u'\n';
    }
    if (std::ranges::count(lint.violations, noFile, &Violation::to) > 0)
        text +=
            (lint.since
                 ? Tr::tr(
                     "To see which edit made a file grow, run incmap-cli diff on the two releases.")
                 : Tr::tr("To see what a file pulls in, run incmap-cli cost with --roots FILE."))
            + u'\n';
    return text + inFull(verdictOfLint(lint)) + u'\n';
}

QByteArray lintJson(const Lint &lint)
{
    const IncludeGraph &graph = lint.release->graph;
    const auto pathOf = [&graph](FileId id) {
        return id == noFile ? QJsonValue() : orNull(graph.files[id].path);
    };
    JsonLines json;
    json.field("format", jsonFormat);
    json.field("problems", problemsJson(lint.problems));
    json.field("unread", problemsJson(lint.unread));
    json.array("violations", lint.violations, [&](const Violation &violation) {
        QJsonArray chain;
        std::ranges::transform(violation.chain, std::back_inserter(chain), pathOf);
        return object({{"certain", violation.certain},
                       {"chain", chain},
                       {"from", pathOf(violation.from())},
                       {"include_dirs", QJsonArray::fromStringList(violation.settlingFolders)},
                       {"line", countOrNull(lint.lineOf(violation))},
                       {"message", wholeMessageOf(graph, violation)},
                       {"rule", ruleNameOf(violation.kind)},
                       {"to", pathOf(violation.to())},
                       {"why", orNull(violation.rule.why)}});
    });
    return json.finish() + '\n';
}

QByteArray lintSarif(const Lint &lint)
{
    // Code scanning looks for a file from the top of the repository.
    const QString place = lint.release->placeOfFiles();
    const QString top = place.isEmpty() ? QString() : checkoutAround(place);
    std::vector<Violation> violations = lint.violations;
    if (violations.size() > mostSarifResults) {
        std::ranges::stable_partition(violations, &Violation::certain);
        violations.resize(mostSarifResults);
    }
    QJsonArray results;
    for (const Violation &violation : violations) {
        const QString path =
            top.isNull() ? locationOf(lint, violation)
                         : QDir(top).relativeFilePath(
                             place + u'/' + lint.release->graph.files[violation.from()].path);
        results.append(
            object({{"level", QLatin1String(violation.certain ? "error" : "warning")},
                    {"locations", QJsonArray{sarifLocation(path, lint.lineOf(violation))}},
                    {"message", sarifMessage(wholeMessageOf(lint.release->graph, violation))},
                    {"ruleId", ruleNameOf(violation.kind)}}));
    }
    QJsonArray notifications;
    for (const Problem &problem : lint.problems)
        notifications.append(object(
            {{"level", QStringLiteral("warning")}, {"message", sarifMessage(problem.text())}}));
    const QJsonObject driver = object({{"name", QStringLiteral("Incmap")},
                                       {"rules", sarifRules()},
                                       {"version", QStringLiteral(INCMAP_VERSION)}});
    const QJsonObject run = object(
        {{"invocations", QJsonArray{object({{"executionSuccessful", lint.unread.empty()},
                                            {"toolExecutionNotifications", notifications}})}},
         {"results", results},
         {"tool", object({{"driver", driver}})}});
    return toJsonText(
               object({{"$schema", QStringLiteral("https://json.schemastore.org/sarif-2.1.0.json")},
                       {"runs", QJsonArray{run}},
                       {"version", QStringLiteral("2.1.0")}}))
           + '\n';
}

} // namespace incmap
