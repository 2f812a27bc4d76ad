#include "doxygen/owners.h"

#include "base/text.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace incmap {
namespace {

struct Owner
{
    std::string stem; ///< Empty if the graph's name does not say.
    GraphKind kind = GraphKind::Unknown;
};

int counterOf(std::string_view shortName)
{
    shortName.remove_prefix(1);
    return takeNumber(shortName);
}

std::string shortNameOf(int counter)
{
    return 'a' + QByteArray::number(counter).rightJustified(5, '0').toStdString();
}

/// Whether a map that is named after `stem` is that file's graph, and not a renamed copy.
bool isNamedAfter(const QString &rootName, std::string_view stem)
{
    const QString decoded = decodeName(stem);
    // With ALLOW_UNICODE_NAMES, Doxygen drops bytes from the name.
    const bool mayBeGarbled = std::ranges::any_of(stem, [](char c) { return (c & 0x80) != 0; });
    return rootName.isEmpty() || mayBeGarbled
           || baseName(rootName).compare(baseName(decoded), Qt::CaseInsensitive) == 0;
}

Owner ownerByName(const std::string &stem, const QString &rootName, GraphKind kind)
{
    const std::string fileName = stem + ".map";
    const std::string owner(parseDocName(fileName).owner);
    if (owner.empty() || isNamedAfter(rootName, owner))
        return {stemAsNamed(owner, rootName), kind};
    // The graph of a file "foo_dep" has the name of the included-by graph of "foo".
    if (kind == GraphKind::IncludedBy && isNamedAfter(rootName, owner + "__dep"))
        return {owner + "__dep", GraphKind::Includes};
    return {{}, kind};
}

bool looksLikeSourceFile(const QString &name)
{
    static const QRegularExpression extension(
        QStringLiteral(R"(\.([hc](h|c|pp|xx|\+\+)?|inl|inc|[it]pp|[it]xx|tcc|cuh?|mm?)$)"),
        QRegularExpression::CaseInsensitiveOption);
    return extension.match(name).hasMatch();
}

/// SHORT_NAMES gives a file three counters in a row: for its page, its include graph and its
/// included-by graph. Classes come between the files, so only near counters say which is which.
class Counters
{
public:
    Counters(const std::vector<RootClaim> &claims, const Catalog &catalog)
    {
        for (const RootClaim &claim : claims) {
            const std::string &stem = catalog.graphs()[claim.graph].stem;
            // Doxygen counted otherwise before it gave the root an area.
            if (!isShortName(stem) || claim.topology->kind != GraphKind::Unknown || !claim.nameTells
                || claim.topology->linkedOnly || !looksLikeSourceFile(claim.rootName)) {
                continue;
            }
            m_roots.emplace(counterOf(stem), claim.rootName);
            for (const Box &box : claim.topology->boxes) {
                if (box.hasFile() && catalog.file(box.file).isProject()
                    && isShortName(catalog.file(box.file).stem)) {
                    m_pages.insert(counterOf(catalog.file(box.file).stem));
                }
            }
        }
        m_hasIncludeGraphs = std::ranges::any_of(m_roots, [this](const auto &root) {
            return provedKind(root.first) == GraphKind::Includes;
        });
    }

    Owner ownerOf(std::string_view stem, const QString &rootName) const
    {
        // The root of a class or call graph is no path.
        if (!rootName.isEmpty() && !rootName.contains(u'/') && !looksLikeSourceFile(rootName))
            return {{}, GraphKind::Other};
        const int counter = counterOf(stem);
        if (!m_roots.contains(counter))
            return {};
        const GraphKind kind = provedKind(counter);
        if (kind == GraphKind::IncludedBy)
            return {shortNameOf(counter - 2), kind};
        // No include graph links to the file, so nothing includes it.
        if (kind == GraphKind::Includes || m_hasIncludeGraphs)
            return {shortNameOf(counter - 1), GraphKind::Includes};
        return {};
    }

private:
    GraphKind provedKind(int counter) const
    {
        const auto sharesRoot = [&](int other) {
            return m_roots.contains(other) && m_roots.at(other) == m_roots.at(counter);
        };
        if (sharesRoot(counter + 1) || m_pages.contains(counter - 1))
            return GraphKind::Includes;
        if (sharesRoot(counter - 1) || m_pages.contains(counter - 2)
            || m_pages.contains(counter + 1))
            return GraphKind::IncludedBy;
        return GraphKind::Unknown;
    }

    std::map<int, QString> m_roots;
    std::set<int> m_pages;
    bool m_hasIncludeGraphs = false;
};

} // namespace

void claimRoots(const std::vector<RootClaim> &claims, Catalog &catalog)
{
    const Counters counters(claims, catalog);
    for (const RootClaim &claim : claims) {
        const GraphFiles &files = catalog.graphs()[claim.graph];
        MapTopology &topology = *claim.topology;
        FileId root = files.owner;
        // Where case is ignored, the map of "a.h" can take the place of that of "A.h".
        if (root != noFile
            && stemAsNamed(catalog.file(root).stem, claim.rootName) != catalog.file(root).stem)
            root = noFile;
        if (root == noFile && claim.nameTells) {
            const Owner owner = isShortName(files.stem) && topology.kind == GraphKind::Unknown
                                    ? counters.ownerOf(files.stem, claim.rootName)
                                    : ownerByName(files.stem, claim.rootName, topology.kind);
            topology.kind = owner.kind;
            if (!owner.stem.empty())
                root = catalog.addFile(owner.stem);
        }
        if (root == noFile)
            root = catalog.addRoot(claim.rootName);
        catalog.stateName(root, claim.rootName);
        catalog.attach(claim.graph, root, topology.kind);
        if (topology.root >= 0)
            topology.boxes[topology.root].file = root;
    }
}

} // namespace incmap
