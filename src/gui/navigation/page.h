#pragma once

#include "gui/tables/panel.h"
#include "report/export.h"

class QSplitter;

namespace relscope {

class DetailPane;

/// One of the window's modes: some panels above a detail pane that follows the active one.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(Workspace &workspace, QWidget *parent = nullptr);

    LinkTableView *table() const { return panel() ? panel()->table() : nullptr; }
    void showSource();
    void toggleSource();
    /// The file that the detail pane is about, whose anchors are the nearest; -1 for none.
    int currentFile() const { return m_currentFile; }
    virtual std::optional<Exportable> exportable() const = 0;

Q_SIGNALS:
    /// The user went somewhere that Back should return from.
    void navigated();
    void rowChanged();

protected:
    Workspace &workspace() const { return m_workspace; }
    virtual Panel *panel() const = 0;
    /// Shown while no row is current. Without any text the pane hides.
    virtual Detail idleDetail() const { return {}; }

    /// `above` over the detail pane, in a splitter that is remembered under `name`.
    QSplitter *withDetailPane(QWidget *above, const QString &name);
    void follow(Panel *panel);
    void updateDetail();

private:
    Workspace &m_workspace;
    DetailPane *m_detail;
    Job m_loadingHighlighter;
    int m_currentFile = -1;
};

} // namespace relscope
