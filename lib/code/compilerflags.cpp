#include "code/compilerflags.h"

#include "base/text.h"

#include <QRegularExpression>

#include <map>

namespace incmap {
namespace {

/// What a flag's value is. The kinds of folders come in the order of the search.
enum class Meaning {
    Quoted,
    User,
    UserWithPrefix,
    /// From -Wp and its like, which the driver hands on after its own flags.
    LateUser,
    System,
    LateSystem,
    Standard,
    After,

    Framework,
    SystemFramework,
    SystemInSysroot,
    SystemWithPrefix,
    Prefix,
    Sysroot,
    WorkingFolder,
    Forced,
    Define,
    Undefine,
    /// It changes the search in a way that is not followed here.
    Unknown,
    Nothing,
};

struct Flag
{
    const char *name;
    Meaning meaning;
};

/// Each takes a value, joined or as the next word. A name comes before any that it starts with.
constexpr std::array valueFlags = std::to_array<Flag>({
    {"--include-directory-after", Meaning::After},
    {"--include-directory", Meaning::User},
    {"--include-path", Meaning::User},
    {"--include-prefix", Meaning::Prefix},
    {"--include-with-prefix-after", Meaning::SystemWithPrefix},
    {"--include-with-prefix-before", Meaning::UserWithPrefix},
    {"--include-with-prefix", Meaning::SystemWithPrefix},
    {"--include", Meaning::Forced},
    {"--imacros", Meaning::Forced},
    {"--pre-include", Meaning::Forced},
    {"--system-include", Meaning::System},
    {"--sysroot", Meaning::Sysroot},
    {"--config", Meaning::Unknown},
    {"-I", Meaning::User},
    {"-iquote", Meaning::Quoted},
    {"-isystem-after", Meaning::After},
    {"-isystem", Meaning::System},
    {"-imsvc", Meaning::LateSystem},
    {"-cxx-isystem", Meaning::LateSystem},
    {"-stdlib++-isystem", Meaning::LateSystem},
    {"-internal-isystem", Meaning::LateSystem},
    {"-external:I", Meaning::System},
    {"-external:env:", Meaning::Nothing},
    {"-idirafter", Meaning::After},
    {"-iprefix", Meaning::Prefix},
    {"-iwithprefixbefore", Meaning::UserWithPrefix},
    {"-iwithprefix", Meaning::SystemWithPrefix},
    {"-iwithsysroot", Meaning::SystemInSysroot},
    {"-isysroot", Meaning::Sysroot},
    {"-iframeworkwithsysroot", Meaning::Nothing},
    {"-iframework", Meaning::SystemFramework},
    {"-include-pch", Meaning::Nothing},
    {"-include", Meaning::Forced},
    {"-imacros", Meaning::Forced},
    {"-ivfsoverlay", Meaning::Unknown},
    {"-working-directory", Meaning::WorkingFolder},
    {"-FI", Meaning::Forced},
    {"-F", Meaning::Framework},
    {"-MF", Meaning::Nothing},
    {"-MT", Meaning::Nothing},
    {"-MQ", Meaning::Nothing},
    {"-Xlinker", Meaning::Nothing},
    {"-Xassembler", Meaning::Nothing},
    {"-D", Meaning::Define},
    {"-U", Meaning::Undefine},
    {"-o", Meaning::Nothing},
});

class FlagReader
{
public:
    FlagReader(const QStringList &words, const QString &directory, const QString &file)
        : m_directory(directory)
        , m_file(file)
    {
        static const QRegularExpression msvc(
            QStringLiteral(
                R"((^|[/\\])(cl|clang-cl|icl|icx-cl)(-\d+)?(\.exe)?$|^--driver-mode=cl$)"),
            QRegularExpression::CaseInsensitiveOption);
        const auto firstFlag =
            std::ranges::find_if(words, [](const QString &word) { return word.startsWith(u'-'); });
        m_isMsvc = !words.filter(msvc).isEmpty();
        m_isClang = std::any_of(words.begin(), firstFlag, [](const QString &word) {
            return baseName(word).contains(u"clang");
        });
        m_result.search.isWindows = m_isMsvc || !directory.startsWith(u'/');
        m_result.search.looksBesideAllIncluders = m_isMsvc || words.contains(u"-fms-compatibility");

        const auto [own, handedOn] = separate(words);
        read(own, false);
        read(handedOn, true);
    }

