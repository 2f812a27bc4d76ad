#include "gui/windowtest.h"

#include "gui/documents/settings.h"
#include "gui/reader/codeview.h"
#include "report/graphwords.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>
#include <QStatusBar>
#include <QTextBrowser>
#include <QThread>
#include <QToolButton>

namespace incmap::test {

WindowTest::WindowTest()
{
    QSettings(QSettings::IniFormat, QSettings::UserScope, "incmap", "incmap").clear();
    restart();
}

WindowTest::~WindowTest()
{
    window.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void WindowTest::restart()
{
    if (window)
        window->close();
    window = std::make_unique<MainWindow>();
    window->resize(1600, 1000);
    window->show();
    EXPECT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

void WindowTest::open(const QStringList &paths)
{
    window->tabs()->open({paths});
    settle();
}

void WindowTest::openGraph(const QStringList &paths, const QString &file)
{
    window->tabs()->open({paths}, {.select = file});
    settle();
}

void WindowTest::settle()
{
    int calm = 0;
    const auto rests = [&] {
        calm = window->tabs()->isSettled() && !Job::anyRunningIn(window.get()) ? calm + 1 : 0;
        return calm >= 3;
    };
    for (const QDeadlineTimer deadline(60'000); !rests(); QThread::usleep(500)) {
        ASSERT_FALSE(deadline.hasExpired()) << "the window never came to rest";
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    // With no window manager, nothing gives the focus back when a dialog closes.
    if (!QApplication::activeModalWidget() && !QApplication::activePopupWidget()
        && !window->isActiveWindow()) {
        window->activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(window.get()));
    }
}

void WindowTest::press(const QString &keys)
{
    const QKeyCombination combination = QKeySequence(keys)[0];
    QWidget *target = QApplication::focusWidget();
    QTest::keyClick(target ? target : window.get(), combination.key(),
                    combination.keyboardModifiers());
    settle();
}

void WindowTest::type(const QString &text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
    settle();
}

void WindowTest::click(QWidget *widget)
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(10, widget->height() / 2));
    settle();
}

void WindowTest::clickToolButton(const char *action)
{
    for (QToolButton *button : window->findChildren<QToolButton *>()) {
        if (button->isVisible() && button->defaultAction()
            && button->defaultAction()->objectName() == action) {
            click(button);
            return;
        }
    }
    FAIL() << "no button shows for " << action;
}

void WindowTest::choose(const char *action)
{
    ASSERT_TRUE(window->action(action)->isEnabled()) << action;
    window->action(action)->trigger();
    settle();
}

void WindowTest::clickBox(const QString &name)
{
    QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, pointOf(name));
    settle();
}

void WindowTest::doubleClickBox(const QString &name)
{
    QTest::mouseDClick(view().viewport(), Qt::LeftButton, {}, pointOf(name));
    settle();
}

void WindowTest::clickRow(const char *list, const QString &text)
{
    auto *rows = find<RowView>(list);
    const auto row = std::ranges::find_if(
        rows->rows(), [&](const Row &r) { return r.cells[0].trimmed() == text; });
    ASSERT_NE(row, rows->rows().end())
        << qPrintable(text + " is not among " + rowsOf(list).join(", "));
    const QModelIndex index = rows->rowModel()->indexOf(int(row - rows->rows().begin()));
    rows->scrollTo(index);
    QTest::mouseClick(rows->viewport(), Qt::LeftButton, {}, rows->visualRect(index).center());
    settle();
}

void WindowTest::clickTab(const QString &title)
{
    for (QTabBar *bar : window->findChildren<QTabBar *>()) {
        for (int i = 0; bar->isVisible() && i < bar->count(); ++i) {
            if (bar->tabText(i) == title) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(i).center());
                settle();
                return;
            }
        }
    }
    FAIL() << "no tab is called " << qPrintable(title);
}

