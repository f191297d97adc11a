#pragma once

#include "gui/tables/recordpanel.h"

class QComboBox;
class QPushButton;

namespace relscope {

/// The findings in the user's files and cluster, and what was not checked.
class FilesTab : public RecordPanel
{
    Q_OBJECT

public:
    explicit FilesTab(Workspace &workspace, QWidget *parent = nullptr);

Q_SIGNALS:
    void pathsRequested();

    void exportRequested(const relscope::InventoryPtr &inventory);

private:
    void showFindings();
    QString caption() const;
    void fillMoreMenu(QMenu *menu);
    void addRowActions(QMenu *menu);
    void askForExclusions();
    void openInEditor(int item);
    /// Null for a row that is no finding.
    const Finding *findingAt(std::optional<int> item) const;

    QComboBox *m_grouping;
    QPushButton *m_again;
    /// The one whose findings are listed.
    ComparisonPtr m_shown;
};

} // namespace relscope
