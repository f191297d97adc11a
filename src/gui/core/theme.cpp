#include "gui/core/theme.h"

#include "base/pattern.h"
#include "present/tr.h"

#include <BreezeIcons>

#include <QApplication>
#include <QFontDatabase>
#include <QFontMetrics>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleHints>
#include <QToolTip>

namespace relscope {
namespace {

QColor withAlpha(QColor color, double alpha)
{
    color.setAlphaF(float(alpha));
    return color;
}

/// Breeze's action icons are dark shapes. Without KDE's icon engine, nothing else recolours them for a dark theme.
class TintedIconEngine : public QIconEngine
{
public:
    explicit TintedIconEngine(const QString &path)
        : m_path(path)
    {
    }

    QIconEngine *clone() const override { return new TintedIconEngine(m_path); }
    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        return scaledPixmap(size, mode, state, 1);
    }

    QPixmap scaledPixmap(const QSize &size, QIcon::Mode mode, QIcon::State, qreal scale) override
    {
        const QColor color = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
        const QString key = u"%1 %2 %3 %4 %5"_s.arg(m_path, color.name(QColor::HexArgb), QString::number(size.width()),
                                                    QString::number(size.height()), QString::number(scale));
        // The file is read only here, so an icon in a menu that nobody opens costs nothing.
        QPixmap shape;
        if (QPixmapCache::find(key, &shape))
            return shape;
        shape = QIcon(m_path).pixmap(size, scale);
        if (!shape.isNull()) {
            QPainter painter(&shape);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(shape.rect(), color);
        }
        QPixmapCache::insert(key, shape);
        return shape;
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, scaledPixmap(rect.size(), mode, state, painter->device()->devicePixelRatio()));
    }

private:
    QString m_path;
};

/// On a dark palette Fusion draws a check box's frame darker still, which leaves nothing to see.
class ClearFusion : public QProxyStyle
{
public:
    ClearFusion()
        : QProxyStyle(u"fusion"_s)
    {
    }

    // Qt's own icons are black in every theme.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const override
    {
        if (icon == SP_LineEditClearButton || icon == SP_CommandLink)
            return themeIcon(icon == SP_CommandLink ? u"go-next"_s : u"edit-clear"_s);
        return QProxyStyle::standardIcon(icon, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if ((element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) && isDark(option->palette)) {
            painter->save();
            painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
            painter->setBrush(Qt::NoBrush);
            painter->setRenderHint(QPainter::Antialiasing, element == PE_IndicatorRadioButton);
            if (element == PE_IndicatorRadioButton)
                painter->drawEllipse(QRectF(option->rect).adjusted(1, 1, -1, -1));
            else
                painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

} // namespace

QPalette themePalette(bool dark)
{
    const auto pick = [dark](QRgb light, QRgb night) { return QColor(dark ? night : light); };
    QPalette palette(pick(0xf7f8f9, 0x31353b), pick(0xf0f1f3, 0x272a2f));
    const QColor text = pick(0x1f2328, 0xe6e9ed);
    const QColor muted = pick(0x57606a, 0xa9b1bb);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x9aa1a9, 0x70777f));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1c1e22));
    palette.setColor(QPalette::AlternateBase, pick(0xf5f6f8, 0x24272c));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x31353b));
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Highlight, pick(0x1f6ad1, 0x2f6fc9));
    palette.setColor(QPalette::Accent, pick(0x1f6ad1, 0x4f92f0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x0a56bd, 0x9cc7ff));
    palette.setColor(QPalette::LinkVisited, palette.color(QPalette::Link));
    return palette;
}

