#include "compiler/diskoverlay.h"

#include "base/text.h"
#include "base/tr.h"

#include <QFile>
#include <filesystem>
#include <fstream>

namespace incmap {

DiskOverlay::DiskOverlay()
    : m_folder(QDir::tempPath() + QLatin1String("/incmap-XXXXXX"))
    , m_top(withoutLinks(m_folder.path().toStdString()))
{}

Result<void> DiskOverlay::write(const std::string &path, const QByteArray &bytes)
{
    return makeReal(std::string(directoryOf(path))).and_then([&]() -> Result<void> {
        std::error_code error;
        std::filesystem::remove(m_top + path, error);
        std::ofstream file(error ? std::string() : m_top + path, std::ios::binary);
        if (!file.write(bytes.constData(), bytes.size()).flush())
            return unwritable(qt_error_string(errno));
        return {};
    });
}

Result<void> DiskOverlay::makeReal(const std::string &folder)
{
    namespace fs = std::filesystem;
    if (!m_folder.isValid())
        return unwritable(m_folder.errorString());
    if (m_real.contains(folder))
        return {};
    if (!folder.empty() && (!folder.starts_with('/') || baseName(folder) == ".."))
        return failure(fromUtf8(folder), 0, Tr::tr("no such file or folder"));
    std::error_code error;
    if (!folder.empty()) {
        if (Result<void> outer = makeReal(std::string(directoryOf(folder))); !outer)
            return outer;
        fs::remove(m_top + folder, error);
        if (error || !fs::create_directory(m_top + folder, error))
            return unwritable(QString::fromStdString(error.message()));
    }
    m_real.insert(folder);
    // A folder that only this release has is not on disk, and one may be closed to us.
    std::error_code unlisted;
    for (fs::directory_iterator entry(folder + '/', unlisted); entry != fs::directory_iterator();
         entry.increment(unlisted)) {
        const std::string path = entry->path();
        if (path != m_top)
            fs::create_symlink(entry->is_symlink(unlisted) ? m_top + withoutLinks(path) : path,
                               m_top + path, error);
        if (error)
            return unwritable(QString::fromStdString(error.message()));
    }
    return {};
}

QString DiskOverlay::inside(const QString &path) const
{
    const std::string given = path.toStdString();
    if (given == "/dev/null")
        return path;
    // The folder of a link, and not that of its target, is where its includes are looked for.
    const std::string moved =
        m_top
        + (QFileInfo(path).isFile() ? withoutLinks(std::string(directoryOf(given)) + '/') + '/'
                                          + std::string(baseName(given))
                                    : withoutLinks(given));
    return QFileInfo::exists(fromUtf8(moved)) ? fromUtf8(moved) : path;
}

std::optional<std::string> DiskOverlay::original(std::string_view path) const
{
    const std::optional<std::string_view> below = pathBelow(path, m_top);
    return below ? std::optional('/' + std::string(*below)) : std::nullopt;
}

QByteArray DiskOverlay::withOriginalPaths(QByteArray text) const
{
    return text.replace(bytesOf(m_top), "");
}

tl::unexpected<Problem> DiskOverlay::unwritable(const QString &cause) const
{
    return failure(QDir::tempPath(), 0, Tr::tr("the sources cannot be copied here: %1").arg(cause));
}

std::string withoutLinks(const std::string &path)
{
    std::error_code error;
    std::string real = std::filesystem::weakly_canonical(path, error);
    if (real.ends_with('/'))
        real.pop_back();
    return error ? path : real;
}

} // namespace incmap
