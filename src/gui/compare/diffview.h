#pragma once

#include "gui/tables/linktableview.h"
#include "models/diffmodel.h"

namespace relscope {

class DiffDelegate;

/// Two panes in one table, so that they cannot but scroll together, with an overview strip beside them.
class DiffView : public LinkTableView
{
    Q_OBJECT

public:
    DiffView(Workspace &workspace, DiffModel *model, QWidget *parent = nullptr);

    /// False when there is no further difference.
    bool goToDifference(bool forwards);
    QWidget *overview() const { return m_overview; }
    QString linkAt(QPoint position) const override;
    QList<NoteIndex> selectedNotes() const override;

protected:
    void activateRow(const QModelIndex &index) override;
    bool spansTable(int row) const override { return m_model->spans(row); }
    int measuredHeight(int row) const override;
    int estimatedHeight(int row) const override;
    void changeEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QStyleOptionViewItem cellOption() const;
    void spanBands();
    void paintOverview();

    DiffModel *m_model;
    DiffDelegate *m_delegate;
    QWidget *m_overview;
};

} // namespace relscope
