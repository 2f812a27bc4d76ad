#include "compiler/unitcommand.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/tr.h"
#include "code/compilerflags.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace incmap {
namespace {

QRegularExpression wholeWord(const char *pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(QLatin1String(pattern)));
}

void takeLaunchers(QStringList &words, QStringList &environment)
{
    static const QRegularExpression launcher =
        wholeWord("s?ccache|distcc|icecc|buildcache|gomacc|env|nice|time");
    static const QRegularExpression assignment = wholeWord(R"(\w+=.*)");
    while (!words.isEmpty()) {
        if (baseName(words.first()) == u"cmake" && words.value(1) == u"-E"
            && words.value(2) == u"env")
            words.remove(0, 3);
        else if (assignment.match(words.first()).hasMatch())
            environment << words.takeFirst();
        else if (launcher.match(baseName(words.first())).hasMatch() || words.first() == u"--")
            words.removeFirst();
        else
            return;
    }
}

/// A flag, with the one that hands it past the driver, if there is such.
struct Word
{
    QString text;
    QString carrier = {};
};

std::vector<Word> unwrapped(const QStringList &words)
{
    std::vector<Word> all;
    for (qsizetype at = 0; at < words.size(); ++at) {
        if (words[at].startsWith(u"-Wp,")) {
            for (const QString &part : words[at].mid(4).split(u','))
                all.push_back({part, QStringLiteral("-Xpreprocessor")});
        } else if (words[at] == u"-Xclang" || words[at] == u"-Xpreprocessor") {
            all.push_back({words.value(at + 1), words[at]});
            ++at;
        } else {
            all.push_back({words[at]});
        }
    }
    return all;
}

QStringList withoutOutputs(const std::vector<Word> &words, const QString &directory)
{
    static const QRegularExpression withValue = wholeWord(
        "-o|--output|-M[FTQJ]|-aux-info|--?dump(dir|base|base-ext)|--?serialize-diagnostic(s|-file)"
        "|"
        "-index-(store-path|unit-output-path)|-gen-cdb-fragment-path|-dependency-(file|dot)|"
        "-header-include-file|-module-dependency-dir|-Xassembler");
    static const QRegularExpression alone = wholeWord(
        R"(-[cSEPCHv]|-CC|--|-o.+|--(output=.*|compile|assemble|preprocess|coverage|verbose)|-M.*|)"
        R"(--(write-)?(user-)?dependencies|-d[MDNIUa]|--?save-(temps|stats).*|-time.*|-g(?!cc-).*|)"
        R"(-Wa,-(a|-MD).*|-Werror|-Winvalid-pch|-emit-.*|@.*\.modmap|-f(syntax-only|time-(trace|report).*|)"
        R"(dump-.*|stack-usage|callgraph-info.*|test-coverage|profile-note=.*|opt-info.*|)"
        R"((no-)?(diagnostics|color-diagnostics|message-length).*|save-optimization-record.*|)"
        R"(optimization-record-.*|module.*|deps-.*|crash-diagnostics.*|proc-stat-report.*|lto.*|)"
        R"(pch-.*|no-pch-timestamp|directives-only|rewrite-includes|compare-debug.*))");
    QStringList kept;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const auto &[text, carrier] = words[at];
        const QString value = at + 1 < words.size() ? words[at + 1].text : QString();
        if (text == u"-include-pch" || text == u"-include") {
            // "x.h.pch" was made from "x.h".
            const QString header = text == u"-include" ? value : value.section(u'.', 0, -2);
            if (text == u"-include"
                || (QFileInfo(absoluteIn(directory, header)).isFile()
                    && std::ranges::count(words, header, &Word::text) == 0))
                kept << QStringLiteral("-include") << header;
            ++at;
        } else if (withValue.match(text).hasMatch()
                   || (!carrier.isEmpty() && (text == u"-MD" || text == u"-MMD"))) {
            ++at;
        } else if (carrier.isEmpty() && (text == u"-mllvm" || text == u"-Xlinker")) {
            kept << text << value;
            ++at;
        } else if (text.startsWith(u"-Werror=")) {
            kept << QLatin1String("-W") + text.section(u'=', 1);
        } else if (!alone.match(text).hasMatch()) {
            if (!carrier.isEmpty())
                kept << carrier;
            const bool namesLanguage =
                text.startsWith(u"-x") || (!kept.isEmpty() && kept.last() == u"-x");
            kept << (namesLanguage ? QString(text).remove(QLatin1String("-header")) : text);
        }
    }
    return kept;
}

} // namespace

