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

private:
    void listStatus();
    void followFilter();
    QList<NoteIndex> listedByFilter() const;

    QButtonGroup *m_statuses;
    QString m_filter;
};

} // namespace relscope
