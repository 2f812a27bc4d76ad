#include "open/patchtrees.h"

#include "base/tr.h"
#include "doxygen/docsroot.h"
#include "maps/doxygennames.h"
#include "maps/filekind.h"
#include "tree/memorytree.h"

#include <set>

namespace incmap {
namespace {

bool holdsMap(const std::optional<PatchedFile> &file)
{
    if (!file)
        return false;
    const FileKind content = kindOfFile(viewOf(file->text));
    return content == FileKind::Map || content == FileKind::ServerSideMap;
}

/// Whether git passed the file through `incmap-cli textconv`, which leaves too little to compare.
bool isConverted(const PatchedFile &file)
{
    const QByteArray text = file.text.trimmed();
    return text.startsWith("map ") || text.startsWith("box ") || text.startsWith("include ");
}

/// The name under which a patched file is offered to the catalog; empty to leave it out.
std::string nameInDocs(const PatchedFile &file, bool isMap)
{
    const std::string name(std::string_view(file.path).substr(docsRootOf(file.path).size()));
    const DocName parsed = parseDocName(baseName(name));
    if (parsed.type == DocName::Type::Unknown)
        return isMap ? cleanPath(name) + ".map" : std::string();
    const bool stranger = parsed.type == DocName::Type::Map && parsed.kind == GraphKind::Unknown;
    return stranger && !isMap ? std::string() : cleanPath(name);
}

} // namespace

Result<PatchSides> sidesOfPatch(const std::vector<FileChange> &changes, const QString &path,
                                std::string_view directory)
{
    const QString name = describeStream(path);
    MemoryTree::Files before;
    MemoryTree::Files after;
    std::set<std::string> roots;
    bool clash = false;
    for (const FileChange &change : changes) {
        const std::optional<PatchedFile> &latest = change.after ? change.after : change.before;
        if (!latest)
            continue;
        const std::string_view root = docsRootOf(latest->path);
        if (!directory.empty() && root != directory)
            continue;
        const bool isMap = holdsMap(change.before) || holdsMap(change.after);
        const bool isGraph = isMap || isGraphFile(baseName(latest->path));
        if (isGraph && isConverted(*latest))
            return failure(name, 0,
                           Tr::tr("this diff went through textconv; give git --no-textconv"));
        if (isGraph)
            roots.emplace(root);
        for (const auto &[file, side] :
             {std::pair(&change.before, &before), std::pair(&change.after, &after)}) {
            const std::string name = *file ? nameInDocs(**file, isMap) : std::string();
            if (name.empty())
                continue;
            const MemoryTree::File entry{(*file)->text, fromUtf8((*file)->path), (*file)->partial};
            clash |= !side->try_emplace(name, entry).second && isGraph;
        }
    }

    if (before.empty() && after.empty())
        return failure(name, 0, Tr::tr("this patch changes no include graph"));
    if (clash && roots.size() > 1) {
        QStringList choices;
        for (const std::string &root : roots)
            choices.append(path + u':' + fromUtf8(root));
        return failure(severalReleases(name, choices));
    }
    return PatchSides{std::make_shared<MemoryTree>(name, std::move(before)),
                      std::make_shared<MemoryTree>(name, std::move(after)),
                      roots.empty() ? std::string() : *roots.begin()};
}

} // namespace incmap
