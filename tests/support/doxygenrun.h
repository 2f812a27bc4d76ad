#pragma once

#include "support/summaries.h"

namespace incmap::test {

/// The text of each source file, by path.
using Sources = QMap<QString, QByteArray>;

/// Each file has a file comment, unless "undoc" is in its path.
Sources sourcesOf(const Project &project);

/// A documented file with these lines.
QByteArray documented(const QByteArray &lines = {});

/// A fixture for docs that the installed Doxygen makes. It skips where there is none.
class RealDoxygen : public testing::Test
{
protected:
    void SetUp() override;

    /// Returns the folder of the docs. With a name that was used before, the sources are replaced
    /// and the old docs stay, as they do for anyone who runs Doxygen again.
    QString document(const QString &name, const Sources &sources,
                     const QByteArray &settings = {}) const;

    /// Copies the files of a folder that match a pattern, and returns the copy.
    QString copyOf(const QString &docs, const QString &name,
                   const QStringList &patterns = {"*"}) const;

    QString document(const QString &name, const char *project,
                     const QByteArray &settings = {}) const
    {
        return document(name, sourcesOf(projectOf(project)), settings);
    }

    /// Replaces a pattern in the files of a folder, and fails if none holds it.
    static void rewrite(const QString &docs, const QString &files, const QString &pattern,
                        const QString &with);

    TempFolder m_folder;
};

} // namespace incmap::test
