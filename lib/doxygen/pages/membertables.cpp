#include "doxygen/pages/membertables.h"

#include "doxygen/pages/pagetitle.h"

namespace incmap {
namespace {

class MemberTableReader
{
public:
    explicit MemberTableReader(const TextFile &page)
        : m_page(page)
        , m_tags(page.view())
    {}

    MemberTables read()
    {
        while (!m_tables.isComplete && m_tags.next()) {
            m_tables.isComplete = isAtPageEnd(m_tags) && !m_tables.heading.isEmpty();
            if (m_tags.isClosing())
                continue;
            if (m_tags.is("table") && m_tags.hasClass("memberdecls"))
                readTable();
            else if (m_tags.is("a"))
                readAnchor();
            else if (m_tags.is("div") || m_tags.is("h3"))
                readBlock();
            else if (m_tags.is("span") && m_tags.hasClass("mlabel"))
                m_tables.labels[m_anchor] << m_page.unescaped(m_tags.textAfter());
            else if (m_tags.is("hr") && !m_tags.hasClass("footer"))
                m_tables.fileLinks.clear();
            else if (m_tags.is("meta") && m_tags.value("name") == "generator")
                m_tables.generator = m_page.unescaped(m_tags.value("content"));
            m_isPastRule = m_isPastRule || m_tags.is("hr");
        }
        // A page that was cut short may have been given its footer again.
        m_tables.isComplete = m_tables.isComplete && (!m_promisesTables || m_hasTable);
        return std::move(m_tables);
    }

private:
    QString textAfter() const
    {
        return m_page.unescaped(m_tags.textAfter()).replace(QChar::Nbsp, u' ');
    }

    /// Moves on to the end of the element.
    QString textUpTo(std::string_view closing)
    {
        QString text = textAfter();
        while (m_tags.next() && !m_tags.closes(closing))
            text += textAfter();
        return text;
    }

    std::string_view anchorName() const
    {
        return m_tags.value(m_tags.attribute("id") ? "id" : "name");
    }

    void readAnchor()
    {
        if (!m_tags.attribute("href"))
            m_anchor = m_isInTitle ? QString() : fromUtf8(anchorName());
        else if (m_isPastRule)
            m_tables.fileLinks.push_back(m_page.attributeBytes(m_tags.valueSpan("href")));
    }

    void readBlock()
    {
        m_isInTitle = m_tags.hasClass("title");
        m_promisesTables =
            m_promisesTables
            || (m_tags.hasClass("summary")
                && trimmed(m_page.view().substr(m_tags.span().end, 40)).starts_with("<a href=\"#"));
        if (m_isInTitle && m_tables.heading.isEmpty()) {
            m_tables.heading = textAfter();
            m_anchor.clear();
        } else if (m_tags.hasClass("memproto")) {
            m_tables.labels[m_anchor];
        } else if (m_tags.hasClass("memdoc")) {
            const std::string_view rest = trimmed(m_page.view().substr(m_tags.span().end, 60));
            m_tables.shows.everything = m_tables.shows.everything || rest.starts_with("</div>")
                                        || rest.starts_with("<p class=\"definition\"");
        } else if (m_anchor == u"details" && m_tags.textAfter().starts_with("template&lt;")) {
            const QString text = textUpTo(m_tags.is("h3") ? "h3" : "div");
            m_tables.templateHead = text.left(text.lastIndexOf(u'\n')).simplified();
        }
    }

    void readTable()
    {
        m_hasTable = true;
        MemberTables::Row row;
        bool isMember = false;
        // Every version of Doxygen puts what is inherited last.
        bool isInherited = false;
        while (m_tags.next() && !m_tags.closes("table")) {
            if (m_tags.opens("tr")) {
                isMember = m_tags.value("class").starts_with("memitem");
                isInherited = isInherited || m_tags.hasClass("inherit_header");
            } else if (m_tags.opens("a") && row.section.empty() && !m_tags.attribute("href")) {
                row.section = anchorName();
                m_tables.shows.privateMembers =
                    m_tables.shows.privateMembers || row.section.starts_with("pri-");
            } else if (m_tags.opens("td") && isMember && !isInherited) {
                readCell(row);
            }
        }
    }

    void readCell(MemberTables::Row &row)
    {
        const std::string_view cell = m_tags.value("class");
        if (contains(cell, "TemplParams")
            || (m_tags.attribute("colspan") && contains(cell, "mem"))) {
            row.templateHead += textUpTo("td");
            return;
        }
        if (contains(cell, "Left")) {
            row.beforeName = textUpTo("td");
            return;
        }
        QString lead = textAfter();
        while (m_tags.next() && !m_tags.closes("td")) {
            const bool isName = row.name.isEmpty() && (m_tags.opens("a") || m_tags.opens("b"))
                                && (lead.trimmed().isEmpty() || lead.trimmed() == u"}")
                                && !m_tags.textAfter().empty();
            if (isName) {
                row.name = textAfter();
                row.href = m_page.attributeBytes(m_tags.valueSpan("href"));
                m_tables.shows.undocumented = m_tables.shows.undocumented || row.href.empty();
            } else {
                (row.name.isEmpty() ? lead : row.afterName) += textAfter();
            }
        }
        if (row.name.isEmpty())
            row.afterName = lead;
        m_tables.rows.push_back(std::exchange(row, {row.section}));
    }

    const TextFile &m_page;
    TagScanner m_tags;
    MemberTables m_tables;
    QString m_anchor;
    /// It has links to them above its heading.
    bool m_promisesTables = false;
    bool m_hasTable = false;
    bool m_isInTitle = false;
    bool m_isPastRule = false;
};

} // namespace

MemberTables readMemberTables(const TextFile &page)
{
    return MemberTableReader(page).read();
}

std::vector<MemberTables::Row> readScopeList(const TextFile &page)
{
    std::vector<MemberTables::Row> rows;
    std::string_view icon;
    for (TagScanner tags(page.view()); tags.next();) {
        if (tags.opens("span") && tags.hasClass("icon")) {
            icon = tags.textAfter();
        } else if (tags.opens("a") && tags.hasClass("el") && !icon.empty()) {
            rows.push_back({.section = icon == "N" ? "namespaces" : "nested-classes",
                            .name = page.unescaped(tags.textAfter()),
                            .href = page.attributeBytes(tags.valueSpan("href"))});
            icon = {};
        } else if (tags.closes("td")) {
            icon = {};
        }
    }
    return rows;
}

} // namespace incmap
