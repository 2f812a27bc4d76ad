#include "code/resolver.h"

#include "base/text.h"
#include "graph/includegraph.h"
#include "graph/standardheaders.h"

namespace incmap {

namespace {

std::string endingOf(std::string_view path)
{
    std::string ending(path.rbegin(), path.rend());
    std::ranges::transform(ending, ending.begin(), toLower);
    return ending + '/';
}

bool isClean(std::string_view path)
{
    char last = 0;
    return std::ranges::none_of(path, [&last](char c) {
        const char before = std::exchange(last, c);
        return c == '\\' || (c == '/' && (before == '.' || before == '/'));
    });
}

/// A compiler is commonly told of the root, and of folders named "include".
bool isUsualIncludeDir(std::string_view path, std::string_view spelling)
{
    if (path.size() <= spelling.size())
        return true;
    path.remove_suffix(spelling.size() + 1);
    return baseName(path) == "include";
}

} // namespace

Resolver::Resolver(const CodeListing &listing, const QString &place)
    : m_listing(listing)
    , m_place(cleanPath(place.toStdString()))
{
    for (int file = 0; file < int(listing.files.size()); ++file)
        m_names.push_back({listing.files[file].path, file});
    for (const auto &[path, file] : listing.aliases)
        m_names.push_back({path, file});
    m_byPath.reserve(m_names.size());
    for (const Name &name : m_names)
        m_byPath.emplace(name.path, name.file);
    std::erase_if(m_names,
                  [&listing](const Name &name) { return listing.files[name.file].isLeftOut; });
    for (Name &name : m_names)
        name.ending = endingOf(joinPath(m_place, name.path));
    std::ranges::sort(m_names, {}, &Name::ending);
}

int Resolver::fileAt(std::string_view path) const
{
    std::string clean;
    if (path.starts_with('/') || !isClean(path)) {
        clean = cleanPath(path.starts_with('/') ? std::string(path) : joinPath(m_place, path));
        const std::optional<std::string_view> inside = pathBelow(clean, m_place);
        if (!inside)
            return -1;
        path = *inside;
    }
    const auto found = m_byPath.find(path);
    return found == m_byPath.end() ? -1 : found->second;
}

int Resolver::search(int includer, const IncludeLine &line, const SearchPath &flags) const
{
    if (line.spelling.starts_with('/'))
        return fileAt(line.spelling);
    // #include_next goes on from the folder in which the includer was found.
    const auto fileIn = [&](std::string_view folder) {
        return fileAt(joinPath(folder, line.spelling));
    };
    const auto firstIn = [&](const std::vector<std::string> &folders) {
        auto folder =
            line.isIncludeNext ? std::ranges::find(folders, includer, fileIn) : folders.end();
        for (folder = folder == folders.end() ? folders.begin() : folder; folder != folders.end();
             ++folder) {
            if (const int file = fileIn(*folder);
                file >= 0 && (!line.isIncludeNext || file != includer))
                return file;
        }
        return -1;
    };
    int file = line.angled || line.isIncludeNext
                   ? -1
                   : fileIn(directoryOf(m_listing.files[includer].path));
    if (file < 0 && !line.angled)
        file = firstIn(flags.quoteDirs);
    return file < 0 ? firstIn(flags.dirs) : file;
}

const Resolver::Candidates &Resolver::candidatesFor(const std::string &spelling) const
{
    Cache &cache = m_caches[(spelling.size() * 7
                             + static_cast<unsigned char>(
                                 spelling.empty() ? 0 : spelling[spelling.size() / 2]))
                            % m_caches.size()];
    const std::scoped_lock lock(cache.mutex);
    const auto [entry, isNew] = cache.bySpelling.try_emplace(spelling);
    Candidates &found = entry->second;
    if (!isNew)
        return found;
    found.isStandard = isStandardHeader(fromUtf8(spelling));
    const std::string ending = endingOf(spelling);
    std::vector<const Name *> otherCase;
    for (auto name = std::ranges::lower_bound(m_names, ending, {}, &Name::ending);
         name != m_names.end() && name->ending.starts_with(ending); ++name) {
        const bool isExact = name->path.size() < spelling.size()
                                 ? joinPath(m_place, name->path).ends_with(spelling)
                                 : name->path.ends_with(spelling);
        // A script or a text can be called "version" or "test".
        if (isExact ? !found.isStandard || isCodeFile(name->path)
                          || directoryOf(name->path).ends_with("include")
                    : isCodeFile(name->path) || !extensionOf(name->path).empty())
            (isExact ? found.names : otherCase).push_back(&*name);
    }
    found.hasOtherCase = found.names.empty() && !found.isStandard;
    if (found.hasOtherCase)
        found.names = std::move(otherCase);

    // A file that has two names is still one candidate.
    std::ranges::sort(found.names, {},
                      [](const Name *name) { return std::tuple(name->file, name->path.size()); });
    found.names.erase(std::ranges::unique(found.names, {}, &Name::file).begin(), found.names.end());
    std::ranges::sort(found.names, {}, [](const Name *name) {
        return std::pair(std::ranges::count(name->path, '/'), name->path);
    });
    for (std::size_t i = 0; found.names.size() > 1 && i < found.names.size(); ++i) {
        for (std::string_view folder = found.names[i]->path; !folder.empty();) {
            std::array<const Name *, 2> &best = found.nearest[folder = directoryOf(folder)];
            if (!best[1])
                best[best[0] ? 1 : 0] = found.names[i];
        }
    }
    return found;
}

const Resolver::Name *Resolver::nearestOf(const Candidates &candidates, int includer) const
{
    if (candidates.names.size() < 2)
        return candidates.names.empty() || candidates.names[0]->file == includer
                   ? nullptr
                   : candidates.names[0];
    for (std::string_view folder = m_listing.files[includer].path; !folder.empty();) {
        const auto best = candidates.nearest.find(folder = directoryOf(folder));
        if (best == candidates.nearest.end())
            continue;
        if (const Name *name = best->second[best->second[0]->file == includer ? 1 : 0])
            return name;
    }
    return nullptr;
}

Resolver::Match Resolver::guess(int includer, const IncludeLine &line) const
{
    const bool isPlain = isClean(line.spelling);
    const std::string tail =
        isPlain ? std::string() : withoutLeadingDots(fromUtf8(line.spelling)).toStdString();
    const std::string &spelling = isPlain ? line.spelling : tail;
    const Candidates &candidates = candidatesFor(spelling);
    const Name *name = line.spelling.starts_with('/') ? nullptr : nearestOf(candidates, includer);
    if (!name)
        return {};
    const auto others = candidates.names.size()
                        - std::size_t(candidates.names.size() == 2
                                      && (candidates.names[0]->file == includer
                                          || candidates.names[1]->file == includer));
    const bool isUsual = isUsualIncludeDir(name->path, spelling);
    if (candidates.isStandard && (line.isIncludeNext || (line.angled && !isUsual)))
        return {};
    const bool mayBeFromElsewhere =
        candidates.isStandard || (line.angled && !contains(spelling, "/"));
    return {name->file, others == 1 && isPlain && !candidates.hasOtherCase && !line.isIncludeNext
                            && (isUsual || !mayBeFromElsewhere)};
}

} // namespace incmap
