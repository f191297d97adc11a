#pragma once

#include "gui/core/job.h"
#include "gui/core/workspace.h"
#include "report/export.h"

namespace relscope {

/// Asks where an export should go, and writes it in the background.
class Exporter : public QObject
{
    Q_OBJECT

public:
    Exporter(Workspace &workspace, QWidget *window);

    void start(const Exportable &exportable);

Q_SIGNALS:
    void written(const QString &path);
    void failed(const QString &message);

private:
    void write(const Exportable &exportable, const ExportOptions &options, const QString &path);

    Workspace &m_workspace;
    QWidget *m_window;
    Job m_job;
};

} // namespace relscope
