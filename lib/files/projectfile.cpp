#include "files/projectfile.h"

#include "base/limits.h"
#include "base/tr.h"

#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <numeric>

namespace incmap {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i)
            diagonal =
                std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1,
                                                diagonal + int(toLower(letter) != b[i - 1])}));
    }
    return row.back();
}

/// Reads one table. It keeps the first problem, and gives empty values after it.
class TableReader
{
public:
    using Keys = std::initializer_list<std::string_view>;

    TableReader(const toml::table &table, Keys keys, std::optional<Problem> &problem)
        : m_table(table)
        , m_problem(problem)
    {
        for (const auto &[key, value] : table) {
            if (std::ranges::find(keys, key.str()) != keys.end())
                continue;
            const std::string_view nearest =
                std::ranges::min(keys, {}, [&key = key](std::string_view known) {
                    return std::pair(!contains(known, key.str()),
                                     editDistance(key.str().substr(0, 100), known));
                });
            fail(key.source(), Tr::tr("%1 is not a key here; the nearest is %2")
                                   .arg(fromUtf8(key.str()), fromUtf8(nearest)));
        }
    }

    int line() const { return int(m_table.source().begin.line); }
    int lineOf(std::string_view key) const { return int(m_table.get(key)->source().begin.line); }

    void require(Keys anyOf)
    {
        QStringList names;
        for (const std::string_view key : anyOf) {
            if (m_table.contains(key))
                return;
            names << fromUtf8(key);
        }
        fail(m_table.source(),
             Tr::tr("this rule needs the key %1").arg(names.join(Tr::tr(" or "))));
    }

    QString text(std::string_view key)
    {
        return fromUtf8(
            value<std::string>(key, Tr::tr("%1 must be a string in quotes")).value_or(""));
    }

    bool flag(std::string_view key)
    {
        return value<bool>(key, Tr::tr("%1 must be true or false")).value_or(false);
    }

    std::optional<int> count(std::string_view key)
    {
        const QString wrong = Tr::tr("%1 must be a whole number from 0");
        const std::optional<std::int64_t> number = value<std::int64_t>(key, wrong);
        if (number && *number < 0)
            fail(m_table.get(key)->source(), wrong.arg(fromUtf8(key)));
        return number ? std::optional(int(std::min<std::int64_t>(*number, INT_MAX))) : std::nullopt;
    }

    /// The index of the word; -1 without the key.
    qsizetype choice(std::string_view key, const QStringList &words)
    {
        const qsizetype index = words.indexOf(text(key));
        if (index < 0 && m_table.contains(key))
            fail(m_table.get(key)->source(),
                 Tr::tr("%1 must be \"%2\" or \"%3\"").arg(fromUtf8(key), words[0], words[1]));
        return index;
    }

    QStringList strings(std::string_view key)
    {
        return m_table.contains(key) ? stringsOf(*m_table.get(key), key) : QStringList();
    }

    /// A list in which each entry is a pattern, or a list of them.
    std::vector<Patterns> groups(std::string_view key)
    {
        std::vector<Patterns> found;
        if (const toml::array *entries = m_table.get_as<toml::array>(key)) {
            for (const toml::node &entry : *entries)
                found.emplace_back(stringsOf(entry, key));
        }
        if (found.size() < 2 && m_table.contains(key))
            fail(m_table.get(key)->source(),
                 Tr::tr("%1 must be a list of two or more patterns").arg(fromUtf8(key)));
        return found;
    }

    /// Calls `read` for each [[key]].
    template<typename Read>
    void eachTable(std::string_view key, Keys keys, const Read &read)
    {
        const toml::node *node = m_table.get(key);
        if (!node || (node->is_array() && node->as_array()->empty()))
            return;
        if (!node->is_array_of_tables())
            return fail(
                node->source(),
                Tr::tr("each rule must start with [[%1]], in double brackets").arg(fromUtf8(key)));
        for (const toml::node &entry : *node->as_array()) {
            TableReader reader(*entry.as_table(), keys, m_problem);
            read(reader);
        }
    }

private:
    void fail(const toml::source_region &where, const QString &message)
    {
        if (!m_problem)
            m_problem = Problem{{}, int(where.begin.line), message};
    }

