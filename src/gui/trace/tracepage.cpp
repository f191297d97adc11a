#include "gui/trace/tracepage.h"

#include "gui/tables/notespanel.h"
#include "gui/tables/recordpanel.h"
#include "gui/trace/timeline.h"
#include "models/impacttables.h"
#include "present/factphrases.h"
#include "present/impactphrases.h"
#include "present/labels.h"
#include "present/tr.h"

#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

namespace relscope {

TracePage::TracePage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_title(new QLabel(this))
    , m_timeline(new Timeline(this))
    , m_lists(new QSplitter(Qt::Vertical, this))
    , m_steps(new RecordPanel(workspace, u"traceSteps"_s, this))
    , m_notes(new NotesPanel(workspace, u"traceNotes"_s, Grouping::None, this))
    , m_active(m_notes)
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
    m_lists->addWidget(m_steps);
    m_lists->addWidget(m_notes);
    m_lists->setStretchFactor(1, 1);
    layout->addWidget(withDetailPane(m_lists, u"traceDetailSplitter"_s), 1);
    m_steps->table()->setAccessibleName(tr("Facts"));
    for (Panel *list : std::initializer_list<Panel *>{m_steps, m_notes}) {
        follow(list);
        connect(list->table(), &LinkTableView::currentItemChanged, this, [this, list] {
            if (list->table()->currentIndex().isValid() && m_active != list) {
                std::exchange(m_active, list)->table()->selectionModel()->clear();
                updateDetail();
            }
        });
    }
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
    m_steps->hide();
    m_active = m_notes;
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
    QStringList below;
    if (!trace.steps.isEmpty())
        below.append(factTypeLabel(trace.steps.last().change.fact.type).toHtmlEscaped());
    else if (!notes.isEmpty())
        below.append((trace.byText ? tr("No note has it as a subject; these have its text.")
                                   : subjectTypeLabel(trace.events.last().subject.type))
                         .toHtmlEscaped());
    if (!near.isEmpty())
        below.append(tr("Near names: %1").arg(near.join(", "_L1)));
    m_title->setText(u"<span style='font-size:x-large;font-weight:600'>%1</span> &nbsp; %2"_s.arg(
        trace.name.toHtmlEscaped(), below.join(u' ')));
    m_steps->setTable(stepTable(*workspace().catalog(), trace), tr("What each release really has"), {});
    m_steps->setVisible(!trace.steps.isEmpty());
    // Room for its caption, its header and some rows.
    constexpr qsizetype mostRows = 6;
    const int height =
        (int(std::min(trace.steps.size(), mostRows)) + 3) * m_steps->table()->verticalHeader()->defaultSectionSize();
    m_lists->setSizes({height, m_lists->height() - height});
    m_timeline->setTrace(*workspace().catalog(), trace);
    m_notes->setContent({notes, trace.steps.isEmpty() ? unknownSubjectText({trace.name}) : tr("No note mentions it."),
                         nullptr, [remarks](NoteIndex note) { return remarks.value(note); }});
    if (lastStep)
        m_notes->selectNote(*lastStep);
    else if (!trace.steps.isEmpty())
        m_steps->table()->setCurrentItem(int(trace.steps.size()) - 1);
}

Panel *TracePage::panel() const
{
    return m_active;
}

std::optional<Exportable> TracePage::exportable() const
{
    return m_trace.isEmpty() ? std::nullopt : std::optional(Exportable::trace(workspace().catalog(), m_trace));
}

} // namespace relscope
