#include "gui/core/taborder.h"

#include <QLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace relscope {
namespace {

void collectTabStops(QWidget *widget, QWidgetList &stops);

void collectTabStops(const QLayout *layout, QWidgetList &stops)
{
    for (int i = 0; layout && i < layout->count(); ++i) {
        collectTabStops(layout->itemAt(i)->widget(), stops);
        collectTabStops(layout->itemAt(i)->layout(), stops);
    }
}

void collectTabStops(QWidget *widget, QWidgetList &stops)
{
    if (!widget)
        return;
    if (auto *tabs = qobject_cast<QTabWidget *>(widget)) {
        // Left in the chain, it would send the focus back to its bar for ever.
        tabs->setFocusProxy(nullptr);
        tabs->setFocusPolicy(Qt::NoFocus);
        stops.append(tabs->tabBar());

        for (int i = 0; i < tabs->count(); ++i)
            collectTabStops(tabs->widget(i), stops);
    } else if (const auto *splitter = qobject_cast<QSplitter *>(widget)) {
        for (int i = 0; i < splitter->count(); ++i)
            collectTabStops(splitter->widget(i), stops);
    } else if (const auto *area = qobject_cast<QScrollArea *>(widget)) {
        collectTabStops(area->widget(), stops);
    } else if (widget->focusPolicy() & Qt::TabFocus) {
        stops.append(widget);
    } else {
        collectTabStops(widget->layout(), stops);
    }
}

} // namespace

void orderTabsByLayout(QWidget *window)
{
    QWidgetList stops;
    collectTabStops(window->layout(), stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops.at(i - 1), stops.at(i));
}

} // namespace relscope
