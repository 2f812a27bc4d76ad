#include "doxygen/pages/pagecleaner.h"

#include "base/limits.h"
#include "base/tr.h"
#include "maps/filekind.h"
#include "maps/tagscanner.h"

namespace incmap {
namespace {

using Words = std::initializer_list<std::string_view>;

bool isAnyOf(const TagScanner &tags, Words names)
{
    return std::ranges::any_of(names, [&](std::string_view name) { return tags.is(name); });
}

bool hasAnyClass(const TagScanner &tags, Words names)
{
    return std::ranges::any_of(names, [&](std::string_view name) { return tags.hasClass(name); });
}

/// Whether an address stays among the files of the docs, as far as its form can tell.
bool isRelativeAddress(QStringView address)
{
    const qsizetype end =
        std::ranges::find_if(
            address, [](QChar c) { return c == u'/' || c == u'\\' || c == u'#' || c == u'?'; })
        - address.begin();
    const bool isRooted = address.startsWith(u'/') || address.startsWith(u'\\');
    return !isRooted && !address.left(end).contains(u':');
}

bool isWebAddress(QStringView address)
{
    return address.startsWith(u"http://", Qt::CaseInsensitive)
           || address.startsWith(u"https://", Qt::CaseInsensitive);
}

class PageCleaner
{
public:
    PageCleaner(const TextFile &file, const QStringList &unfolded)
        : m_file(file)
        , m_unfolded(unfolded)
        , m_tags(file.view())
    {}

    Result<CleanPage> clean(const QString &name)
    {
        while (m_tags.next()) {
            addText(m_tags.textBefore());
            if (m_tags.isClosing())
                close();
            else
                open();
            if (m_open.size() > limits::nesting) {
                return failure(name, lineAt(m_file.view(), m_tags.span().begin),
                               Tr::tr("nested too deeply: the limit is %1").arg(limits::nesting));
            }
        }
        while (!m_open.empty())
            pop();
        m_page.parts.append(m_html);
        return std::move(m_page);
    }

private:
    /// What an element does to everything inside it.
    /// A prototype is a table that reads as one line, and a title holds no links of its own.
    enum class Mode { Text, Code, Prototype, Title, Dropped };

    struct Element
    {
        std::string name;
        QString opener;
        QString closer;
        Mode mode = Mode::Text;
        /// Its text goes into the contents.
        bool isListed = false;
        bool isCaption = false;
    };

    static constexpr qsizetype partLength = 40'000;

    /// Closes what is open, and opens it again in the next part.
    void startPart()
    {
        for (auto element = m_open.rbegin(); element != m_open.rend(); ++element)
            m_html += element->closer;
        m_page.parts.append(std::exchange(m_html, {}));
        for (const Element &element : m_open)
            m_html += element.opener;
        m_length = 0;
    }

    Mode mode() const { return m_open.empty() ? Mode::Text : m_open.back().mode; }

    void addText(std::string_view text)
    {
        if (mode() == Mode::Dropped && std::ranges::count(m_open, true, &Element::isCaption) > 0)
            m_caption += m_file.unescaped(text);
        if (mode() == Mode::Dropped || text.empty())
            return;
        QString plain = m_file.unescaped(text);
        m_awaitsName = m_awaitsName && plain.trimmed().isEmpty();
        if (!m_page.contents.isEmpty() && std::ranges::count(m_open, true, &Element::isListed) > 0)
            m_page.contents.last().first = (m_page.contents.last().first + plain).simplified();
        // Each cell of a prototype stands on a line of the HTML's own.
        if (mode() == Mode::Prototype && plain.contains(u'\n') && plain.trimmed().isEmpty())
            return;
        // Between the lines of a listing stand line breaks of the HTML's own.
        if (mode() == Mode::Code && m_open.back().name == "div" && plain.trimmed().isEmpty()
            && plain.contains(u'\n'))
            return;
        // Doxygen pads declarations with these, which would keep a narrow panel from wrapping.
        plain.replace(QChar::Nbsp, u' ');
        for (qsizetype at = 0; at < plain.size(); at += partLength) {
            // Text that never comes to the end of a block is cut where it stands.
            if (m_length >= 2 * partLength)
                startPart();
            const QString piece = plain.mid(at, partLength);
            m_html += piece.toHtmlEscaped();
            m_length += piece.size();
        }
    }

    bool isDropped() const
    {
        const std::string_view id = m_tags.value("id");
        return isAnyOf(m_tags, {"head", "script", "style", "map", "iframe", "object", "svg",
                                "address", "form", "noscript", "title"})
               || id == "top" || id == "side-nav" || id == "nav-path" || id == "page-nav"
               || id.starts_with("MSearch")
               || hasAnyClass(m_tags, {"dynheader", "dyncontent", "summary", "tabs", "tabs2",
                                       "tabs3", "navpath", "permalink", "ttc", "levels",
                                       "memSeparator", "footer", "arrow"})
               || (m_tags.is("tr")
                   && (m_isFolded || m_tags.value("class").starts_with("separator")))
               || (mode() == Mode::Title && m_tags.is("img"));
    }

