#include "gui/compare/summarytab.h"

#include "gui/compare/routemap.h"
#include "gui/compare/tile.h"
#include "gui/controls/messagebar.h"
#include "present/inventoryphrases.h"
#include "present/labels.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/tr.h"

#include "present/riskphrases.h"
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>
#include <QVBoxLayout>

namespace relscope {

namespace {

Cell riskCell(const Plan &plan, NoteIndex note)
{
    const PlanItem &item = *plan.itemOf(note);
    const QString remark = relevanceRemark(plan, item);
    if (!item.setAside.isEmpty())
        return {{setAsideLabel(item.setAside)}, Tone::Muted, false, remark};
    const QString way = breakWayLabel(plan.comparison->catalog->breakage(note).way);
    return remark.isEmpty() ? Cell::plain(way, item.mayBreak ? Tone::Warning : Tone::Muted)
                            : Cell::label(Tr::tr("You use it"), Tone::Danger, remark);
}

} // namespace

SummaryTab::SummaryTab(Workspace &workspace, QWidget *parent)
    : Panel(workspace, parent)
    , m_findingsBar(new MessageBar(this))
    , m_warnings(new MessageBar(this))
    , m_findings(new Tile(u"findingsTile"_s, Tone::Danger, this))
    , m_actions(new Tile(u"actionTile"_s, Tone::Danger, this))
    , m_breaking(new Tile(u"breakingTile"_s, Tone::Warning, this))
    , m_reopened(new Tile(u"reopenedTile"_s, Tone::Danger, this))
    , m_fixed(new Tile(u"fixedTile"_s, Tone::Good, this))
    , m_statuses{new Tile(u"newTile"_s, Tone::Plain, this), new Tile(u"hadTile"_s, Tone::Plain, this),
                 new Tile(u"behindTile"_s, Tone::Plain, this)}
    , m_map(new RouteMap(this))
    , m_mapArea(new QScrollArea(this))
    , m_advice(new QLabel(this))
    , m_attention(new NoteTableModel(this))
    , m_attentionList(buildList(m_attention, u"attentionList"_s))
    , m_risks(new NoteTableModel(this))
    , m_riskList(buildList(m_risks, u"riskList"_s))
    , m_activeList(m_attentionList)
{
    m_warnings->setObjectName(u"comparisonWarnings"_s);
    m_warnings->setClosable(false);
    m_findingsBar->setObjectName(u"findingsBar"_s);
    m_findingsBar->setClosable(false);
    m_riskList->setAccessibleName(tr("What may break"));
    m_riskList->setColumnHidden(NoteTableModel::MarkColumn, true);
    m_riskList->setColumnHidden(NoteTableModel::PullColumn, true);
    m_riskList->setColumnHidden(NoteTableModel::RemarkColumn, false);
    m_riskList->setColumnHidden(NoteTableModel::ReleaseColumn, false);
    auto *lists = new QSplitter(this);
    lists->setObjectName(u"summarySplitter"_s);
    lists->addWidget(m_attentionList);
    lists->addWidget(m_riskList);
    lists->setSizes({900, 1100});
    workspace.settings().track(lists);
    m_attentionList->setAccessibleName(tr("What needs action"));

    auto *overview = new QVBoxLayout;
    overview->setContentsMargins(8, 8, 8, 8);
    overview->setSpacing(8);
    overview->addLayout(buildTiles());
    overview->addLayout(buildRoute());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_findingsBar);
    layout->addWidget(m_warnings);
    layout->addLayout(overview);
    layout->addWidget(lists, 1);

    connect(&workspace, &Workspace::queryChanged, this, &SummaryTab::invalidate);
    connect(&workspace, &Workspace::fileCheckChanged, this, &SummaryTab::invalidate);
    connect(&workspace, &Workspace::planChanged, this, &SummaryTab::showReviewColumns);
    connect(&workspace, &Workspace::comparisonChanged, this, [this] {
        m_attention->setNotes(nullptr, {});
        m_risks->setNotes(nullptr, {});
        m_map->setComparison(this->workspace().comparison());
        invalidate();
    });
}

