#pragma once

#include "gui/detail/details.h"
#include "gui/tables/linktableview.h"

namespace relscope {

/// A part of the window with a table whose current row the detail pane shows.
class Panel : public QWidget
{
    Q_OBJECT

public:
    explicit Panel(Workspace &workspace, QWidget *parent = nullptr)
        : QWidget(parent)
        , m_workspace(workspace)
    {
    }

    /// Where the arrow keys of the search box lead.
    virtual LinkTableView *table() const = 0;
    /// Nothing when no row is current.
    virtual std::optional<Detail> detail() const = 0;

    /// For a panel that has no detail unless the user wants it.
    virtual void askForDetail() {}

Q_SIGNALS:
    void detailChanged();

protected:
    Workspace &workspace() const { return m_workspace; }
    /// Has refresh() called now, or else when the panel is next shown, so hidden panels cost nothing.
    void invalidate();
    virtual void refresh() {}
    void showEvent(QShowEvent *event) override;

private:
    Workspace &m_workspace;
    bool m_stale = false;
};

} // namespace relscope
