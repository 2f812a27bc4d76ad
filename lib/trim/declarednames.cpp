#include "trim/declarednames.h"

#include "base/text.h"

#include <span>

namespace incmap {
namespace {

using Statement = std::vector<Token>;

bool has(std::span<const Token> tokens, std::string_view text)
{
    return std::ranges::count(tokens, text, &Token::text) > 0;
}

bool isOneOf(const Token &token, std::initializer_list<std::string_view> texts)
{
    return std::ranges::count(texts, token.text) > 0;
}

/// A macro or an attribute, whose brackets make no function.
bool isDecoration(const Token &token)
{
    const auto isLower = [](char c) { return c >= 'a' && c <= 'z'; };
    return token.isWord()
           && (token.text.starts_with("__") || std::ranges::none_of(token.text, isLower)
               || isOneOf(token, {"alignas", "decltype", "noexcept", "throw", "requires",
                                  "explicit", "_Pragma"}));
}

/// Without what stands in any kind of brackets, but for the name in `(*name)`. A function keeps its
/// "(", and a template its "<".
Statement outline(const Statement &statement)
{
    Statement kept;
    int round = 0;
    int angled = 0;
    for (std::size_t at = 0; at < statement.size(); ++at) {
        const Token &token = statement[at];
        const bool isOutside = round == 0 && angled == 0;
        if (isOutside && token.text == "(" && at + 2 < statement.size()
            && statement[at + 1].text == "*") {
            kept.push_back(statement[at + 2]);
            break;
        }
        if (isOutside && token.text == "(" && !kept.empty() && isDecoration(kept.back()))
            kept.pop_back();
        else if (isOutside && token.text != "[")
            kept.push_back(token);
        if (isOutside && isOneOf(token, {"operator", "="}))
            break;
        round += int(isOneOf(token, {"(", "["})) - int(round > 0 && isOneOf(token, {")", "]"}));
        if (round == 0)
            angled = std::max(0, angled + int(token.text == "<")
                                     - (token.text.starts_with('>') ? int(token.text.size()) : 0));
    }
    return kept;
}

class DeclarationReader
{
public:
    explicit DeclarationReader(Names &names)
        : m_names(names)
    {}

    /// Each branch may open the same brace, so each starts where the first did.
    void readDirective(std::string_view name)
    {
        if (name.starts_with("if"))
            m_atBranches.push_back(m_now);
        else if (name.starts_with("el") && !m_atBranches.empty())
            m_now = m_atBranches.back();
        else if (name == "endif" && !m_atBranches.empty())
            m_atBranches.pop_back();
    }

    void read(const Token &token)
    {
        if (m_now.bodies > 0) {
            m_now.bodies += int(token.text == "{") - int(token.text == "}");
        } else if (token.text == "{") {
            open(outline(std::exchange(m_now.statement, {})));
        } else if (token.text == "}" || token.text == ";"
                   || (token.text == "," && isIn(Scope::Enum))) {
            declareAll(outline(std::exchange(m_now.statement, {})));
            if (token.text == "}")
                close();
        } else if (token.text == ":" && !m_now.statement.empty()
                   && isOneOf(m_now.statement.back(), {"public", "protected", "private"})) {
            m_now.statement.clear();
        } else {
            m_now.statement.push_back(token);
        }
    }

private:
    struct Scope
    {
        enum Kind { Namespace, Class, Enum };

        Kind kind = Namespace;
        /// Of a namespace; none for `extern "C"`.
        QByteArrayList names = {};
        bool isPlain = false;
    };
    struct State
    {
        std::vector<Scope> scopes;
        Statement statement;
        /// The depth of braces inside a function or a value.
        int bodies = 0;
    };

    bool isIn(Scope::Kind kind) const
    {
        return !m_now.scopes.empty() && m_now.scopes.back().kind == kind;
    }