QHBoxLayout *SummaryTab::buildTiles()
{
    auto *row = new QHBoxLayout;
    for (Tile *tile :
         {m_findings, m_actions, m_breaking, m_reopened, m_fixed, m_statuses[0], m_statuses[1], m_statuses[2]})
        row->addWidget(tile);
    connect(m_actions, &Tile::clicked, this, [this] { Q_EMIT notesRequested(ChangeStatus::New, u"is:action"_s); });
    connect(m_breaking, &Tile::clicked, this,
            [this] { Q_EMIT notesRequested(ChangeStatus::New, u"is:breaking -is:action"_s); });
    connect(m_findings, &Tile::clicked, this, &SummaryTab::findingsRequested);
    connect(m_reopened, &Tile::clicked, this, &SummaryTab::securityRequested);
    connect(m_fixed, &Tile::clicked, this, &SummaryTab::securityRequested);
    for (size_t status = 0; status < m_statuses.size(); ++status)
        connect(m_statuses.at(status), &Tile::clicked, this,
                [this, status] { Q_EMIT notesRequested(ChangeStatus(status), {}); });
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
        if (!list->currentIndex().isValid())
            return;
        if (TableView *other = std::exchange(m_activeList, list); other != list)
            other->selectionModel()->clear();
        Q_EMIT detailChanged();
    });
    return list;
}

void SummaryTab::showSetAside()
{
    const PlanItems aside = workspace().plan().notesSetAside();
    if (!aside.isEmpty() && m_riskList->setCurrentItem(aside.constFirst().note())) {
        m_riskList->scrollTo(m_riskList->currentIndex().siblingAtRow(m_riskList->currentIndex().row() - 1),
                             QAbstractItemView::PositionAtTop);
        m_riskList->setFocus();
    }
}

void SummaryTab::changeEvent(QEvent *event)
{
    Panel::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        invalidate();
}

void SummaryTab::refresh()
{
    const ComparisonPtr comparison = workspace().comparison();
    if (!comparison)
        return;
    const Plan &plan = workspace().plan();
    const std::optional<NoteIndex> current = m_activeList->currentItem();
    const AuditPtr &audit = plan.audit;
    const bool hasRisks = std::ranges::any_of(plan.findings() + plan.conflicts(), &PlanItem::isRisk);
    m_findingsBar->showMessage(hasRisks ? Tone::Danger : Tone::Info,
                               audit ? (auditSummary(*audit) + u'\n' + firstSkewAdvice(*comparison, *audit)).trimmed()
                                     : QString(),
                               {{tr("Show"), [this] { Q_EMIT findingsRequested(); }}});
    m_findings->setVisible(audit != nullptr);
    m_findings->setCount(audit ? audit->findings.size() : 0, tr("in what you run"));
    m_riskList->setColumnWidth(NoteTableModel::RemarkColumn, 19 * fontMetrics().horizontalAdvance(u'0'));

    constexpr int mostRows = 5;
    m_mapArea->setFixedHeight(std::min(m_map->sizeHint().height(), mostRows * (fontMetrics().height() + 5) + 12));
    m_warnings->showMessage(Tone::Warning, linesOf(plan.warnings));
    showCounts(plan);
    showAdvice(*comparison);
    showAttention(plan);
    showRisks(plan);
    showReviewColumns();
    if (current && !m_activeList->setCurrentItem(*current) && workspace().query().dependsOnReview())
        m_activeList->selectFirstItem();
    Q_EMIT detailChanged();
}

