#include "base/tr.h"

namespace relscope {
namespace {

thread_local bool englishOnly = false;

} // namespace

InEnglish::InEnglish(bool wanted)
    : m_before(std::exchange(englishOnly, englishOnly || wanted))
{
}

InEnglish::~InEnglish()
{
    englishOnly = m_before;
}

bool InEnglish::isActive()
{
    return englishOnly;
}

QString dateText(QDate date)
{
    return date.toString(Tr::tr("yyyy-MM-dd", "the format of a date"));
}

} // namespace relscope
