#pragma once

#include "gui/compare/diffview.h"
#include "gui/tables/panel.h"
#include "report/export.h"
#include "session/job.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace relscope {

class MessageBar;

/// The start release beside the target: their histories, their own notes, their source text, or what they offer.
class DiffTab : public Panel
{
    Q_OBJECT

public:
    explicit DiffTab(Workspace &workspace, QWidget *parent = nullptr);

    void goToDifference(bool forwards);
    /// What the two releases offer, while that is shown.
    const std::optional<Exportable> &exportable() const { return m_exportable; }

    LinkTableView *table() const override { return m_view; }
    std::optional<Detail> detail() const override;

protected:
    void refresh() override;

private:
    void showRows(QList<DiffRow> rows, DiffMode mode);
    void loadOffers(const ComparisonPtr &comparison);

    DiffModel *m_model;
    DiffView *m_view;
    QComboBox *m_mode;
    QCheckBox *m_folding;
    QCheckBox *m_downloads;
    QLabel *m_counts;
    MessageBar *m_warnings;
    Job m_job;
    std::optional<Exportable> m_exportable;
};

} // namespace relscope
