#include "gui/compare/changestab.h"

#include "present/labels.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/tr.h"
#include "report/notereport.h"

#include <QButtonGroup>
#include <QToolButton>

namespace relscope {

namespace {

Cell remarkCell(const Comparison &comparison, NoteIndex note)
{
    const Change &change = *comparison.changeOf(note);
    if (change.status != ChangeStatus::AlreadyHad)
        return Cell::plain(remarksOn(comparison, change).value(0), Tone::Muted);
    const Twin &twin = change.twins.first();
    return Cell::plain(Tr::tr("%1: %2").arg(noteReference(comparison.changelog(), twin.note), textOf(twin.evidence)),
                       Tone::Muted);
}

} // namespace

ChangesTab::ChangesTab(Workspace &workspace, QWidget *parent)
    : NotesPanel(workspace, u"compareNotes"_s, Grouping::Urgency, parent)
    , m_statuses(new QButtonGroup(this))
{
    for (const ChangeStatus status : {ChangeStatus::LeftBehind, ChangeStatus::AlreadyHad, ChangeStatus::New}) {
        auto *button = new QToolButton(this);
        button->setObjectName(u"status%1"_s.arg(int(status)));
        button->setCheckable(true);
        button->setChecked(true);
        button->setAutoRaise(true);
        m_statuses->addButton(button, int(status));
        addLeadingWidget(button);
    }

    connect(m_statuses, &QButtonGroup::idClicked, this, &ChangesTab::listStatus);
    connect(&workspace, &Workspace::comparisonChanged, this, &ChangesTab::listStatus);
    connect(&workspace, &Workspace::queryChanged, this, &ChangesTab::followFilter);
}

QList<NoteIndex> ChangesTab::listedByFilter() const
{
    return workspace().plan().searchedFor({}).noteIndexes(ChangeStatus(m_statuses->checkedId()),
                                                          Plan::Superseded::Listed);
}

void ChangesTab::followFilter()
{
    const QString &filter = workspace().plan().filter.text();
    if (!workspace().comparison()
        || (std::exchange(m_filter, filter) == filter && (filter.isEmpty() || listedByFilter() == content().notes)))
        return;
    const auto current = currentNote();
    listStatus();
    if (current)
        selectNote(*current);
}

void ChangesTab::listStatus()
{
    const ComparisonPtr &comparison = workspace().comparison();
    if (!comparison) {
        setContent({});
        return;
    }
    const Plan plan = workspace().plan().searchedFor({});
    for (QAbstractButton *button : m_statuses->buttons()) {
        const auto status = ChangeStatus(m_statuses->id(button));
        button->setText(counted(changeStatusTitle(*comparison, status), plan.noteIndexes(status).size()));
        button->setToolTip(changeStatusExplanation(*comparison, status));
    }
    const auto shown = ChangeStatus(m_statuses->checkedId());
    const QString why = comparison->notes(shown, true).isEmpty()
        ? tr("There are none.") + u'\n' + changeStatusExplanation(*comparison, shown)
        : tr("The saved filter sets all of these aside.");
    setContent({listedByFilter(), why, comparison,
                shown == ChangeStatus::New ? NoteTableModel::Remark()
                                           : [comparison](NoteIndex note) { return remarkCell(*comparison, note); }});
}

} // namespace relscope
