#include "gui/tables/facetbutton.h"

#include "present/labels.h"
#include "present/tr.h"

#include <QMenu>

namespace relscope {

FacetButton::FacetButton(Workspace &workspace, Field field, const QString &title,
                         std::function<QList<NoteIndex>()> notes, QWidget *parent)
    : QToolButton(parent)
    , m_workspace(workspace)
    , m_field(field)
    , m_title(title)
    , m_notes(std::move(notes))
{
    setObjectName(fieldName(field) + u"Facet"_s);
    setAutoRaise(true);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &FacetButton::fillMenu);
    connect(&workspace, &Workspace::queryChanged, this, &FacetButton::showChoice);
    showChoice();
}

void FacetButton::showChoice()
{
    const qsizetype chosen = m_workspace.query().values(m_field).size();
    // The spaces leave room for the menu's arrow.
    setText((chosen == 0 ? m_title : tr("%1 (%2)").arg(m_title).arg(chosen)) + u"  "_s);
}

void FacetButton::choose(const QString &value, bool wanted)
{
    QStringList values = m_workspace.query().values(m_field);
    values.removeIf([&](const QString &other) { return other.compare(value, Qt::CaseInsensitive) == 0; });
    if (wanted)
        values.append(value);
    m_workspace.setQuery(m_workspace.query().withValues(m_field, values));
}

void FacetButton::fillMenu()
{
    constexpr qsizetype pageSize = 20;
    constexpr qsizetype mostPages = 20;
    qDeleteAll(menu()->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    menu()->clear();
    const QStringList chosen = m_workspace.query().values(m_field);
    menu()
        ->addAction(tr("Any"), this, [this] { m_workspace.setQuery(m_workspace.query().withValues(m_field, {})); })
        ->setEnabled(!chosen.isEmpty());
    menu()->addSeparator();

    QMenu *page = menu();
    const QList<FacetCount> counts = countFacet(*m_workspace.catalog(), m_notes(), m_workspace.query(), m_field);
    for (qsizetype i = 0; i < std::min(counts.size(), mostPages * pageSize); ++i) {
        if (i > 0 && i % pageSize == 0)
            page = page->addMenu(tr("More"));
        const FacetCount &facet = counts[i];
        QAction *action = page->addAction(QString(facetLabel(m_field, facet.value)).replace(u'&', "&&"_L1) + u'\t'
                                          + locale().toString(facet.count));
        action->setCheckable(true);
        action->setChecked(chosen.contains(facet.value, Qt::CaseInsensitive));
        connect(action, &QAction::triggered, this, [this, value = facet.value](bool wanted) { choose(value, wanted); });
    }
}

} // namespace relscope
