#include "gui/compare/diffview.h"

#include "gui/compare/diffdelegate.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace relscope {

DiffView::DiffView(Workspace &workspace, DiffModel *model, QWidget *parent)
    : LinkTableView(workspace, parent)
    , m_model(model)
    , m_delegate(new DiffDelegate(workspace, *model, this))
    , m_overview(new QWidget(parent))
{
    setAccessibleName(tr("Differences"));
    setItemDelegate(m_delegate);
    setModel(model);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFitsRows(true);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);

    m_overview->setFixedWidth(fontMetrics().height());
    m_overview->setCursor(Qt::PointingHandCursor);
    m_overview->setAccessibleName(tr("Overview of the differences"));
    m_overview->setToolTip(tr("Removed on the left, added on the right, reworded across. Click to go there."));
    m_overview->installEventFilter(this);
    connect(model, &QAbstractItemModel::modelReset, this, &DiffView::spanBands);
    connect(this, &FittedTableView::rowsFitted, m_overview, qOverload<>(&QWidget::update));
}

QStyleOptionViewItem DiffView::cellOption() const
{
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    option.rect = QRect(0, 0, viewport()->width() / m_model->columnCount(), 0);
    return option;
}

void DiffView::spanBands()
{
    clearSpans();
    for (int row = 0; m_model->columnCount() > 1 && row < m_model->rowCount(); ++row) {
        if (m_model->spans(row))
            setSpan(row, 0, 1, m_model->columnCount());
    }
}

int DiffView::estimatedHeight(int row) const
{
    return m_delegate->estimatedHeight(fontMetrics(), viewport()->width() / m_model->columnCount(), row);
}

int DiffView::measuredHeight(int row) const
{
    int height = 0;
    for (int column = 0; column < m_model->columnCount(); ++column)
        height = std::max(height, m_delegate->sizeHint(cellOption(), m_model->index(row, column)).height());
    return height;
}

void DiffView::changeEvent(QEvent *event)
{
    LinkTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        startFitting();
}

bool DiffView::goToDifference(bool forwards)
{
    const int row = m_model->nextDifference(
        currentIndex().isValid() || forwards ? currentIndex().row() : m_model->rowCount(), forwards);
    if (row < 0)
        return false;
    const bool onlyRight = m_model->columnCount() > 1 && !m_model->diffRow(row).sides[0];
    setCurrentIndex(m_model->index(row, onlyRight ? 1 : 0));

    scrollTo(currentIndex(), PositionAtCenter);
    return true;
}

QString DiffView::linkAt(QPoint position) const
{
    const QModelIndex index = indexAt(position);
    return m_delegate->linkAt(optionFor(index), index, position);
}

QList<NoteIndex> DiffView::selectedNotes() const
{
    QList<NoteIndex> notes;
    for (const int row : selectedRows()) {
        const auto &[left, right] = m_model->diffRow(row).sides;
        if (const auto &side = right ? right : left; !m_model->spans(row) && side && side->note)
            notes.append(*side->note);
    }
    return notes;
}

void DiffView::activateRow(const QModelIndex &index)
{
    if (m_model->foldedCount(index.row()) > 0) {
        const int row = index.row();
        m_model->unfold(row);
        spanBands();
        setCurrentIndex(m_model->index(row, 0));
    } else if (const DiffSide *side = m_model->side(index);
               side && !showsSource(m_model->mode()) && !side->content.spans.isEmpty()) {
        // A note ends with the link to its pull request, and an offer with that to its trace.
        if (const QString url = side->content.spans.last().url; !url.isEmpty())
            Q_EMIT workspace().linkActivated(url);
    }
}

bool DiffView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_overview && event->type() == QEvent::Paint) {
        paintOverview();
    } else if (watched == m_overview
               && (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove)) {
        const qreal share = static_cast<QMouseEvent *>(event)->position().y() / m_overview->height();
        verticalScrollBar()->setValue(qRound(share * verticalHeader()->length()) - viewport()->height() / 2);
    }
    return LinkTableView::eventFilter(watched, event);
}

void DiffView::paintOverview()
{
    QPainter painter(m_overview);
    painter.fillRect(m_overview->rect(), palette().alternateBase());
    const qreal scale = qreal(m_overview->height()) / std::max(verticalHeader()->length(), viewport()->height());
    const qreal half = (m_overview->width() - 4) / 2.0;
    // By lines of pixels, each of which may stand for many rows.
    for (int y = 0; y < m_overview->height(); ++y) {
        const int first = verticalHeader()->visualIndexAt(int(y / scale) - verticalOffset());
        const int next = verticalHeader()->visualIndexAt(int((y + 1) / scale) - verticalOffset());
        QVarLengthArray<AlignedRow::State, 4> painted{AlignedRow::State::Equal};
        for (int row = first; first >= 0 && row < (next < 0 ? m_model->rowCount() : std::max(next, first + 1)); ++row) {
            const AlignedRow::State state = m_model->diffRow(row).state;
            if (painted.contains(state))
                continue;
            painted.append(state);
            QColor color = toneTint(diffTone(state), palette());
            color.setAlpha(255);
            painter.fillRect(QRectF(2 + (state == AlignedRow::State::Added ? half : 0), y,
                                    state == AlignedRow::State::Changed ? 2 * half : half, 1),
                             color);
        }
    }
    painter.setPen(toneColor(Tone::Plain, palette()));
    painter.drawRect(
        QRectF(0, verticalOffset() * scale, m_overview->width() - 1, std::max(viewport()->height() * scale - 1, 3.0)));
}

} // namespace relscope