void applyTheme(Theme theme)
{
    QStyleHints *hints = QGuiApplication::styleHints();
    hints->setColorScheme(theme == Theme::System     ? Qt::ColorScheme::Unknown
                              : theme == Theme::Dark ? Qt::ColorScheme::Dark
                                                     : Qt::ColorScheme::Light);
    // A desktop's own style brings its own colours. Fusion is Qt's stand-in where there is none.
    static const bool isFusion = [] {
        const bool fusion = QApplication::style()->name() == "fusion"_L1;
        if (fusion)
            QApplication::setStyle(new ClearFusion);
        return fusion;
    }();
    const bool desktopDecides = theme == Theme::System && !isFusion;
    const bool dark = theme == Theme::Dark || (theme == Theme::System && hints->colorScheme() == Qt::ColorScheme::Dark);
    QApplication::setPalette(desktopDecides ? QPalette() : themePalette(dark));
    QToolTip::setPalette(QApplication::palette());
}

void applyZoom(int percent)
{
    static const QFont system = QApplication::font();
    QFont font = system;
    font.setPointSizeF(system.pointSizeF() * percent / 100);
    if (font != QApplication::font()) {
        QApplication::setFont(font);
        QToolTip::setFont(font);
    }
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

QColor toneColor(Tone tone, const QPalette &palette)
{
    const bool dark = isDark(palette);
    switch (tone) {
    case Tone::Muted:
        return dark ? 0xbdc5ce : 0x535b65;
    case Tone::Danger:
        return dark ? 0xffa198 : 0xb01823;
    case Tone::Warning:
        return dark ? 0xecc060 : 0x7d4e00;
    case Tone::Good:
        return dark ? 0x72d68a : 0x11642b;
    case Tone::Info:
        return dark ? 0x8fc0ff : 0x0a53b5;
    case Tone::Plain:
        break;
    }
    return palette.color(QPalette::Active, QPalette::Text);
}

QColor toneTint(Tone tone, const QPalette &palette, double strength)
{
    constexpr std::array<QRgb, 6> hues{0x808890, 0x808890, 0xf0443a, 0xeaa400, 0x2eb04c, 0x2f81f7};
    return withAlpha(hues.at(size_t(tone)), strength * (isDark(palette) ? 0.16 : 0.13));
}

QColor selectionTint(const QPalette &palette, bool focused)
{
    return withAlpha(palette.color(QPalette::Active, QPalette::Accent),
                     (focused ? 0.19 : 0.12) * (isDark(palette) ? 1.3 : 1));
}

QColor matchTint(const QPalette &palette)
{
    return isDark(palette) ? 0x6b5900 : 0xffe380;
}

QTextCharFormat matchFormat(const QPalette &palette)
{
    // With its own ink, since no tint that stands out leaves links and muted text readable on it.
    QTextCharFormat format;
    format.setBackground(matchTint(palette));
    format.setForeground(palette.color(QPalette::Active, QPalette::Text));
    return format;
}

QColor hairline(const QPalette &palette)
{
    return withAlpha(palette.color(QPalette::Active, QPalette::Text), 0.13);
}

int readableWidth(const QFont &font)
{
    constexpr int characters = 100;
    return characters * QFontMetrics(font).averageCharWidth();
}

QFont codeFont(const QFont &surrounding)
{
    static const QStringList families = QFontDatabase::systemFont(QFontDatabase::FixedFont).families();
    QFont font = surrounding;
    font.setFamilies(families);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(surrounding.pointSizeF() * 0.94);
    return font;
}

QString withoutMnemonic(const QString &text)
{
    static const Pattern mnemonic(uR"(\(&.\)|&|…)"_s);
    return mnemonic.removeFrom(text);
}

QIcon themeIcon(const QString &name)
{
    static const bool desktopHasIcons = [] {
        const bool has = QIcon::themeName() != "hicolor"_L1 && QIcon::hasThemeIcon(u"document-open"_s);
        BreezeIcons::initIcons();
        return has;
    }();
    if (desktopHasIcons && QIcon::hasThemeIcon(name))
        return QIcon::fromTheme(name);
    return QIcon(new TintedIconEngine(u":/icons/breeze/actions/16/%1.svg"_s.arg(name)));
}

} // namespace relscope
