#pragma once

#include "base/progress.h"
#include "doxygen/catalog.h"
#include "doxygen/filelist.h"
#include "doxygen/pages/pagehead.h"

namespace incmap {

/// The #include lines of one file, as its page or its listing gives them.
struct FilePage
{
    enum class Form { Page, Listing, Excerpt };

    FileId file = noFile;
    Form form = Form::Page;
    std::vector<ListedInclude> includes;
    /// For each of them the file that it links to, or noFile.
    std::vector<FileId> links = {};
    int lines = 0;
    bool includesMacro = false;
    ByLanguage<int> codeLines = {};
};

/// Reads the pages of files into a catalog: their paths, their graphs and their #include lists.
/// What it finds to be left over from an earlier run, it takes out of the catalog.
class PageReader
{
public:
    /// The source and the catalog must outlive this.
    PageReader(const FileTree &source, Catalog &catalog, std::optional<FileList> list);

    /// Passes over pages that it has read, and those that are not about a file. A file with no page
    /// is read from its listing.
    void read(std::vector<std::string> stems, Progress &progress);
    /// Every page that may be a file's. Notes those that are listed and missing.
    void readAll(Progress &progress);
    /// The pages of the catalog's files, and of all that they may include.
    void readReachable(Progress &progress);
    /// For docs whose pages have no lists.
    void readListingsOfPages(Progress &progress);
    /// Drops the graphs that the pages read so far do not show.
    void dropUnshownGraphs();
    /// Treats a page as live, whatever the list of files says.
    void insistOn(std::string_view stem) { m_insisted = stem; }

    bool hasList() const { return m_list.has_value(); }
    /// Where the list of files shows a file; empty if it does not.
    QString listedFolderOf(const std::string &stem) const;
    /// Whether some header, or some source file, has a listing, be it here or not.
    bool hasListingOf(bool (*isOfKind)(const QString &)) const;
    bool showsLists() const;

    std::vector<FilePage> pages;
    std::vector<Problem> problems;
    /// By stem: the pages that the list of files names, and that are not there.
    std::map<std::string, std::string> missing;
    /// A page could not be read, and its name does not say which file it was.
    bool lostUnknownFile = false;
    QString project;
    QString version;

private:
    bool isLive(const std::string &stem, bool isListing) const;
    void prefetch(const std::vector<std::string> &stems, Progress &progress) const;
    Result<PageHead> readHead(const std::string &stem) const;
    void adopt(const std::string &stem, Result<PageHead> read);
    void attachGraphs(const PageHead &head, FileId file);
    void addPage(FileId file, FilePage::Form form, PageHead &&head);
    void followLinks(std::size_t firstPage);
    void dropTwins(const std::vector<std::string> &stems,
                   std::vector<std::optional<Result<PageHead>>> &heads);
    void noteMissingPages();

    const FileTree &m_source;
    Catalog &m_catalog;
    std::optional<FileList> m_list;
    std::string m_insisted;
    std::set<std::string> m_read;
    /// The stems whose pages are left over, or are known to show no graph beyond those attached.
    std::set<std::string, std::less<>> m_settled;
    /// Graphs with an _org.svg whose page does not prove the SVG interactive.
    std::vector<int> m_maybeStatic;
};

} // namespace incmap
