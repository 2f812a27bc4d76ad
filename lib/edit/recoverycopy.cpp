#include "edit/recoverycopy.h"

#include "edit/save.h"

#include <QCborArray>
#include <QDir>
#include <QUuid>

namespace incmap {
namespace {

constexpr int recoveryFormat = 1;
const QLatin1String recoverySuffix(".unsaved");

} // namespace

RecoveryCopy::RecoveryCopy(const QString &folder)
    : RecoveryCopy(folder, QUuid::createUuid().toString(QUuid::Id128) + recoverySuffix)
{}

RecoveryCopy::RecoveryCopy(const QString &folder, const QString &fileName)
    : m_path(QDir(folder).filePath(fileName))
    , m_lock(m_path + QLatin1String(".lock"))
{
    // Only the death of its process frees a lock, however old it is.
    m_lock.setStaleLockTime(0);
}

std::vector<std::unique_ptr<RecoveryCopy>> RecoveryCopy::abandonedIn(const QString &folder)
{
    std::vector<std::unique_ptr<RecoveryCopy>> copies;
    const QStringList names =
        QDir(folder).entryList({u'*' + recoverySuffix}, QDir::Files, QDir::Time);
    for (const QString &name : names) {
        std::unique_ptr<RecoveryCopy> copy(new RecoveryCopy(folder, name));
        if (copy->m_lock.tryLock())
            copies.push_back(std::move(copy));
    }
    return copies;
}

bool RecoveryCopy::write(const UnsavedMap &map)
{
    if (!m_lock.isLocked() && !(QDir().mkpath(QFileInfo(m_path).path()) && m_lock.tryLock()))
        return false;
    const QCborArray fields{recoveryFormat, map.path,  map.name,  map.image,
                            int(map.kind),  map.index, map.saved, map.edited};
    return !saveFile({m_path, fields.toCborValue().toCbor()});
}

std::optional<UnsavedMap> RecoveryCopy::read() const
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    QCborParserError error;
    const QCborArray fields = QCborValue::fromCbor(file.readAll(), &error).toArray();
    if (error.error != QCborError::NoError || fields.size() != 8 || fields[0] != recoveryFormat)
        return std::nullopt;
    const qint64 kind = std::clamp<qint64>(fields[4].toInteger(), 0, int(GraphKind::Unknown));
    return UnsavedMap{fields[1].toString(),   fields[2].toString(),       fields[3].toString(),
                      GraphKind(kind),        int(fields[5].toInteger()), fields[6].toByteArray(),
                      fields[7].toByteArray()};
}

void RecoveryCopy::discard()
{
    QFile::remove(m_path);
    m_lock.unlock();
}

} // namespace incmap