UnitCommand UnitCommand::withPaths(const std::function<QString(const QString &)> &move) const
{
    static const QRegularExpression path(
        QStringLiteral("^(|-I|-F|-i(?:quote|system|dirafter|nclude|macros|framework)|--i(?:nclude[-"
                       "a-z]*|macros)=)(/.*)$"));
    static const QRegularExpression takesPath = wholeWord(
        "-I|-F|-i(quote|system|dirafter|nclude|macros|framework)|--i(nclude[-a-z]*|macros)");
    UnitCommand moved{call, move(file)};
    moved.call.directory = move(call.directory);
    QString previous;
    for (QString &word : moved.call.arguments) {
        const QRegularExpressionMatch match = path.match(word);
        const bool isValue = takesPath.match(std::exchange(previous, word)).hasMatch();
        if (match.hasMatch() && (isValue || match.capturedLength(1) > 0))
            word = match.captured(1) + move(match.captured(2));
    }
    return moved;
}

UnitCommand unitCommandOf(const Database::Entry &entry)
{
    static const QRegularExpression shellOperator = wholeWord(R"(&&|\|\|?|;|\d?>.*)");
    UnitCommand command{{.directory = entry.directory}, entry.file};
    QStringList words = entry.words.mid(0, entry.words.indexOf(shellOperator));
    takeLaunchers(words, command.call.environment);
    command.call.program = words.isEmpty() ? QString() : words.takeFirst();
    if (command.call.program.contains(u'/'))
        command.call.program = absoluteIn(entry.directory, command.call.program);
    words.removeIf([&entry, file = QDir::cleanPath(entry.file)](const QString &word) {
        if (word.startsWith(u'-') || baseName(word) != baseName(file))
            return false;
        const QString path = absoluteIn(entry.directory, word);
        return QDir::cleanPath(path) == file || QFileInfo(path) == QFileInfo(file);
    });
    for (const char *flag : flagsAgainstPrecompiling)
        command.call.arguments << QLatin1String(flag);
    command.call.arguments << withoutOutputs(unwrapped(words), entry.directory);
    return command;
}

Result<Compiler> identifyCompiler(const ProgramCall &call, const Progress &progress)
{
    static const QRegularExpression others = wholeWord(
        R"((?i)(cl|clang-cl|icl|icc|icpc|icx(-cl)?|icpx|nvcc|nvc(\+\+)?|armcc|icc\w+|.*fortran.*|[nym]asm|(ba|da|z)?sh)(-[\d.]+)?(\.exe)?)");
    const auto refusal = [&call] {
        return failure({}, 0,
                       Tr::tr("only GCC and Clang can be asked, and %1 is another compiler")
                           .arg(call.program));
    };
    if (others.match(baseName(QString(call.program).replace(u'\\', u'/'))).hasMatch())
        return refusal();
    const Result<ProgramOutput> ran =
        runProgram({call.program, QStringLiteral("-E -dM -x c /dev/null").split(u' '),
                    QDir::tempPath(), call.environment},
                   limits::preprocessing, progress);
    if (!ran)
        return failure(ran.error());
    QHash<QByteArray, QString> macros;
    for (const QByteArray &line : ran->output.split('\n'))
        macros.insert(line.split(' ').value(1), QString::fromUtf8(line.split(' ').value(2)));
    if (!macros.contains("__GNUC__") || macros.contains("__EDG__"))
        return refusal();
    const bool isClang = macros.contains("__clang__");
    QStringList version;
    for (const char *part :
         isClang ? std::array{"__clang_major__", "__clang_minor__", "__clang_patchlevel__"}
                 : std::array{"__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__"})
        version << macros.value(part);
    return Compiler{QLatin1String(isClang ? "Clang " : "GCC ") + version.join(u'.'),
                    QCryptographicHash::hash(ran->output, QCryptographicHash::Sha1)};
}

QByteArray digestOfCommands(const Database &database)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Database::Entry &entry : database.entries)
        hash.addData(
            (QStringList{entry.directory, entry.file} << entry.words << QStringLiteral("\n"))
                .join(QChar(0))
                .toUtf8());
    return hash.result();
}

} // namespace incmap