void WindowTest::dragOnCanvas(QPoint from, QPoint to)
{
    QWidget *port = view().viewport();
    QTest::mousePress(port, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, port->mapToGlobal(to), Qt::NoButton, Qt::LeftButton,
                     {});
    QApplication::sendEvent(port, &move);
    QTest::mouseRelease(port, Qt::LeftButton, {}, to);
    settle();
}

void WindowTest::turnWheel(QPoint at, int steps)
{
    QWidget *port = view().viewport();
    QWheelEvent wheel(at, port->mapToGlobal(at), {}, {0, 120 * steps}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(port, &wheel);
    settle();
}

void WindowTest::answerFileDialog(const QString &path)
{
    auto *dialog = find<QFileDialog>();
    dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
    static_cast<QDialog *>(dialog)->accept();
    settle();
}

Workspace &WindowTest::workspace() const
{
    if (!window->tabs()->current())
        throw std::runtime_error("nothing is open: " + message().toStdString());
    return *window->tabs()->current();
}

int WindowTest::nodeNamed(const QString &name) const
{
    const std::vector<int> nodes = document().analyzed()->graph().find(name);
    if (nodes.size() != 1)
        throw std::runtime_error("no one box is named " + name.toStdString());
    return nodes.front();
}

QStringList WindowTest::boxesWhere(const std::function<bool(const BoxState &)> &passes) const
{
    QStringList labels;
    for (const BoxItem *item : nodeItems()) {
        if (item->isVisible() && (!passes || passes(item->state())))
            labels.append(item->label());
    }
    labels.sort();
    return labels;
}

QString WindowTest::selected() const
{
    return document().selection() < 0
               ? QString()
               : labelOf(document().analyzed()->marked, document().selection());
}

QStringList WindowTest::rowsOf(const char *list) const
{
    QStringList texts;
    for (const Row &row : find<RowView>(list)->rows())
        texts.append((row.cells + QStringList(row.note))
                         .filter(QRegularExpression("."))
                         .join(" | ")
                         .trimmed());
    return texts;
}

QString WindowTest::pageText() const
{
    for (const CodeView *code : window->findChildren<CodeView *>()) {
        if (code->isVisible())
            return code->toPlainText();
    }
    return find<QTextBrowser>()->toPlainText();
}

QString WindowTest::statusText() const
{
    QStringList texts;
    for (const QToolButton *button : window->statusBar()->findChildren<QToolButton *>())
        texts.append(button->text());
    for (const QLabel *label : window->statusBar()->findChildren<QLabel *>())
        texts.append(label->text());
    return texts.join(' ');
}

QByteArray drawnMap(const QStringList &includes)
{
    QStringList names{includes.first().section(' ', 0, 0)};
    QList<int> rows{0};
    QString edges;
    for (const QString &include : includes) {
        const auto from = names.indexOf(include.section(' ', 0, 0));
        if (const QString to = include.section(' ', 1); !names.contains(to)) {
            names.append(to);
            rows.append(rows[from] + 1);
        }
        edges += QString::asprintf("<area shape=\"poly\" id=\"edge%d_Node%06d_Node%06d\" title=\" "
                                   "\" alt=\"\" coords=\"0,0\"/>\n",
                                   int(edges.count('\n')) + 1, int(from) + 1,
                                   int(names.indexOf(include.section(' ', 1))) + 1);
    }
    QString text = QString("<map id=\"%1\" name=\"%1\">\n").arg(names.first());
    for (int i = 0; i < names.size(); ++i) {
        const int x = 5 + 120 * int(rows.first(i).count(rows[i]));
        const QString href = i == 0 || names[i].startsWith('<')
                                 ? ""
                                 : " href=\"$" + QString(names[i]).replace(".", "_8") + ".html\"";
        text += QString::asprintf("<area shape=\"rect\" id=\"Node%06d\"%s title=\" \" alt=\"\" "
                                  "coords=\"%d,%d,%d,%d\"/>\n",
                                  i + 1, qPrintable(href), x, 5 + 75 * rows[i], x + 100,
                                  32 + 75 * rows[i]);
    }
    return (text + edges + "</map>\n").toUtf8();
}

} // namespace incmap::test
