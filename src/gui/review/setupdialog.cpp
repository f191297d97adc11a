#include "gui/review/setupdialog.h"

#include "present/messages.h"
#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGroupBox>
#include <QLabel>
#include <QRadioButton>
#include <QStyle>
#include <QVBoxLayout>

namespace relscope {
namespace {

/// The choice after those of Setup::Cluster.
constexpr int showsEverything = 3;

void addChoice(QGroupBox *box, QButtonGroup *group, int id, QAbstractButton *button, const Message &evidence)
{
    group->addButton(button, id);
    box->layout()->addWidget(button);
    if (evidence.isEmpty())
        return;
    auto *label = new QLabel(textOf(evidence), box);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setIndent(button->style()->pixelMetric(QStyle::PM_IndicatorWidth)
                     + button->style()->pixelMetric(QStyle::PM_CheckBoxLabelSpacing));
    button->setAccessibleDescription(label->text());
    box->layout()->addWidget(label);
}

} // namespace

SetupDialog::SetupDialog(const std::optional<Setup> &current, const SetupProposal &proposal, QWidget *parent)
    : QDialog(parent)
    , m_clusters(new QButtonGroup(this))
    , m_extras(new QButtonGroup(this))
{
    setWindowTitle(tr("Set-up"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *purpose = new QLabel(
        tr("Relscope sets aside the notes that cannot concern you. They stay one click away, each with its reason."),
        this);
    purpose->setWordWrap(true);

    auto *clusters = new QGroupBox(tr("Who runs the control plane?"), this);
    clusters->setLayout(new QVBoxLayout);
    const std::array clusterTexts{tr("A &provider, as with EKS, GKE or AKS"), tr("We do, with &kubeadm"),
                                  tr("We do, in &another way"), tr("&Set nothing aside")};
    for (int id = 0; id <= showsEverything; ++id) {
        const bool isProposed = proposal.cluster && int(*proposal.cluster) == id;
        addChoice(clusters, m_clusters, id, new QRadioButton(clusterTexts.at(size_t(id)), clusters),
                  isProposed ? proposal.whyCluster : Message());
    }

    auto *extras = new QGroupBox(tr("What else do you have?"), this);
    extras->setLayout(new QVBoxLayout);
    m_extras->setExclusive(false);
    const std::array extraTexts{tr("&Windows nodes"), tr("&Feature gates that we set, or alpha features"),
                                tr("&Go code that is built against Kubernetes")};
    for (size_t position = 0; position < setupExtras.size(); ++position) {
        const Need extra = setupExtras.at(position);
        auto *box = new QCheckBox(extraTexts.at(position), extras);
        box->setChecked(current ? (current->extras & needBit(extra)) != 0 : proposal.extras.contains(extra));
        addChoice(extras, m_extras, int(extra), box, proposal.extras.value(extra));
    }
    connect(m_clusters->button(showsEverything), &QAbstractButton::toggled, extras, &QWidget::setDisabled);
    m_clusters->button(current                ? int(current->cluster)
                           : proposal.cluster ? int(*proposal.cluster)
                                              : showsEverything)
        ->setChecked(true);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    for (QWidget *widget : std::initializer_list<QWidget *>{purpose, clusters, extras, buttons})
        layout->addWidget(widget);
    setMinimumWidth(70 * fontMetrics().averageCharWidth());
}

std::optional<Setup> SetupDialog::setup() const
{
    if (m_clusters->checkedId() == showsEverything)
        return std::nullopt;
    Setup setup{Setup::Cluster(m_clusters->checkedId())};
    for (const Need extra : setupExtras)
        setup.extras |= m_extras->button(int(extra))->isChecked() ? needBit(extra) : 0;
    return setup;
}

} // namespace relscope
