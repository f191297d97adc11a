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
    /// Lets a heading that is selected by itself stand for its group when rows are marked.
    void markWholeGroups() { m_marksGroups = true; }
    /// Enter and a double click then emit itemActivated() instead of opening a link.
    void handleActivation() { m_handsOverActivation = true; }
    /// Gives each column the width that its model asks for.
    void fitColumns();
    bool isFitting() const { return m_fitting; }

    std::optional<int> currentItem() const { return m_model->itemAt(currentIndex().row()); }
    QList<int> selectedItems() const;
    bool setCurrentItem(int item);
    void selectFirstItem();

    QString linkAt(QPoint position) const override;
    QList<NoteIndex> selectedNotes() const override;
    QList<Mark> selectedMarks() const override;

Q_SIGNALS:
    void itemActivated(int item);

protected:
    void activateRow(const QModelIndex &index) override;
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void addSortMenu(QMenu *menu);
    void spanHeadings();
    void makeCurrent(int row);

    GroupedTableModel *m_model;
    CellDelegate *m_delegate;
    int m_linkColumn = -1;
    bool m_fitting = false;
    bool m_marksGroups = false;
    bool m_handsOverActivation = false;
};

} // namespace relscope