    /// The opening and closing markup that stands for the current tag.
    std::pair<QString, QString> translation() const
    {
        const auto pair = [](const char *opener, const char *closer) {
            return std::pair<QString, QString>(QLatin1String(opener), QLatin1String(closer));
        };
        if (mode() == Mode::Code)
            return pair("", m_tags.hasClass("line") ? "\n" : m_tags.hasClass("lineno") ? " " : "");
        if (m_tags.hasClass("fragment") || m_tags.is("pre"))
            return pair("<pre>", "</pre>");
        if (m_tags.is("a") && mode() == Mode::Title)
            return {};
        if (m_tags.is("a") && m_awaitsName && m_tags.attribute("href"))
            return {anchor() + QLatin1String("<b>"), QStringLiteral("</b></a>")};
        if (m_tags.is("a"))
            return {anchor(), QStringLiteral("</a>")};
        if (m_tags.hasClass("mlabel"))
            return pair("<span class=\"label\"> ", "</span>");
        if (mode() == Mode::Prototype && !m_tags.is("em"))
            return pair("", m_tags.hasClass("memtemplate") ? "<br>"
                            : m_tags.hasClass("paramtype") ? " "
                                                           : "");
        if (m_tags.hasClass("memproto"))
            return pair("<div class=\"prototype\">", "</div>");
        if (m_tags.hasClass("memdoc"))
            return pair("<div class=\"details\">", "</div>");
        if (m_tags.hasClass("title") || m_tags.is("h1"))
            return pair("<h2>", "</h2>");
        if (hasAnyClass(m_tags, {"memtitle", "groupHeader"})
            || isAnyOf(m_tags, {"h3", "h4", "h5", "h6"}))
            return m_tags.is("tr") ? pair("<div>", "</div>") : pair("<h4>", "</h4>");
        if (m_tags.is("h2"))
            return {QStringLiteral("<h3><a name=\"section:%1\"></a>").arg(m_page.contents.size()),
                    QStringLiteral("</h3>")};
        if (m_tags.is("tr"))
            return translationOfRow();
        if (m_tags.is("div"))
            return pair("<div>", "</div>");
        if (hasAnyClass(m_tags, {"paramname", "fieldname"}) && m_tags.is("td"))
            return pair("<code>", "</code> ");
        if (m_tags.hasClass("memTemplParams"))
            return pair("<span class=\"label\">", "</span>");
        if (isAnyOf(m_tags, {"td", "th"}))
            return pair("", " ");
        if (isAnyOf(m_tags, {"p", "b", "i", "em", "strong", "code", "tt", "ul", "ol", "li", "dl",
                             "dt", "dd", "sub", "sup", "blockquote"})) {
            const QString name = fromUtf8(m_tags.name()).toLower();
            return {u'<' + name + u'>', QLatin1String("</") + name + u'>'};
        }
        return {};
    }

    /// Tables are laid out whole, which stalls on a long one, and do not fit a narrow panel.
    std::pair<QString, QString> translationOfRow() const
    {
        const std::string_view kind = m_tags.value("class");
        if (m_tags.hasClass("inherit_header"))
            return {QStringLiteral("<div class=\"inherited\"><a href=\"%1%2\">%3 ")
                        .arg(foldHref, keyOfInherited().toHtmlEscaped(),
                             m_unfolded.contains(keyOfInherited()) ? QStringLiteral("▾")
                                                                   : QStringLiteral("▸")),
                    QStringLiteral("</a></div>")};
        return {QLatin1String(kind.starts_with("memdesc")   ? "<div class=\"brief\">"
                              : kind.starts_with("memitem") ? "<div class=\"member\">"
                                                            : "<div>"),
                QStringLiteral("</div>")};
    }

    QString keyOfInherited() const { return attribute("class").section(u' ', -1); }

    /// Follows the tags that decide what the next ones mean, whether they show or not.
    void noteOpening()
    {
        const std::string_view kind = m_tags.value("class");
        m_awaitsName = m_awaitsName || (m_tags.is("td") && kind.ends_with("ItemRight"));
        if (m_tags.is("table") || m_tags.hasClass("inherit_header"))
            m_isFolded = false;
        if (m_tags.hasClass("dynheader"))
            m_caption = QStringLiteral(" ");
        if (!m_caption.isEmpty() && isAnyOf(m_tags, {"img", "iframe", "object"})
            && std::ranges::count(m_open, true, &Element::isCaption) == 0) {
            const QString picture = attribute(m_tags.is("object") ? "data" : "src");
            QString caption = std::exchange(m_caption, {}).simplified();
            if (caption.endsWith(u':') || caption.endsWith(u'：'))
                caption.chop(1);
            if (isRelativeAddress(picture))
                m_html +=
                    QStringLiteral("<p><a href=\"%1%2\">%3 →</a></p>")
                        .arg(graphHref, picture.toHtmlEscaped(), caption.trimmed().toHtmlEscaped());
        }
    }

