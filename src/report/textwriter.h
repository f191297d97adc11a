#pragma once

#include "report/report.h"

namespace relscope {

struct TextStyle {
    bool color = false;
    /// Where to wrap; 0 keeps each paragraph on one line, as grep likes it.
    int width = 0;
};

QString writeText(const Report &report, TextStyle style = {});

/// `text` after `marker`, with its later lines indented as far. A width of 0 does not wrap.
QString wrapText(const QString &marker, const QString &text, int width);

/// Replaces the characters that would command a terminal or reorder text with a visible mark.
QString withoutControls(QString text);

} // namespace relscope
