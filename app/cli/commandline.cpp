#include "cli/commands.h"

#include "base/tr.h"
#include "cli/interrupts.h"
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

QStringList measureKeys()
{
    QStringList keys;
    for (const Measure *measure : allMeasures())
        keys << measure->key();
    return keys;
}

std::vector<Command> allCommands()
{
    const auto text = [](const char *latin1) { return QString::fromLatin1(latin1); };
    return {
        {text("show"), text("PATH [--alone]"),
         Tr::tr("Print the boxes and includes of a map or a release."), 1, 1,
         text("text|json|dot|graphml"), text("alone"), runShow},
        {text("diff"),
         text("(OLD NEW | PATCH) [--declarations] [--for MYCODE] [--fail-on new-cycle]"),
         Tr::tr("Say what changed. Exits 1 if a file, box or include did."), 1, 2,
         text("text|markdown|json"), text("declarations|for|fail-on|alone"), runDiff},
        {text("why"), text("PATH HEADER [--from FILE]"),
         Tr::tr("Show how a header comes to be included. Exits 1 if it is not."), 2, 2,
         text("text|json"), text("from|alone"), runWhy},
        {text("graph"), text("PATH [--depth N]"),
         Tr::tr("Print the include graph of the whole project."), 1, 1,
         text("text|json|dot|graphml|mermaid"), text("depth|alone"), runGraph},
        {text("cost"),
         text("PATH [--cut FROM:TO]... [--weight %1] [--roots GLOB]... [--top N]")
             .arg(measureKeys().join(u'|')),
         Tr::tr("Rank the includes and headers by what cutting them would save."), 1, 1,
         text("text|markdown|json|csv"), text("cut|weight|roots|top|alone"), runCost},
        {text("trim"),
         text("PATH --compile-commands FILE [--cut FROM:TO]... [--time-limit SECONDS] [--write]"),
         Tr::tr(
             "Print a patch that cuts the costliest includes, and that the compiler has checked."),
         1, 1, text("text|json"), text("cut|time-limit|top|write"), runTrim},
        {text("lint"), text("PATH [--rules FILE] [--since OLD]"),
         Tr::tr("Check the rules in .incmap.toml. Exits 1 if one is broken for certain."), 1, 1,
         text("text|markdown|json|sarif"), text("since"), runLint},
        {text("history"), text("PATH... [--file NAME] [--include FROM:TO]"),
         Tr::tr("Say what changed in each of many releases, or when one file or include came.")
             + text("\n      ")
             + Tr::tr("A PATH may hold several releases, be a range A..B:DIR, or name tags, as "
                      "'v*:DIR' does."),
         1, std::numeric_limits<int>::max(), text("text|json|csv"), text("file|include"),
         runHistory},
        {text("check"), text("PATH"),
         Tr::tr("Find dead links, faulty areas and leftovers. Exits 1 if there are any."), 1, 1,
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

QString commandsText()
{
    QString text =
        Tr::tr("Reads and compares the include graphs of Doxygen docs and of C and C++ sources.")
        + QLatin1String("\n\n");
    for (const Command &command : allCommands()) {
        const QString formats = command.formats.isEmpty()
                                    ? QString()
                                    : QStringLiteral(" [--format %1]").arg(command.formats);
        text += QStringLiteral("  %1 %2%3\n      %4\n")
                    .arg(command.name, command.usage, formats, command.summary);
    }
    return text + u'\n' + Tr::tr("Exit code 2 is an error.") + u'\n'
           + Tr::tr("Pictures, reports in HTML and published docs come from incmap --export and "
                    "--publish.");
}

void describeOptions(QCommandLineParser &parser)
{
    parser.addPositionalArgument(QStringLiteral("COMMAND"),
                                 Tr::tr("one of those above, with its operands"));
    parser.addOptions({
        option("format", Tr::tr("the form of the output; text by default"), "NAME"),
        option("alone", Tr::tr("ignore everything beside each map")),
        option("allow-unread", Tr::tr("let a check pass that could not read all that it needs")),
        option("declarations",
               Tr::tr("also compare the classes, functions and macros of two docs")),
        option("depth", Tr::tr("fold the graph to the folders that lie this deep"), "N"),
        option("fail-on", Tr::tr("with new-cycle, exit 1 only for a new cycle"), "WHAT"),
        option("for", Tr::tr("only what concerns the headers that these sources include"),
               "MYCODE"),
        option("from", Tr::tr("the file to ask about; for relink, the text to replace"), "TEXT"),
        option("to", Tr::tr("the text to put in its place"), "TEXT"),
        option("write", Tr::tr("change the files")),
        option("cut", Tr::tr("an include to do without; may be repeated"), "FROM:TO"),
        option("weight", Tr::tr("count lines, as by default where they are known, or files"),
               "WHAT"),
        option("roots", Tr::tr("sum over the files that match, and not over the source files"),
               "GLOB"),
        option("top", Tr::tr("list this many rows; 20 by default, and all with 0"), "N"),
        option("time-limit",
               Tr::tr("stop trimming after this long; eight builds by default, and never with 0"),
               "SECONDS"),
        option("since", Tr::tr("report only what this earlier release did not break"), "OLD"),
        option("file", Tr::tr("tell the history of this file or folder"), "NAME"),
        option("include", Tr::tr("tell the history of this include"), "FROM:TO"),
    });
    addCommonOptions(parser, commandsText());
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
                          << commonOptionNames() << QStringLiteral("allow-unread");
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
    arguments.depth = value("depth").value_or(QString()).toInt();
    if (value("depth") && arguments.depth < 1)
        return invalid(Tr::tr("--depth must be a whole number from 1"));
    const Result<OpenOptions> open = openOptionsOf(parser);
    if (!open)
        return failure(open.error());
    arguments.open = *open;
    for (QString &operand : arguments.operands)
        operand = arguments.open.takeCredentials(operand);
    arguments.alone = parser.isSet(QStringLiteral("alone"));
    arguments.allowUnread = parser.isSet(QStringLiteral("allow-unread"));
    arguments.declarations = parser.isSet(QStringLiteral("declarations"));
    arguments.write = parser.isSet(QStringLiteral("write"));
    arguments.from = value("from");
    arguments.to = value("to");
    if (const std::optional<QString> since = value("since"))
        arguments.since = arguments.open.takeCredentials(*since);
    arguments.usersCode = value("for");
    arguments.file = value("file");
    arguments.include = value("include");
    arguments.cuts = parser.values(QStringLiteral("cut"));
    const std::vector<const Measure *> measures = allMeasures();
    const auto measure =
        std::ranges::find(measures, value("weight").value_or(QString()), &Measure::key);
    if (value("weight") && measure == measures.end())
        return invalid(Tr::tr("--weight must be one of: %1").arg(measureKeys().join(u", ")));
    arguments.cost = {value("weight") ? *measure : nullptr,
                      Patterns(parser.values(QStringLiteral("roots")))};
    bool isNumber = false;
    arguments.top = value("top").value_or(QStringLiteral("20")).toInt(&isNumber);
    if (!isNumber || arguments.top < 0)
        return invalid(Tr::tr("--top must be a whole number from 0"));
    if (value("time-limit"))
        arguments.timeLimit = std::chrono::seconds(value("time-limit")->toInt(&isNumber));
    if (!isNumber || arguments.timeLimit.value_or(std::chrono::seconds()).count() < 0)
        return invalid(Tr::tr("--time-limit must be a whole number of seconds"));
    return arguments;
}

int runCommand(const QStringList &commandLine, Console &console, QObject &translators)
{
    const auto forPrograms = [&commandLine] {
        QCommandLineParser first;
        describeOptions(first);
        first.parse(commandLine);
        return QStringLiteral("json sarif csv")
                   .split(u' ')
                   .contains(first.value(QStringLiteral("format")))
               || first.positionalArguments().value(0) == u"textconv";
    };
    // What a program reads must not depend on the locale.
    installLanguage(forPrograms() ? availableLanguages().first() : QString(), &translators);
    QCommandLineParser parser;
    describeOptions(parser);
    const bool parsed = parser.parse(commandLine);
    const QString name = parser.positionalArguments().value(0);
    if (!parsed)
        return console.fail(parser.errorText());
    if (parser.isSet(QStringLiteral("version"))) {
        console.print(QStringLiteral("incmap-cli " INCMAP_VERSION "\n"));
        return ExitSuccess;
    }
    if (parser.isSet(QStringLiteral("help")) || name == u"help") {
        console.print(parser.helpText());
        return ExitSuccess;
    }

    const std::vector<Command> commands = allCommands();
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        return console.fail(name.isEmpty() ? Tr::tr("no command given; see incmap-cli --help")
                                           : Tr::tr("%1 is not a command; see incmap-cli --help")
                                                 .arg(withoutCredentials(name)));
    }
    const Result<Arguments> arguments = argumentsFor(*command, parser);
    // The compilers must end with us, and their copy of the sources must go.
    std::optional<DeferredInterrupts> interrupts;
    if (arguments && arguments->open.compiling.measures)
        interrupts.emplace(console.progress());
    return arguments ? command->run(*arguments, console) : console.fail(arguments.error());
}

} // namespace

void printReport(const Report &report, const Arguments &arguments, Console &console)
{
    console.print(arguments.format == u"markdown" ? asMarkdown(report) : asText(report));
}

int runCommandLine(const QStringList &commandLine, Console &console)
{
    QObject translators;
    const int code = runCommand(commandLine, console, translators);
    return console.writeFailed() ? console.fail(Tr::tr("the output could not be written")) : code;
}

} // namespace incmap
