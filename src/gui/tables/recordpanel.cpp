#include "gui/tables/recordpanel.h"

#include <QHeaderView>
#include <QLabel>
#include <QResizeEvent>
#include <QVBoxLayout>

namespace relscope {

RecordPanel::RecordPanel(Workspace &workspace, const QString &name, QWidget *parent)
    : Panel(workspace, parent)
    , m_model(new RecordModel(this))
    , m_view(new TableView(workspace, m_model, this))
    , m_header(new QHBoxLayout)
    , m_caption(new QLabel(this))
{
    setObjectName(name);
    m_caption->setTextFormat(Qt::PlainText);
    m_caption->setWordWrap(true);
    m_caption->setContentsMargins(0, 4, 0, 4);
    m_header->setContentsMargins(8, 4, 8, 4);
    m_header->setSpacing(6);
    m_header->addWidget(m_caption, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_header);
    layout->addWidget(m_view, 1);

    connect(m_view->horizontalHeader(), &QHeaderView::sortIndicatorChanged, m_model, &RecordModel::sort);
    connect(m_view, &LinkTableView::currentItemChanged, this, &Panel::detailChanged);
    connect(m_model, &QAbstractItemModel::modelReset, this, &Panel::detailChanged, Qt::QueuedConnection);
    connect(m_view, &LinkTableView::menuAboutToShow, this, &RecordPanel::addCopyActions);
    connect(&workspace, &Workspace::queryChanged, this, &RecordPanel::invalidate);
    connect(&workspace, &Workspace::catalogChanged, this, [this] { setTable({}, {}, {}); });
}

void RecordPanel::setTable(RecordTable table, const QString &caption, const QString &emptyText)
{
    m_emptyText = emptyText;
    m_caption->setText(caption);
    m_view->setAccessibleDescription(caption);
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_model->setFilter({}, nullptr);
    QList<bool> unused;
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        unused.append(!table.records.isEmpty()
                      && std::ranges::all_of(std::as_const(table.records), [column](const Record &record) {
                             return column < record.cells.size() && record.cells.at(column).content.text.isEmpty();
                         }));
    }
    m_model->setTable(std::move(table));
    for (int column = 0; column < unused.size(); ++column)
        m_view->setColumnHidden(column, unused.at(column));
    m_view->fitColumns(width());
    invalidate();
}

void RecordPanel::resizeEvent(QResizeEvent *event)
{
    Panel::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        m_view->fitColumns(width());
}

void RecordPanel::refresh()
{
    const auto current = m_view->currentItem();
    m_model->setFilter(m_inPlan ? workspace().plan().query() : workspace().query(), workspace().catalog());
    m_view->setPlaceholder(
        m_model->totalCount() == 0 ? m_emptyText : tr("No row here matches “%1”.").arg(workspace().query().text()));
    if (current)
        m_view->setCurrentItem(*current);
}

std::optional<Detail> RecordPanel::detail() const
{
    const auto item = m_view->currentItem();
    return item ? std::optional(recordDetail(*workspace().catalog(), m_model->record(*item),
                                             m_model->markOf(*item).value_or(Mark())))
                : std::nullopt;
}

void RecordPanel::addCopyActions(QMenu *menu)
{
    if (const auto item = m_view->currentItem()) {
        for (const auto &[title, text] : m_model->record(*item).copyable)
            addCopyAction(*menu, workspace(), title, text);
    }
}

} // namespace relscope
