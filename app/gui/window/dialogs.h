#pragma once

#include "gui/documents/document.h"
#include "gui/panels/rows.h"

#include <QFileDialog>

/// The small dialogs. Each opens over `parent`, returns at once, and deletes itself.
namespace incmap {

/// With `headers`, a table of two columns.
void showListDialog(QWidget *parent, const QString &title, std::vector<Row> rows,
                    const QStringList &headers = {});

/// Lets the user pick one of several releases, or with `mayCompare` two, oldest first.
void chooseReleases(QWidget *parent, const Problem &problem, bool mayCompare,
                    const std::function<void(const QStringList &)> &chosen);

void choosePath(QWidget *parent, QFileDialog::FileMode mode,
                const std::function<void(const QStringList &)> &chosen);

void showAbout(QWidget *parent);

} // namespace incmap
