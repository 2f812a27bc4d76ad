// Measures the real window for bench.py, and prints "NAME MILLISECONDS" lines:
//   bench_window repaint MAP | frames LAYOUT MAP | gaps OLD NEW FILE | project PATH | costs PATH
//                | steps REPOSITORY RANGE | inputs OLD NEW MAP

#include "analysis/costs.h"
#include "gui/documents/settings.h"
#include "gui/documents/timetravel.h"
#include "gui/look/theme.h"
#include "inputs.h"
#include "timedwindow.h"

#include <QApplication>
#include <QScrollBar>
#include <QStandardPaths>

#include <iostream>

namespace incmap {
namespace {

class WindowBench : TimedWindow
{
public:
    void repaint(const QString &map)
    {
        GraphView *view = openFitted(map, Layout::Original);
        // The peer has the whole of 1600 x 1000 for its graph.
        m_window.resize(m_window.size() + QSize(1600, 1000) - view->viewport()->size());
        longestGapIn([] {});
        longestGapIn([view] { view->fit(); });
        report("repaint", framesOf(view, [](int) {})[frameCount / 2]);
    }

    void frames(const QString &map, Layout layout)
    {
        GraphView *view = openFitted(map, layout);
        const QRectF scene = view->visibleRect();
        const double fitted = view->zoom();
        const QPointF middle = QRectF(view->viewport()->rect()).center();
        const auto zoomStep = [&](int frame) {
            view->zoomTo(fitted * std::pow(1 / fitted, double(frame) / frameCount));
        };
        const auto panStep = [&](int frame) {
            view->place(scene.center() + QPointF(25 * frame, 0), middle, 1);
        };
        const auto hoverStep = [view](int frame) { view->setHovered(frame); };
        report("hover", framesOf(view, hoverStep).back());
        report("zoom", framesOf(view, zoomStep).back());
        report("pan", framesOf(view, panStep).back());
    }

    /// `file` is the one with the largest page.
    void gaps(const QString &before, const QString &after, const QString &file)
    {
        report("comparing", longestGapIn([&] { open({before, after}); }));
        report("loading", longestGapIn([&] { open({after}, Layout::Structure); }));
        Workspace *workspace = m_window.tabs()->current();
        Document *document = workspace->document();
        double searching = 0;
        for (const char *text : {"e", "er", "r.h", ""})
            searching = std::max(searching, longestGapIn([&] { document->setSearch(text); }));
        report("searching", searching);

        const std::vector<FileId> files = document->opened().release(After).graph.findFiles(file);
        if (files.empty())
            throw std::runtime_error("no such file: " + file.toStdString());
        report("page", longestGapIn([&] {
                   document->showFile({After, files.front()}, GraphKind::Includes);
                   workspace->panel()->open(SidePanel::PageTab);
               }));
    }

    /// From selecting the one file of a source tree to its text on screen, and then through it.
    void source(const QString &path)
    {
        longestGapIn([&] { open({path}); });
        Workspace *workspace = m_window.tabs()->current();
        longestGapIn([&] { workspace->panel()->open(SidePanel::PageTab); });
        CodeView *code = workspace->findChildren<CodeView *>().last();
        report(
            "opening", millisecondsOf([&] {
                workspace->document()->go(workspace->document()->here().withFileInHand({After, 0}));
                waitUntil([code] { return code->isVisible(); });
                m_window.repaint();
            }));
        QScrollBar *bar = code->verticalScrollBar();
        report("scrolling", framesOf(code, [bar](int frame) {
                                bar->setValue(bar->maximum() * frame / frameCount);
                            }).back());
    }

    /// `path` is a release with thousands of files in nested folders.
    void project(const QString &path)
    {
        QElapsedTimer sinceLoaded;
        QObject::connect(m_window.tabs(), &Tabs::workspaceCreated, [&](Workspace *workspace) {
            QObject::connect(workspace->document(), &Document::releaseChanged,
                             [&] { sinceLoaded.start(); });
        });
        open({path});
        waitUntil([this] {
            return m_window.tabs()->current()
                   && m_window.tabs()->current()->projectPane()->projectLayout();
        });
        m_window.repaint();
        report("overview", double(sinceLoaded.elapsed()));

        Document *document = m_window.tabs()->current()->document();
        ProjectPane *pane = m_window.tabs()->current()->projectPane();
        const FolderTree &tree = document->opened().project->tree;
        double opening = 0;
        for (int item = FolderTree::root + 1, opened = 0; item < tree.size() && opened < 4;
             ++item) {
            longestGapIn([] {});
            if (tree[item].isFile() || pane->projectLayout()->folds.isOpen(item))
                continue;
            ++opened;
            opening =
                std::max(opening, millisecondsOf([&] {
                             document->go(document->place().withFolderOpen(tree[item].path, true));
                             waitUntil([&] { return pane->projectLayout()->folds.isOpen(item); });
                             m_window.repaint();
                         }));
        }
        report("opening", opening);

        static constexpr int matrixRows = 2000;
        longestGapIn([&] {
            document->showWholeRelease(ProjectView::Matrix);
            FoldChoices folds;
            for (int item = FolderTree::root + 1; item < std::min(tree.size(), matrixRows); ++item)
                folds.open.insert(tree[item].path);
            document->go(document->place().withFolds(folds));
        });
        MatrixView *matrix = pane->matrix();
        report(
            "scrolling",
            framesOf(matrix, [matrix](int frame) {
                for (QScrollBar *bar : {matrix->horizontalScrollBar(), matrix->verticalScrollBar()})
                    bar->setValue(bar->maximum() * frame / frameCount);
            }).back());
    }

