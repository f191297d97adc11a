#include "models/diffmodel.h"

#include "present/tr.h"

namespace relscope {

void DiffModel::setRows(QList<DiffRow> rows, DiffMode mode, const QStringList &versions)
{
    beginResetModel();
    m_rows = std::move(rows);
    m_mode = mode;
    m_versions = versions;
    layOut();
    endResetModel();
}

void DiffModel::setFolding(bool folding)
{
    beginResetModel();
    m_folding = folding;
    layOut();
    endResetModel();
}

void DiffModel::layOut()
{
    constexpr int shortestFold = 3;
    const int context = showsSource(m_mode) ? 3 : 0;
    const auto isEqual = [this](int row) {
        return row < m_rows.size() && !m_rows.at(row).isDifference() && m_rows.at(row).heading.isEmpty();
    };
    m_shown.clear();
    for (int start = 0; start < m_rows.size();) {
        int end = start + 1;
        while (isEqual(start) && isEqual(end))
            ++end;
        const int hidden = end - start - 2 * context;
        for (int row = start; row < end; ++row) {
            const bool folds = m_folding && hidden >= shortestFold && row == start + context;
            m_shown.append({row, folds ? hidden : 0});
            row += folds ? hidden - 1 : 0;
        }
        start = end;
    }
}

void DiffModel::unfold(int row)
{
    const Shown fold = m_shown[row];
    if (fold.folded == 0)
        return;
    beginRemoveRows({}, row, row);
    m_shown.remove(row);
    endRemoveRows();
    beginInsertRows({}, row, row + fold.folded - 1);
    m_shown.insert(row, fold.folded, {});
    for (int i = 0; i < fold.folded; ++i)
        m_shown[row + i] = {fold.first + i, 0};
    endInsertRows();
}

const DiffSide *DiffModel::side(const QModelIndex &index) const
{
    if (!index.isValid() || spans(index.row()))
        return nullptr;
    const auto &sides = diffRow(index.row()).sides;
    const auto &chosen =
        m_mode == DiffMode::UnifiedSource ? sides.at(sides[1] ? 1 : 0) : sides.at(size_t(index.column()));
    return chosen ? &*chosen : nullptr;
}

bool DiffModel::startsDifference(int row) const
{
    if (!diffRow(row).isDifference())
        return false;
    // Each reworded note is worth a stop; a run of added or removed ones is read as one.
    const AlignedRow::State state = diffRow(row).state;
    if (!showsSource(m_mode))
        return row == 0 || state == AlignedRow::State::Changed || diffRow(row - 1).state != state;
    return row == 0 || !diffRow(row - 1).isDifference();
}

int DiffModel::nextDifference(int row, bool forwards) const
{
    const int step = forwards ? 1 : -1;
    for (row += step; row >= 0 && row < m_shown.size(); row += step) {
        if (startsDifference(row))
            return row;
    }
    return -1;
}

qsizetype DiffModel::count(AlignedRow::State state) const
{
    return std::ranges::count_if(m_rows,
                                 [state](const DiffRow &row) { return row.state == state && row.heading.isEmpty(); });
}

int DiffModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_shown.size());
}

int DiffModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_mode == DiffMode::UnifiedSource ? 1 : 2;
}

QVariant DiffModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    if (const int folded = foldedCount(index.row()); folded > 0)
        return showsNotes(m_mode)        ? tr("Show %Ln equal note(s)", nullptr, folded)
            : m_mode == DiffMode::Offers ? tr("Show %Ln unchanged name(s)", nullptr, folded)
                                         : tr("Show %Ln equal line(s)", nullptr, folded);
    const DiffSide *shown = side(index);
    if (!shown)
        return diffRow(index.row()).heading;
    const std::array forms{tr("Equal: %1"), m_mode == DiffMode::Offers ? tr("Changed: %1") : tr("Reworded: %1"),
                           tr("Removed: %1"), tr("Added: %1")};
    return role == Qt::DisplayRole ? shown->content.text
                                   : forms.at(size_t(diffRow(index.row()).state)).arg(shown->content.text);
}

QVariant DiffModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return m_mode == DiffMode::UnifiedSource ? m_versions.join(u" → "_s) : m_versions.value(section);
}

} // namespace relscope
