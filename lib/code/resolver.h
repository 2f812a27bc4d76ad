#pragma once

#include "code/lexer.h"
#include "code/searchpath.h"
#include "files/codefiles.h"

#include <array>
#include <mutex>
#include <unordered_map>

namespace incmap {

/// Finds the file that an #include names. Files are indexes into the listing, which must outlive
/// this. Safe from any thread.
class Resolver
{
public:
    struct Match
    {
        /// -1 for a header from elsewhere.
        int file = -1;
        bool certain = true;
    };

    /// `place` is as in TreeSettings.
    Resolver(const CodeListing &listing, const QString &place);

    /// By its path from the root, which may lead out of the root and back; -1 if there is none.
    int fileAt(std::string_view path) const;
    /// Where a compiler with these flags would find it; -1 if that is nowhere in the tree.
    int search(int includer, const IncludeLine &line, const SearchPath &flags) const;
    /// By the end of its path, for a header that no flag leads to.
    Match guess(int includer, const IncludeLine &line) const;

private:
    /// A file's path, or a further one through a link.
    struct Name
    {
        std::string_view path;
        int file = 0;
        /// With the place before it, in lower case, and backwards.
        std::string ending = {};
    };
    /// The names that end in one spelling.
    struct Candidates
    {
        std::vector<const Name *> names;
        bool hasOtherCase = false;
        bool isStandard = false;
        /// For each folder the two best in or below it, since no file is its own match.
        std::unordered_map<std::string_view, std::array<const Name *, 2>> nearest;
    };

    /// Several, so that threads seldom wait for each other.
    struct Cache
    {
        std::mutex mutex;
        std::unordered_map<std::string, Candidates> bySpelling;
    };

    const Candidates &candidatesFor(const std::string &spelling) const;
    const Name *nearestOf(const Candidates &candidates, int includer) const;

    const CodeListing &m_listing;
    std::string m_place;
    std::unordered_map<std::string_view, int> m_byPath;
    /// By ending.
    std::vector<Name> m_names;
    mutable std::array<Cache, 64> m_caches;
};

} // namespace incmap
