#pragma once

#include "base/problem.h"
#include "graph/filegraph.h"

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
class Autosave
{
public:
    /// Touches the disk only once there is something to write.
    explicit Autosave(const QString &folder);

    /// The copies whose owners are gone, newest first. Each now belongs to the caller.
    static std::vector<std::unique_ptr<Autosave>> abandonedIn(const QString &folder);

    bool write(const UnsavedMap &map);
    Result<UnsavedMap> read() const;
    const QString &path() const { return m_path; }
    /// Nothing else removes the copy.
    void discard();

private:
    Autosave(const QString &folder, const QString &fileName);

    QString m_path;
    QLockFile m_lock;
};

} // namespace incmap
