#include "graph/filegraph.h"

#include "base/text.h"

#include <QHash>

namespace incmap {

bool FileGraph::hasAllEdges() const
{
    const auto known = [](const Node &node) {
        return node.children == Coverage::All || node.superseded;
    };
    const auto certain = [](const Edge &edge) { return edge.certain; };
    return !partial && std::all_of(nodes.begin(), nodes.end(), known)
           && std::all_of(edges.begin(), edges.end(), certain);
}

std::vector<int> FileGraph::find(const QString &text) const
{
    const auto where = [this](const auto &matches) {
        std::vector<int> found;
        for (int i = 0; i < size(); ++i) {
            if (matches(nodes[i]))
                found.push_back(i);
        }
        return found;
    };
    if (text.isEmpty())
        return {};
    std::vector<int> found = where([&](const Node &node) { return node.name == text; });
    if (found.empty()) {
        found = where([&](const Node &node) {
            return endsWithPath(node.name, text)
                   || (node.hasFile() && endsWithPath(text, node.name));
        });
    }
    if (found.empty())
        found = where([&](const Node &node) { return node.id == text; });
    return found;
}

std::vector<int> FileGraph::search(const QString &text) const
{
    std::vector<std::tuple<int, QString, int>> ranked;
    for (int node = 0; node < size() && !text.isEmpty(); ++node) {
        if (nodes[node].name.contains(text, Qt::CaseInsensitive))
            ranked.emplace_back(rankOfMatch(nodes[node].name, text),
                                baseName(nodes[node].name).toLower(), node);
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<int> found;
    found.reserve(ranked.size());
    for (const auto &match : ranked)
        found.push_back(std::get<2>(match));
    return found;
}

int rankOfMatch(const QString &path, const QString &text)
{
    const QString name = baseName(path);
    if (name.startsWith(text, Qt::CaseInsensitive))
        return name.size() == text.size() || name[text.size()] == u'.' ? 0 : 1;
    if (path.contains(text, Qt::CaseInsensitive))
        return name.contains(text, Qt::CaseInsensitive) ? 2 : 3;
    qsizetype at = -1;
    const auto comesNext = [&](QChar letter) {
        return (at = name.indexOf(letter, at + 1, Qt::CaseInsensitive)) >= 0;
    };
    return std::ranges::all_of(text, comesNext) ? looseMatch : -1;
}

std::vector<QString> FileGraph::shortNames() const
{
    std::vector<QString> paths;
    paths.reserve(nodes.size());
    for (const Node &node : nodes)
        paths.push_back(node.name);
    std::vector<QString> names = shortestNames(paths);
    // The directory is part of how an unresolved header is known: "sys/types.h".
    for (int i = 0; i < size(); ++i) {
        if (!nodes[i].hasFile())
            names[i] = nodes[i].name;
    }
    return names;
}

std::vector<QString> shortestNames(const std::vector<QString> &paths)
{
    std::vector<QString> names(paths.size());
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (!paths[i].isEmpty())
            open.push_back(i);
    }
    // Equal paths never part, and would cost the square of their depth.
    constexpr int mostComponents = 16;
    for (int round = 0; round < mostComponents && !open.empty(); ++round) {
        QHash<QString, int> uses;
        for (const std::size_t i : open) {
            const qsizetype from = paths[i].size() - names[i].size() - 2;
            names[i] = paths[i].mid(from < 0 ? 0 : paths[i].lastIndexOf(u'/', from) + 1);
            ++uses[names[i]];
        }
        std::erase_if(open, [&](std::size_t i) {
            return uses[names[i]] == 1 || names[i].size() == paths[i].size();
        });
    }
    for (const std::size_t i : open)
        names[i] = paths[i];
    return names;
}

} // namespace incmap
