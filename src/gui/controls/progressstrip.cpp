#include "gui/controls/progressstrip.h"

#include "present/tr.h"
#include "session/job.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace relscope {

ProgressStrip::ProgressStrip(QWidget *parent)
    : QWidget(parent)
    , m_label(new QLabel(this))
    , m_bar(new QProgressBar(this))
{
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(20 * fontMetrics().averageCharWidth(), fontMetrics().height() * 2 / 3);
    auto *cancel = new QToolButton(this);
    cancel->setObjectName(u"cancelJob"_s);
    cancel->setText(tr("Cancel"));
    cancel->setAutoRaise(true);
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (m_shown)
            m_shown->abandon();
    });
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_label);
    layout->addWidget(m_bar);
    layout->addWidget(cancel);
    // The status bar keeps its height whether or not a job is shown.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();
}

void ProgressStrip::track(Job *job, const QString &label)
{
    connect(job, &Job::slowChanged, this, [this, job, label](bool slow) {
        if (slow) {
            m_shown = job;
            m_label->setText(label);
            m_bar->setAccessibleName(label);
            m_bar->setRange(0, 0);
        }
        if (m_shown == job)
            setVisible(slow);
    });
    connect(job, &Job::progressed, this, [this, job](int done, int total) {
        if (m_shown == job && done > 0) {
            m_bar->setRange(0, total);
            m_bar->setValue(done);
        }
    });
}

} // namespace relscope
