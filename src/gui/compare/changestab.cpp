#include "gui/compare/changestab.h"

#include "changelog/tr.h"
#include "report/notereport.h"
#include "report/phrases.h"

#include <QButtonGroup>
#include <QToolButton>

namespace relscope {

namespace {

Cell remarkCell(const Comparison &comparison, NoteIndex note)
{
    const Change &change = *comparison.changeOf(note);
    if (change.standing != Standing::AlreadyHad)
        return Cell::plain(remarksOn(comparison, change).value(0), Tone::Muted);
    const Twin &twin = change.twins.first();
    return Cell::plain(Tr::tr("%1: %2").arg(noteReference(comparison.changelog(), twin.note), twin.evidence),
                       Tone::Muted);
}

} // namespace

ChangesTab::ChangesTab(Workspace &workspace, QWidget *parent)
    : NotesPanel(workspace, u"compareNotes"_s, Grouping::Urgency, parent)
    , m_standings(new QButtonGroup(this))
{
    for (const Standing standing : {Standing::LeftBehind, Standing::AlreadyHad, Standing::New}) {
        auto *button = new QToolButton(this);
        button->setObjectName(u"standing%1"_s.arg(int(standing)));
        button->setCheckable(true);
        button->setChecked(true);
        button->setAutoRaise(true);
        m_standings->addButton(button, int(standing));
        addLeadingWidget(button);
    }

    connect(m_standings, &QButtonGroup::idClicked, this, &ChangesTab::listStanding);
    connect(&workspace, &Workspace::comparisonChanged, this, &ChangesTab::listStanding);
}

void ChangesTab::showStanding(Standing standing)
{
    m_standings->button(int(standing))->click();
}

void ChangesTab::listStanding()
{
    const ComparisonPtr &comparison = workspace().comparison();
    if (!comparison) {
        setContent({});
        return;
    }
    for (QAbstractButton *button : m_standings->buttons()) {
        const auto standing = Standing(m_standings->id(button));
        button->setText(counted(standingTitle(*comparison, standing), comparison->notes(standing).size()));
        button->setToolTip(standingExplanation(*comparison, standing));
    }
    const auto shown = Standing(m_standings->checkedId());
    setContent({comparison->notes(shown, true), tr("There are none.") + u'\n' + standingExplanation(*comparison, shown),
                comparison, shown == Standing::New ? NoteTableModel::Remark() : [comparison](NoteIndex note) {
                    return remarkCell(*comparison, note);
                }});
}

} // namespace relscope
