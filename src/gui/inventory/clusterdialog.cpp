#include "gui/inventory/clusterdialog.h"

#include "gui/controls/messagebar.h"
#include "inventory/cluster/cluster.h"
#include "present/messages.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace relscope {

ClusterDialog::ClusterDialog(const QString &proposal, QWidget *parent)
    : QDialog(parent)
    , m_config(readKubeConfig())
    , m_contexts(new QComboBox(this))
    , m_commands(new QPlainTextEdit(this))
    , m_progress(new QProgressBar(this))
    , m_problem(new MessageBar(this))
{
    setWindowTitle(tr("Read a Cluster"));
    setAttribute(Qt::WA_DeleteOnClose);
    layOut();
    for (const KubeContext &context : std::as_const(m_config.contexts))
        m_contexts->addItem(context.name);
    const int proposed = m_contexts->findText(proposal);
    m_contexts->setCurrentIndex(proposed >= 0 ? proposed : std::max(m_contexts->findText(m_config.current), 0));
    connect(m_contexts, &QComboBox::currentIndexChanged, this, &ClusterDialog::showCommands);
    connect(&m_job, &Job::progressed, this, [this](int done, int total) {
        m_progress->setRange(0, done == 0 ? 0 : total);
        m_progress->setValue(done);
    });
    showCommands();
    setReading(false);
}

void ClusterDialog::layOut()
{
    auto *promise =
        new QLabel(tr("Relscope runs these commands with your kubectl. They only read. It keeps names and versions, "
                      "never the value of a Secret, and nothing leaves this machine."),
                   this);
    promise->setWordWrap(true);
    m_contexts->setObjectName(u"context"_s);
    m_contexts->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_commands->setObjectName(u"commands"_s);
    m_commands->setAccessibleName(tr("The commands that will be run"));
    m_commands->setReadOnly(true);
    m_commands->setTabChangesFocus(true);
    m_commands->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_commands->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_progress->setAccessibleName(tr("Reading the cluster"));
    m_progress->setTextVisible(false);
    m_problem->setObjectName(u"clusterProblem"_s);
    m_problem->setClosable(false);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_read = buttons->addButton(tr("&Read"), QDialogButtonBox::AcceptRole);
    m_read->setObjectName(u"read"_s);
    m_read->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ClusterDialog::read);
    connect(buttons, &QDialogButtonBox::rejected, this, &ClusterDialog::reject);

    auto *choice = new QFormLayout;
    choice->addRow(tr("C&ontext:"), m_contexts);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(choice);
    layout->addWidget(promise);
    layout->addWidget(m_commands, 1);
    layout->addWidget(m_problem);
    layout->addWidget(m_progress);
    layout->addWidget(buttons);
    resize(110 * fontMetrics().averageCharWidth(), 28 * fontMetrics().height());
}

void ClusterDialog::showCommands()
{
    const auto context = findContext(m_config, m_contexts->currentText());
    m_commands->setPlainText(context ? clusterCommands(*context).join(u'\n') : QString());
    m_problem->showMessage(Tone::Danger, context ? QString() : textOf(context.error()));
}

void ClusterDialog::setReading(bool reading)
{
    m_progress->setRange(0, 0);
    m_progress->setVisible(reading);
    m_contexts->setEnabled(!reading && m_contexts->count() > 0);
    m_read->setEnabled(m_contexts->isEnabled());
}

void ClusterDialog::read()
{
    m_problem->hide();
    setReading(true);
    m_job.start([context = m_config.contexts.at(m_contexts->currentIndex())](
                    const Progress &progress) { return readCluster(context, progress); },
                [this](const Result<Inventory> &cluster) {
                    setReading(false);
                    if (!cluster) {
                        m_problem->showMessage(Tone::Danger, textOf(cluster.error()));
                        m_read->setFocus();
                        return;
                    }
                    accept();
                    Q_EMIT clusterRead(std::make_shared<const Inventory>(*cluster));
                });
}

void ClusterDialog::reject()
{
    if (!m_job.isRunning()) {
        QDialog::reject();
        return;
    }
    m_job.cancel();
    setReading(false);
    m_problem->showMessage(Tone::Info, tr("Reading was cancelled."));
}

} // namespace relscope
