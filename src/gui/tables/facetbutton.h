#pragma once

#include "gui/core/workspace.h"
#include "query/notelist.h"

#include <QToolButton>

namespace relscope {

/// A menu of a field's values with their counts. Ticking one edits the query.
class FacetButton : public QToolButton
{
    Q_OBJECT

public:
    /// `notes` gives the notes to count, before the query narrows them.
    FacetButton(Workspace &workspace, Field field, const QString &title, std::function<QList<NoteIndex>()> notes,
                QWidget *parent = nullptr);

private:
    void fillMenu();
    void showChoice();
    void choose(const QString &value, bool wanted);

    Workspace &m_workspace;
    Field m_field;
    QString m_title;
    std::function<QList<NoteIndex>()> m_notes;
};

} // namespace relscope
