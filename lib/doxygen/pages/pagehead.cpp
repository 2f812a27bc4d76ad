#include "doxygen/pages/pagehead.h"

#include "maps/doxygennames.h"

namespace incmap {
namespace {

class HeadReader
{
public:
    HeadReader(const TextFile &file, PageExtent extent, int graphs)
        : m_file(file)
        , m_tags(file.view())
        , m_extent(extent)
        , m_graphs(graphs)
    {}

    PageHead read()
    {
        while (!m_head.finished && m_tags.next()) {
            if (m_tags.opens("code") && mayBeAtEntry()) {
                readEntry();
                continue;
            }
            m_listEnded = !m_head.includes.empty();
            readCaption(m_tags.textBefore());
            if (m_tags.opens("img") || m_tags.opens("iframe") || m_tags.opens("object")
                || m_tags.opens("embed"))
                readGraphLink();
            else if (!m_listEnded && !m_pastTop)
                m_head.read(m_tags, m_file);
            followSections();
        }
        return std::move(m_head);
    }

private:
    /// Below the description the list opens a block of its own, which tells it from prose.
    bool mayBeAtEntry() const
    {
        return m_extent == PageExtent::Excerpt
               || (!m_listEnded && (!m_pastTop || m_atBlockStart || !m_head.includes.empty()));
    }

    /// An entry is a <code> with a <br> right after it; prose has no such break.
    void readEntry()
    {
        MarkedLine line;
        do
            line.append(m_tags, m_file);
        while (m_tags.next() && !m_tags.closes("code"));
        m_atBlockStart = true;
        if (!m_tags.next() || !m_tags.opens("br"))
            return;
        if (std::optional<ListedInclude> include = line.include())
            m_head.includes.push_back(std::move(*include));
    }

    void readCaption(std::string_view text)
    {
        constexpr std::string_view includes = "Include dependency graph";
        if (text.size() < includes.size())
            return;
        if (contains(text, "directly or indirectly include"))
            m_captionKind = GraphKind::IncludedBy;
        else if (contains(text, includes))
            m_captionKind = GraphKind::Includes;
    }

    void followSections()
    {
        const bool hasClass = !m_tags.attributes().empty() && m_tags.attribute("class") != nullptr;
        const bool isBlock = hasClass && m_tags.opens("div");
        m_atBlockStart = isBlock && m_tags.hasClass("textblock");
        m_zoomable = isBlock && m_tags.hasClass("zoom");
        m_inMember = m_inMember || (isBlock && m_tags.hasClass("memitem"));
        const bool atSection =
            m_tags.opens("a")
                ? m_tags.value("name") == "details" || m_tags.value("id") == "details"
                      || m_tags.value("name") == "_details"
                : hasClass && (m_tags.hasClass("memberdecls") || m_tags.hasClass("groupheader"));
        m_pastTop = m_pastTop || atSection;
        if (m_extent == PageExtent::Excerpt)
            return;
        m_head.reachedEnd = isAtPageEnd(m_tags);
        m_head.complete = m_listEnded || m_head.reachedEnd;
        const bool hasGraphs =
            int(m_head.graphs.size()) >= m_graphs || (m_extent == PageExtent::Head && atSection);
        m_head.finished = m_head.reachedEnd || (m_listEnded && hasGraphs);
    }

    void readGraphLink()
    {
        // In a site that Incmap has published, Doxygen's own follows, out of the browser's sight.
        if (m_tags.hasClass("incmap"))
            return;
        PageHead::GraphLink link;
        link.picture =
            m_file.attributeBytes(m_tags.valueSpan(m_tags.is("object") ? "data" : "src"));
        link.picture.erase(std::min(link.picture.find_first_of("?#"), link.picture.size()));
        link.hasMap = m_tags.attribute("usemap") != nullptr;
        link.zoomable = m_zoomable;
        const DocName name = parseDocName(baseName(link.picture));
        const bool unnamed = isShortName(name.stem) || isHashedName(name.stem);
        // A member's call graph has the same kind of name.
        if (name.kind == GraphKind::Other || (name.kind == GraphKind::Unknown && !unnamed)
            || (unnamed && m_inMember && m_captionKind == GraphKind::Unknown))
            return;
        link.kind = unnamed ? m_captionKind : name.kind;
        if (link.kind == GraphKind::Unknown && link.hasMap)
            link.kind = m_tags.value("usemap").ends_with("dep") ? GraphKind::IncludedBy
                                                                : GraphKind::Includes;
        m_captionKind = GraphKind::Unknown;
        m_head.graphs.push_back(std::move(link));
    }

    const TextFile &m_file;
    TagScanner m_tags;
    PageExtent m_extent;
    int m_graphs;
    PageHead m_head;
    bool m_listEnded = false;
    /// The description or the members have begun.
    bool m_pastTop = false;
    bool m_inMember = false;
    bool m_atBlockStart = false;
    bool m_zoomable = false;
    GraphKind m_captionKind = GraphKind::Unknown;
};

} // namespace

PageHead readPageHead(const TextFile &file, PageExtent extent, int graphs)
{
    return HeadReader(file, extent, graphs).read();
}

} // namespace incmap
