#pragma once

#include "inventory/cluster/contexts.h"
#include "inventory/inventory.h"
#include "session/job.h"

#include <QDialog>

class QComboBox;
class QPlainTextEdit;
class QProgressBar;

namespace relscope {

class MessageBar;

/// Asks for a kubectl context, shows the commands that will be run, and reads the cluster when told to.
class ClusterDialog : public QDialog
{
    Q_OBJECT

public:
    /// `proposal` is the context to offer first.
    ClusterDialog(const QString &proposal, QWidget *parent);

    /// While the cluster is being read, it only stops that.
    void reject() override;

Q_SIGNALS:
    void clusterRead(const relscope::InventoryPtr &cluster);

private:
    void layOut();
    void showCommands();
    void read();
    void setReading(bool reading);

    KubeConfig m_config;
    QComboBox *m_contexts;
    QPlainTextEdit *m_commands;
    QProgressBar *m_progress;
    MessageBar *m_problem;
    QPushButton *m_read = nullptr;
    Job m_job;
};

} // namespace relscope
