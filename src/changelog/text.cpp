#include "changelog/text.h"

namespace relscope {

QString shortened(const QString &text, int length)
{
    QString line = text.simplified();
    if (line.size() <= length)
        return line;
    const qsizetype space = line.lastIndexOf(u' ', length - 1);
    line.truncate(space > length / 2 ? space : length - 1);
    if (!line.isEmpty() && line.back().isHighSurrogate())
        line.chop(1);
    return line + u'…';
}

QString toLabel(QStringView words)
{
    QString label;
    label.reserve(words.size());
    for (const QChar c : words) {
        if (c.isLetterOrNumber())
            label += c.toLower();
        else if (!label.isEmpty() && label.back() != u'-')
            label += u'-';
    }
    if (label.endsWith(u'-'))
        label.chop(1);
    return label;
}

} // namespace relscope
