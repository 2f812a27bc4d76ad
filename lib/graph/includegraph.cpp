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

Answer File::takes(const Include &include) const
{
    if (include.builds.isNull())
        return Answer::Yes;
    const qsizetype common = (builds & include.builds).count(true);
    return builds.isNull()                ? Answer::NotKnown
           : common == builds.count(true) ? Answer::Yes
           : common == 0                  ? Answer::No
                                          : Answer::NotKnown;
}

Language IncludeGraph::languageOf(const File &file) const
{
    if (!isSourceFile(file.path))
        return dialects.ofHeaders;
    // To a compiler, ".C" is C++.
    return file.path.endsWith(u".c") || hasExtension(file.path, {"m", "s", "sx"}) ? Language::C
                                                                                  : Language::Cpp;
}

IncludeGraph IncludeGraph::withoutFiles() const
{
    return {.scope = scope,
            .hasAllHeaders = hasAllHeaders,
            .hasAllSources = hasAllSources,
            .hasEveryFile = hasEveryFile,
            .hasEveryLine = hasEveryLine,
            .hasUnknownFile = hasUnknownFile,
            .namesUndocumentedFiles = namesUndocumentedFiles,
            .mapFanOutLimit = mapFanOutLimit,
            .unprovedChains = unprovedChains,
            .dialects = dialects};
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
    if (std::ranges::binary_search(includer.clues.undecided, to))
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
        (traceable && (includer.coverage == Coverage::Linked || header.clues.includersKnown))
        || leavesOut(includer.clues.among.includes, to, header.isOutside())
        || leavesOut(header.clues.among.includedBy, from, false);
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
    return hasExtension(path, {"c", "cc", "cpp", "cxx", "c++", "m", "mm", "cu", "hip", "ino", "sx",
                               "cppm", "ccm", "cxxm", "c++m", "mpp", "mxx"})
           || path.endsWith(u".S");
}

bool isHeaderFile(const QString &path)
{
    return hasExtension(path, {"h", "hh", "hpp", "hxx", "h++"});
}

bool isCodeFile(std::string_view path)
{
    constexpr std::array extensions{"h",   "hpp", "cpp", "c",   "cc",   "cxx", "c++",  "m",
                                    "mm",  "cu",  "hh",  "hxx", "h++",  "cuh", "inl",  "ipp",
                                    "tpp", "tcc", "txx", "ixx", "cppm", "ccm", "cxxm", "c++m",
                                    "mpp", "mxx", "hip", "ino", "sx"};
    // The preprocessor reads assembly in ".S", but not in ".s".
    return path.ends_with(".S")
           || std::ranges::any_of(extensions,
                                  [own = extensionOf(path)](std::string_view extension) {
                                      return equalsIgnoringCase(own, extension);
                                  });
}

} // namespace incmap
