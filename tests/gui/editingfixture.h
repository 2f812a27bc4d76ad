#pragma once

#include "edit/fixtures.h"
#include "edit/propertyedits.h"
#include "gui/editing/editor.h"
#include "gui/windowtest.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>

#include <deque>

namespace incmap::test {

/// Drives edit mode. Points are in map pixels.
class Editing : public WindowTest
{
protected:
    using Answer = std::function<void(QDialog *)>;

    Editing()
    {
        QDir(autosaveFolder()).removeRecursively();
        QObject::connect(&m_answering, &QTimer::timeout, [this] { answerDialog(); });
        m_answering.start(1);
    }

    ~Editing() override { EXPECT_TRUE(m_answers.empty()) << "a question was never asked"; }

    /// Returns the file's path.
    QString edit(const QByteArray &bytes, const QString &name = "kiln_8c__incl.map")
    {
        const QString path = folder.write(name, bytes);
        editPath(path);
        return path;
    }

    void editPath(const QString &path)
    {
        open({path});
        clickButton("edit");
        if (!editor())
            throw std::runtime_error("no editor: " + message().toStdString());
    }

    Editor *editor() const { return window->tabs()->currentEditor(); }
    const EditableMap &map() const { return editor()->session()->map(); }
    QByteArray text() const { return map().text(); }
    QString coordinates(int box) const { return fieldOf(map(), box, BoxField::Coordinates); }
    std::vector<int> selected() const { return editor()->session()->selection().boxes; }
    int steps() const { return editor()->session()->history()->count(); }
    QWidget *viewport() const { return editor()->canvas()->view()->viewport(); }
    QPointF centreOf(int box) const { return map().box(box).bounds.center().toPoint(); }
    QPoint onScreen(QPointF point) const { return editor()->canvas()->view()->mapFromScene(point); }

    template<typename Widget>
    Widget *part(const char *name) const
    {
        return editor()->findChild<Widget *>(name);
    }

    /// Clicks a button of a toolbar.
    void clickButton(const char *name) { clickToolButton(name); }

    void clickAt(QPointF point, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(viewport(), Qt::LeftButton, modifiers, onScreen(point));
    }

    void moveHeld(QPoint to)
    {
        QMouseEvent move(QEvent::MouseMove, to, viewport()->mapToGlobal(to), Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(viewport(), &move);
    }

    void drag(QPointF from, QPointF to)
    {
        QTest::mousePress(viewport(), Qt::LeftButton, {}, onScreen(from));
        moveHeld(onScreen((from + to) / 2));
        moveHeld(onScreen(to));
        QTest::mouseRelease(viewport(), Qt::LeftButton, {}, onScreen(to));
        settle();
    }

    /// Types over a field of the Properties panel, and presses Return.
    void fill(const char *name, const QString &value)
    {
        part<QLineEdit>(name)->setFocus();
        press("Ctrl+A");
        QTest::keyClicks(part<QLineEdit>(name), value);
        press("Return");
    }

    static void clickButton(QDialog *dialog, const char *name)
    {
        auto *button = dialog->findChild<QPushButton *>(name);
        ASSERT_TRUE(button && button->isEnabled()) << name;
        QTest::mouseClick(button, Qt::LeftButton);
    }

    /// These queue the answers to the next dialogs. Any other dialog fails the test.
    void answer(Answer act) { m_answers.push_back(std::move(act)); }
    void answer(const char *button, const char *question)
    {
        answer([=](QDialog *dialog) {
            EXPECT_THAT(dialog->property("text").toString(), Says(question));
            clickButton(dialog, button);
        });
    }
    void answerWithFile(const QString &path)
    {
        answer([path](QDialog *dialog) {
            auto *name = dialog->findChild<QLineEdit *>("fileNameEdit");
            ASSERT_NE(name, nullptr);
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
    }

private:
    void answerDialog()
    {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        if (m_answers.empty()) {
            ADD_FAILURE() << "unexpected: " << qPrintable(dialog->property("text").toString());
        } else {
            const Answer act = m_answers.front();
            m_answers.pop_front();
            act(dialog);
        }
        if (dialog->isVisible())
            dialog->reject();
    }

    QTimer m_answering;
    std::deque<Answer> m_answers;
};

} // namespace incmap::test
