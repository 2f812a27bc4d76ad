#include "trim/objects.h"

#include "base/limits.h"
#include "base/tr.h"
#include "compiler/program.h"

#include <cxxabi.h>
#include <memory>

namespace incmap {
namespace {

/// Of what is local to a unit, only a variable that a constructor fills counts, since that is how a
/// header registers something. The standard library's own, as in <iostream>, does not.
bool matters(const QByteArray &name, char kind)
{
    if (kind == 'b')
        return name.startsWith("_Z") && !name.startsWith("_ZSt") && !name.startsWith("_ZNSt");
    return (kind >= 'A' && kind <= 'Z') || kind == 'u';
}

QString demangled(const QByteArray &name)
{
    constexpr qsizetype longest = 160;
    const std::unique_ptr<char, decltype(&std::free)> plain(
        name.startsWith("_Z") ? abi::__cxa_demangle(name.constData(), nullptr, nullptr, nullptr)
                              : nullptr,
        std::free);
    const QString text = QString::fromUtf8(plain ? plain.get() : name.constData());
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace

Result<std::map<QByteArray, char>> symbolsOfObject(const QString &path, const Progress &progress)
{
    const Result<ProgramOutput> ran = runProgram(
        {QStringLiteral("nm"), {QStringLiteral("-P"), path}}, limits::preprocessing, progress);
    if (!ran)
        return failure(ran.error());
    if (!ran->hasSucceeded)
        return failure({}, 0, QString::fromUtf8(ran->errors).section(u'\n', 0, 0));
    std::map<QByteArray, char> symbols;
    for (const QByteArray &line : ran->output.split('\n')) {
        if (const QByteArrayList words = line.split(' ');
            words.size() > 1 && matters(words[0], words[1].front()))
            symbols.emplace(words[0], words[1].front());
    }
    return symbols;
}

std::optional<Problem> harmBetween(const Object &was, const Object &now)
{
    std::map<std::pair<QString, QString>, int> known;
    for (const Problem &warning : was.warnings)
        ++known[{warning.file, warning.message}];
    for (const Problem &warning : now.warnings) {
        if (--known[{warning.file, warning.message}] < 0)
            return Problem{warning.file, warning.line,
                           Tr::tr("new warning: %1").arg(warning.message)};
    }
    for (const auto &[name, kind] : now.symbols) {
        if (const auto old = was.symbols.find(name);
            old == was.symbols.end() || old->second != kind)
            return Problem{{},
                           0,
                           (kind == 'U' ? Tr::tr("its object would need %1")
                                        : Tr::tr("its object would define %1"))
                               .arg(demangled(name))};
    }
    for (const auto &[name, kind] : was.symbols) {
        if (kind != 'U' && !now.symbols.contains(name))
            return Problem{{}, 0, Tr::tr("its object would lose %1").arg(demangled(name))};
    }
    return std::nullopt;
}

} // namespace incmap