void SummaryTab::showCounts(const Plan &plan)
{
    const Comparison &comparison = *plan.comparison;
    const int actions = int(plan.notes(Urgency::Action).size());
    const int reopened = int(std::ranges::count_if(plan.cves(), &PlanItem::isRisk));
    const int fixed = int(comparison.count(CveStatus::Fixed));
    m_actions->setCount(actions, tr("need(s) action", nullptr, actions));
    const qsizetype inferred = comparison.count(CveStatus::LeftBehind) + comparison.count(CveStatus::Introduced);
    const QString label = tr("CVE(s) reopened", nullptr, reopened);
    m_reopened->setCount(reopened, inferred == 0 ? label : tr("%1, %2 inferred").arg(label).arg(inferred));
    m_reopened->setToolTip(inferred == 0 ? QString()
                                         : tr("Inferred: its fix is not found in the target's notes, or its advisory "
                                              "does not say whether the start is safe."));
    m_fixed->setCount(fixed, tr("CVE(s) fixed", nullptr, fixed));
    m_reopened->setVisible(!comparison.advisories.isEmpty());
    m_fixed->setVisible(!comparison.advisories.isEmpty());

    const std::array labels{tr("new to you"), tr("you already have"),
                            tr("not found in %1").arg(comparison.changelog().versionText(comparison.to))};
    for (size_t i = 0; i < m_statuses.size(); ++i) {
        m_statuses.at(i)->setCount(plan.notes(ChangeStatus(i)).size(), labels.at(i));
        m_statuses.at(i)->setToolTip(changeStatusExplanation(comparison, ChangeStatus(i)));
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

void SummaryTab::showAttention(const Plan &plan)
{
    const ComparisonPtr &comparison = plan.comparison;
    const Catalog &catalog = *comparison->catalog;
    QList<GroupedTableModel::Group> groups;
    for (const Hop &hop : plan.hops) {
        const Cell setbacks =
            Cell::plain(hopSetbacks(catalog.changelog(), hop), hop.reopened.isEmpty() ? Tone::Muted : Tone::Danger);
        groups.append({tr("Action required, %1").arg(hopTitle(catalog.changelog(), hop)), {}, true, setbacks});
    }
    for (const PlanItem &item : plan.notes(Urgency::Action))
        groups[item.hop].items.append(item.note());
    if (const PlanItems knownIssues = plan.notes(Urgency::KnownIssue); !knownIssues.isEmpty())
        groups.append({urgencyLabel(Urgency::KnownIssue), notesOf(knownIssues)});
    if (const auto &better = comparison->betterTarget; better && !better->regressionFixes.isEmpty()) {
        groups.append({tr("Regressions mended by %1").arg(catalog.changelog().versionText(better->release)),
                       filterNotes(catalog, better->regressionFixes, workspace().query())});
    }
    m_attention->setNotes(comparison->catalog, groups);
    m_attentionList->setPlaceholder(tr("Pick two different releases to see what changes between them."));
}

void SummaryTab::showRisks(const Plan &plan)
{
    const ComparisonPtr &comparison = plan.comparison;
    const PlanItems breaking = plan.notes(Urgency::MayBreak);
    const QList<NoteIndex> ranked = notesOf(whereRoutine(breaking, false));
    m_breaking->setCount(breaking.size(), tr("more may break"));
    m_breaking->setToolTip(breakingDisclaimer());
    QList<GroupedTableModel::Group> groups;
    const int routine = int(breaking.size() - ranked.size());
    const QString order = routine == 0
        ? tr("Inferred from the wording, the gravest first")
        : tr("Inferred, the gravest first; %Ln routine one(s) at the end", nullptr, routine);
    if (!ranked.isEmpty())
        groups.append({urgencyLabel(Urgency::MayBreak), ranked, true, Cell::plain(order)});
    int widestVersion = 0;
    for (const NoteIndex note : ranked)
        widestVersion = std::max(widestVersion, int(comparison->catalog->versionOf(note).text().size()));
    m_riskList->setColumnWidth(NoteTableModel::ReleaseColumn,
                               std::clamp(widestVersion + 2, 9, 14) * fontMetrics().horizontalAdvance(u'0'));
    for (qsizetype hop = 0; hop < comparison->hops.size(); ++hop) {
        if (const PlanItems gates = whereRoutine(ofHop(breaking, hop), true); !gates.isEmpty())
            groups.append(
                {tr("%1, %2").arg(routineGatesTitle(), hopTitle(comparison->changelog(), comparison->hops[hop])),
                 notesOf(gates), false});
    }
    if (const PlanItems lesser = plan.notes(Urgency::WorthALook); !lesser.isEmpty())
        groups.append(
            {urgencyLabel(Urgency::WorthALook), notesOf(lesser), false, Cell::plain(worthALookExplanation())});
    if (const PlanItems aside = plan.notesSetAside(); plan.setup && !aside.isEmpty())
        groups.append({setAsideTitle(), notesOf(aside), false,
                       Cell::plain(tr("Not for your set-up: %1").arg(setupSummary(*plan.setup)))});
    m_risks->setNotes(comparison->catalog, groups, [plan](NoteIndex note) { return riskCell(plan, note); });
    m_riskList->setPlaceholder(tr("No other note reads as if it breaks something."));
}

/// The lists are narrow, so the column appears only once there are marks.
void SummaryTab::showReviewColumns()
{
    for (TableView *list : {m_attentionList, m_riskList})
        list->setColumnHidden(NoteTableModel::ReviewColumn, workspace().plan().marks->marks().isEmpty());
    m_attentionList->setColumnHidden(NoteTableModel::PullColumn, !workspace().plan().marks->marks().isEmpty());
}

std::optional<Detail> SummaryTab::detail() const
{
    const auto note = m_activeList->currentItem();
    return note ? std::optional(noteDetail(*workspace().catalog(), *note, &workspace().plan())) : std::nullopt;
}

} // namespace relscope
