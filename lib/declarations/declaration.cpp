#include "declarations/declaration.h"

namespace incmap {

QStringView Declaration::shortName() const
{
    qsizetype start = 0;
    int depth = 0;
    for (qsizetype i = 0;
         i + 1 < name.size() && !QStringView(name).sliced(start).startsWith(u"operator"); ++i) {
        depth += int(name[i] == u'<') - int(name[i] == u'>');
        if (depth == 0 && name[i] == u':' && name[i + 1] == u':')
            start = i + 2;
    }
    return QStringView(name).sliced(start);
}

std::span<const Declaration> Declarations::named(const QString &name) const
{
    const auto found = std::ranges::equal_range(all, name, {}, &Declaration::name);
    return {found.begin(), found.end()};
}

} // namespace incmap
