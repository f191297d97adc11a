#pragma once

#include "base/text.h"

#include <QColor>
#include <QPointF>
#include <QSizeF>

class QPainter;

namespace relscope {

/// Styled text that is ready to be painted in a cell, and knows where its links are.
class LaidOutText
{
public:
    LaidOutText() = default;
    virtual ~LaidOutText() = default;
    Q_DISABLE_COPY_MOVE(LaidOutText)

    virtual QSizeF size() const = 0;
    /// Whether an ellipsis stands for a part of it.
    virtual bool isCut() const = 0;
    virtual void draw(QPainter *painter, QPointF topLeft, const QColor &color) const = 0;
    virtual QString linkAt(QPointF position) const = 0;
};

/// As much of a text as one line might show.
struct LinePart {
    QString text;
    /// How far its positions are behind those of the whole text.
    int shift = 0;
    bool lacksStart = false;

    /// About `fitting` characters fit. It starts late, with an ellipsis, where `focus` would be out of sight.
    static LinePart of(const QString &whole, int fitting, TextRange focus)
    {
        const bool hidden = focus.end() > fitting * 4 / 5 && whole.size() > fitting;
        const int skipped = hidden ? int(whole.lastIndexOf(u' ', std::max(focus.start - fitting / 4, 0))) + 1 : 0;
        LinePart part{.shift = std::max(skipped - 1, 0), .lacksStart = skipped > 0};
        // No letter is narrower than a third of the average.
        part.text = whole.mid(part.shift, 3 * fitting + 3).replace(u'\n', u' ');
        if (part.lacksStart)
            part.text[0] = u'…';
        return part;
    }
};

} // namespace relscope
