#pragma once

#include <QList>

namespace relscope {

/// For what is kept as long as its changelog. Unlike squeeze(), it always moves to a block of the right size:
/// mimalloc's realloc() keeps one that is up to twice as large.
template <typename T>
void shrinkToFit(QList<T> &values)
{
    if (values.capacity() > values.size() + (values.size() / 8))
        values = QList<T>(std::make_move_iterator(values.begin()), std::make_move_iterator(values.end()));
}

} // namespace relscope
