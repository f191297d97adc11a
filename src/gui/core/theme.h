#pragma once

#include "models/cell.h"

#include <QIcon>
#include <QPalette>
#include <QTextCharFormat>

namespace relscope {

enum class Theme : quint8 { System, Light, Dark };

inline constexpr int smallestZoom = 70;
inline constexpr int largestZoom = 200;
inline constexpr int zoomStep = 10;

void applyTheme(Theme theme);
/// Sizes all text, in percent of the system's.
void applyZoom(int percent);
QPalette themePalette(bool dark);
bool isDark(const QPalette &palette);

/// For text; at least 4.5:1 on the palette's backgrounds and on the tone's own tint.
QColor toneColor(Tone tone, const QPalette &palette);
/// A translucent background of the same hue.
QColor toneTint(Tone tone, const QPalette &palette, double strength = 1);
QColor selectionTint(const QPalette &palette, bool focused);
QTextCharFormat matchFormat(const QPalette &palette);
/// The background of that format.
QColor matchTint(const QPalette &palette);
QColor hairline(const QPalette &palette);
QFont codeFont(const QFont &surrounding);
/// The most that a line of running text should take, in pixels.
int readableWidth(const QFont &font);

/// A menu's text as a plain label, also where the key is written as "(&F)".
QString withoutMnemonic(const QString &text);

/// From the desktop's theme, or else from the bundled Breeze set in the colour of the text.
QIcon themeIcon(const QString &name);

} // namespace relscope
