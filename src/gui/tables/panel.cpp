#include "gui/tables/panel.h"

namespace relscope {

void Panel::invalidate()
{
    m_stale = !isVisible();
    if (!m_stale)
        refresh();
}

void Panel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (std::exchange(m_stale, false))
        refresh();
}

} // namespace relscope
