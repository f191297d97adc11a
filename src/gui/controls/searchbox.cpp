#include "gui/controls/searchbox.h"

#include "present/tr.h"

#include <QKeyEvent>

namespace relscope {

SearchBox::SearchBox(Workspace &workspace, QWidget *parent)
    : QLineEdit(parent)
{
    setObjectName(u"search"_s);
    setClearButtonEnabled(true);
    setAccessibleName(tr("Search"));
    setPlaceholderText(tr("Search, such as: %1").arg(u"timeout -kind:cleanup is:action"_s));
    addAction(themeIcon(u"edit-find"_s), LeadingPosition);
    connect(this, &QLineEdit::textChanged, this,
            [&workspace](const QString &text) { workspace.setQuery(Query(text)); });
    connect(&workspace, &Workspace::queryChanged, this, [this, &workspace] {
        if (text() != workspace.query().text())
            setText(workspace.query().text());
    });
}

void SearchBox::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        Q_EMIT resultKeyPressed(event);
        break;
    case Qt::Key_Escape:
        clear();
        break;
    default:
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace relscope
