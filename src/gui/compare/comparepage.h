#pragma once

#include "gui/navigation/page.h"
#include "session/job.h"

#include <QPointer>

class QHBoxLayout;
class QLabel;
class QToolButton;
class QTabWidget;

namespace relscope {

class ChangesTab;
class DiffTab;
class ElidedLabel;

class MessageBar;
class RecordPanel;
class PlanTab;
class VersionPicker;

/// Two version pickers above the tabs of their comparison.
class ComparePage : public Page
{
    Q_OBJECT

public:
    explicit ComparePage(Workspace &workspace, QWidget *parent = nullptr);

    /// How far the review is, for the status bar. It is empty while the Plan tab says so itself.
    QWidget *progressLabel() const;
    /// Puts the focus where the start version is typed.
    void askForStart();
    void focusPlan();
    /// As the user wrote them.
    QString from() const;
    QString to() const;
    /// An empty end gets a sensible default. Nothing is computed until the page is shown.
    void setEnds(const QString &from, const QString &to);

    int tab() const;
    void setTab(int tab);
    void goToDifference(bool forwards);
    /// With a key, it also goes to that mark's card.
    void showPlan(const QString &key = {});

    std::optional<Exportable> exportable() const override;

Q_SIGNALS:

    void clusterRequested();
    void setupRequested();
    void snapshotRequested(const relscope::InventoryPtr &inventory);

protected:
    Panel *panel() const override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QHBoxLayout *buildBar();
    void buildTabs();
    void stepTab(int step);
    void showEnds();
    void showTabs(bool shown);
    void showComparison();
    void showReview();
    void showSetup();
    void showSecurity();

    VersionPicker *m_from;
    VersionPicker *m_to;
    ElidedLabel *m_remark;
    QLabel *m_progress;
    QToolButton *m_setup = nullptr;
    std::optional<Setup> m_shownSetup;
    MessageBar *m_problem;
    QTabWidget *m_tabs;
    QPointer<QWidget> m_focusInTabs;
    PlanTab *m_plan;
    ChangesTab *m_changes;
    DiffTab *m_diff;
    RecordPanel *m_impact;

    RecordPanel *m_security;
    RecordPanel *m_dependencies;

    Job m_tablesJob;
};

} // namespace relscope
