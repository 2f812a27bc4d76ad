#pragma once

#include "tree/filetree.h"

#include <set>

namespace incmap {

/// The file by which a site that Incmap has published lists all that it holds.
constexpr std::string_view publishedListName = "incmap-published.txt";

struct PublishedList
{
    /// Incmap's own pictures and pages, which are no evidence of any include.
    std::set<std::string> added;
    std::set<std::string> copied;

    QByteArray text() const;
};

/// Empty if the folder has none.
PublishedList readPublishedList(const FileTree &root);

} // namespace incmap
