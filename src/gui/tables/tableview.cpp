#include "gui/tables/tableview.h"

#include "gui/tables/celldelegate.h"
#include "models/notetablemodel.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace relscope {

TableView::TableView(Workspace &workspace, GroupedTableModel *model, QWidget *parent)
    : LinkTableView(workspace, parent)
    , m_model(model)
    , m_delegate(new CellDelegate(workspace, this))
{
    setItemDelegate(m_delegate);
    setModel(model);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setSortIndicatorShown(true);
    connect(model, &QAbstractItemModel::modelReset, this, &TableView::spanHeadings);
    connect(this, &LinkTableView::menuAboutToShow, this, &TableView::addSortMenu);
    connect(&workspace, &Workspace::planChanged, this, [this] { m_model->setMarks(this->workspace().plan().marks); });
    fitColumns();
}

void TableView::fitColumns(std::optional<int> room)
{
    const QScopedValueRollback fitting(m_fitting, true);
    const int character = fontMetrics().horizontalAdvance(u'0');
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setMinimumSectionSize(3 * character);
    const auto widthOf = [this](int column) { return m_model->headerData(column, Qt::Horizontal, WidthRole).toInt(); };
    constexpr int leastOfMainColumn = 32;
    int wanted = 1;
    int available = room.value_or(0);
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (!isColumnHidden(column) && widthOf(column) == 0)
            available -= leastOfMainColumn * character;
        else if (!isColumnHidden(column))
            wanted += widthOf(column) * character + 8;
    }
    const double scale = room ? std::clamp(double(available) / wanted, 0.6, 1.0) : 1;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const int width = widthOf(column);
        horizontalHeader()->setSectionResizeMode(column, width == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
        if (width > 0)
            setColumnWidth(column, qRound(scale * (width * character + 8)));
    }
}

void TableView::setWrapped(bool wrapped)
{
    m_delegate->setWrapped(wrapped);
    setFitsRows(wrapped);
    scrollTo(currentIndex());
}

int TableView::measuredHeight(int row) const
{
    int height = verticalHeader()->defaultSectionSize();
    for (int column = 0; column < m_model->columnCount() && !spansTable(row); ++column) {
        if (const QModelIndex index = m_model->index(row, column); !isColumnHidden(column))
            height = std::max(height, m_delegate->sizeHint(optionFor(index), index).height());
    }
    return height;
}

void TableView::changeEvent(QEvent *event)
{
    LinkTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitColumns();
        startFitting();
    }
}

/// What a click on the header does, for the keyboard.
void TableView::addSortMenu(QMenu *menu)
{
    QHeaderView *header = horizontalHeader();
    if (header->isHidden() || m_model->rowCount() == 0)
        return;
    menu->addSeparator();
    QMenu *choices = menu->addMenu(tr("&Sort By"));
    for (int column = -1; column < m_model->columnCount(); ++column) {
        if (column >= 0 && isColumnHidden(column))
            continue;
        const bool current = header->sortIndicatorSection() == column;
        const auto order =
            current && header->sortIndicatorOrder() == Qt::AscendingOrder ? Qt::DescendingOrder : Qt::AscendingOrder;
        QAction *action = choices->addAction(
            column < 0 ? tr("Original Order")
                       : m_model->headerData(column, Qt::Horizontal, Qt::AccessibleTextRole).toString(),
            header, [=] { header->setSortIndicator(column, order); });
        action->setCheckable(true);
        action->setChecked(current);
    }
}

void TableView::spanHeadings()
{
    clearSpans();
    for (const int row : m_model->columnCount() > 1 ? m_model->headingRows() : QList<int>())
        setSpan(row, 0, 1, m_model->columnCount());
}

QList<int> TableView::selectedItems() const
{
    QList<int> items;
    for (const int row : selectedRows()) {
        if (const auto item = m_model->itemAt(row))
            items.append(*item);
    }
    removeRepeats(items);
    return items;
}

QList<NoteIndex> TableView::selectedNotes() const
{
    return qobject_cast<NoteTableModel *>(m_model) ? selectedItems() : QList<NoteIndex>();
}

QList<Mark> TableView::selectedMarks() const
{
    if (qobject_cast<NoteTableModel *>(m_model))
        return LinkTableView::selectedMarks();
    QList<Mark> marks;
    for (const int item : selectedItems()) {
        if (const auto mark = m_model->markOf(item))
            marks.append(*mark);
    }
    return marks;
}

void TableView::makeCurrent(int row)
{
    int column = 0;
    while (isColumnHidden(column))
        ++column;
    // Unlike setCurrentIndex(), this does not depend on which keys are held.
    selectionModel()->setCurrentIndex(m_model->index(row, column),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(currentIndex());
}

bool TableView::setCurrentItem(int item)
{
    const int row = m_model->reveal(item);
    if (row >= 0) {
        spanHeadings();
        makeCurrent(row);
    }
    return row >= 0;
}

void TableView::selectFirstItem()
{
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (m_model->itemAt(row)) {
            makeCurrent(row);
            return;
        }
    }
}

QString TableView::linkAt(QPoint position) const
{
    const QModelIndex index = indexAt(position);
    return index.isValid() ? m_delegate->linkAt(optionFor(index), index, position) : QString();
}

void TableView::activateRow(const QModelIndex &index)
{
    if (!m_model->itemAt(index.row())) {
        m_model->toggleGroup(index.row());
        spanHeadings();
        return;
    }

    for (int column = std::max(m_linkColumn, 0);
         column <= (m_linkColumn < 0 ? m_model->columnCount() - 1 : m_linkColumn); ++column) {
        const Cell cell = index.siblingAtColumn(column).data(CellRole).value<Cell>();
        for (const StyledText::Span &span : cell.content.spans) {
            if (!span.url.isEmpty()) {
                Q_EMIT workspace().linkActivated(span.url);
                return;
            }
        }
    }
}

void TableView::keyPressEvent(QKeyEvent *event)
{
    const QVariant open = currentIndex().data(GroupOpenRole);
    if (open.isValid() && event->modifiers() == Qt::NoModifier
        && event->key() == (open.toBool() ? Qt::Key_Left : Qt::Key_Right))
        activateRow(currentIndex());
    else
        LinkTableView::keyPressEvent(event);
}

} // namespace relscope
