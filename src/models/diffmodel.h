#pragma once

#include "models/diffrows.h"

#include <QAbstractTableModel>

namespace relscope {

/// Two releases side by side, a column for each; or one column in the unified form. Equal runs fold.
class DiffModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setRows(QList<DiffRow> rows, DiffMode mode, const QStringList &versions);
    void setFolding(bool folding);
    DiffMode mode() const { return m_mode; }

    const DiffRow &diffRow(int row) const { return m_rows[m_shown[row].first]; }
    /// Null for a filler, a heading or a fold.
    const DiffSide *side(const QModelIndex &index) const;
    /// How many equal rows a row stands for; 0 when it is no fold.
    int foldedCount(int row) const { return m_shown[row].folded; }
    /// Headings and folds run across both sides.
    bool spans(int row) const { return foldedCount(row) > 0 || !diffRow(row).heading.isEmpty(); }
    void unfold(int row);

    /// Where the next or previous difference starts; -1 when there is none.
    int nextDifference(int row, bool forwards) const;
    qsizetype count(AlignedRow::State state) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Shown {
        int first = 0;
        int folded = 0;
    };

    void layOut();
    bool startsDifference(int row) const;

    QList<DiffRow> m_rows;
    QList<Shown> m_shown;
    QStringList m_versions;
    DiffMode m_mode = DiffMode::Notes;
    bool m_folding = true;
};

} // namespace relscope
