#pragma once

#include "compare/trace.h"
#include "gui/navigation/page.h"

class QLabel;

namespace relscope {

class NotesPanel;
class Timeline;

/// The life of one feature gate, flag, metric or API across all releases: a timeline above its notes.
class TracePage : public Page
{
    Q_OBJECT

public:
    explicit TracePage(Workspace &workspace, QWidget *parent = nullptr);

    const QString &name() const { return m_name; }
    void trace(const QString &name);
    std::optional<Exportable> exportable() const override;

protected:
    Panel *panel() const override;

private:
    void showTrace(const Trace &trace);

    QLabel *m_title;
    Timeline *m_timeline;
    NotesPanel *m_notes;
    Job m_job;
    QString m_name;
    Trace m_trace;
};

} // namespace relscope
