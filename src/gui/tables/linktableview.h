#pragma once

#include "gui/core/workspace.h"
#include "gui/tables/fittedtableview.h"

class QMenu;

namespace relscope {

/// A table whose text has live links: a hand cursor, the address in the status bar, a click, and Copy Link.
class LinkTableView : public FittedTableView
{
    Q_OBJECT

public:
    explicit LinkTableView(Workspace &workspace, QWidget *parent = nullptr);

    /// Shown in place of rows when there are none.
    void setPlaceholder(const QString &text);
    const QString &placeholder() const { return m_placeholder; }
    /// `position` is in the viewport.
    virtual QString linkAt(QPoint position) const = 0;
    /// The selected rows as plain text, a line each.
    QString selectedText() const;
    QList<int> selectedRows() const;
    virtual QList<NoteIndex> selectedNotes() const = 0;
    /// What marking the selection would store, for the rows that can be marked.
    virtual QList<Mark> selectedMarks() const;
    /// Those of them that a new state is meant for.
    virtual QList<Mark> marksToDecide() const { return selectedMarks(); }
    /// Notes as a list with their credits; other rows as a table.
    QString selectedMarkdown() const;
    /// Makes the next row that can be marked the current one, if there is one.
    void moveOn();
    /// Handles a key that was pressed elsewhere, such as in the search box.
    void takeKey(QKeyEvent *event) { keyPressEvent(event); }

Q_SIGNALS:
    void currentItemChanged();
    /// Lets the owner add to the context menu.
    void menuAboutToShow(QMenu *menu);

protected:
    Workspace &workspace() const { return m_workspace; }
    /// Enter, or a click on a row that runs across the table.
    virtual void activateRow(const QModelIndex &index) = 0;
    /// A heading or a fold.
    virtual bool spansTable(int row) const = 0;
    virtual bool isMarkable(int row) const { return !spansTable(row); }
    virtual void activateLink(const QString &url) { Q_EMIT m_workspace.linkActivated(url); }
    QStyleOptionViewItem optionFor(const QModelIndex &index) const;

    void initViewItemOption(QStyleOptionViewItem *option) const override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void paintEvent(QPaintEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    void goToEnd(bool last, bool extends);
    void hover(const QString &url);

    Workspace &m_workspace;
    QString m_placeholder;
    QString m_hovered;
    QString m_pressed;
};

/// Adds Open Link and Copy Link for an address that the browser may open.
void addLinkActions(QMenu &menu, Workspace &workspace, const QString &url);
void addCopyAction(QMenu &menu, Workspace &workspace, const QString &title, const QString &text);

} // namespace relscope
