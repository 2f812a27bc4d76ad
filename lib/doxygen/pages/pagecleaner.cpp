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
    explicit PageCleaner(const TextFile &file)
        : m_file(file)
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
    enum class Mode { Text, Code, Dropped };

    struct Element
    {
        std::string name;
        QString opener;
        QString closer;
        Mode mode = Mode::Text;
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
        if (mode() == Mode::Dropped || text.empty())
            return;
        QString plain = m_file.unescaped(text);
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
               || (m_tags.is("tr") && m_tags.value("class").starts_with("separator"));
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
        if (m_tags.is("a"))
            return {anchor(), QStringLiteral("</a>")};
        if (m_tags.hasClass("title") || m_tags.is("h1"))
            return pair("<h2>", "</h2>");
        if (m_tags.hasClass("memtitle") || isAnyOf(m_tags, {"h3", "h4", "h5", "h6"}))
            return pair("<h4>", "</h4>");
        if (m_tags.is("h2"))
            return pair("<h3>", "</h3>");
        // Tables are laid out whole, which stalls on a long one, and do not fit a narrow panel.
        if (m_tags.is("tr") && m_tags.value("class").starts_with("memdesc"))
            return pair("<div class=\"brief\">", "</div>");
        if (m_tags.is("tr") && m_tags.value("class").starts_with("memitem"))
            return pair("<div class=\"member\">", "</div>");
        if (isAnyOf(m_tags, {"tr", "div"}))
            return pair("<div>", "</div>");
        if (isAnyOf(m_tags, {"td", "th"}) || m_tags.hasClass("mlabel"))
            return pair("", " ");
        if (isAnyOf(m_tags, {"p", "b", "i", "em", "strong", "code", "tt", "ul", "ol", "li", "dl",
                             "dt", "dd", "sub", "sup", "blockquote"})) {
            const QString name = fromUtf8(m_tags.name()).toLower();
            return {u'<' + name + u'>', QLatin1String("</") + name + u'>'};
        }
        return {};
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
        } else {
            if (m_length >= partLength && isAnyOf(m_tags, {"div", "p", "li", "tr", "h2"}))
                startPart();
            const auto [opener, closer] = translation();
            m_html += opener;
            // A link can be of any length, and is not repeated in the next part.
            element.opener = m_tags.is("a") && !opener.isEmpty() ? QStringLiteral("<a>") : opener;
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
        m_open.pop_back();
    }

    const TextFile &m_file;
    TagScanner m_tags;
    std::vector<Element> m_open;
    CleanPage m_page;
    /// The part under way, and how much text it has.
    QString m_html;
    qsizetype m_length = 0;
};

} // namespace

Result<CleanPage> cleanPage(const TextFile &file, const QString &name)
{
    if (file.text.size() > limits::pageBytes)
        return tooLarge(name, limits::pageBytes);
    if (kindOfFile(file.view()) != FileKind::Page)
        return failure(name, 0, Tr::tr("this is not an HTML page"));
    return PageCleaner(file).clean(name);
}

} // namespace incmap
