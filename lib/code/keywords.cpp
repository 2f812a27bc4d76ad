#include "code/keywords.h"

#include <QSet>
#include <QString>

namespace incmap {

bool isKeyword(QStringView word)
{
    static const QString all = QStringLiteral(
        "alignas alignof asm auto bool break case catch char char8_t char16_t char32_t class "
        "co_await co_return co_yield concept const const_cast consteval constexpr constinit "
        "continue decltype default delete do double dynamic_cast else enum explicit export extern "
        "false final float for friend goto if import inline int long mutable namespace new "
        "noexcept nullptr operator override private protected public register reinterpret_cast "
        "requires restrict return short signed sizeof static static_assert static_cast struct "
        "switch template this thread_local throw true try typedef typeid typename union unsigned "
        "using virtual void volatile wchar_t while");
    static const QList<QStringView> list = QStringView(all).split(u' ');
    static const QSet<QStringView> words(list.begin(), list.end());
    return words.contains(word);
}

} // namespace incmap
