#pragma once

#include "gui/plan/planview.h"
#include "gui/tables/panel.h"

class QScrollArea;
class QToolButton;

namespace relscope {

class FindingActions;
class PlanHeader;
class RouteMap;

/// The one place to work through an upgrade: a verdict, the route, and the items hop by hop.
class PlanTab : public Panel
{
    Q_OBJECT

public:
    explicit PlanTab(Workspace &workspace, QWidget *parent = nullptr);

    LinkTableView *table() const override { return m_view; }
    /// A card is whole by itself, so there is none until the user asks for it.
    std::optional<Detail> detail() const override;
    void askForDetail() override;
    /// Goes to the card of a mark.
    void showMark(const QString &key);

Q_SIGNALS:
    void endPicked(relscope::ReleaseIndex release, bool isStart);
    void snapshotRequested(const relscope::InventoryPtr &inventory);

protected:
    void refresh() override;

private:
    void buildButtons();
    void fillCheckMenu(QMenu *menu);
    void showSetAside();
    void showNextCause();

    PlanHeader *m_header;
    RouteMap *m_map;
    QScrollArea *m_mapArea;
    PlanModel *m_model;
    PlanView *m_view;
    FindingActions *m_findings;
    QToolButton *m_details = nullptr;
};

} // namespace relscope
