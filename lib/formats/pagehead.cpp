#include "formats/pagehead.h"

#include "formats/doxygennames.h"
#include "formats/tagscanner.h"

#include <QRegularExpression>

namespace incmap {
namespace {

/// Reads `#include <x>` or `#import "x"`.
std::optional<ListedInclude> parseDirective(QStringView line)
{
    line = line.trimmed();
    if (!line.startsWith(u'#'))
        return std::nullopt;
    line = line.mid(1).trimmed();
    const QStringView keyword = line.startsWith(u"import") ? QStringView(u"import") : u"include";
    if (!line.startsWith(keyword))
        return std::nullopt;
    line = line.mid(keyword.size()).trimmed();
    ListedInclude include;
    include.angled = line.startsWith(u'<');
    const qsizetype end = line.indexOf(include.angled ? u'>' : u'"', 1);
    if (end < 2 || (!include.angled && !line.startsWith(u'"')))
        return std::nullopt;
    include.spelling = line.mid(1, end - 1).toString();
    return include;
}

/// The text and the link of one line of markup.
struct MarkedLine
{
    QString text;
    std::string href;
    bool external = false;

    void noteLink(const TagScanner &tags, const TextFile &file)
    {
        if (tags.opens("a") && tags.attribute("href") && href.empty()) {
            href = file.attributeBytes(tags.valueSpan("href"));
            external = tags.hasClass("elRef") || tags.hasClass("codeRef");
        }
    }

    std::optional<ListedInclude> include() const
    {
        std::optional<ListedInclude> include = parseDirective(text);
        if (include) {
            include->href = href;
            include->external = external;
        }
        return include;
    }
};

void readTitles(const TagScanner &tags, const TextFile &file, PageHead &head)
{
    const auto after = [&] { return file.unescaped(tags.textAfter()).simplified(); };
    if (tags.opens("title") && head.title.isEmpty())
        head.title = after();
    else if ((tags.opens("h1") || (tags.opens("div") && tags.hasClass("title")))
             && !head.heading.endsWith(u"File Reference"))
        head.heading = after();
    else if (tags.opens("div") && tags.value("id") == "projectname")
        head.project = after();
    else if (tags.opens("span") && tags.value("id") == "projectnumber")
        head.version = after();
}

class HeadReader
{
public:
    HeadReader(const TextFile &file, PageExtent extent)
        : m_file(file)
        , m_tags(file.view())
        , m_extent(extent)
    {}

    PageHead read()
    {
        while (!m_head.complete && m_tags.next()) {
            if (m_tags.opens("code") && (!m_listEnded || m_extent == PageExtent::Excerpt)) {
                readEntry();
                continue;
            }
            m_listEnded = !m_head.includes.empty();
            if (m_extent != PageExtent::Excerpt && isPastWhatIsWanted())
                m_head.complete = true;
            else if (m_tags.opens("img") || m_tags.opens("iframe") || m_tags.opens("object"))
                readGraphLink();
            else if (!m_listEnded)
                readTitles(m_tags, m_file, m_head);
            if (contains(m_tags.textBefore(), "directly or indirectly include"))
                m_captionKind = GraphKind::IncludedBy;
            else if (contains(m_tags.textBefore(), "Include dependency graph"))
                m_captionKind = GraphKind::Includes;
        }
        return std::move(m_head);
    }

private:
    /// An entry is a <code> with a <br> right after it; prose has no such break.
    void readEntry()
    {
        MarkedLine line;
        do {
            line.noteLink(m_tags, m_file);
            line.text += m_file.unescaped(m_tags.textAfter());
        } while (m_tags.next() && !m_tags.closes("code"));
        if (!m_tags.next() || !m_tags.opens("br"))
            return;
        if (std::optional<ListedInclude> include = line.include())
            m_head.includes.push_back(std::move(*include));
    }

    bool isPastWhatIsWanted() const
    {
        if (m_tags.closes("body") || m_tags.closes("html"))
            return true;
        if (m_tags.opens("a")
            && (m_tags.value("name") == "details" || m_tags.value("name") == "_details"))
            return true;
        // A custom layout may put the members first.
        const bool atMembers = m_tags.hasClass("memberdecls") || m_tags.hasClass("groupheader");
        return (m_listEnded && (m_extent == PageExtent::Includes || atMembers))
               || (m_tags.opens("div") && m_tags.hasClass("memitem"));
    }

    void readGraphLink()
    {
        PageHead::GraphLink link;
        link.picture =
            m_file.attributeBytes(m_tags.valueSpan(m_tags.is("object") ? "data" : "src"));
        link.hasMap = m_tags.attribute("usemap") != nullptr;
        const DocName name = parseDocName(baseName(link.picture));
        const bool unnamed = isShortName(name.stem) || isHashedName(name.stem);
        if (name.kind == GraphKind::Other || (name.kind == GraphKind::Unknown && !unnamed))
            return;
        link.kind = unnamed ? m_captionKind : name.kind;
        if (link.kind == GraphKind::Unknown && link.hasMap) {
            link.kind = m_tags.value("usemap").ends_with("dep") ? GraphKind::IncludedBy
                                                                : GraphKind::Includes;
        }
        m_captionKind = GraphKind::Unknown;
        m_head.graphs.push_back(std::move(link));
    }

