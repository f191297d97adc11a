#include "inventory/userfile.h"

#include "base/literals.h"

namespace relscope {
namespace {

/// How far up or down a search for context goes, which keeps a huge file linear.
constexpr int farthestContext = 400;

QByteArrayView withoutComment(QByteArrayView line)
{
    const QByteArrayView content = line.trimmed();
    if (content.startsWith("//") || content.startsWith(';'))
        return {};
    if (!line.contains('#'))
        return line;
    char quote = 0;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const char c = line[i];
        const bool startsWord = i == 0 || !std::isalnum(uchar(line[i - 1]));
        if (c == '\\')
            ++i;
        else if (quote != 0)
            quote = c == quote ? '\0' : quote;
        else if (c == '"' || (c == '\'' && startsWord))
            quote = c;
        else if (c == '#' && (i == 0 || line[i - 1] == ' ' || line[i - 1] == '\t'))
            return line.first(i);
    }
    return line;
}

/// Blanks Helm's {{/* … */}}, which can span lines.
void blankTemplateComments(QByteArray &text)
{
    for (qsizetype start = text.indexOf("/*"); start >= 0; start = text.indexOf("/*", start + 2)) {
        const QByteArrayView before = QByteArrayView(text).first(start);
        if (!before.endsWith("{{") && !before.endsWith("{{- "))
            continue;
        const qsizetype end = text.indexOf("*/", start);
        if (end < 0)
            return;
        std::replace_if(text.begin() + start, text.begin() + end, [](char c) { return c != '\n'; }, ' ');
    }
}

} // namespace

QByteArrayView bareValue(QByteArrayView value)
{
    const auto isWrapping = [](char c) { return QByteArrayView("\"'[]{}, \t\r").contains(c); };
    while (!value.isEmpty() && isWrapping(value.front()))
        value = value.sliced(1);
    while (!value.isEmpty() && isWrapping(value.back()))
        value.chop(1);
    return value;
}

UserFile::UserFile(QString path, QByteArray text)
    : m_path(std::move(path))
    , m_text(std::move(text))
{
    blankTemplateComments(m_text);
    for (QByteArrayView rest(m_text); !rest.isEmpty();) {
        const qsizetype end = rest.indexOf('\n');
        m_lines.append(withoutComment(end < 0 ? rest : rest.first(end)));
        rest = end < 0 ? QByteArrayView() : rest.sliced(end + 1);
    }
}

bool UserFile::mentions(const QByteArray &text) const
{
    const auto known = m_mentions.constFind(text);
    return known == m_mentions.cend() ? *m_mentions.insert(text, m_text.contains(text)) : *known;
}

int UserFile::depth(int number) const
{
    const QByteArrayView text = line(number);
    int column = 0;
    while (column < text.size()
           && (text[column] == ' ' || text[column] == '\t' || text.sliced(column).startsWith("- ")))
        ++column;
    return text.sliced(column).trimmed().isEmpty() || text.sliced(column).startsWith("{{") ? -1 : column;
}

bool UserFile::startsItem(int number) const
{
    return line(number).trimmed().startsWith("- ");
}

UserFile::Entry UserFile::entry(int number) const
{
    const QByteArrayView content = line(number).sliced(std::max(depth(number), 0)).trimmed();
    const qsizetype colon = content.endsWith(':') && !content.contains(": ")
        ? content.size() - 1
        : content.left(farthestContext).indexOf(": ");
    if (colon <= 0 || content.first(colon).contains(' '))
        return {{}, bareValue(content)};
    return {bareValue(content.first(colon)), bareValue(content.sliced(colon + 1))};
}

QList<int> UserFile::ancestors(int number) const
{
    QList<int> found;
    int inner = depth(number);
    for (int above = number - 1;
         above >= std::max(number - farthestContext, 0) && inner > 0 && !line(above).startsWith("---"); --above) {
        if (const int outer = depth(above); outer >= 0 && outer < inner) {
            found.append(above);
            inner = outer;
        }
    }
    return found;
}

std::pair<int, int> UserFile::extent(int number) const
{
    const int own = depth(number);
    const auto isOutside = [&](int other) {
        return other < 0 || other >= lineCount() || std::abs(other - number) >= farthestContext
            || line(other).startsWith("---") || (depth(other) >= 0 && depth(other) < own);
    };
    const auto opensItem = [&](int other) { return depth(other) == own && startsItem(other); };
    int first = number;
    while (!opensItem(first) && !isOutside(first - 1))
        --first;
    int last = number;
    while (!isOutside(last + 1) && !opensItem(last + 1))
        ++last;
    return {first, last};
}

int UserFile::sibling(int number, QByteArrayView key) const
{
    const int own = depth(number);
    for (const int step : {-1, 1}) {
        for (int other = number; other >= 0 && other < lineCount() && std::abs(other - number) < farthestContext;
             other += step) {
            const int column = depth(other);
            const bool boundary = column == own && startsItem(other);
            if (line(other).startsWith("---") || (column >= 0 && column < own)
                || (boundary && step > 0 && other != number))
                break;
            if (column == own && entry(other).key == key)
                return other;
            if (boundary && step < 0)
                break;
        }
    }
    return -1;
}

} // namespace relscope
