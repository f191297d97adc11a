#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace relscope {

class Job;

/// Shows the job that is taking long, with a way to cancel it. Hidden while there is none.
class ProgressStrip : public QWidget
{
    Q_OBJECT

public:
    explicit ProgressStrip(QWidget *parent = nullptr);

    void track(Job *job, const QString &label);

private:
    QLabel *m_label;
    QProgressBar *m_bar;
    QPointer<Job> m_shown;
};

} // namespace relscope
