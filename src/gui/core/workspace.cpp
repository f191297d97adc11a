#include "gui/core/workspace.h"

#include "present/messages.h"

namespace relscope {

Workspace::Workspace(QObject *parent)
    : QObject(parent)
{
    connect(&project(), &ProjectSession::catalogAboutToChange, this, &Workspace::catalogAboutToChange);
    connect(&project(), &ProjectSession::catalogChanged, this, &Workspace::catalogChanged);
    connect(&project(), &ProjectSession::endsChanged, this, &Workspace::endsChanged);
    connect(&project(), &ProjectSession::planChanged, this, [this] {
        m_agenda.reset();
        Q_EMIT planChanged();
    });
    connect(&project(), &ProjectSession::comparisonChanged, this, &Workspace::comparisonChanged);
    connect(&project(), &ProjectSession::fileCheckChanged, this, &Workspace::fileCheckChanged);
    connect(&project(), &ProjectSession::queryChanged, this, &Workspace::queryChanged);
    connect(&m_session.document(), &ReviewDocument::problemFound, this,
            [this](const Message &problem) { Q_EMIT problemFound(textOf(problem)); });
}

const Agenda &Workspace::agenda() const
{
    if (!m_agenda)
        m_agenda = agendaOf(plan().searchedFor({}));
    return *m_agenda;
}

} // namespace relscope
