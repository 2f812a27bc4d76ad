#pragma once

#include "gui/documents/document.h"

#include <QWidget>

namespace incmap {

/// What the user has agreed to run.
struct Approval
{
    QString compileCommands;
    QByteArray digest;
};

/// Shows what a compilation database would run, and asks whether it may. `purpose` is a sentence.
/// It returns at once, and deletes itself.
void askToRunCompiler(QWidget *parent, const OpenedRelease &opened, const QString &title,
                      const QString &purpose, const std::function<void(const Approval &)> &agreed);

/// Asks, and then reads the release again with the compiler; or goes back to the estimate.
void toggleMeasuring(QWidget *parent, Document *document);

} // namespace incmap