    template<typename T>
    std::optional<T> value(std::string_view key, const QString &wrong)
    {
        const toml::node *node = m_table.get(key);
        if (node && !node->is<T>())
            fail(node->source(), wrong.arg(fromUtf8(key)));
        return node ? node->value_exact<T>() : std::nullopt;
    }

    QStringList stringsOf(const toml::node &node, std::string_view key)
    {
        QStringList found;
        const auto add = [&](const toml::node &entry) {
            if (entry.is_string())
                found << fromUtf8(entry.as_string()->get());
            else
                fail(entry.source(),
                     Tr::tr("%1 must be a string in quotes, or a list of them").arg(fromUtf8(key)));
        };
        if (node.is_array())
            std::for_each(node.as_array()->begin(), node.as_array()->end(), add);
        else
            add(node);
        return found;
    }

    const toml::table &m_table;
    std::optional<Problem> &m_problem;
};

Rules rulesIn(TableReader &top)
{
    Rules rules;
    if (top.choice("cycles", {QStringLiteral("allow"), QStringLiteral("forbid")}) == 1)
        rules.noCycles = Rules::Rule{top.lineOf("cycles")};
    top.eachTable("forbid", {"from", "to", "indirect", "why"}, [&rules](TableReader &rule) {
        rule.require({"from"});
        rule.require({"to"});
        rules.forbids.push_back({{rule.line(), rule.text("why")},
                                 Patterns(rule.strings("from")),
                                 Patterns(rule.strings("to")),
                                 rule.flag("indirect")});
    });
    top.eachTable("layers", {"order", "why"}, [&rules](TableReader &rule) {
        rule.require({"order"});
        rules.layers.push_back({{rule.line(), rule.text("why")}, rule.groups("order")});
    });
    top.eachTable("budget", {"files", "max_pulled_in", "max_growth", "why"},
                  [&rules](TableReader &rule) {
                      rule.require({"files"});
                      rule.require({"max_pulled_in", "max_growth"});
                      rules.budgets.push_back({{rule.line(), rule.text("why")},
                                               Patterns(rule.strings("files")),
                                               rule.count("max_pulled_in"),
                                               rule.count("max_growth")});
                  });
    return rules;
}

} // namespace

Result<ProjectFile> readProjectFile(const TextFile &file, const QString &name)
{
    if (file.text.size() > limits::projectFileBytes)
        return tooLarge(name, limits::projectFileBytes);
    // toml++ recurses once for each part of a dotted key, with no limit of its own.
    static const QRegularExpression deepKey(
        QStringLiteral(R"((?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){64})"));
    const std::string text = file.toUtf8(file.view());
    if (const QRegularExpressionMatch deep = deepKey.match(fromUtf8(text)); deep.hasMatch())
        return failure(name, lineAt(text, deep.capturedStart()),
                       Tr::tr("this key has too many parts"));

    const toml::parse_result parsed = toml::parse(text);
    if (!parsed)
        return failure(
            name, int(parsed.error().source().begin.line),
            Tr::tr("this is not valid TOML: %1").arg(fromUtf8(parsed.error().description())));

    std::optional<Problem> problem;
    TableReader top(
        parsed.table(),
        {"read", "exclude", "include_dirs", "public", "cycles", "forbid", "layers", "budget"},
        problem);
    const qsizetype reading = top.choice("read", readingNames());
    ProjectFile project{name,
                        reading < 0 ? std::nullopt : std::optional(Reading(reading)),
                        top.strings("exclude"),
                        top.strings("include_dirs"),
                        top.strings("public"),
                        rulesIn(top)};
    if (problem)
        return failure(name, problem->line, problem->message);
    return project;
}

} // namespace incmap
