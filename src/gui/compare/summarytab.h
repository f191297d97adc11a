#pragma once

#include "gui/tables/panel.h"
#include "gui/tables/tableview.h"
#include "models/notetablemodel.h"

class QHBoxLayout;
class QLabel;
class QScrollArea;

namespace relscope {

class MessageBar;
class RouteMap;
class Tile;

/// The first screen of a comparison: warnings, counts, the route, and what needs attention at each hop.
class SummaryTab : public Panel
{
    Q_OBJECT

public:
    explicit SummaryTab(Workspace &workspace, QWidget *parent = nullptr);

    LinkTableView *table() const override { return m_activeList; }
    std::optional<Detail> detail() const override;

    /// Unfolds what the set-up sets aside.
    void showSetAside();

Q_SIGNALS:
    /// `terms` narrow the list.
    void notesRequested(relscope::ChangeStatus status, const QString &terms);
    void securityRequested();
    void findingsRequested();
    void endPicked(relscope::ReleaseIndex release, bool isStart);

protected:
    void refresh() override;
    void changeEvent(QEvent *event) override;

private:
    QHBoxLayout *buildTiles();
    QHBoxLayout *buildRoute();
    TableView *buildList(NoteTableModel *model, const QString &name);
    void showCounts(const Plan &plan);
    void showRisks(const Plan &plan);
    void showReviewColumns();
    void showAdvice(const Comparison &comparison);
    void showAttention(const Plan &plan);

    MessageBar *m_findingsBar;
    MessageBar *m_warnings;
    Tile *m_findings;
    Tile *m_actions;
    Tile *m_breaking;
    Tile *m_reopened;
    Tile *m_fixed;
    std::array<Tile *, 3> m_statuses{};
    RouteMap *m_map;
    QScrollArea *m_mapArea;
    QLabel *m_advice;
    NoteTableModel *m_attention;
    TableView *m_attentionList;
    NoteTableModel *m_risks;
    TableView *m_riskList;
    TableView *m_activeList;
};

} // namespace relscope
