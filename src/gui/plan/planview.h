#pragma once

#include "gui/tables/tableview.h"
#include "models/planmodel.h"

namespace relscope {

class CardDelegate;

/// The cards of a plan. When the plan changes, it keeps the user's place.
class PlanView : public TableView
{
    Q_OBJECT

public:
    PlanView(Workspace &workspace, PlanModel *model, QWidget *parent = nullptr);

    /// Those of the current card.
    PlanItems currentItems() const;
    /// Makes the next card that `wanted` picks the current one, going round. False when there is none.
    bool goToNext(const std::function<bool(const PlanItem &)> &wanted);

    QString linkAt(QPoint position) const override;
    QList<NoteIndex> selectedNotes() const override;
    QList<Mark> selectedMarks() const override;

protected:
    void activateRow(const QModelIndex &index) override;
    void activateLink(const QString &url) override;
    bool isMarkable(int row) const override;
    int measuredHeight(int row) const override;
    int estimatedHeight(int row) const override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    struct Place {
        std::optional<PlanModel::Key> current;
        int currentRow = -1;
        std::optional<PlanModel::Key> top;
        int topOffset = 0;
    };

    void rememberPlace();
    void restorePlace();

    PlanModel *m_plan;
    CardDelegate *m_cards;
    Place m_place;
    /// The one whose cards are shown.
    std::weak_ptr<const Comparison> m_shown;
};

} // namespace relscope
