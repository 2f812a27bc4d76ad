#include "doxygen/classpages.h"

#include "maps/doxygennames.h"
#include "tree/parsecache.h"

namespace incmap {
namespace {

/// In every language, the page ends with a list of the files that it was made from.
bool endsWithUnlinkedFile(const TextFile &page)
{
    const std::string_view text = page.view().substr(0, page.view().rfind("<!-- contents -->"));
    std::string_view list = text.substr(std::min(text.size(), text.rfind("<ul>")));
    for (std::size_t item = 0; (item = list.find("<li>")) != std::string_view::npos;) {
        list.remove_prefix(item + std::string_view("<li>").size());
        // The name is in bold after its folder, and a link if the file has a page.
        std::string_view name = list.substr(0, list.find("</li>"));
        takeSuffix(name, "</b>");
        if (isCodeFile(name))
            return true;
    }
    return false;
}

} // namespace

std::vector<std::string> classPagesAmong(const std::vector<std::string> &paths)
{
    std::vector<std::string> pages;
    std::ranges::copy_if(paths, std::back_inserter(pages), [](const std::string &path) {
        const DocName name = parseDocName(baseName(path));
        return name.type == DocName::Type::Page && !name.stem.ends_with("-members")
               && !name.stem.starts_with("dir_")
               && (isOtherPageName(name.stem) || isShortName(name.stem));
    });
    return pages;
}

bool classesNameUndocumentedFiles(const FileTree &source, const std::vector<std::string> &pages,
                                  Progress &progress)
{
    std::atomic<bool> isFound = false;
    forEachInParallel(source.isRemote() ? 0 : pages.size(), progress, [&](std::size_t i) {
        if (isFound)
            return;
        const auto names = parseOnce<bool>(source, pages[i], ParseCache::Size::Small, [&] {
            return source.readText(pages[i]).map(endsWithUnlinkedFile);
        });
        if (names && **names)
            isFound = true;
    });
    return isFound;
}

} // namespace incmap
