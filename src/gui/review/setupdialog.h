#pragma once

#include "session/relevance.h"
#include <QDialog>

class QButtonGroup;

namespace relscope {

/// Asks who the user is. It starts from their set-up, or else from a proposal, and shows the evidence for that.
class SetupDialog : public QDialog
{
    Q_OBJECT

public:
    SetupDialog(const std::optional<Setup> &current, const SetupProposal &proposal, QWidget *parent = nullptr);

    /// Nothing when the user wants to see everything.
    std::optional<Setup> setup() const;

private:
    QButtonGroup *m_clusters;
    QButtonGroup *m_extras;
};

} // namespace relscope
