#include "gui/editing/propertiespanel.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "maps/doxygennames.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFormLayout>
#include <QKeyEvent>

namespace incmap {
namespace {

const QLatin1String nameSeparator("    ");

/// Each row is a file's name and its link, so that either finds it; only the link is filled in.
class LinkCompleter final : public QCompleter
{
public:
    using QCompleter::QCompleter;

    QString pathFromIndex(const QModelIndex &index) const override
    {
        return index.data().toString().section(nameSeparator, -1);
    }
};

} // namespace

PropertiesPanel::PropertiesPanel(EditSession *session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_caption(hintLabel())
    , m_refusal(hintLabel())
{
    QVBoxLayout *layout = makeSurface(this, "panel");
    layout->addWidget(headingBar({Tr::tr("Properties")}));
    auto *form = new QFormLayout;
    form->setContentsMargins(11, 6, 10, 8);
    form->setSpacing(6);
    const auto addRow = [&](const char *name, const QString &label) {
        QLineEdit *field = makeField(name, label);
        form->addRow(label, field);
        return field;
    };
    m_name = addRow("mapName", Tr::tr("Map name"));
    m_caption->setContentsMargins(0, 8, 0, 0);
    form->addRow(m_caption);
    m_fields = {addRow("href", Tr::tr("Link")), addRow("title", Tr::tr("Title")),
                addRow("alt", Tr::tr("Alt text")), addRow("id", Tr::tr("Id")),
                addRow("coords", Tr::tr("Coordinates"))};
    layout->addLayout(form);
    m_refusal->setObjectName("message");
    layout->addWidget(m_refusal);

    auto *completer = new LinkCompleter(m_pages, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    completer->setMaxVisibleItems(14);
    m_fields[int(BoxField::Href)]->setCompleter(completer);
    connect(completer, qOverload<const QString &>(&QCompleter::activated), this,
            [this](const QString &link) {
                m_fields[int(BoxField::Href)]->setText(link);
                m_fields[int(BoxField::Href)]->setModified(true);
                commit();
            });
    connect(session, &EditSession::selectionChanged, this, &PropertiesPanel::refresh);
    refresh();
}

void PropertiesPanel::setPages(const QStringList &paths)
{
    // Only Doxygen knows what "$" means.
    const EditableMap &map = m_session->map();
    QString root = QStringLiteral("$");
    if (!isReadBackByDoxygen(map.file(), map.map(), map.topology().kind))
        root = contains(m_session->origin().input.file, "/") ? QStringLiteral("../../") : QString();
    if (paths == m_paths && root == m_root)
        return;
    m_paths = paths;
    m_root = root;
    QStringList rows;
    for (const QString &path : paths) {
        const std::string bytes = path.toStdString();
        const std::string_view stem = parseLink(bytes).stem;
        rows.append((contains(stem, "_8") ? decodeName(stem) + nameSeparator : QString()) + root
                    + path);
    }
    // Of the rows that hold what was typed, the one that it names whole comes first.
    std::ranges::stable_sort(rows, {}, [](const QString &row) {
        return std::pair(row.section(nameSeparator, 0, 0).size(), row.size());
    });
    m_pages->setStringList(rows);
}

QString PropertiesPanel::linkFor(const QString &typed) const
{
    QStringList links;
    for (const QString &row : m_pages->stringList()) {
        const QString link = row.section(nameSeparator, -1);
        if (row.startsWith(typed + nameSeparator) && !parseLink(link.toStdString()).isListing)
            links.append(link);
    }
    return links.size() == 1 ? links.first() : typed;
}

bool PropertiesPanel::commit()
{
    const auto applied = [this](QLineEdit *field, const Result<EditableMap> &edited) {
        m_refusal->setText(edited ? QString() : edited.error().message);
        m_refusal->setVisible(!edited);
        field->setModified(!edited);
        return edited && m_session->apply(Tr::tr("Change %1").arg(field->accessibleName()), edited);
    };
    if (m_name->isModified() && !applied(m_name, setMapName(m_session->map(), m_name->text())))
        return false;
    const std::vector<int> boxes = m_session->selection().boxes;
    for (std::size_t i = 0; i < m_fields.size() && boxes.size() == 1; ++i) {
        if (!m_fields[i]->isModified())
            continue;
        const QString typed = m_fields[i]->text();
        const QString value = BoxField(i) == BoxField::Href ? linkFor(typed) : typed;
        if (!applied(m_fields[i], setField(m_session->map(), boxes.front(), BoxField(i), value)))
            return false;
    }
    return true;
}

void PropertiesPanel::focusFirstField()
{
    QLineEdit *field = m_fields.front()->isEnabled() ? m_fields.front() : m_name;
    field->setFocus();
    field->selectAll();
}

bool PropertiesPanel::eventFilter(QObject *watched, QEvent *event)
{
    const bool isKey =
        event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!isKey || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
        return QWidget::eventFilter(watched, event);
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        refresh();
        emit finished();
    }
    return true;
}

QLineEdit *PropertiesPanel::makeField(const char *name, const QString &label)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setMaxLength(std::numeric_limits<int>::max());
    field->installEventFilter(this);
    connect(field, &QLineEdit::editingFinished, this, &PropertiesPanel::commit);
    connect(field, &QLineEdit::returnPressed, this, [this] {
        if (commit())
            emit finished();
    });
    return field;
}

void PropertiesPanel::refresh()
{
    const EditableMap &map = m_session->map();
    const std::vector<int> &boxes = m_session->selection().boxes;
    const auto show = [](QLineEdit *field, bool enabled, const QString &text) {
        // A line edit shapes all of its text for each key.
        constexpr qsizetype mostEditable = 20'000;
        const bool fits = text.size() <= mostEditable;
        field->setText(fits ? text : Tr::tr("(too long to edit here)"));
        field->setCursorPosition(0);
        field->setEnabled(enabled && fits);
    };
    show(m_name, map.map().openTag.exists(), mapNameOf(map));
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        const bool applies = boxes.size() == 1 && hasField(map, BoxField(i));
        const QString value = applies ? fieldOf(map, boxes.front(), BoxField(i)) : QString();
        // Doxygen's title for "none" is one space, which would end up before what is typed.
        show(m_fields[i], applies, value == u" " ? QString() : value);
    }
    m_caption->setText(caption());
    m_refusal->hide();
}

QString PropertiesPanel::caption() const
{
    const EditSelection &selection = m_session->selection();
    if (selection.include)
        return Tr::tr("An include is selected.");
    if (selection.boxes.empty())
        return Tr::tr("Select a box to change it.");
    if (selection.boxes.size() > 1)
        return Tr::tr("%Ln box(es) selected", nullptr, int(selection.boxes.size()));
    return Tr::tr("Box %1 of %2").arg(selection.boxes.front() + 1).arg(m_session->map().boxCount());
}

} // namespace incmap
