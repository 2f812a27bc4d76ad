#pragma once

#include "edit/boxedits.h"
#include "gui/canvas/export.h"
#include "gui/editing/gestures.h"

class QLabel;
class QPushButton;

namespace incmap {

class ProblemsPanel;
class PropertiesPanel;

/// Edit mode: a canvas with its panels, and the commands that act on its session.
class Editor final : public QWidget
{
    Q_OBJECT

public:
    explicit Editor(EditOrigin origin, QWidget *parent = nullptr);
    ~Editor() override;
    Q_DISABLE_COPY_MOVE(Editor)

    EditSession *session() const { return m_session; }
    EditCanvas *canvas() const { return m_canvas; }
    Gestures *gestures() const { return m_gestures; }

    /// The file's name, marked if there are unsaved edits.
    QString title() const;
    /// For the status line.
    QStringList facts() const;

    Poster poster() const;
    /// Selects the box of one of the canvas's nodes, and scrolls to it.
    void showNode(int node);

    void cut();
    void copy();
    void paste();
    void duplicate();
    void removeSelected();
    void selectAll();
    void reorder(OrderStep step);
    /// Or says why they cannot be stored.
    void storeIncludes();
    void layOutAgain();
    void relink();

    /// These ask what they must, and return false if the user gave up.
    bool save();
    bool saveAs();
    bool mayClose();

    /// The saved map and the edited one, each among its docs.
    Request comparisonWithSaved();

signals:
    /// Something that a command or a title depends on.
    void stateChanged();
    /// Before a question about its map, which should then be in view.
    void attentionNeeded();

private:
    void showEvent(QShowEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

    QWidget *makeHintBar();
    void showHint(const QString &refusal = {});
    QString toolHint() const;
    /// Null if they can be.
    QString whyIncludesStayUnstored() const;
    void showArea(int area);
    void pasteText(const QString &label, const QByteArray &text);

    EditSession *m_session;
    EditCanvas *m_canvas;
    Gestures *m_gestures;
    PropertiesPanel *m_properties;
    ProblemsPanel *m_problems;
    QLabel *m_hint = nullptr;
    QPushButton *m_store = nullptr;
    Job *m_layout = new Job(this);
    bool m_wasShown = false;
};

} // namespace incmap
