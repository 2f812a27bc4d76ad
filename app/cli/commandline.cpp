#include "cli/commands.h"

#include "model/tr.h"
#include "report/language.h"
#include "report/usage.h"

namespace incmap {
namespace {

struct Command
{
    QString name;
    QString usage;
    QString summary;
    int fewestOperands = 1;
    int mostOperands = 1;
    /// The first is the default.
    QString formats;
    QString options;
    int (*run)(const Arguments &, Console &) = nullptr;
};

std::vector<Command> allCommands()
{
    const auto text = [](const char *latin1) { return QString::fromLatin1(latin1); };
    return {
        {text("show"), text("PATH [--alone]"),
         Tr::tr("Print the boxes and includes of a map or a release."), 1, 1,
         text("text|json|dot|graphml"), text("alone"), runShow},
        {text("diff"), text("(OLD NEW | PATCH) [--fail-on new-cycle]"),
         Tr::tr("Say what changed. Exits 1 if a file, box or include did."), 1, 2,
         text("text|markdown|json"), text("fail-on|alone"), runDiff},
        {text("why"), text("PATH HEADER [--from FILE]"),
         Tr::tr("Show how a header comes to be included. Exits 1 if it is not."), 2, 2,
         text("text|json"), text("from|alone"), runWhy},
        {text("check"), text("PATH"),
         Tr::tr("Find dead links and faulty areas. Exits 1 if there are any."), 1, 1,
         text("text|json"), QString(), runCheck},
        {text("relink"), text("PATH --from TEXT --to TEXT [--write]"),
         Tr::tr("Replace text in links. Only shows what it would do, until --write."), 1, 1,
         text("text|json"), text("from|to|write"), runRelink},
        {text("textconv"),
         text("FILE"),
         Tr::tr("Print a map in a stable form, for git diff."),
         1,
         1,
         {},
         {},
         runTextconv},
    };
}

QString helpText()
{
    QString text = Tr::tr("Usage: incmap-cli COMMAND [OPTIONS]") + u'\n'
                   + Tr::tr("Reads and compares the include graphs of Doxygen docs.")
                   + QLatin1String("\n\n");
    for (const Command &command : allCommands()) {
        const QString formats = command.formats.isEmpty()
                                    ? QString()
                                    : QStringLiteral(" [--format %1]").arg(command.formats);
        text += QStringLiteral("  %1 %2%3\n      %4\n")
                    .arg(command.name, command.usage, formats, command.summary);
    }
    text += u'\n' + optionsHelp({{"--alone", Tr::tr("ignore everything beside each map")}});
    return text + u'\n' + Tr::tr("Exit code 2 is an error.") + u'\n';
}

Result<Arguments> argumentsFor(const Command &command, const QCommandLineParser &parser)
{
    const auto invalid = [](const QString &message) { return failure({}, 0, message); };
    const auto value = [&parser](const char *name) {
        return parser.isSet(QLatin1String(name)) ? std::optional(parser.value(QLatin1String(name)))
                                                 : std::nullopt;
    };
    const QStringList formats = command.formats.split(u'|', Qt::SkipEmptyParts);
    QStringList allowed = command.options.split(u'|')
                          << QStringLiteral("C") << QStringLiteral("follow-links");
    if (!formats.isEmpty())
        allowed << QStringLiteral("format");
    for (const QString &option : parser.optionNames()) {
        if (!allowed.contains(option))
            return invalid(Tr::tr("%1 does not take --%2").arg(command.name, option));
    }

    Arguments arguments;
    arguments.operands = parser.positionalArguments().mid(1);
    if (arguments.operands.size() < command.fewestOperands
        || arguments.operands.size() > command.mostOperands)
        return invalid(Tr::tr("usage: incmap-cli %1 %2").arg(command.name, command.usage));
    arguments.format = value("format").value_or(formats.value(0));
    if (!formats.isEmpty() && !formats.contains(arguments.format))
        return invalid(
            Tr::tr("--format must be one of: %1").arg(formats.join(QLatin1String(", "))));
    arguments.failOnNewCycle = value("fail-on").has_value();
    if (arguments.failOnNewCycle && value("fail-on") != QLatin1String("new-cycle"))
        return invalid(Tr::tr("--fail-on takes only new-cycle"));
    arguments.open = openOptionsOf(parser);
    arguments.alone = parser.isSet(QStringLiteral("alone"));
    arguments.write = parser.isSet(QStringLiteral("write"));
    arguments.from = value("from");
    arguments.to = value("to");
    return arguments;
}

} // namespace

int runCommandLine(const QStringList &commandLine, Console &console)
{
    QCommandLineParser parser;
    addOptions(parser, {"alone", "write"}, {"format", "fail-on", "from", "to"});
    const bool parsed = parser.parse(commandLine);
    const QString name = parser.positionalArguments().value(0);

    // What a program reads must not depend on the locale.
    const bool forPrograms =
        parser.value(QStringLiteral("format")) == u"json" || name == u"textconv";
    QObject translators;
    installLanguage(forPrograms ? availableLanguages().first() : QString(), &translators);
    if (!parsed)
        return console.fail(parser.errorText());
    if (parser.isSet(QStringLiteral("version"))) {
        console.print(QStringLiteral("incmap-cli " INCMAP_VERSION "\n"));
        return ExitSuccess;
    }
    if (asksForHelp(parser) || name == u"help") {
        console.print(helpText());
        return ExitSuccess;
    }

    const std::vector<Command> commands = allCommands();
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        return console.fail(name.isEmpty()
                                ? Tr::tr("no command given; see incmap-cli --help")
                                : Tr::tr("%1 is not a command; see incmap-cli --help").arg(name));
    }
    const Result<Arguments> arguments = argumentsFor(*command, parser);
    const int code =
        arguments ? command->run(*arguments, console) : console.fail(arguments.error());
    return console.writeFailed() ? console.fail(Tr::tr("the output could not be written")) : code;
}

} // namespace incmap
