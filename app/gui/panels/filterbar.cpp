#include "gui/panels/filterbar.h"

#include "base/tr.h"
#include "gui/look/widgets.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace incmap {

FilterBar::FilterBar(Document *document)
    : m_document(document)
{
    auto *depth = new QSpinBox;
    depth->setObjectName("depth");
    depth->setAccessibleName(Tr::tr("Depth"));
    depth->setSpecialValueText(Tr::tr("any"));
    auto *unlinked = new QCheckBox(Tr::tr("Hide outside headers"));
    unlinked->setObjectName("hideUnlinked");
    unlinked->setToolTip(Tr::tr("Hide headers from outside the project, such as system headers"));
    auto *pattern = new QLineEdit;
    pattern->setObjectName("hidePattern");
    pattern->setPlaceholderText(Tr::tr("Hide by pattern: *Layer.hpp, test/"));
    pattern->setAccessibleName(Tr::tr("Hide by pattern"));
    addClearButton(pattern);
    QToolButton *close = closeButton(Tr::tr("Show every box again"));

    auto *row = new QHBoxLayout;
    row->setContentsMargins(14, 4, 8, 5);
    row->setSpacing(10);
    row->addWidget(plainLabel(Tr::tr("Depth")));
    row->addWidget(depth);
    row->addWidget(unlinked);
    row->addWidget(pattern, 1);
    row->addWidget(close);
    makeSurface(this, "bar")->addLayout(row);
    setFocusProxy(pattern);
    hide();

    const auto update = [=, this] {
        m_filter = {depth->value(), unlinked->isChecked(), pattern->text()};
        apply(m_filter);
    };
    connect(depth, &QSpinBox::valueChanged, this, update);
    connect(unlinked, &QCheckBox::toggled, this, update);
    connect(pattern, &QLineEdit::textChanged, this, update);
    connect(close, &QToolButton::clicked, this, [this] { setOpen(false); });
}

void FilterBar::setOpen(bool open)
{
    setVisible(open);
    apply(open ? m_filter : Filter());
    if (open)
        setFocus();
    emit toggled();
}

void FilterBar::apply(const Filter &filter)
{
    m_document->changeOptions([&](ViewOptions &options) { options.filter = filter; });
}

} // namespace incmap
