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
    QList<Mark> marksToDecide() const override;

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

    Place place() const;
    void rememberPlace();
    void restorePlace();

    PlanModel *m_plan;
    CardDelegate *m_cards;
    /// Where the user went last. It outlasts the plans without its cards that a reload passes through.
    Place m_place;
    /// As near to it as the present cards allowed.
    Place m_restored;
    /// The project and the versions that it is a place of.
    QStringList m_upgrade;
};

} // namespace relscope
