#include "gui/tables/fittedtableview.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace relscope {

void FittedTableView::setFitsRows(bool fits)
{
    const bool didFit = std::exchange(m_fits, true);
    // A bar that comes and goes would change the wrapping that decides whether it is needed.
    setVerticalScrollBarPolicy(fits ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAsNeeded);
    verticalHeader()->setMinimumSectionSize(1);
    // The estimate of a plain table is its one line.
    if (didFit || fits)
        estimate(0, model()->rowCount() - 1);
    m_fits = fits;
    updateGeometries();
    measureAgain();
}

void FittedTableView::setModel(QAbstractItemModel *model)
{
    QTableView::setModel(model);
    connect(model, &QAbstractItemModel::modelReset, this, &FittedTableView::startFitting);
    connect(model, &QAbstractItemModel::dataChanged, this, &FittedTableView::measureAgain);
    connect(model, &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex &, int first, int last) {
        estimate(first, last);
        measureAgain();
    });
    connect(model, &QAbstractItemModel::rowsRemoved, this, &FittedTableView::measureAgain);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &FittedTableView::measureAgain);
}

int FittedTableView::estimatedHeight(int) const
{
    return verticalHeader()->defaultSectionSize();
}

void FittedTableView::estimate(int first, int last)
{
    const QScopedValueRollback measuring(m_isMeasuring, true);
    // A header that is free to repaint works out every position again after each change.
    verticalHeader()->setUpdatesEnabled(false);
    const QSignalBlocker quiet(verticalHeader());
    for (int row = first; m_fits && row <= last; ++row)
        setRowHeight(row, estimatedHeight(row));
    verticalHeader()->setUpdatesEnabled(true);
}

void FittedTableView::startFitting()
{
    estimate(0, model()->rowCount() - 1);
    measureAgain();
}

void FittedTableView::measureAgain()
{
    if (!m_fits)
        return;
    m_isMeasured.fill(false, model()->rowCount());
    QMetaObject::invokeMethod(this, &FittedTableView::fitVisibleRows, Qt::QueuedConnection);
}

void FittedTableView::fitVisibleRows()
{
    if (!m_fits || m_isMeasuring || !isVisible() || m_isMeasured.size() != model()->rowCount())
        return;
    const QScopedValueRollback measuring(m_isMeasuring, true);
    QScrollBar *bar = verticalScrollBar();
    const bool isAtEnd = bar->value() > 0 && bar->value() == bar->maximum();
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        int growth = 0;
        // Rows that come in at the top must not push away those that the user is reading.
        std::optional<int> growthAboveKnownRows;
        for (int row = std::max(rowAt(0), 0);
             row < m_isMeasured.size() && rowViewportPosition(row) < viewport()->height(); ++row) {
            if (std::exchange(m_isMeasured[row], true)) {
                growthAboveKnownRows = growthAboveKnownRows.value_or(growth);
                continue;
            }
            const int height = measuredHeight(row);
            growth += height - rowHeight(row);
            setRowHeight(row, height);
            hasChanged = true;
        }
        if (!hasChanged)
            break;
        updateGeometries();
        if (isAtEnd)
            bar->setValue(bar->maximum());
        else if (!bar->isSliderDown() && bar->value() > 0)
            bar->setValue(bar->value() + growthAboveKnownRows.value_or(0));
        viewport()->update();
    }
    bar->setSingleStep(fontMetrics().height() + 8);
    Q_EMIT rowsFitted();
}

void FittedTableView::scrollTo(const QModelIndex &index, ScrollHint hint)
{
    if (m_fits)
        updateGeometries();
    fitVisibleRows();
    // Each scroll measures the rows that it brings into view, which may move the row again.
    for (int round = 0; round < (m_fits ? 3 : 1); ++round) {
        QTableView::scrollTo(index, hint);
        fitVisibleRows();
    }
}

void FittedTableView::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    fitVisibleRows();
}

void FittedTableView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitVisibleRows();
}

void FittedTableView::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    measureAgain();
}

} // namespace relscope
