#pragma once

#include "models/groupedtablemodel.h"
#include "query/notelist.h"

#include <QCache>

namespace relscope {

/// Notes as a table. Its items are note indexes, which arrive filtered and sorted from a worker.
class NoteTableModel : public GroupedTableModel
{
    Q_OBJECT

public:
    enum NoteColumn : quint8 {
        MarkColumn,
        ReleaseColumn,
        KindColumn,
        ComponentColumn,
        TextColumn,
        RemarkColumn,
        ReviewColumn,
        PullColumn,
        AuthorColumn,
        SigColumn
    };

    explicit NoteTableModel(QObject *parent = nullptr);

    /// Says why a note is listed.
    using Remark = std::function<Cell(NoteIndex)>;
    void setNotes(CatalogPtr catalog, const QList<Group> &groups, Remark remark = {});
    std::optional<Mark> markOf(int item) const override { return marks().toStore(ItemRef::note(item)); }

    static NoteOrder orderOf(int column);
    /// Whether any note of a changelog has something to show in a column.
    static bool hasData(const Changelog &changelog, int column);

protected:
    Cell cell(int item, int column) const override;

private:
    Cell textCell(NoteIndex index) const;
    Cell urgencyCell(NoteIndex index) const;

    CatalogPtr m_catalog;
    Remark m_remark;
    /// Only the rows on screen are ever parsed for their links and code.
    mutable QCache<NoteIndex, StyledText> m_texts{500};
};

} // namespace relscope
