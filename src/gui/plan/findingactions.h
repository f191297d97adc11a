#pragma once

#include "gui/core/workspace.h"

namespace relscope {

/// What the user can do with a finding, and with the files that are checked.
class FindingActions : public QObject
{
    Q_OBJECT

public:
    FindingActions(Workspace &workspace, QWidget *parent);

    /// `finding` is a position in Audit::findings.
    void addActionsOfFinding(QMenu *menu, int finding);
    void addActionsOfChecks(QMenu *menu);

Q_SIGNALS:
    void snapshotRequested(const relscope::InventoryPtr &inventory);

private:
    void openInEditor(int finding);
    void askForExclusions();

    Workspace &m_workspace;
    QWidget *m_parent;
};

} // namespace relscope
