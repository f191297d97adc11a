#include "present/tr.h"

namespace relscope {

QString dateText(QDate date)
{
    return date.toString(Tr::tr("yyyy-MM-dd", "the format of a date"));
}

} // namespace relscope