    QString attribute(std::string_view name) const
    {
        return m_file.unescaped(m_tags.value(name)).trimmed();
    }

    QString anchor() const
    {
        const QString href = attribute("href");
        if (!href.isEmpty() && (isRelativeAddress(href) || isWebAddress(href)))
            return QStringLiteral("<a href=\"%1\">").arg(href.toHtmlEscaped());
        return QStringLiteral("<a name=\"%1\">")
            .arg(attribute(m_tags.attribute("name") ? "name" : "id").toHtmlEscaped());
    }

    void openEmptyElement()
    {
        if (mode() == Mode::Dropped || isDropped())
            return;
        if (m_tags.is("br")) {
            // At the end of a cell it would leave an empty line.
            if (!m_file.view().substr(m_tags.span().end).starts_with("</td>"))
                m_html += QLatin1String("<br>");
        } else if (m_tags.is("img") && !m_tags.attribute("usemap")) {
            const QString source = attribute("src");
            if (source.isEmpty() || !isRelativeAddress(source))
                return;
            m_page.images.append(source);
            m_html += QStringLiteral("<img src=\"%1\">").arg(source.toHtmlEscaped());
        }
    }

    void open()
    {
        noteOpening();
        if (m_tags.isSelfClosing()
            || isAnyOf(m_tags, {"br", "hr", "img", "area", "meta", "link", "input", "wbr", "col",
                                "base", "param", "embed"})) {
            openEmptyElement();
            return;
        }
        // These end at the next of their kind.
        if (isAnyOf(m_tags, {"p", "li", "dt", "dd", "td", "th", "tr", "a", "option"})
            && !m_open.empty() && m_tags.is(m_open.back().name))
            pop();
        Element element{fromUtf8(m_tags.name()).toLower().toStdString(), {}, {}, mode()};
        if (mode() == Mode::Dropped || isDropped()) {
            element.mode = m_tags.is("body") ? Mode::Text : Mode::Dropped;
            element.isCaption = m_tags.hasClass("dynheader");
        } else {
            if (m_length >= partLength && isAnyOf(m_tags, {"div", "p", "li", "tr", "h2"}))
                startPart();
            const auto [opener, closer] = translation();
            m_html += opener;
            // A link can be of any length, and is not repeated in the next part.
            element.opener = m_tags.is("a") && !opener.isEmpty() ? QStringLiteral("<a>") : opener;
            element.isListed = opener.startsWith(u"<h3>");
            if (element.isListed)
                m_page.contents.emplace_back(
                    QString(), QStringLiteral("section:%1").arg(m_page.contents.size()));
            if (m_tags.hasClass("memproto"))
                element.mode = Mode::Prototype;
            if (m_tags.hasClass("inherit_header")) {
                element.mode = Mode::Title;
                m_isFolded = !m_unfolded.contains(keyOfInherited());
            }
            element.closer = closer;
            if (opener == u"<pre>")
                element.mode = Mode::Code;
        }
        m_open.push_back(std::move(element));
    }

    void close()
    {
        const auto found =
            std::find_if(m_open.rbegin(), m_open.rend(),
                         [this](const Element &element) { return m_tags.is(element.name); });
        if (found == m_open.rend())
            return;
        for (auto count = found - m_open.rbegin() + 1; count > 0; --count)
            pop();
    }

    void pop()
    {
        m_html += m_open.back().closer;
        m_isFolded = m_isFolded && m_open.back().name != "table";
        m_open.pop_back();
    }

    const TextFile &m_file;
    const QStringList &m_unfolded;
    TagScanner m_tags;
    std::vector<Element> m_open;
    CleanPage m_page;
    /// The part under way, and how much text it has.
    QString m_html;
    qsizetype m_length = 0;
    /// That of a graph whose picture is still to come.
    QString m_caption;
    /// The rows to come are inherited, and folded away.
    bool m_isFolded = false;
    /// The next link or bold word is the name of a member.
    bool m_awaitsName = false;
};

} // namespace

Result<CleanPage> cleanPage(const TextFile &file, const QString &name, const QStringList &unfolded)
{
    if (file.text.size() > limits::pageBytes)
        return tooLarge(name, limits::pageBytes);
    if (kindOfFile(file.view()) != FileKind::Page)
        return failure(name, 0, Tr::tr("this is not an HTML page"));
    return PageCleaner(file, unfolded).clean(name);
}

} // namespace incmap
