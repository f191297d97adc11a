#pragma once

#include "gui/core/workspace.h"
#include "report/export.h"

namespace relscope {

/// Asks what to export and where to, and writes it in the background.
class Exporter : public QObject
{
    Q_OBJECT

public:
    Exporter(Workspace &workspace, QWidget *window);

    void start(const Exportable &exportable);

    /// Only asks where to.
    void askForFile(const Exportable &exportable, const ExportOptions &options);
    void write(const Exportable &exportable, const ExportOptions &options, const QString &path);

Q_SIGNALS:
    void written(const QString &path);
    void failed(const QString &message);

private:
    void copy(const Exportable &exportable, const ExportOptions &options);
    void print(const Exportable &exportable, const ExportOptions &options);

    Workspace &m_workspace;
    QWidget *m_window;
    Job m_job;
};

} // namespace relscope
