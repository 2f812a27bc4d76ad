#pragma once

#include "gui/editing/editsession.h"

#include <functional>

/// Saving, with the choices that each failure leaves. The first three return false if the user
/// gave up, and the edits are then still in the session.
namespace incmap {

bool saveSession(EditSession &session, QWidget *parent);
bool saveSessionAs(EditSession &session, QWidget *parent);
/// Asks what is to become of unsaved edits.
bool mayEndSession(EditSession &session, QWidget *parent);

/// Offers the edits that crashes left behind. `resume` opens an editor, and returns its session.
void offerRecovery(QWidget *parent, const std::function<EditSession *(const EditOrigin &)> &resume);

} // namespace incmap
