#include "report/usage.h"

#include "base/tr.h"
#include "report/words.h"

namespace incmap {

QCommandLineOption option(const char *name, const QString &description, const char *valueName)
{
    return QCommandLineOption(QString::fromLatin1(name).split(u' '), description,
                              QLatin1String(valueName));
}

void addCommonOptions(QCommandLineParser &parser, const QString &description)
{
    parser.setApplicationDescription(
        description + QLatin1String("\n\n")
        + Tr::tr("A PATH is a map, a page or graph SVG, a docs folder, an archive, "
                 "ARCHIVE/DIR, or REV:DIR.\n"
                 "A PATCH is a unified diff, or - for standard input."));
    parser.addOptions(
        {option("C", Tr::tr("the git repository for REV:DIR; by default the current one"), "DIR"),
         option("follow-links", Tr::tr("follow symbolic links out of a docs folder")),
         option("h help", Tr::tr("show this help")),
         option("version", Tr::tr("show the version"))});
}

OpenOptions openOptionsOf(const QCommandLineParser &parser)
{
    return {parser.value(QStringLiteral("C")), parser.isSet(QStringLiteral("follow-links"))};
}

QByteArray failureText(const char *program, const Problem &problem)
{
    QString text = QLatin1String(program) + QLatin1String(": ") + printable(problem.text()) + u'\n';
    for (const QString &choice : problem.choices)
        text += QLatin1String("  ") + printable(choice) + u'\n';
    return text.toUtf8();
}

} // namespace incmap
