#pragma once

#include "gui/window/tabs.h"

#include <QLabel>

namespace incmap {

/// Where in the release the view is: "Tern 2.0 › include › tern › Gpx.hpp". Each step leads back
/// up.
class PathBar final : public QLabel
{
    Q_OBJECT

public:
    explicit PathBar(Tabs *tabs);

private:
    struct Step
    {
        QString text;
        /// The folder that it leads to, which is empty for the whole release; unset if it is no
        /// link.
        std::optional<QString> folder = {};
    };

    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    std::vector<Step> steps() const;
    void refresh();

    Tabs *m_tabs;
    std::vector<Step> m_steps;
};

} // namespace incmap
