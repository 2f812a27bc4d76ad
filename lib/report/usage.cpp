#include "report/usage.h"

#include "model/tr.h"
#include "report/words.h"

#include <cstring>

namespace incmap {

void addOptions(QCommandLineParser &parser, std::initializer_list<const char *> flags,
                std::initializer_list<const char *> withValues)
{
    using Names = std::initializer_list<const char *>;
    for (const Names names : {flags, Names{"h", "help", "version", "follow-links"}}) {
        for (const char *name : names)
            parser.addOption(QCommandLineOption(QLatin1String(name)));
    }
    for (const Names names : {withValues, Names{"C"}}) {
        for (const char *name : names)
            parser.addOption({QLatin1String(name), {}, QStringLiteral("value")});
    }
}

bool asksForHelp(const QCommandLineParser &parser)
{
    return parser.isSet(QStringLiteral("help")) || parser.isSet(QStringLiteral("h"));
}

OpenOptions openOptionsOf(const QCommandLineParser &parser)
{
    return {parser.value(QStringLiteral("C")), parser.isSet(QStringLiteral("follow-links"))};
}

QString optionsHelp(std::vector<OptionHelp> own)
{
    own.insert(own.end(),
               {{"-C DIR", Tr::tr("the git repository for REV:DIR; by default the current one")},
                {"--follow-links", Tr::tr("follow symbolic links out of a docs folder")},
                {"-h, --help", Tr::tr("show this help")},
                {"--version", Tr::tr("show the version")}});
    int width = 0;
    for (const OptionHelp &option : own)
        width = std::max(width, int(std::strlen(option.first)) + 2);

    QString text = Tr::tr("A PATH is a map, a page or graph SVG, a docs folder, an archive, "
                          "ARCHIVE/DIR, or REV:DIR.\n"
                          "A PATCH is a unified diff, or - for standard input.")
                   + QLatin1String("\n\n");
    for (const auto &[option, meaning] : own)
        text += QStringLiteral("  %1 %2\n").arg(QLatin1String(option), -width).arg(meaning);
    return text;
}

QByteArray failureText(const char *program, const Problem &problem)
{
    QString text = QLatin1String(program) + QLatin1String(": ") + printable(problem.text()) + u'\n';
    for (const QString &choice : problem.choices)
        text += QLatin1String("  ") + printable(choice) + u'\n';
    return text.toUtf8();
}

} // namespace incmap
