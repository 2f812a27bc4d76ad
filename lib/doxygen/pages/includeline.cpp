#include "doxygen/pages/includeline.h"

namespace incmap {

void MarkedLine::append(const TagScanner &tags, const TextFile &file)
{
    if (!href && tags.opens("a") && tags.attribute("href")) {
        href = file.attributeBytes(tags.valueSpan("href"));
        external = tags.hasClass("elRef") || tags.hasClass("codeRef");
    }
    text += file.unescaped(tags.textAfter());
}

std::optional<ListedInclude> MarkedLine::include() const
{
    QStringView rest = QStringView(text).trimmed();
    const auto take = [&rest](QStringView word) {
        const bool found = rest.startsWith(word);
        if (found)
            rest = rest.mid(word.size()).trimmed();
        return found;
    };
    const bool isDirective = take(u"#");
    take(u"export");
    if (!take(u"import") && !(isDirective && (take(u"include_next") || take(u"include"))))
        return std::nullopt;
    const bool angled = rest.startsWith(u'<');
    const qsizetype end = rest.indexOf(angled ? u'>' : u'"', 1);
    if (end < 2 || (!angled && !rest.startsWith(u'"')))
        return std::nullopt;
    return ListedInclude{rest.mid(1, end - 1).toString(), href.value_or(""), href && href->empty(),
                         angled, external};
}

} // namespace incmap