    const TextFile &m_file;
    TagScanner m_tags;
    PageExtent m_extent;
    PageHead m_head;
    bool m_listEnded = false;
    GraphKind m_captionKind = GraphKind::Unknown;
};

/// Follows #if through a listing. An include guard makes nothing conditional.
class Conditions
{
public:
    void read(const QString &line)
    {
        static const QRegularExpression directive(QStringLiteral(
            R"(^\s*#\s*(ifndef|ifdef|if|endif|define|else|elif)\b\W*(?:defined)?\W*(\w*))"));
        const QRegularExpressionMatch match = directive.match(line);
        if (!match.hasMatch())
            return;
        const QString keyword = match.captured(1);
        if (keyword.startsWith(u"if")) {
            ++m_depth;
        } else if (keyword == u"endif") {
            m_guarded = m_guarded && m_depth > 1;
            m_depth = std::max(0, m_depth - 1);
        } else if (keyword == u"define") {
            m_guarded |= m_directives == 1 && m_depth == 1 && match.captured(2) == m_firstName;
        } else if (m_depth == 1) {
            m_guarded = false;
        }
        if (m_directives++ == 0)
            m_firstName = match.captured(2);
    }

    bool isConditional() const { return m_depth > (m_guarded ? 1 : 0); }

private:
    int m_depth = 0;
    int m_directives = 0;
    bool m_guarded = false;
    QString m_firstName;
};

/// "l00017".
bool isLineAnchor(std::string_view name)
{
    return takePrefix(name, "l") && takeNumber(name) >= 0 && name.empty();
}

QString withoutProject(const QString &title)
{
    qsizetype start = 0;
    for (const QStringView separator : {QStringView(u": "), QStringView(u" | ")}) {
        if (const qsizetype at = title.lastIndexOf(separator); at >= 0)
            start = std::max(start, at + separator.size());
    }
    return title.mid(start);
}

QString pathInTitle(const QString &title, std::string_view stem)
{
    // No path is this long, and the search below costs the square of the length.
    constexpr qsizetype longestTitle = 4096;
    if (title.size() > longestTitle)
        return {};
    for (const QStringView suffix :
         {QStringView(u" File Reference"), QStringView(u" Source File")}) {
        if (const qsizetype at = title.lastIndexOf(suffix); at > 0)
            return withoutProject(title.left(at));
    }
    // In other languages, look for the name that the page's own name spells.
    if (isShortName(stem)) {
        static const QRegularExpression source(QStringLiteral(
            R"([^\s]+\.(h|hh|hpp|hxx|h\+\+|c|cc|cpp|cxx|inl|ipp|tpp)(?![A-Za-z0-9]))"));
        return source.match(withoutProject(title)).captured();
    }
    const QString name = baseName(decodeName(stem));
    const qsizetype at = name.contains(u'.') ? title.lastIndexOf(name) : -1;
    if (at < 0)
        return {};
    const qsizetype start = title.lastIndexOf(u' ', at) + 1;
    return title.mid(start, at + name.size() - start);
}

} // namespace

QString PageHead::filePath(std::string_view stem) const
{
    // A custom header may leave the path out of the <title>.
    const QString path = pathInTitle(title, stem);
    return path.isEmpty() ? pathInTitle(heading, stem) : path;
}

PageHead readPageHead(const TextFile &file, PageExtent extent)
{
    return HeadReader(file, extent).read();
}

PageHead readListing(const TextFile &file)
{
    PageHead head;
    Conditions conditions;
    MarkedLine line;
    bool sawLines = false;
    const auto endLine = [&] {
        if (std::optional<ListedInclude> include = line.include()) {
            include->conditional = conditions.isConditional();
            head.includes.push_back(std::move(*include));
        }
        conditions.read(line.text);
        line = {};
    };

    TagScanner tags(file.view());
    bool inDirective = false;
    while (tags.next()) {
        head.complete = sawLines && tags.closes("html");
        if (tags.opens("a") && isLineAnchor(tags.value("name"))) {
            endLine();
            sawLines = true;
        } else if (!sawLines) {
            readTitles(tags, file, head);
        } else if (tags.is("span")) {
            inDirective = tags.opens("span") && tags.hasClass("preprocessor");
        }
        if (inDirective) {
            line.noteLink(tags, file);
            line.text += file.unescaped(tags.textAfter());
        }
    }
    endLine();
    return head;
}

} // namespace incmap
