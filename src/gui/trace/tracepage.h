#pragma once

#include "compare/trace.h"
#include "gui/navigation/page.h"

class QLabel;

namespace relscope {

class NotesPanel;
class RecordPanel;
class Timeline;

/// The life of one feature gate, flag, metric or API across all releases: a timeline above its facts and notes.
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
    QSplitter *m_lists;
    RecordPanel *m_steps;
    NotesPanel *m_notes;
    /// The one of these two in which the user last picked a row.
    Panel *m_active;
    Job m_job;
    QString m_name;
    Trace m_trace;
};

} // namespace relscope
