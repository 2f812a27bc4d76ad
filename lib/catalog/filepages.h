#pragma once

#include "catalog/catalog.h"
#include "formats/pagehead.h"
#include "model/progress.h"
#include "sources/source.h"

namespace incmap {

/// The #include list of one file, as its page or its listing gives it.
struct FilePage
{
    enum class Form { Page, Listing, Excerpt };

    FileId file = noFile;
    Form form = Form::Page;
    std::vector<ListedInclude> includes;
};

struct FilePages
{
    std::vector<FilePage> pages;
    std::vector<Problem> problems;
    /// A page could not be read, and its name does not say which file it was.
    bool lostUnknownFile = false;
    QString project;
    QString version;
};

/// Reads the heads of the pages with these stems, adds their files to the catalog with their paths
/// and graphs, and appends their lists to `into`. Pages that are not about a file are passed over.
void readFilePages(const Source &source, const std::vector<std::string> &stems, Catalog &catalog,
                   FilePages &into, Progress &progress);

} // namespace incmap
