#include "gui/compare/changestab.h"

#include "base/tr.h"
#include "present/labels.h"
#include "present/messages.h"
#include "present/phrases.h"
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
}

void ChangesTab::showStatus(ChangeStatus status)
{
    m_statuses->button(int(status))->click();
}

void ChangesTab::listStatus()
{
    const ComparisonPtr &comparison = workspace().comparison();
    if (!comparison) {
        setContent({});
        return;
    }
    for (QAbstractButton *button : m_statuses->buttons()) {
        const auto status = ChangeStatus(m_statuses->id(button));
        button->setText(counted(changeStatusTitle(*comparison, status), comparison->notes(status).size()));
        button->setToolTip(changeStatusExplanation(*comparison, status));
    }
    const auto shown = ChangeStatus(m_statuses->checkedId());
    setContent({comparison->notes(shown, true),
                tr("There are none.") + u'\n' + changeStatusExplanation(*comparison, shown), comparison,
                shown == ChangeStatus::New ? NoteTableModel::Remark()
                                           : [comparison](NoteIndex note) { return remarkCell(*comparison, note); }});
}

} // namespace relscope
