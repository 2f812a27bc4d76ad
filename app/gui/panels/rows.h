#pragma once

#include "release/analyzedgraph.h"

#include <QAbstractItemModel>

namespace incmap {

/// One line of a panel's list or tree.
struct Row
{
    enum class Tone { Plain, Muted, Link, Added, Removed, Rewired, Danger };

    QStringList cells;
    Tone tone = Tone::Plain;
    /// What the row stands for; a panel uses those that it needs.
    int node = -1;
    int item = -1;
    FileRef file = {};
    QStringList tooltip = {};
    /// The index of an earlier row, or -1.
    int parent = -1;
    bool expanded = false;
    bool bold = false;
    bool italic = false;
};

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
