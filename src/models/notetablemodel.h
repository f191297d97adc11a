#pragma once

#include "analysis/comparison.h"
#include "analysis/notelist.h"
#include "models/groupedtablemodel.h"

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
        PullColumn,
        AuthorColumn,
        SigColumn
    };

    explicit NoteTableModel(QObject *parent = nullptr);

    /// With a comparison, the remark column tells what it inferred about each note.
    void setNotes(CatalogPtr catalog, const QList<Group> &groups, ComparisonPtr comparison = {});

    static NoteOrder orderOf(int column);
    /// Whether any note of a changelog has something to show in a column.
    static bool hasData(const Changelog &changelog, int column);

protected:
    Cell cell(int item, int column) const override;

private:
    Cell textCell(NoteIndex index) const;
    Cell remarkCell(NoteIndex index) const;

    CatalogPtr m_catalog;
    ComparisonPtr m_comparison;
    /// Only the rows on screen are ever parsed for their links and code.
    mutable QCache<NoteIndex, StyledText> m_texts{500};
};

} // namespace relscope
