#pragma once

#include <QWidget>

#include <functional>

namespace incmap {

/// The addresses in a text that holds nothing else, parted by white space.
QStringList addressesIn(const QString &text);

/// Asks for the addresses of published docs. It returns at once, and deletes itself.
void askForAddresses(QWidget *parent, const std::function<void(const QStringList &)> &chosen);

} // namespace incmap
