#include "report/usage.h"

#include "base/tr.h"
#include "graph/standardtable.h"
#include "report/words.h"

namespace incmap {
namespace {

QStringList namesWithValues()
{
    return QStringLiteral("C read I compile-commands exclude rules with std").split(u' ');
}

} // namespace

QCommandLineOption option(const char *name, const QString &description, const char *valueName)
{
    return QCommandLineOption(QString::fromLatin1(name).split(u' '), description,
                              QLatin1String(valueName));
}

void addCommonOptions(QCommandLineParser &parser, const QString &description)
{
    parser.setApplicationDescription(
        description + QLatin1String("\n\n")
        + Tr::tr("A PATH is a folder of docs or sources, a map, a page or graph SVG, an archive, "
                 "ARCHIVE/DIR, REV:DIR, or the http or https address of published docs.\n"
                 "A PATCH is a unified diff, or - for standard input."));
    parser.addOptions(
        {option("C", Tr::tr("the git repository for REV:DIR; by default the current one"), "DIR"),
         option("read", Tr::tr("docs or sources, for a tree that holds both"), "WHAT"),
         option("I", Tr::tr("look for the headers of sources in this folder; may be repeated"),
                "DIR"),
         option("compile-commands", Tr::tr("take those folders from this compile_commands.json"),
                "FILE"),
         option("measure",
                Tr::tr("run those commands as a preprocessor, and count the lines that they read")),
         option("exclude", Tr::tr("leave out the files that match; may be repeated"), "GLOB"),
         option("rules", Tr::tr("read this file in place of .incmap.toml"), "FILE"),
         option("with", Tr::tr("count test, example or third-party files too; parted by commas"),
                "ROLES"),
         option("std",
                Tr::tr("count the lines of standard headers by this standard; c++17 by default"),
                "NAME"),
         option("follow-links", Tr::tr("follow symbolic links out of the folder")),
         option("offline", Tr::tr("read addresses from the cache, and use no network")),
         option("h help", Tr::tr("show this help")),
         option("version", Tr::tr("show the version"))});
}

QStringList commonOptionNames()
{
    return namesWithValues() + QStringLiteral("measure follow-links offline").split(u' ');
}

Result<OpenOptions> openOptionsOf(const QCommandLineParser &parser)
{
    for (const QString &name : namesWithValues()) {
        for (const QString &given : parser.values(name)) {
            if (given.contains(u"://"))
                return failure(withoutCredentials(given), 0,
                               Tr::tr("%1 takes a path on this computer, and no address")
                                   .arg(QLatin1String(name.size() > 1 ? "--" : "-") + name));
        }
    }
    const auto values = [&parser](const char *name) { return parser.values(QLatin1String(name)); };
    const auto value = [&parser](const char *name) { return parser.value(QLatin1String(name)); };
    const qsizetype reading = readingNames().indexOf(value("read"));
    if (reading < 0 && !values("read").isEmpty())
        return failure({}, 0, Tr::tr("--read must be docs or sources"));
    QList<Role> with;
    for (const QString &name : values("with").join(u',').split(u',', Qt::SkipEmptyParts)) {
        if (!roleNames().contains(name.trimmed()))
            return failure(
                {}, 0, Tr::tr("--with takes test, example and third-party, and not %1").arg(name));
        with << Role(roleNames().indexOf(name.trimmed()));
    }
    if (!values("std").isEmpty() && dialectOf(value("std")).isNull())
        return failure(
            {}, 0,
            Tr::tr("--std takes a standard such as c++20 or c11, and not %1").arg(value("std")));
    if (parser.isSet(QStringLiteral("measure")) && values("compile-commands").isEmpty())
        return failure({}, 0, Tr::tr("--measure needs --compile-commands"));
    return OpenOptions{value("C"),
                       parser.isSet(QStringLiteral("follow-links")),
                       reading < 0 ? std::nullopt : std::optional(Reading(reading)),
                       values("I"),
                       values("exclude"),
                       value("compile-commands"),
                       value("rules"),
                       parser.isSet(QStringLiteral("offline")),
                       {},
                       with,
                       value("std"),
                       {parser.isSet(QStringLiteral("measure"))}};
}

QByteArray failureText(const char *program, const Problem &problem)
{
    QString text = QLatin1String(program) + QLatin1String(": ") + printable(problem.text()) + u'\n';
    for (const QString &choice : problem.choices)
        text += QLatin1String("  ") + printable(choice) + u'\n';
    // Whatever a user mistook for the place of an address may be repeated here.
    static const QRegularExpression password(QStringLiteral(R"((\w://)[^\s/:]*:\S*@)"));
    return text.replace(password, QStringLiteral("\\1")).toUtf8();
}

} // namespace incmap
