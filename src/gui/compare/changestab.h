#pragma once

#include "gui/tables/notespanel.h"

class QButtonGroup;

namespace relscope {

/// The notes of a comparison, one of its three lists at a time.
class ChangesTab : public NotesPanel
{
    Q_OBJECT

public:
    explicit ChangesTab(Workspace &workspace, QWidget *parent = nullptr);

    void showStatus(ChangeStatus status);

private:
    void listStatus();

    QButtonGroup *m_statuses;
};

} // namespace relscope
