#pragma once

#include "gui/tables/linktableview.h"
#include "models/diffmodel.h"

namespace relscope {

class DiffDelegate;

/// Two panes in one table, so that they cannot but scroll together, with an overview strip beside them.
/// Only the rows on screen are laid out; the others have an estimated height until they come into view.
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
    void scrollContentsBy(int dx, int dy) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QStyleOptionViewItem cellOption() const;
    void startLayout();
    void measureVisibleRows();
    void paintOverview();

    DiffModel *m_model;
    DiffDelegate *m_delegate;
    QWidget *m_overview;
    /// For each row, the column width at which it was measured.
    QList<int> m_measuredAt;
    bool m_measuring = false;
};

} // namespace relscope
