#pragma once

#include "release/analyzedgraph.h"
#include "release/trialcuts.h"

#include <QAbstractItemModel>

namespace incmap {

class Document;
struct SubjectChart;

/// One line of a panel's list or tree.
struct Row
{
    enum class Tone { Plain, Muted, Link, Added, Removed, Edited, Danger };

    /// For a FactView. The cells of Figures are pairs of a figure and its caption.
    enum class Style { Line, Title, Heading, Paragraph, Figures, Chart, More };

    struct Bar
    {
        qint64 gained = 0;
        qint64 lost = 0;
        qint64 widest = 1;
    };

    QStringList cells;
    Style style = Style::Line;
    Tone tone = Tone::Plain;
    /// What the row stands for; a panel uses those that it needs.
    int node = -1;
    int item = -1;
    FileRef file = {};
    /// With `file`: the graph of it to open.
    std::optional<GraphKind> graph = {};
    /// And the box to select there.
    FileRef select = {};
    QStringList tooltip = {};
    /// A second line, in a FactView.
    QString note = {};
    /// What to sort by in place of the text: for the first column, and by column for the others.
    QString sortName = {};
    QList<qint64> keys = {};
    int indent = 0;
    /// The row waits behind the More row that has the same number.
    int fold = -1;
    /// The index of an earlier row, or -1.
    int parent = -1;
    bool expanded = false;
    bool bold = false;
    bool italic = false;
    /// In a FactView: what was gained and lost.
    std::optional<Bar> bar = {};
    std::shared_ptr<const SubjectChart> chart = {};
    /// The includes that it stands for, if they can be cut.
    CutList cuts = {};
    /// In a FactView, what a click does.
    std::function<void(Document &)> action = {};

    /// A click on it does something.
    bool isActive() const
    {
        return node >= 0 || item >= 0 || file.exists() || action || style == Style::More;
    }
};

struct RowOrder
{
    /// -1 for the order in which the rows were made.
    int column = -1;
    bool descending = false;
};

/// For rows with no parents. Equal ones keep their order.
void sortRows(std::vector<Row> &rows, RowOrder order);
QColor colourOfTone(Row::Tone tone);
/// "+4" is added and "−4" removed.
Row::Tone toneOfFigure(const QString &text);
Row::Tone toneOf(Mark mark);

/// A row for a box: its marked label, tone and tooltip.
Row rowOfNode(const AnalyzedGraph &analyzed, int node);

/// A tree of rows, given flat, with every parent before its children.
class RowModel final : public QAbstractItemModel
{
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    void setHeaders(const QStringList &headers, const QStringList &tooltips = {});
    void setRows(std::vector<Row> rows);
    const std::vector<Row> &rows() const { return m_rows; }
    const Row &rowAt(const QModelIndex &index) const { return m_rows[index.internalId()]; }
    QModelIndex indexOf(int row) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// The vertex after the last row stands for the top level.
    int vertexOf(const QModelIndex &index) const;

    QStringList m_headers;
    QStringList m_headerTooltips;
    std::vector<Row> m_rows;
    Digraph m_children{1, {}};
    std::vector<int> m_positions;
};

} // namespace incmap
