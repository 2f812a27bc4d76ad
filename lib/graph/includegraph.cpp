#include "graph/includegraph.h"

#include "base/text.h"

#include <algorithm>

namespace incmap {

QString File::placed(const QString &name) const
{
    if (listedFolder.isEmpty() || name.isEmpty())
        return name;
    const QString listed = listedFolder + u'/' + baseName(name);
    return endsWithPath(listed, name) ? listed : name;
}

IncludeGraph IncludeGraph::withoutFiles() const
{
    return {
        {},    scope, hasAllHeaders, hasAllSources, isFromSources, hasUnknownFile, mapFanOutLimit,
        leads, {}};
}

const Include *IncludeGraph::find(FileId from, FileId to) const
{
    const std::vector<Include> &list = files[from].includes;
    const auto at = std::ranges::lower_bound(list, to, {}, &Include::to);
    return at != list.end() && at->to == to ? &*at : nullptr;
}

Answer IncludeGraph::includes(FileId from, FileId to) const
{
    if (const Include *include = find(from, to))
        return include->certain ? Answer::Yes : Answer::NotKnown;
    const File &includer = files[from];
    const File &header = files[to];
    if (std::ranges::binary_search(includer.undecided, to))
        return Answer::NotKnown;
    if (includer.isComplete())
        return Answer::No;
    const auto leavesOut = [](const std::shared_ptr<const FileSet> &set, FileId id, bool outside) {
        return set && (!outside || set->hasAllOutsideHeaders)
               && !std::ranges::binary_search(set->files, id);
    };
    // Neither an outside header nor a file that includes itself leaves a trace in a bare map.
    const bool traceable = !header.isOutside() && from != to;
    const bool absent =
        (traceable && (includer.coverage == Coverage::Linked || header.includersKnown))
        || leavesOut(includer.among.includes, to, header.isOutside())
        || leavesOut(header.among.includedBy, from, false);
    return absent ? Answer::No : Answer::NotKnown;
}

std::vector<FileId> IncludeGraph::findFiles(const QString &text) const
{
    std::vector<FileId> found;
    for (FileId id = 0; id < size(); ++id) {
        if (files[id].isProject() && files[id].path == text)
            return {id};
        if (files[id].isProject() && endsWithPath(files[id].path, text))
            found.push_back(id);
    }
    return found;
}

bool isSourceFile(const QString &path)
{
    return hasExtension(path, {"c", "cc", "cpp", "cxx", "c++", "m", "mm", "cu"});
}

bool isHeaderFile(const QString &path)
{
    return hasExtension(path, {"h", "hh", "hpp", "hxx", "h++"});
}

bool isCodeFile(std::string_view path)
{
    constexpr std::array extensions{"h",   "hpp", "cpp", "c",   "cc",  "cxx", "c++",
                                    "m",   "mm",  "cu",  "hh",  "hxx", "h++", "cuh",
                                    "inl", "ipp", "tpp", "tcc", "txx", "ixx", "cppm"};
    return std::ranges::any_of(extensions, [own = extensionOf(path)](std::string_view extension) {
        return equalsIgnoringCase(own, extension);
    });
}

} // namespace incmap
