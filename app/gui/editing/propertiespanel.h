#pragma once

#include "edit/propertyedits.h"
#include "gui/editing/editsession.h"

#include <QLabel>
#include <QLineEdit>
#include <QStringListModel>

#include <array>

namespace incmap {

/// The map's name and the fields of the selected box. A value is applied on Return, or when its
/// field is left.
class PropertiesPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit PropertiesPanel(EditSession *session, QWidget *parent = nullptr);

    /// What the link field completes from, relative to the docs root.
    void setPages(const QStringList &paths);
    /// Applies what has been typed. False if it is refused; the text then stays, to be mended.
    bool commit();
    void focusFirstField();

signals:
    /// Return or Escape ended the typing.
    void finished();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    QLineEdit *makeField(const char *name, const QString &label);
    void refresh();
    QString caption() const;
    /// The link to the page of the file with this name; else the text itself.
    QString linkFor(const QString &typed) const;

    EditSession *m_session;
    QStringListModel *m_pages = new QStringListModel(this);
    QStringList m_paths;
    QString m_root;
    QLineEdit *m_name = nullptr;
    /// By BoxField.
    std::array<QLineEdit *, 5> m_fields{};
    QLabel *m_caption;
    QLabel *m_refusal;
};

} // namespace incmap
