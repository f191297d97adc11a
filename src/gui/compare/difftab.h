#pragma once

#include "gui/compare/diffview.h"
#include "gui/tables/panel.h"
#include "session/job.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace relscope {

/// The notes of the start release beside those of the target, or their source text.
class DiffTab : public Panel
{
    Q_OBJECT

public:
    explicit DiffTab(Workspace &workspace, QWidget *parent = nullptr);

    void goToDifference(bool forwards);

    LinkTableView *table() const override { return m_view; }
    std::optional<Detail> detail() const override;

protected:
    void refresh() override;

private:
    void showRows(QList<DiffRow> rows, DiffMode mode);

    DiffModel *m_model;
    DiffView *m_view;
    QComboBox *m_mode;
    QCheckBox *m_folding;
    QCheckBox *m_downloads;
    QLabel *m_counts;
    Job m_job;
};

} // namespace relscope
