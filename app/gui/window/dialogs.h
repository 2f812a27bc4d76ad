#pragma once

#include "gui/documents/document.h"
#include "gui/panels/rowview.h"

#include <QFileDialog>

/// The small dialogs. Each opens over `parent`, returns at once, and deletes itself.
namespace incmap {

/// With `headers`, a table of two columns.
RowView *showListDialog(QWidget *parent, const QString &title, std::vector<Row> rows,
                        const QStringList &headers = {});

/// What a choice among several releases is for.
enum class ReleaseUse { OpenOrCompare, BothSides, Before, After };
/// Lets the user pick releases, oldest first. With none, they have chosen the timeline of all.
void chooseReleases(QWidget *parent, const Problem &problem, ReleaseUse use,
                    const std::function<void(const QStringList &)> &chosen);

void choosePath(QWidget *parent, QFileDialog::FileMode mode,
                const std::function<void(const QStringList &)> &chosen);

void showAbout(QWidget *parent);

} // namespace incmap
