#pragma once

#include "gui/tables/panel.h"
#include "gui/tables/tableview.h"
#include "models/notetablemodel.h"
#include "session/job.h"

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLabel;

namespace relscope {

class FacetButton;

/// A table of notes under the search, with its count, its facets and its choice of columns.
class NotesPanel : public Panel
{
    Q_OBJECT

public:
    /// `name` is the object name, and the key under which columns and grouping are remembered.
    NotesPanel(Workspace &workspace, const QString &name, Grouping grouping, QWidget *parent = nullptr);

    struct Content {
        QList<NoteIndex> notes;
        /// Said when there are no notes at all.
        QString emptyText;
        /// With one, marks are shown, and superseded notes fold into a last group.
        ComparisonPtr comparison;
        NoteTableModel::Remark remark;
    };
    void setContent(const Content &content);
    const Content &content() const { return m_content; }
    /// Takes effect as soon as the note is listed.
    void selectNote(NoteIndex note);
    std::optional<NoteIndex> currentNote() const { return m_pending ? m_pending : m_view->currentItem(); }
    /// As filtered and sorted now.
    QList<NoteIndex> listedNotes() const { return m_model->items(); }

    /// Puts a widget at the start of the header.
    void addLeadingWidget(QWidget *widget);

    LinkTableView *table() const override { return m_view; }
    std::optional<Detail> detail() const override;

protected:
    void refresh() override;
    void changeEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void buildHeader(Grouping grouping);
    void showGroups(const QList<GroupedTableModel::Group> &groups, qsizetype count);
    void showColumnMenu(QPoint position);
    void addColumnChoices(QMenu *menu);
    void restoreColumns();
    void saveWidth(int column, int before, int width);
    void startAfresh();

    NoteTableModel *m_model;
    TableView *m_view;
    QHBoxLayout *m_header;
    QLabel *m_count;
    QComboBox *m_grouping;
    QCheckBox *m_actionOnly;
    QHash<int, FacetButton *> m_facets;
    Job m_job;
    Content m_content;
    std::optional<NoteIndex> m_pending;
    QList<bool> m_hasData;
    bool m_restoring = false;
    /// New rows are painted first, and the current one's detail follows.
    bool m_isDetailDue = false;
};

} // namespace relscope
