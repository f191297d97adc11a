#pragma once

#include "gui/core/workspace.h"
#include "models/releasetreemodel.h"
#include "session/job.h"

#include <QTreeView>

namespace relscope {

/// The tree of lines, releases and sections. Under a search its counts tell where the matches are.
class ReleaseTree : public QTreeView
{
    Q_OBJECT

public:
    explicit ReleaseTree(Workspace &workspace, QWidget *parent = nullptr);

    Scope scope() const { return m_model->scopeAt(currentIndex()); }
    /// False when the scope is a pre-release and those are hidden.
    bool setScope(const Scope &scope);
    void setShowsPrereleases(bool shown);
    /// The older and the newer release, when just two are selected.
    std::optional<std::pair<ReleaseIndex, ReleaseIndex>> selectedPair() const;

Q_SIGNALS:
    void scopeChanged();
    void pairChanged();

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    void rebuild();
    void countMatches();

    Workspace &m_workspace;
    ReleaseTreeModel *m_model;
    Job m_counting;
    bool m_withPrereleases = true;
};

} // namespace relscope