    QByteArray keyOf(std::string_view name, bool isFunction = false) const
    {
        if (std::ranges::count(m_now.scopes, Scope::Class, &Scope::kind) > 0)
            return '.' + bytesOf(name);
        for (const Scope &scope : m_now.scopes) {
            if (scope.names.value(0) == "std" || scope.names.value(0).startsWith("__"))
                return "std::" + bytesOf(name);
        }
        return bytesOf(name) + (isFunction ? "(" : "");
    }

    void open(const Statement &head)
    {
        const auto keyword = std::ranges::find_if(head, [](const Token &token) {
            return isOneOf(token, {"namespace", "enum", "class", "struct", "union"});
        });
        if (!head.empty() && head.back().text == "extern") {
            m_now.scopes.push_back({});
        } else if (keyword != head.end() && keyword->text == "namespace") {
            Scope &scope = m_now.scopes.emplace_back();
            for (const Token &token : std::span(keyword + 1, head.end())) {
                if (token.isWord())
                    scope.names << bytesOf(token.text);
            }
            scope.isPlain = !scope.names.isEmpty() && !has(head, "inline");
        } else if (keyword != head.end() && !has(head, "(") && !has(head, "=")
                   && !has(head, "operator")) {
            openType(head, keyword);
        } else {
            declareAll(head);
            m_now.bodies = 1;
        }
    }

    void openType(const Statement &head, Statement::const_iterator keyword)
    {
        const auto end = std::find_if(keyword, head.end(), [](const Token &token) {
            return isOneOf(token, {":", "<", "final"});
        });
        const bool isEnum = keyword->text == "enum";
        // A specialisation adds to what another file declares.
        if (end - 1 != keyword && (end == head.end() || end->text != "<")) {
            const QByteArray key = keyOf(end[-1].text);
            m_names.declared.insert(key);
            if (!isEnum)
                m_names.classes.insert(key);
            if (!isEnum && !has(head, "template") && !has({keyword, end}, "::")
                && std::ranges::all_of(m_now.scopes, &Scope::isPlain)) {
                PlainClass &plain = m_names.plainClasses[key] = {bytesOf(keyword->text), key};
                for (const Scope &scope : m_now.scopes)
                    plain.namespaces << scope.names;
            }
        }
        const bool isScoped = isEnum && (has(head, "class") || has(head, "struct"));
        m_now.scopes.push_back({isEnum && !isScoped ? Scope::Enum : Scope::Class});
    }

    void close()
    {
        // What follows a type may be its name, or that of a variable.
        if (isIn(Scope::Class) || isIn(Scope::Enum))
            m_now.statement = {{"int"}};
        if (!m_now.scopes.empty())
            m_now.scopes.pop_back();
    }

    void declareAll(const Statement &statement)
    {
        if (statement.empty() || has(statement, "friend") || has(statement, "operator")
            || has(statement, "namespace") || has(statement, "static_assert"))
            return;
        if (statement.size() > 1 && isOneOf(statement.end()[-2], {"class", "struct"})
            && !has(statement, "typedef")) {
            m_names.announced.insert(keyOf(statement.back().text));
            return;
        }
        for (std::size_t at = isIn(Scope::Enum) ? 0 : 1; at < statement.size(); ++at) {
            const std::string_view next = at + 1 < statement.size() ? statement[at + 1].text : ",";
            if (!statement[at].isWord()
                || (next != "," && next != "(" && next != "=" && next != ":"))
                continue;
            const bool isMember =
                at > 0 && statement[at - 1].text == "::" && !has(statement, "using");
            if (!isMember)
                m_names.declared.insert(keyOf(statement[at].text, next == "("));
            if (next != ",")
                return;
        }
    }

    Names &m_names;
    State m_now;
    std::vector<State> m_atBranches;
};

} // namespace

void addDeclaredNames(const std::vector<Token> &tokens, Names &names)
{
    DeclarationReader reader(names);
    for (const Token &token : tokens) {
        if (token.place == Token::Place::Code)
            reader.read(token);
        else if (token.place == Token::Place::StartOfDirective)
            reader.readDirective(token.text);
    }
}

} // namespace incmap
