#pragma once

#include "gui/tables/recordpanel.h"

class QPushButton;

namespace relscope {

/// Checks the files that the review names against the comparison, and lists the findings.
class FilesTab : public RecordPanel
{
    Q_OBJECT

public:
    explicit FilesTab(Workspace &workspace, QWidget *parent = nullptr);

    bool isChecking() const { return m_job.isRunning(); }

Q_SIGNALS:
    void pathsRequested();

private:
    void check();
    void showNothing(const QString &why);

    QPushButton *m_again;
    Job m_job;
    QStringList m_paths;
};

} // namespace relscope
