#include "gui/controls/messagebar.h"

#include "gui/core/taborder.h"
#include "gui/core/theme.h"
#include "present/tr.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace relscope {
namespace {

constexpr int signSize = 16;
constexpr int signMargin = 10;

} // namespace

MessageBar::MessageBar(QWidget *parent)
    : QFrame(parent)
    , m_label(new QLabel(this))
    , m_steps(new QHBoxLayout)
    , m_close(new QToolButton(this))
{
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_close->setAutoRaise(true);
    m_close->setIcon(themeIcon(u"dialog-close"_s));
    m_close->setText(tr("Dismiss"));
    m_close->setToolTip(m_close->text());
    connect(m_close, &QToolButton::clicked, this, &QWidget::hide);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(signSize + 2 * signMargin, 5, 6, 5);
    layout->addWidget(m_label, 1);
    layout->addLayout(m_steps);
    layout->addWidget(m_close);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void MessageBar::showMessage(Tone tone, const QString &text, const QList<Step> &steps)
{
    constexpr qsizetype mostLines = 6;
    const QStringList lines = text.split(u'\n');
    m_tone = tone;
    m_label->setText(lines.size() <= mostLines ? text
                                               : lines.first(mostLines - 1).join(u'\n') + u'\n'
                             + tr("…and %n more.", nullptr, int(lines.size() - mostLines + 1)));
    while (const QLayoutItem *item = m_steps->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (const Step &step : steps) {
        auto *button = new QPushButton(step.title, this);
        connect(button, &QPushButton::clicked, this, step.run);
        m_steps->addWidget(button);
    }
    if (!steps.isEmpty())
        orderTabsByLayout(window());
    setVisible(!text.isEmpty());
    update();
    if (!text.isEmpty()) {
        QAccessibleAnnouncementEvent announcement(this, m_label->text());
        QAccessible::updateAccessibility(&announcement);
    }
}

void MessageBar::setClosable(bool closable)
{
    m_close->setVisible(closable);
}

QString MessageBar::text() const
{
    return isHidden() ? QString() : m_label->text();
}

void MessageBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), toneTint(m_tone, palette()));
    const QRectF sign(signMargin, (height() - signSize) / 2.0, signSize, signSize);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toneColor(m_tone, palette()));
    painter.drawEllipse(sign);
    QFont bold = font();
    bold.setBold(true);
    bold.setPixelSize(signSize - 4);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Base));
    painter.drawText(sign, Qt::AlignCenter, m_tone == Tone::Danger || m_tone == Tone::Warning ? u"!"_s : u"i"_s);
}

} // namespace relscope
