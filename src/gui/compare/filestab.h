#pragma once

#include "gui/tables/recordpanel.h"

class QPushButton;

namespace relscope {

/// The findings in the files that the review names, and the files that were not checked.
class FilesTab : public RecordPanel
{
    Q_OBJECT

public:
    explicit FilesTab(Workspace &workspace, QWidget *parent = nullptr);

Q_SIGNALS:
    void pathsRequested();

private:
    void showFindings();

    QPushButton *m_again;
};

} // namespace relscope
