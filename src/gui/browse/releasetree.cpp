#include "gui/browse/releasetree.h"

#include "compare/history.h"
#include "gui/tables/textcache.h"
#include "present/tr.h"
#include "query/notelist.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace relscope {
namespace {

/// The name on the left; on the right the count, and before it a badge with how many need action.
class TreeDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() + 7};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        constexpr int gap = 6;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.9);
        QRectF rest = option.rect.adjusted(2, 0, -gap, 0);
        const auto lineOf = [&](const QString &text, const QFont &font) {
            return m_texts.line({text}, font, option.palette, int(rest.width()));
        };
        const auto boxOf = [&rest](const LaidOutText &text, qreal left) {
            return QRectF({std::round(left), std::round(rest.center().y() - (text.size().height() / 2))}, text.size());
        };
        const auto draw = [&](const LaidOutText &text, qreal left, Tone tone) {
            text.draw(painter, boxOf(text, left).topLeft(), toneColor(tone, option.palette));
        };

        const auto count = lineOf(option.locale.toString(index.data(ReleaseTreeModel::CountRole).toInt()), small);
        draw(*count, rest.right() - count->size().width(), Tone::Muted);
        rest.setRight(rest.right() - std::max(count->size().width(), lineOf(u"0,000"_s, small)->size().width()) - gap);

        if (const int actions = index.data(ReleaseTreeModel::ActionCountRole).toInt(); actions > 0) {
            const auto text = lineOf(u"! "_s + option.locale.toString(actions), small);
            const QRectF badge = boxOf(*text, rest.right() - gap - text->size().width()).adjusted(-gap, 0, gap, 0);
            painter->setPen(Qt::NoPen);
            painter->setBrush(toneTint(Tone::Danger, option.palette));
            painter->drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
            draw(*text, badge.left() + gap, Tone::Danger);
            rest.setRight(badge.left() - gap);
        }

        QFont font = option.font;
        font.setBold(!index.parent().isValid());
        const auto title = lineOf(index.data().toString(), font);
        draw(*title, rest.left(), index.data(ReleaseTreeModel::DimmedRole).toBool() ? Tone::Muted : Tone::Plain);
        rest.setLeft(rest.left() + title->size().width() + gap);
        if (const auto remark = lineOf(index.data(ReleaseTreeModel::RemarkRole).toString(), small); !remark->isCut())
            draw(*remark, rest.left(), Tone::Muted);
        painter->restore();
    }

private:
    mutable TextCache m_texts;
};

} // namespace

ReleaseTree::ReleaseTree(Workspace &workspace, QWidget *parent)
    : QTreeView(parent)
    , m_workspace(workspace)
    , m_model(new ReleaseTreeModel(this))
{
    setAccessibleName(tr("Releases"));
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(fontMetrics().height() - 2);
    setSelectionMode(ExtendedSelection);
    setItemDelegate(new TreeDelegate(this));
    setModel(m_model);
    connect(&workspace, &Workspace::catalogChanged, this, &ReleaseTree::rebuild);
    // Two frames later, so that the table has both cores and is painted first.
    auto *afterTable = new QTimer(this);
    afterTable->setSingleShot(true);
    afterTable->setInterval(std::chrono::milliseconds(33));
    connect(&workspace, &Workspace::queryChanged, afterTable, qOverload<>(&QTimer::start));
    connect(afterTable, &QTimer::timeout, this, &ReleaseTree::countMatches);
}

void ReleaseTree::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    // The same light selection as in the tables, on which the badges stay readable.
    QStyleOptionViewItem light = option;
    light.palette.setBrush(QPalette::Highlight, Qt::transparent);
    light.palette.setBrush(QPalette::HighlightedText, palette().text());
    if (selectionModel()->isSelected(index))
        painter->fillRect(QRect(0, option.rect.top(), viewport()->width(), option.rect.height()),
                          selectionTint(palette(), hasFocus()));
    QTreeView::drawRow(painter, light, index);
}

void ReleaseTree::rebuild()
{
    m_model->setCatalog(m_workspace.catalog(), m_withPrereleases);
    expand(m_model->index(1, 0));
    if (!m_workspace.query().isEmpty())
        countMatches();
    else
        m_counting.cancel();
}

void ReleaseTree::countMatches()
{
    if (!m_workspace.catalog())
        return;
    m_counting.start(
        [catalog = m_workspace.catalog(), query = m_workspace.query()](const Progress &) {
            return query.isEmpty() ? std::nullopt
                                   : std::optional(filterNotes(*catalog, allNotes(catalog->changelog()), query));
        },
        [this](const std::optional<QList<NoteIndex>> &matches) { m_model->setMatches(matches); });
}

void ReleaseTree::setShowsPrereleases(bool shown)
{
    if (std::exchange(m_withPrereleases, shown) == shown || !m_workspace.catalog())
        return;
    const Scope before = scope();
    rebuild();
    if (!setScope(before))
        setScope({});
}

bool ReleaseTree::setScope(const Scope &scope)
{
    const QModelIndex index = m_model->indexOf(scope);
    if (index.isValid()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        scrollTo(index);
    }
    return index.isValid();
}

std::optional<std::pair<ReleaseIndex, ReleaseIndex>> ReleaseTree::selectedPair() const
{
    QList<ReleaseIndex> releases;
    for (const QModelIndex &index : selectedIndexes()) {
        const Scope each = m_model->scopeAt(index);
        const Changelog &changelog = m_workspace.catalog()->changelog();
        if (each.level == Scope::Level::Line)
            appendUnique(releases,
                         newestOfLine(changelog, changelog.version(each.release).line()).value_or(each.release));
        else if (each.level != Scope::Level::Everything)
            appendUnique(releases, each.release);
    }
    if (releases.size() != 2)
        return std::nullopt;
    return std::pair(std::ranges::max(releases), std::ranges::min(releases));
}

void ReleaseTree::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (current.isValid())
        Q_EMIT scopeChanged();
}

void ReleaseTree::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    Q_EMIT pairChanged();
}

} // namespace relscope
