#pragma once

#include "gui/tables/panel.h"
#include "gui/tables/tableview.h"
#include "models/recordmodel.h"

class QHBoxLayout;
class QLabel;

namespace relscope {

/// A sortable table of records under the search, with a line of explanation above it.
class RecordPanel : public Panel
{
    Q_OBJECT

public:
    RecordPanel(Workspace &workspace, const QString &name, QWidget *parent = nullptr);

    void setTable(RecordTable table, const QString &caption, const QString &emptyText);
    /// Makes the review's saved filter apply as well as the search.
    void obeySavedFilter() { m_inPlan = true; }

    TableView *table() const override { return m_view; }
    std::optional<Detail> detail() const override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void addCopyActions(QMenu *menu);

    RecordModel *m_model;
    TableView *m_view;
    QHBoxLayout *m_header;
    QLabel *m_caption;
    QString m_emptyText;
    bool m_inPlan = false;
};

} // namespace relscope
