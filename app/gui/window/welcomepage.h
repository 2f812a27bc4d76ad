#pragma once

#include "gui/documents/settings.h"

#include <QBoxLayout>
#include <QWidget>

namespace incmap {

/// Shown while nothing is open.
class WelcomePage final : public QWidget
{
    Q_OBJECT

public:
    /// Each action gets a button.
    explicit WelcomePage(const QList<QAction *> &actions);

signals:
    void recentChosen(const incmap::Settings::Recent &entry);

private:
    void showEvent(QShowEvent *event) override;

    QVBoxLayout *m_recent = new QVBoxLayout;
};

/// "old → new", by the last parts of the paths.
QString recentTitle(const Settings::Recent &entry);

} // namespace incmap
