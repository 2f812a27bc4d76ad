#include "graph/standardtable.h"

#include <QFile>
#include <QRegularExpression>
#include <map>
#include <mutex>

// The macro works only outside a namespace.
static void loadStandardTable()
{
    Q_INIT_RESOURCE(standard);
}

namespace incmap {
namespace {

StandardTable readStandardTable(const QByteArray &dialect)
{
    loadStandardTable();
    QFile file(QStringLiteral(":/standard/headers.txt"));
    const QByteArray all = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const qsizetype start = all.indexOf("\ndialect " + dialect + '\n');
    StandardTable table;
    for (const QByteArray &line :
         all.mid(start, (all + "dialect ").indexOf("\ndialect ", start + 1) - start).split('\n')) {
        const QByteArrayList words = line.split(' ');
        std::vector<int> parts;
        for (const QByteArray &word : words.mid(2))
            parts.push_back(word.toInt());
        if (words[0] == "part")
            table.parts.push_back({words[1].toInt(), parts});
        else if (words[0] == "header")
            table.headers.insert(QString::fromLatin1(words[1]), parts);
        for (const QByteArray &macro : words[0] == "macros" ? words.mid(1) : QByteArrayList())
            table.macros.insert(macro.left(macro.indexOf('=')),
                                macro.mid(macro.indexOf('=') + 1).toLongLong());
    }
    return table;
}

} // namespace

std::vector<bool> StandardTable::partsReadBy(const QStringList &spellings) const
{
    std::vector<bool> isRead(parts.size());
    std::vector<int> waiting;
    for (const QString &spelling : spellings)
        std::ranges::copy(headers.value(spelling), std::back_inserter(waiting));
    while (!waiting.empty()) {
        const int part = waiting.back();
        waiting.pop_back();
        if (!isRead[part])
            std::ranges::copy(parts[part].below, std::back_inserter(waiting));
        isRead[part] = true;
    }
    return isRead;
}

const StandardTable &standardTable(const QString &dialect)
{
    static std::mutex mutex;
    static std::map<QString, StandardTable> tables;
    const std::scoped_lock lock(mutex);
    const auto [table, isNew] = tables.try_emplace(dialect);
    return isNew ? table->second = readStandardTable(dialect.toLatin1()) : table->second;
}

void adoptDialect(Dialects &dialects, const QString &dialect)
{
    if (dialect.isNull())
        return;
    dialects.names[languageOfDialect(dialect)] = dialect;
    dialects.origins[languageOfDialect(dialect)] = Dialects::Origin::Option;
}

QString dialectOf(const QString &standard)
{
    static const QRegularExpression form(QStringLiteral(R"(^(c|gnu)(\+\+)?(\w+)$|^iso9899:\d+$)"));
    const QRegularExpressionMatch match = form.match(standard.toLower());
    const auto isOneOf = [year = match.captured(3)](const char *years) {
        return QString::fromLatin1(years).split(u' ').contains(year);
    };
    if (!match.hasCaptured(2)) {
        const bool isC = match.hasMatch()
                         && (!match.hasCaptured(3) || isOneOf("89 90 99 9x 11 1x 17 18 2x 23 2y"));
        return !isC ? QString() : QLatin1String(match.captured(1) == u"gnu" ? "c" : "c-iso");
    }
    for (const char *years : {"98 03", "11 0x", "14 1y", "17 1z", "20 2a", "23 2b 26 2c latest"}) {
        if (isOneOf(years))
            return QLatin1String("c++") + QLatin1String(years, 2);
    }
    return {};
}

} // namespace incmap
