#include "gui/window/toolbar.h"

#include "base/tr.h"
#include "gui/look/icons.h"
#include "gui/look/widgets.h"
#include "gui/window/pathbar.h"

#include <QBoxLayout>
#include <QToolButton>

namespace incmap {

QToolBar *makeToolBar(Actions &actions, QWidget *search)
{
    auto *content = new QWidget;
    content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto *row = new QHBoxLayout(content);
    row->setContentsMargins({});
    row->setSpacing(2);

    const auto tool = [&actions](const char *name, const char *icon) {
        actions[name]->setIcon(themedIcon(QLatin1String(icon)));
        actions[name]->setIconVisibleInMenu(false);
        return buttonFor(actions[name]);
    };
    const auto addSwitch = [&](std::initializer_list<const char *> names) {
        QList<QAction *> choices;
        for (const char *name : names)
            choices.append(actions[name]);
        row->addWidget(segmentedControl(choices));
        row->addSpacing(6);
    };
    row->addWidget(tool("back", "back"));
    row->addWidget(tool("forward", "forward"));
    row->addSpacing(4);
    row->addWidget(tool("openFolder", "open"));
    row->addWidget(tool("compare", "compare"));
    row->addWidget(shownWhileEnabled(tool("sidebar", "sidebar")));
    row->addWidget(new PathBar(actions.tabs()), 3);
    addSwitch({"structure", "original", "focus", "compact"});
    addSwitch({"before", "merged", "after"});
    for (const auto &[name, icon] : {std::pair("sideBySide", "sidebyside"),
                                     {"includers", "includers"},
                                     {"filter", "filter"},
                                     {"edit", "edit"}})
        row->addWidget(shownWhileEnabled(tool(name, icon)));
    row->addSpacing(8);
    row->addWidget(search, 2);

    auto *bar = new QToolBar(Tr::tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->addWidget(content);
    // Or a window that is too narrow would fold the whole bar away.
    content->setMinimumWidth(1);
    return bar;
}

} // namespace incmap
