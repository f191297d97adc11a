#include "gui/compare/summarytab.h"

#include "changelog/tr.h"
#include "gui/compare/routemap.h"
#include "gui/compare/tile.h"
#include "gui/widgets/messagebar.h"
#include "report/phrases.h"

#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace relscope {

SummaryTab::SummaryTab(Workspace &workspace, QWidget *parent)
    : Panel(workspace, parent)
    , m_warnings(new MessageBar(this))
    , m_actions(new Tile(u"actionTile"_s, Tone::Danger, this))
    , m_reopened(new Tile(u"reopenedTile"_s, Tone::Danger, this))
    , m_fixed(new Tile(u"fixedTile"_s, Tone::Good, this))
    , m_standings{new Tile(u"newTile"_s, Tone::Plain, this), new Tile(u"hadTile"_s, Tone::Plain, this),
                  new Tile(u"behindTile"_s, Tone::Plain, this)}
    , m_map(new RouteMap(this))
    , m_mapArea(new QScrollArea(this))
    , m_advice(new QLabel(this))
    , m_attention(new NoteTableModel(this))
    , m_attentionList(buildList(m_attention, u"attentionList"_s))
    , m_activeList(m_attentionList)
{
    m_warnings->setObjectName(u"comparisonWarnings"_s);
    m_warnings->setClosable(false);
    m_attentionList->setAccessibleName(tr("What needs action"));

    auto *overview = new QVBoxLayout;
    overview->setContentsMargins(8, 8, 8, 8);
    overview->setSpacing(8);
    overview->addLayout(buildTiles());
    overview->addLayout(buildRoute());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_warnings);
    layout->addLayout(overview);
    layout->addWidget(m_attentionList, 1);

    connect(&workspace, &Workspace::queryChanged, this, &SummaryTab::invalidate);
    connect(&workspace, &Workspace::comparisonChanged, this, [this] {
        m_attention->setNotes(nullptr, {});
        m_map->setComparison(this->workspace().comparison());
        invalidate();
    });
}

QHBoxLayout *SummaryTab::buildTiles()
{
    auto *row = new QHBoxLayout;
    for (Tile *tile : {m_actions, m_reopened, m_fixed, m_standings[0], m_standings[1], m_standings[2]})
        row->addWidget(tile, 1);
    connect(m_actions, &Tile::clicked, this, [this] { Q_EMIT notesRequested(Standing::New, u"action"_s); });
    connect(m_reopened, &Tile::clicked, this, &SummaryTab::securityRequested);
    connect(m_fixed, &Tile::clicked, this, &SummaryTab::securityRequested);
    for (size_t standing = 0; standing < m_standings.size(); ++standing)
        connect(m_standings.at(standing), &Tile::clicked, this,
                [this, standing] { Q_EMIT notesRequested(Standing(standing), {}); });
    return row;
}

QHBoxLayout *SummaryTab::buildRoute()
{
    m_mapArea->setWidget(m_map);
    m_mapArea->setWidgetResizable(true);
    m_mapArea->setFrameShape(QFrame::NoFrame);
    m_mapArea->setFocusPolicy(Qt::NoFocus);
    m_mapArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_advice->setObjectName(u"advice"_s);
    m_advice->setTextFormat(Qt::RichText);
    m_advice->setWordWrap(true);
    m_advice->setTextInteractionFlags(Qt::TextBrowserInteraction);
    connect(m_advice, &QLabel::linkActivated, &workspace(), &Workspace::linkActivated);
    connect(m_map, &RouteMap::endPicked, this, &SummaryTab::endPicked);

    auto *row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(m_mapArea, 1);
    row->addWidget(m_advice, 1);
    return row;
}

TableView *SummaryTab::buildList(NoteTableModel *model, const QString &name)
{
    auto *list = new TableView(workspace(), model, this);
    list->setObjectName(name);
    list->setLinkColumn(NoteTableModel::PullColumn);
    list->horizontalHeader()->hide();
    for (int column = 0; column < model->columnCount(); ++column)
        list->setColumnHidden(column,
                              column != NoteTableModel::MarkColumn && column != NoteTableModel::TextColumn
                                  && column != NoteTableModel::PullColumn);
    connect(list, &LinkTableView::currentItemChanged, this, [this, list] {
        m_activeList = list;
        Q_EMIT detailChanged();
    });
    return list;
}

