#pragma once

#include "analysis/costs.h"
#include "gui/documents/document.h"
#include "gui/panels/rowview.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace incmap {

/// The includes and headers of the latest release, ranked by what cutting them would save.
class CostsPage final : public QWidget
{
    Q_OBJECT

public:
    /// `costing` counts the costs. It is the owner's, so that the status bar can watch it before
    /// this is made.
    CostsPage(Document *document, Job *costing);

private:
    struct Sheet
    {
        Costs costs;
        /// The sentences on the total, and on what is doubtful in it.
        QString summary;
    };
    using SheetPtr = std::shared_ptr<const Sheet>;

    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

    QLayout *makeControls();
    QLayout *makeButtons();
    void addTable(RowView *table, const QStringList &headers, const QStringList &tooltips);
    RowView *table() const;
    void count();
    void present(const Result<SheetPtr> &sheet);
    void rebuild();
    void pick(const Row &row);
    void updateButtons();
    void showGraph(const Row &row);

    Document *m_document;
    Job *m_costing;
    Job *m_building = new Job(this);
    QTabBar *m_lists;
    QStackedWidget *m_tables = new QStackedWidget;
    QLineEdit *m_filter = new QLineEdit;
    QLineEdit *m_roots = new QLineEdit;
    QComboBox *m_weight = new QComboBox;
    QLabel *m_summary;
    QPushButton *m_cut = nullptr;
    QPushButton *m_graph = nullptr;
    QPushButton *m_line = nullptr;
    QPushButton *m_again = nullptr;
    QPushButton *m_compiler = nullptr;
    QPushButton *m_patch = nullptr;
    QPushButton *m_roles = nullptr;
    /// Null until the user chooses one.
    const Measure *m_measure = nullptr;
    /// What the costs were counted for.
    std::weak_ptr<const OpenedRelease> m_opened;
    /// Null until they are.
    SheetPtr m_sheet;
};

} // namespace incmap