    /// Counts all costs of a release, and then tries the cut that saves most in its overview.
    void costs(const QString &path)
    {
        longestGapIn([&] { open({path}); });
        Document *document = m_window.tabs()->current()->document();
        const IncludeGraph &graph = document->opened().release(After).graph;
        Progress progress;
        Costs costs;
        report("costs", millisecondsOf([&] { costs = costsOf(graph, {}, progress).value(); }));
        const Cut cut = cutOf(graph, costs.includes.at(0).from, costs.includes.at(0).to);
        report("cut", millisecondsOf([&] {
                   document->tryCuts({cut});
                   waitUntil([&] {
                       return document->opened().isTrial()
                              && m_window.tabs()->current()->projectPane()->projectLayout();
                   });
                   m_window.repaint();
               }));
    }

    /// From the key to the picture of the release before: the median of some steps, and the
    /// longest.
    void steps(const QString &repository, const QString &range)
    {
        longestGapIn([&] {
            m_window.tabs()->open({{range}, {.repository = repository}}, {.remember = false});
        });
        Workspace *workspace = m_window.tabs()->current();
        std::vector<double> times(frameCount);
        for (double &time : times) {
            const OpenedReleasePtr before = workspace->document()->here().opened;
            time = millisecondsOf([&] {
                workspace->timeTravel()->step(-1);
                waitUntil([&] {
                    return workspace->document()->here().opened != before
                           && workspace->projectPane()->projectLayout();
                });
                m_window.repaint();
            });
            longestGapIn([] {});
        }
        std::ranges::sort(times);
        report("step", times[frameCount / 2]);
        report("longest-step", times.back());
    }

    /// From the address of a file's page to its graph, and to the whole site behind that.
    void site(const QString &address)
    {
        QElapsedTimer timer;
        timer.start();
        open({address});
        const Tabs &tabs = *m_window.tabs();
        waitUntil(
            [&] { return tabs.current() && tabs.current()->canvas()->view()->graphLayout(); });
        report("first-look", double(timer.elapsed()));
        waitUntil([&] { return !tabs.current()->document()->opened().isFirstLook; });
        report("whole", double(timer.elapsed()));
    }

private:
    static constexpr int frameCount = 40;

    GraphView *openFitted(const QString &map, Layout layout)
    {
        longestGapIn([&] { open({map}, layout); });
        GraphView *view = m_window.tabs()->current()->canvas()->view();
        longestGapIn([view] { view->fit(); });
        return view;
    }

    /// The time of each step with its whole repaint, ascending.
    static std::vector<double> framesOf(QAbstractScrollArea *view,
                                        const std::function<void(int)> &step)
    {
        std::vector<double> times(frameCount);
        for (int frame = 0; frame < frameCount; ++frame) {
            times[frame] = millisecondsOf([&] {
                step(frame);
                view->viewport()->update();
                QApplication::processEvents();
            });
        }
        std::ranges::sort(times);
        return times;
    }
};

} // namespace
} // namespace incmap

int main(int argc, char *argv[])
try {
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    incmap::applyTheme(incmap::Settings().theme());
    const QStringList words = QApplication::arguments().mid(1);
    if (words.size() == 4 && words[0] == "inputs") {
        incmap::measureInputs(words[1], words[2], words[3]);
        return 0;
    }
    incmap::WindowBench bench;
    if (words.size() == 2 && words[0] == "repaint")
        bench.repaint(words[1]);
    else if (words.size() == 3 && words[0] == "frames")
        bench.frames(words[2], words[1] == "compact"     ? incmap::Layout::Compact
                               : words[1] == "structure" ? incmap::Layout::Structure
                                                         : incmap::Layout::Original);
    else if (words.size() == 4 && words[0] == "gaps")
        bench.gaps(words[1], words[2], words[3]);
    else if (words.size() == 2 && words[0] == "source")
        bench.source(words[1]);
    else if (words.size() == 3 && words[0] == "steps")
        bench.steps(words[1], words[2]);
    else if (words.size() == 2 && words[0] == "site")
        bench.site(words[1]);
    else if (words.size() == 2 && words[0] == "costs")
        bench.costs(words[1]);
    else if (words.size() == 2 && words[0] == "project")
        bench.project(words[1]);
    else
        throw std::runtime_error("usage: bench_window repaint MAP | frames LAYOUT MAP | gaps OLD "
                                 "NEW FILE | project PATH | costs PATH | site PAGE | steps "
                                 "REPOSITORY RANGE | inputs OLD NEW MAP");
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 2;
}
