#pragma once

#include "gui/widgets/notespanel.h"

class QButtonGroup;

namespace relscope {

/// The notes of a comparison, one of its three lists at a time.
class ChangesTab : public NotesPanel
{
    Q_OBJECT

public:
    explicit ChangesTab(Workspace &workspace, QWidget *parent = nullptr);

    void showStanding(Standing standing);

private:
    void listStanding();

    QButtonGroup *m_standings;
};

} // namespace relscope
