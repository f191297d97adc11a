#include "gui/trace/tracepage.h"

#include "gui/tables/notespanel.h"
#include "gui/trace/timeline.h"
#include "models/plantables.h"
#include "present/labels.h"
#include "present/phrases.h"
#include "present/tr.h"

#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

namespace relscope {

TracePage::TracePage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_title(new QLabel(this))
    , m_timeline(new Timeline(this))
    , m_notes(new NotesPanel(workspace, u"traceNotes"_s, Grouping::None, this))
{
    m_title->setObjectName(u"traceTitle"_s);
    m_title->setTextFormat(Qt::RichText);
    m_title->setWordWrap(true);
    m_title->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_title->setContentsMargins(12, 10, 12, 6);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_title);
    layout->addWidget(m_timeline);
    layout->addWidget(withDetailPane(m_notes, u"traceDetailSplitter"_s), 1);
    follow(m_notes);
    connect(m_title, &QLabel::linkActivated, &workspace, &Workspace::linkActivated);
    connect(m_timeline, &Timeline::noteChosen, m_notes, &NotesPanel::selectNote);
    connect(&workspace, &Workspace::catalogChanged, &m_job, &Job::cancel);
    workspace.announce(m_job, tr("Tracing…"));
}

void TracePage::trace(const QString &name)
{
    m_name = name;
    m_trace = {};
    m_title->setText(u"<h2>%1</h2>"_s.arg(name.toHtmlEscaped()));
    m_timeline->hide();
    m_notes->setContent({});
    m_job.start([catalog = workspace().catalog(), name](const Progress &) { return traceOf(*catalog, name); },
                [this](const Trace &found) { showTrace(found); });
}

void TracePage::showTrace(const Trace &trace)
{
    m_trace = trace;
    QList<NoteIndex> notes;
    QHash<NoteIndex, Cell> remarks;
    std::optional<NoteIndex> lastStep;
    for (const auto &[note, subject] : trace.events) {
        notes.append(note);
        remarks.insert(note,
                       Cell::label(subjectChangeLabel(subject.change, subject.stage), changeTone(subject.change)));
        if (subject.change != SubjectChange::Mentioned)
            lastStep = note;
    }
    QStringList near;
    for (const QString &name : trace.suggestions)
        near.append(htmlLink(name, AppLink::to(AppLink::Action::Trace, name)));
    const QString below = !notes.isEmpty() ? subjectTypeLabel(trace.events.last().subject.type).toHtmlEscaped()
        : near.isEmpty()                   ? QString()
                                           : tr("Near names: %1").arg(near.join(", "_L1));
    m_title->setText(u"<span style='font-size:x-large;font-weight:600'>%1</span> &nbsp; %2"_s.arg(
        trace.name.toHtmlEscaped(), below));
    m_timeline->setTrace(*workspace().catalog(), trace);
    m_notes->setContent(
        {notes, unknownSubjectText({trace.name}), nullptr, [remarks](NoteIndex note) { return remarks.value(note); }});
    if (lastStep)
        m_notes->selectNote(*lastStep);
}

Panel *TracePage::panel() const
{
    return m_notes;
}

std::optional<Exportable> TracePage::exportable() const
{
    return m_trace.events.isEmpty() ? std::nullopt : std::optional(Exportable::trace(workspace().catalog(), m_trace));
}

} // namespace relscope
