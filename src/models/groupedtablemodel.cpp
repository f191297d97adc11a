#include "models/groupedtablemodel.h"

#include "present/labels.h"
#include "present/reviewphrases.h"
#include "present/tr.h"

#include <QLocale>

namespace relscope {

void GroupedTableModel::setGroups(const QList<Group> &groups)
{
    m_groups = groups;
    for (Group &group : m_groups)
        group.open = group.title.isEmpty() || m_chosenState.value(group.title, group.open);
    layOutRows();
}

void GroupedTableModel::layOutRows()
{
    m_rows.clear();
    for (int position = 0; position < m_groups.size(); ++position) {
        const Group &group = m_groups.at(position);
        if (!group.title.isEmpty())
            m_rows.append(~position);
        if (group.open)
            m_rows += group.items;
    }
}

std::optional<int> GroupedTableModel::itemAt(int row) const
{
    const int entry = m_rows.value(row, -1);
    return entry < 0 ? std::nullopt : std::optional(entry);
}

int GroupedTableModel::reveal(int item)
{
    if (!m_rows.contains(item)) {
        const auto home = std::ranges::find_if(std::as_const(m_groups),
                                               [item](const Group &group) { return group.items.contains(item); });
        if (home != m_groups.cend())
            toggleGroup(int(m_rows.indexOf(~int(home - m_groups.cbegin()))));
    }
    return int(m_rows.indexOf(item));
}

void GroupedTableModel::toggleGroup(int row)
{
    if (m_rows.value(row) >= 0)
        return;
    Group &group = m_groups[~m_rows[row]];
    if (group.items.isEmpty())
        return;
    const int last = row + int(group.items.size());
    group.open ? beginRemoveRows({}, row + 1, last) : beginInsertRows({}, row + 1, last);
    group.open = !group.open;
    m_chosenState.insert(group.title, group.open);
    layOutRows();
    group.open ? endInsertRows() : endRemoveRows();
    Q_EMIT dataChanged(index(row, 0), index(row, columnCount() - 1));
}

QList<int> GroupedTableModel::headingRows() const
{
    QList<int> rows;
    int row = 0;
    for (const Group &group : m_groups) {
        if (!group.title.isEmpty())
            rows.append(row++);
        row += group.open ? int(group.items.size()) : 0;
    }
    return rows;
}

QList<int> GroupedTableModel::items() const
{
    QList<int> all;
    for (const Group &group : m_groups)
        all += group.items;
    if (m_groups.size() > 1)
        removeRepeats(all);
    return all;
}

void GroupedTableModel::setMarks(MarkIndexPtr marks)
{
    m_marks = std::move(marks);
    if (!m_rows.isEmpty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

Cell GroupedTableModel::markCell(const Mark &mark)
{
    if (mark.isBlank())
        return {};
    constexpr std::array tones{Tone::Muted, Tone::Warning, Tone::Good, Tone::Muted};
    const QString comment = (mark.owner + u'\n' + commentText(mark)).trimmed();
    const QString state = mark.state == ReviewState::Unreviewed ? QString() : reviewStateLabel(mark.state);
    return Cell::label((comment.isEmpty() ? state : state + u" ✎"_s).trimmed(), tones.at(size_t(mark.state)), comment);
}

int GroupedTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int GroupedTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

Cell GroupedTableModel::headingCell(const Group &group) const
{
    StyledText text{group.title, {{{0, int(group.title.size())}, StyledText::Style::Strong}}};
    text.append({(group.showsCount ? u" (%1)"_s.arg(QLocale().toString(group.items.size())) : QString()) + u"     "_s});
    text.append(group.remark.content);
    return {text, group.remark.tone};
}

QVariant GroupedTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int entry = m_rows[index.row()];
    if (role == GroupOpenRole)
        return entry < 0 ? QVariant(m_groups[~entry].open) : QVariant();
    if (role != CellRole && role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    const Cell content = entry < 0 ? headingCell(m_groups[~entry]) : cell(entry, index.column());
    if (role == CellRole)
        return QVariant::fromValue(content);
    return role == Qt::AccessibleTextRole && !content.tip.isEmpty() ? content.content.text + u' ' + content.tip
                                                                    : content.content.text;
}

QVariant GroupedTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
        return {};
    if (role == WidthRole)
        return m_columns[section].width;
    if (role == Qt::AccessibleTextRole && m_columns[section].title == "!"_L1)
        return tr("Urgency");
    return role == Qt::DisplayRole || role == Qt::AccessibleTextRole ? QVariant(m_columns[section].title) : QVariant();
}

} // namespace relscope
