#pragma once

#include "model/graph.h"

#include <QLockFile>

#include <memory>
#include <optional>

namespace incmap {

/// All it takes to carry on with an edit, whatever has become of its file.
struct UnsavedMap
{
    QString path;  ///< Empty if the map has no file of its own.
    QString name;  ///< How the map was known to the user.
    QString image; ///< The picture of a new map.
    GraphKind kind = GraphKind::Unknown;
    int index = 0;
    QByteArray saved;
    QByteArray edited;
};

/// A copy of unsaved edits that outlives a crash. It is locked while its owner lives, so that no
/// other window offers it.
class RecoveryCopy
{
public:
    /// Touches the disk only once there is something to write.
    explicit RecoveryCopy(const QString &folder);

    /// The copies whose owners are gone, newest first. Each now belongs to the caller.
    static std::vector<std::unique_ptr<RecoveryCopy>> abandonedIn(const QString &folder);

    bool write(const UnsavedMap &map);
    std::optional<UnsavedMap> read() const;
    /// Nothing else removes the copy.
    void discard();

private:
    RecoveryCopy(const QString &folder, const QString &fileName);

    QString m_path;
    QLockFile m_lock;
};

} // namespace incmap
