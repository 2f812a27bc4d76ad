#pragma once

#include "gui/editing/origin.h"

#include <QMessageBox>

/// The editor's questions. Each is modal.
namespace incmap {

struct Choice
{
    const char *name;
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

Choice cancelChoice();

/// Shows plain text, and returns the name of the choice. The first is the default.
QByteArray askChoice(QWidget *parent, const QString &text, const QString &detail,
                     const std::vector<Choice> &choices,
                     QMessageBox::Icon icon = QMessageBox::Warning);

std::optional<EditOrigin> askForNewMap(QWidget *parent);

/// Shows what would change as the user types. Returns the relinked map.
std::optional<Result<EditableMap>> askToRelink(QWidget *parent, const EditableMap &map);

} // namespace incmap