    CompilerFlags result()
    {
        if (m_hasStandardFolders)
            m_folders[Meaning::Standard].push_back({{}, SearchFolder::Kind::Standard});
        // GCC also looks for its own headers below the prefix.
        if (m_hasStandardFolders && !m_prefix.isEmpty() && !m_isClang)
            m_folders[Meaning::LateSystem].push_back({m_prefix.toStdString() + "include"});
        SearchPath &search = m_result.search;
        for (const auto &[meaning, folders] : m_folders) {
            for (const SearchFolder &folder : folders) {
                (meaning == Meaning::Quoted     ? search.quoted
                 : meaning <= Meaning::LateUser ? search.user
                                                : search.system)
                    .push_back({pathOf(folder), folder.kind});
            }
        }
        return std::move(m_result);
    }

private:
    /// The flags for the driver, and those that it only hands to the preprocessor.
    std::pair<QStringList, QStringList> separate(const QStringList &words)
    {
        QStringList own;
        QStringList handedOn;
        QStringList fromEnvironment;
        for (qsizetype at = 0; at < words.size(); ++at) {
            QString word = words[at];
            if (word.startsWith(u'/') && m_result.search.isWindows && word != m_file)
                word[0] = u'-';
            if (word.startsWith(u"-Wp,") || word.startsWith(u"-Xcompiler="))
                handedOn << word.mid(word.startsWith(u"-Wp,") ? 4 : 11).split(u',');
            else if (word.startsWith(u"-clang:") || word.startsWith(u"-Xclang="))
                handedOn << word.mid(word.startsWith(u"-clang:") ? 7 : 8);
            else if (word == u"-Xpreprocessor" || word == u"-Xclang" || word == u"-Xcompiler")
                handedOn << words.value(++at);
            else if (word.contains(u'=') && !word.startsWith(u'-'))
                fromEnvironment << flagsOfVariable(word);
            else
                own << word;
        }
        return {own, handedOn + fromEnvironment};
    }

    /// For a command that starts with "CPATH=a:b".
    QStringList flagsOfVariable(const QString &assignment) const
    {
        const QString name = assignment.section(u'=', 0, 0);
        const bool isOfLanguage =
            name == (m_file.endsWith(u".c") ? u"C_INCLUDE_PATH" : u"CPLUS_INCLUDE_PATH");
        QStringList flags;
        for (const QString &folder : assignment.section(u'=', 1).split(u':')) {
            if (name == u"CPATH" || isOfLanguage)
                flags << QLatin1String(isOfLanguage ? "-isystem" : "-I")
                      << (folder.isEmpty() ? QStringLiteral(".") : folder);
        }
        return flags;
    }

    void read(const QStringList &words, bool isLate)
    {
        for (qsizetype at = 0; at < words.size(); ++at) {
            const QString &word = words[at];
            if (readSwitch(word))
                continue;
            const auto flag = std::ranges::find_if(valueFlags, [&word](const Flag &known) {
                return word.startsWith(QLatin1String(known.name));
            });
            // For MSVC, -Fo and -Fd name its output, and -MT its run-time library.
            if (flag == valueFlags.end()
                || (m_isMsvc && (flag->meaning == Meaning::Framework || word.startsWith(u"-M"))))
                continue;
            QString value = word.mid(qsizetype(qstrlen(flag->name)));
            if (value.isEmpty())
                value = words.value(++at);
            else if (value.startsWith(u'=')
                     && (word.startsWith(u"--") || flag->meaning > Meaning::After))
                value.remove(0, 1);
            add(flag->meaning, value, isLate);
        }
    }

    /// Says whether it was one of the flags that take no value.
    bool readSwitch(const QString &word)
    {
        if (word == u"-nostdinc" || word == u"--no-standard-includes"
            || (m_isMsvc && word == u"-X")) {
            m_hasStandardFolders = false;
        } else if (word == u"-I-" || word == u"--include-barrier") {
            std::vector<SearchFolder> &quoted = m_folders[Meaning::Quoted];
            const std::vector<SearchFolder> earlier = std::exchange(m_folders[Meaning::User], {});
            quoted.insert(quoted.begin(), earlier.begin(), earlier.end());
            m_result.search.looksBeside = false;
        } else if (word.startsWith(u"-std") && (word.contains(u'=') || word.contains(u':'))
                   && !word.startsWith(u"-stdlib")) {
            m_result.unit.standard = word.mid(qsizetype(qstrlen("-std=")));
        } else if (word.startsWith(u"-m") || word.startsWith(u"-arch:")) {
            m_result.unit.choosesProcessor |= word != u"-m64" && !word.startsWith(u"-mtune");
        } else if (word.startsWith(u'@')) {
            addUnknown(Meaning::User, word.mid(1));
        } else {
            return false;
        }
        return true;
    }

