#include "compiler/trace.h"

#include "base/text.h"

#include <QHashFunctions>
#include <map>
#include <unordered_map>

namespace incmap {
namespace {

/// Removes and returns the name in a line marker, in which the compiler escapes as C does.
std::string takeQuotedName(std::string_view &text)
{
    std::string name;
    for (text.remove_prefix(1); !text.empty() && text.front() != '"'; text.remove_prefix(1)) {
        const bool isEscaped = text.size() > 1 && takePrefix(text, "\\");
        if (isEscaped && text.size() > 2 && isDigit(text.front())) {
            name += char((text[0] - '0') * 64 + (text[1] - '0') * 8 + (text[2] - '0'));
            text.remove_prefix(2);
        } else {
            name += text.front();
        }
    }
    return name;
}

class TraceReader
{
public:
    TraceReader(const std::string &unit,
                const std::function<std::string(std::string_view)> &realPath)
        : m_realPath(realPath)
    {
        m_open.push_back({fileNamed(unit), unit});
    }

    Trace read(std::string_view output)
    {
        while (!output.empty()) {
            const std::string_view line = output.substr(0, output.find('\n'));
            output.remove_prefix(std::min(line.size() + 1, output.size()));
            if (line.starts_with('#') && readMarker(line.substr(1)))
                continue;
            if (!trimmed(line).empty()) {
                settleSkipped();
                if (!readDirective(line))
                    count(line);
            }
            ++m_line;
        }
        settleSkipped();
        return std::move(m_trace);
    }

private:
    struct OpenFile
    {
        int file = 0;
        std::string name;
        /// The compiler's own text, such as "<command-line>", which counts with the unit.
        bool isBuiltIn = false;
        /// GCC breaks a line around each macro from a system header, and then repeats its number.
        int countedLine = -1;
    };
    struct Directive
    {
        std::string name;
        int line = 0;
        bool isNext = false;
    };

    int fileNamed(std::string_view name)
    {
        const auto [known, isNew] = m_files.try_emplace(m_realPath(name), m_trace.files.size());
        if (isNew)
            m_trace.files.push_back({known->first});
        return known->second;
    }

    bool readMarker(std::string_view text)
    {
        const int number = takePrefix(text, " ") ? takeNumber(text) : -1;
        if (number < 0 || !takePrefix(text, " ") || !text.starts_with('"'))
            return false;
        std::string name = takeQuotedName(text);
        const bool isBuiltIn = name.starts_with('<') || name == "/dev/null";
        if (text.starts_with("\" 1")) {
            enter(std::move(name), isBuiltIn);
        } else if (text.starts_with("\" 2") && m_open.size() > 1) {
            settleSkipped();
            m_open.pop_back();
        } else if (m_open.size() == 1) {
            m_open.back().isBuiltIn = isBuiltIn;
        }
        m_line = number;
        return true;
    }

    void enter(std::string name, bool isBuiltIn)
    {
        const std::optional<Directive> directive = std::exchange(m_waiting, {});
        const int file = isBuiltIn ? 0 : fileNamed(name);
        if (!isBuiltIn) {
            add(directive.value_or(Directive{'"' + name + '"'}), file);
            if (directive
                && (directive->name.starts_with('<') || directive->isNext
                    || beside(*directive) != file))
                m_found.insert_or_assign(keyOf(*directive), file);
        }
        m_open.push_back({file, std::move(name), isBuiltIn});
    }

    bool readDirective(std::string_view text)
    {
        const bool isNext = takePrefix(text, "#include_next ");
        if (!isNext && !takePrefix(text, "#include ") && !takePrefix(text, "#import "))
            return false;
        const std::size_t end = text.find(text.starts_with('<') ? '>' : '"', 1);
        if (end == std::string_view::npos)
            return false;
        m_waiting = Directive{std::string(text.substr(0, end + 1)), m_line, isNext};
        return true;
    }

    void count(std::string_view line)
    {
        OpenFile &open = m_open.back();
        Trace::File &file = m_trace.files[open.file];
        const quint64 digest = digestOfLine(line);
        // A _Pragma gets a line of its own under the same number.
        file.lines +=
            int(std::exchange(open.countedLine, line.starts_with('#') ? -1 : m_line) != m_line
                || line.starts_with('#'));
        file.digest += digest;
        m_trace.digest = qHashMulti(0, m_trace.digest, digest);
    }

    static std::string spellingOf(const Directive &directive)
    {
        return directive.name.substr(1, directive.name.size() - 2);
    }

    /// What an #include_next finds depends on the file that it stands in.
    std::pair<std::string, int> keyOf(const Directive &directive) const
    {
        return {spellingOf(directive), directive.isNext ? m_open.back().file : -1};
    }

    int beside(const Directive &directive) const
    {
        const std::string spelling = spellingOf(directive);
        const auto known = m_files.find(m_realPath(
            spelling.starts_with('/') ? spelling
                                      : joinPath(directoryOf(m_open.back().name), spelling)));
        return known == m_files.end() ? -1 : known->second;
    }

    /// The compiler does not say which file a guard kept out, but it is one that was read before.
    void settleSkipped()
    {
        const std::optional<Directive> directive = std::exchange(m_waiting, {});
        if (!directive)
            return;
        int file = directive->name.starts_with('"') && !directive->isNext ? beside(*directive) : -1;
        if (const auto found = m_found.find(keyOf(*directive)); file < 0 && found != m_found.end())
            file = found->second;
        if (file < 0)
            file = endingIn(withoutLeadingDots(fromUtf8(spellingOf(*directive))).toStdString());
        if (file >= 0)
            add(*directive, file);
    }

    /// If a link gave the file another path, its name alone must do.
    int endingIn(const std::string &spelling) const
    {
        for (const std::string &tail : {'/' + spelling, '/' + std::string(baseName(spelling))}) {
            for (int file = 0; file < std::ssize(m_trace.files); ++file) {
                if (file != m_open.back().file && m_trace.files[file].path.ends_with(tail))
                    return file;
            }
        }
        return -1;
    }

    void add(const Directive &directive, int file)
    {
        const OpenFile &open = m_open.back();
        m_trace.includes.push_back(
            {open.file, file, open.isBuiltIn ? 0 : directive.line, directive.name});
    }

    const std::function<std::string(std::string_view)> &m_realPath;
    Trace m_trace;
    std::unordered_map<std::string, int> m_files;
    /// What the search has found for a spelling.
    std::map<std::pair<std::string, int>, int> m_found;
    std::vector<OpenFile> m_open;
    std::optional<Directive> m_waiting;
    int m_line = 1;
};

} // namespace

qint64 Trace::lines() const
{
    qint64 sum = 0;
    for (const File &file : files)
        sum += file.lines;
    return sum;
}

quint64 digestOfLine(std::string_view line)
{
    return std::hash<std::string_view>()(trimmed(line));
}

Trace readTrace(std::string_view output, const std::string &unit,
                const std::function<std::string(std::string_view)> &realPath)
{
    return TraceReader(unit, realPath).read(output);
}

} // namespace incmap
