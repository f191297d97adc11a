#include "gui/controls/focusring.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPainter>

namespace relscope {

FocusRing::FocusRing(QWidget *window)
    : QWidget(window)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(qApp, &QApplication::focusChanged, this, &FocusRing::follow);
}

void FocusRing::follow(QWidget *before, QWidget *now)
{
    if (before)
        before->removeEventFilter(this);
    const bool showsItself =
        qobject_cast<QAbstractButton *>(now) || qobject_cast<QLineEdit *>(now) || qobject_cast<QComboBox *>(now);
    const bool byKeyboard =
        window()->testAttribute(Qt::WA_KeyboardFocusChange) && QApplication::mouseButtons() == Qt::NoButton;
    setVisible(now && now->window() == window() && byKeyboard && !showsItself);
    if (isVisible()) {
        now->installEventFilter(this);
        cover(now);
    }
}

void FocusRing::cover(const QWidget *widget)
{
    // A widget in a scroll area is larger than what shows of it.
    setGeometry(QRect(widget->mapTo(window(), QPoint()), widget->size().boundedTo(widget->parentWidget()->size())));
    setMask(QRegion(rect()) - rect().adjusted(2, 2, -2, -2));
    raise();
}

bool FocusRing::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        cover(qobject_cast<QWidget *>(watched));
    return QWidget::eventFilter(watched, event);
}

void FocusRing::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), palette().color(QPalette::Active, QPalette::Accent));
}

} // namespace relscope