    void add(Meaning meaning, const QString &value, bool isLate)
    {
        using Kind = SearchFolder::Kind;
        const auto addFolder = [&](Meaning group, const QString &path, Kind kind = Kind::Headers) {
            if (isLate && (group == Meaning::User || group == Meaning::UserWithPrefix))
                group = Meaning::LateUser;
            // Clang's header maps are files that stand in the place of a folder.
            if (path.endsWith(u".hmap"))
                return addUnknown(group, path);
            for (const QString &folder : m_isMsvc ? path.split(u';') : QStringList{path})
                m_folders[group].push_back({folder.toStdString(), kind});
        };
        switch (meaning) {
        case Meaning::UserWithPrefix:
            return addFolder(meaning, m_prefix + value);
        case Meaning::SystemWithPrefix:
            // GCC's manual puts it with -idirafter, as Clang does, but GCC itself does not.
            return addFolder(m_isClang ? Meaning::After : Meaning::System, m_prefix + value);
        case Meaning::Framework:
            return addFolder(Meaning::User, value, Kind::Frameworks);
        case Meaning::SystemFramework:
            return addFolder(Meaning::LateSystem, value, Kind::Frameworks);
        case Meaning::SystemInSysroot:
            return addFolder(Meaning::System, value.startsWith(u'/') ? u'=' + value : value);
        case Meaning::Prefix:
            m_prefix = value;
            return;
        case Meaning::Sysroot:
            m_sysroot = value;
            return;
        case Meaning::WorkingFolder:
            m_directory = absoluteIn(m_directory, value);
            return;
        case Meaning::Forced:
            return m_result.forced.push_back(value.toStdString());
        case Meaning::Define:
            m_result.unit.macros[value.section(u'=', 0, 0).toStdString()] =
                value.contains(u'=') ? value.section(u'=', 1).toStdString() : "1";
            return;
        case Meaning::Undefine:
            m_result.unit.macros.erase(value.toStdString());
            return;
        case Meaning::Unknown:
            return addUnknown(Meaning::User, value);
        case Meaning::Nothing:
            return;
        default:
            return addFolder(meaning, value);
        }
    }

    void addUnknown(Meaning group, const QString &file)
    {
        m_folders[group].push_back({file.toStdString(), SearchFolder::Kind::Unseen});
    }

    std::string pathOf(const SearchFolder &folder) const
    {
        static const QRegularExpression inSysroot(QStringLiteral(R"(^(=|\$SYSROOT))"));
        QString path = QString::fromStdString(folder.path);
        if (const QRegularExpressionMatch mark = inSysroot.match(path); mark.hasMatch())
            path = m_sysroot + path.mid(mark.capturedLength());
        return folder.kind == SearchFolder::Kind::Standard
                   ? std::string()
                   : absoluteIn(m_directory, path).toStdString();
    }

    QString m_directory;
    QString m_file;
    bool m_isMsvc = false;
    bool m_isClang = false;
    bool m_hasStandardFolders = true;
    QString m_prefix;
    QString m_sysroot;
    std::map<Meaning, std::vector<SearchFolder>> m_folders;
    CompilerFlags m_result;
};

} // namespace

QStringList wordsOfCommand(const QString &command, bool isWindows)
{
    QStringList words;
    bool isInWord = false;
    QChar quote;
    for (qsizetype at = 0; at < command.size(); ++at) {
        const QChar c = command[at];
        if (quote.isNull() && c.isSpace()) {
            isInWord = false;
            continue;
        }
        if (!std::exchange(isInWord, true))
            words.emplace_back();
        if (c == u'\\' && isWindows) {
            // Backslashes are part of a path. Only before a quote does each pair make one, and one
            // that is left over keeps the quote.
            const qsizetype first = at;
            while (at + 1 < command.size() && command[at + 1] == c)
                ++at;
            const qsizetype count = at + 1 - first;
            const bool isBeforeQuote = QStringView(command).mid(at + 1).startsWith(u'"');
            words.last() += QString(isBeforeQuote ? count / 2 : count, c);
            if (isBeforeQuote && count % 2 == 1)
                words.last() += command[++at];
        } else if (c == u'\\' && quote != u'\'' && at + 1 < command.size()
                   && (quote.isNull() || QStringView(u"\"\\$`").contains(command[at + 1]))) {
            words.last() += command[++at];
        } else if (c == quote || (quote.isNull() && (c == u'"' || (c == u'\'' && !isWindows)))) {
            quote = quote.isNull() ? c : QChar();
        } else {
            words.last() += c;
        }
    }
    return words;
}

QString absoluteIn(const QString &folder, QString path)
{
    path.replace(u'\\', u'/');
    return isAbsolutePath(path) ? path : folder + u'/' + path;
}

CompilerFlags readCompilerFlags(const QStringList &words, const QString &directory,
                                const QString &file)
{
    return FlagReader(words, directory, file).result();
}

} // namespace incmap
