#pragma once

#include "support/summaries.h"

namespace incmap::test {

/// A fixture with two simulated releases, in the folders "old" and "new".
class TwoDocs : public testing::Test
{
protected:
    void make(const QString &before, const QString &after, const DocSettings &settings = {})
    {
        writeDocs(oldPath(), projectOf(before), settings);
        writeDocs(newPath(), projectOf(after), settings);
    }

    QString oldPath(const QString &file = {}) const { return m_folder.path("old/" + file); }
    QString newPath(const QString &file = {}) const { return m_folder.path("new/" + file); }
    QStringList causes() const { return causesBetween(oldPath(), newPath()); }

    /// Compares the releases, or one file of each. The temporary folder is left out of the output.
    Output diff(const QString &file = {}, const QStringList &options = {}) const
    {
        Output output = cli(QStringList{"diff", oldPath(file), newPath(file)} + options);
        output.out.replace(m_folder.path().toUtf8() + '/', "");
        return output;
    }

    TempFolder m_folder;
};

} // namespace incmap::test
