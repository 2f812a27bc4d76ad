#include "maps/graphvizgraph.h"

#include "base/limits.h"
#include "base/tr.h"
#include "maps/conflict.h"
#include "maps/coords.h"
#include "maps/filekind.h"

#include <unordered_map>

namespace incmap {
namespace {

/// Reads the statements that Doxygen writes: nodes, edges and their attribute lists.
class DotReader
{
public:
    explicit DotReader(const TextFile &file)
        : m_file(file)
        , m_rest(file.view())
    {}

    Result<GraphvizGraph> read(const QString &name)
    {
        advance();
        while (m_kind != Token::End && !isSymbol("{")) {
            if (m_token != "digraph" && m_token != "strict")
                m_picture.name = text(m_token);
            advance();
        }
        int depth = 0;
        while (m_kind != Token::End) {
            if (m_kind == Token::Word) {
                readStatement();
            } else {
                depth += int(isSymbol("{")) - int(isSymbol("}"));
                if (depth == 0)
                    return std::move(m_picture);
                advance();
            }
            if (isPastLimit())
                return failure(name, 0, areaLimitText());
        }
        return failure(name, lineAt(m_file.view(), m_file.view().size()),
                       Tr::tr("the file is cut short: it has no closing brace"));
    }

private:
    enum class Token { Word, Symbol, End };

    bool isPastLimit() const
    {
        return m_picture.nodes.size() + m_picture.edges.size() > limits::areas;
    }

    bool isSymbol(std::string_view symbol) const
    {
        return m_kind == Token::Symbol && m_token == symbol;
    }

    void skipBlanks()
    {
        for (m_rest = trimmed(m_rest);; m_rest = trimmed(m_rest)) {
            if (m_rest.starts_with("//") || m_rest.starts_with('#'))
                takeLine(m_rest);
            else if (m_rest.starts_with("/*"))
                m_rest.remove_prefix(std::min(m_rest.size() - 2, m_rest.find("*/", 2)) + 2);
            else
                return;
        }
    }

    void advance()
    {
        skipBlanks();
        const auto inWord = [](char c) {
            return isLetter(c) || isDigit(c) || c == '_' || c == '.' || (c & 0x80) != 0;
        };
        std::size_t length = 0;
        m_kind = m_rest.empty() ? Token::End : Token::Word;
        if (takePrefix(m_rest, "\"")) {
            while (length < m_rest.size() && m_rest[length] != '"')
                length += m_rest[length] == '\\' ? 2 : 1;
            m_token = m_rest.substr(0, length);
            m_rest.remove_prefix(std::min(m_rest.size(), length + 1));
            return;
        }
        while (length < m_rest.size() && inWord(m_rest[length]))
            ++length;
        if (length == 0 && !m_rest.empty()) {
            m_kind = Token::Symbol;
            length = m_rest.starts_with("->") ? 2 : 1;
        }
        m_token = m_rest.substr(0, length);
        m_rest.remove_prefix(length);
    }

    /// Wrapping only inserts "\l" or "\n", so dropping them gives the name back.
    QString text(std::string_view quoted) const
    {
        std::string plain;
        for (std::size_t i = 0; i < quoted.size(); ++i) {
            if (quoted[i] != '\\' || ++i == quoted.size() || (quoted[i] != 'l' && quoted[i] != 'n'))
                plain += quoted.substr(i, 1);
        }
        return fromUtf8(m_file.toUtf8(plain));
    }

    int nodeNamed(std::string_view name)
    {
        const auto [entry, isNew] = m_nodes.try_emplace(name, int(m_picture.nodes.size()));
        if (isNew) {
            // Graphviz counts nodes as they are first mentioned.
            GraphvizGraph::Node &node = m_picture.nodes.emplace_back();
            node.id = QStringLiteral("node%1").arg(m_picture.nodes.size());
            node.label = text(name);
        }
        return entry->second;
    }

    void readStatement()
    {
        const std::string_view first = m_token;
        advance();
        if (isSymbol("=") || first == "subgraph") {
            if (!isSymbol("{")) {
                if (isSymbol("="))
                    advance();
                advance();
            }
            return;
        }
        int node = first == "node" || first == "edge" || first == "graph" ? -1 : nodeNamed(first);
        bool isEdge = false;
        while (node >= 0 && isSymbol("->") && !isPastLimit()) {
            advance();
            if (m_kind != Token::Word)
                return;
            const int child = nodeNamed(m_token);
            m_picture.edges.push_back({node, child, {}});
            node = child;
            isEdge = true;
            advance();
        }
        if (isSymbol("["))
            readAttributes(node >= 0 && !isEdge ? &m_picture.nodes[node] : nullptr);
    }

    void readAttributes(GraphvizGraph::Node *node)
    {
        while (m_kind != Token::End && !isSymbol("]")) {
            const std::string_view key = m_token;
            advance();
            if (!isSymbol("="))
                continue;
            advance();
            if (!node)
                continue;
            if (key == "id")
                node->id = text(m_token);
            else if (key == "label")
                node->label = text(m_token);
            else if (key == "tooltip")
                node->title = text(m_token);
            else if (key == "URL" || key == "href")
                node->href = m_file.toUtf8(m_token);
            else if (key == "color")
                node->truncated = m_token == "red";
        }
    }

    const TextFile &m_file;
    std::string_view m_rest;
    std::string_view m_token;
    Token m_kind = Token::End;
    GraphvizGraph m_picture;
    std::unordered_map<std::string_view, int> m_nodes;
};

} // namespace

Result<GraphvizGraph> readDotPicture(const TextFile &file, const QString &name)
{
    if (kindOfFile(file.view()) != FileKind::Dot)
        return failure(refusalOf(file.view(), name));
    if (std::optional<Problem> conflict = conflictIn(file.view(), name))
        return failure(*conflict);
    return DotReader(file).read(name);
}

} // namespace incmap