void SummaryTab::refresh()
{
    const ComparisonPtr comparison = workspace().comparison();
    if (!comparison)
        return;
    const QList<NoteIndex> fresh =
        filterNotes(*comparison->catalog, comparison->notes(Standing::New), workspace().query());
    constexpr int mostRows = 5;
    m_mapArea->setFixedHeight(std::min(m_map->sizeHint().height(), mostRows * (fontMetrics().height() + 5) + 12));
    m_warnings->showMessage(Tone::Warning, comparison->warnings.join(u'\n'));
    showCounts(*comparison, fresh);
    showAdvice(*comparison);
    showAttention(comparison, fresh);
    Q_EMIT detailChanged();
}

void SummaryTab::showCounts(const Comparison &comparison, const QList<NoteIndex> &fresh)
{
    const Catalog &catalog = *comparison.catalog;
    const int actions =
        int(std::ranges::count_if(fresh, [&](NoteIndex note) { return catalog.note(note).actionRequired(); }));
    const int reopened = int(comparison.reopenedCves().size());
    const int fixed = int(comparison.count(CveStatus::Fixed));
    m_actions->setCount(actions, tr("need(s) action", nullptr, actions));
    m_reopened->setCount(reopened, tr("CVE(s) reopened", nullptr, reopened));
    m_fixed->setCount(fixed, tr("CVE(s) fixed", nullptr, fixed));
    m_reopened->setVisible(!comparison.advisories.isEmpty());
    m_fixed->setVisible(!comparison.advisories.isEmpty());

    const std::array labels{tr("new to you"), tr("you already have"),
                            tr("not found in %1").arg(comparison.changelog().versionText(comparison.to))};
    for (size_t i = 0; i < m_standings.size(); ++i) {
        m_standings.at(i)->setCount(filterNotes(catalog, comparison.notes(Standing(i)), workspace().query()).size(),
                                    labels.at(i));
        m_standings.at(i)->setToolTip(standingExplanation(comparison, Standing(i)));
    }
}

void SummaryTab::showAdvice(const Comparison &comparison)
{
    constexpr qsizetype mostStops = 6;
    const Changelog &changelog = comparison.changelog();
    QString html = u"<b>%1</b>"_s.arg(headline(comparison).toHtmlEscaped());
    if (comparison.hops.size() > 1) {
        QStringList stops{changelog.versionText(comparison.from)};
        for (const Hop &hop : comparison.hops)
            stops.append(changelog.versionText(hop.to));
        if (stops.size() > mostStops)
            stops = stops.first(2) + QStringList{u"…"_s} + stops.last(2);
        html += u"<br>"_s
            + tr("%Ln hop(s), one line at a time: %1", nullptr, int(comparison.hops.size()))
                  .arg(stops.join(u" → "_s).toHtmlEscaped());
    }
    if (comparison.betterTarget) {
        const QString &better = changelog.versionText(comparison.betterTarget->release);
        html += u"<p style='margin-top:6px'>%1 %2</p>"_s.arg(
            betterTargetAdvice(comparison).toHtmlEscaped(),
            htmlLink(tr("Go to %1 instead").arg(better), AppLink::to(AppLink::Action::Target, better)));
    }
    m_advice->setText(html);
}

void SummaryTab::showAttention(const ComparisonPtr &comparison, const QList<NoteIndex> &fresh)
{
    const Catalog &catalog = *comparison->catalog;
    QList<GroupedTableModel::Group> groups;
    for (const Hop &hop : comparison->hops) {
        const Cell setbacks =
            Cell::plain(hopSetbacks(catalog.changelog(), hop), hop.reopened.isEmpty() ? Tone::Muted : Tone::Danger);
        groups.append({tr("Action required, %1").arg(hopTitle(catalog.changelog(), hop)), {}, true, setbacks});
    }
    GroupedTableModel::Group knownIssues{urgencyLabel(Urgency::KnownIssue)};
    for (const NoteIndex note : fresh) {
        if (catalog.note(note).actionRequired())
            groups[comparison->hopOf(note)].items.append(note);
        else if (catalog.note(note).knownIssue)
            knownIssues.items.append(note);
    }
    if (!knownIssues.items.isEmpty())
        groups.append(knownIssues);
    if (const auto &better = comparison->betterTarget; better && !better->regressionFixes.isEmpty()) {
        groups.append({tr("Regressions mended by %1").arg(catalog.changelog().versionText(better->release)),
                       filterNotes(catalog, better->regressionFixes, workspace().query())});
    }
    m_attention->setNotes(comparison->catalog, groups, comparison);
    m_attentionList->setPlaceholder(tr("Pick two different releases to see what changes between them."));
}

std::optional<Detail> SummaryTab::detail() const
{
    const auto note = m_activeList->currentItem();
    return note ? std::optional(noteDetail(*workspace().catalog(), *note, workspace().comparison().get()))
                : std::nullopt;
}

} // namespace relscope
