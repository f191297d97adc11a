#pragma once

#include <QTableView>

namespace relscope {

/// A table whose rows can be as tall as their wrapped text. Only the rows on screen are measured; the others have an
/// estimated height until they come into view.
class FittedTableView : public QTableView
{
    Q_OBJECT

public:
    using QTableView::QTableView;

    void setFitsRows(bool fits);
    void setModel(QAbstractItemModel *model) override;
    void scrollTo(const QModelIndex &index, ScrollHint hint = EnsureVisible) override;

Q_SIGNALS:
    void rowsFitted();

protected:
    virtual int measuredHeight(int row) const = 0;
    /// It must cost no layout.
    virtual int estimatedHeight(int row) const;
    /// Estimates every row anew.
    void startFitting();
    void fitVisibleRows();

    void scrollContentsBy(int dx, int dy) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void estimate(int first, int last);
    void measureAgain();

    QList<bool> m_isMeasured;
    bool m_fits = false;
    bool m_isMeasuring = false;
};

} // namespace relscope
