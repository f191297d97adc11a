#pragma once

#include "gui/tables/linktableview.h"
#include "models/groupedtablemodel.h"

namespace relscope {

class CellDelegate;

/// Shows a GroupedTableModel.
class TableView : public LinkTableView
{
    Q_OBJECT

public:
    TableView(Workspace &workspace, GroupedTableModel *model, QWidget *parent = nullptr);

    /// Enter opens the first link of this column; by default, of the row.
    void setLinkColumn(int column) { m_linkColumn = column; }
    /// Shows each cell whole, on as many lines as it takes.
    void setWrapped(bool wrapped);
    /// Gives each column the width that its model asks for. With `room`, they shrink so that the main ones stay
    /// legible.
    void fitColumns(std::optional<int> room = {});
    bool isFitting() const { return m_fitting; }

    std::optional<int> currentItem() const { return m_model->itemAt(currentIndex().row()); }
    QList<int> selectedItems() const;
    bool setCurrentItem(int item);
    void selectFirstItem();

    QString linkAt(QPoint position) const override;
    QList<NoteIndex> selectedNotes() const override;
    QList<Mark> selectedMarks() const override;

protected:
    void activateRow(const QModelIndex &index) override;
    bool spansTable(int row) const override { return !m_model->itemAt(row); }
    int measuredHeight(int row) const override;
    void makeCurrent(int row);
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void addSortMenu(QMenu *menu);
    void spanHeadings();

    GroupedTableModel *m_model;
    CellDelegate *m_delegate;
    int m_linkColumn = -1;
    bool m_fitting = false;
};

} // namespace relscope
