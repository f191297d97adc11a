#include "parse/skeleton.h"

namespace relscope {
namespace {

/// What list markers, quotes, headings, rules and underlines are made of.
bool isStructural(char c)
{
    return (c >= '0' && c <= '9') || c == ' ' || c == '-' || c == '*' || c == '#' || c == '\t' || c == '+' || c == '>'
        || c == '.' || c == ')' || c == '=' || c == '_';
}

/// Its lines, up to the next empty one, are a definition or a paragraph depending on their every character.
bool mayDefineLink(QByteArrayView words)
{
    if (!words.startsWith('['))
        return false;
    const qsizetype close = words.indexOf(']');
    return close < 0 || words[close - 1] == '\\' || words.sliced(close).startsWith("]:");
}

bool mayOpenBlock(QByteArrayView words)
{
    return words.startsWith('<') || words.startsWith("```") || words.startsWith("~~~") || uchar(words.front()) < ' ';
}

} // namespace

QByteArray blockSkeleton(const SourceLines &lines)
{
    QByteArray skeleton;
    skeleton.reserve(qsizetype(lines.count()) * 8);
    bool inDefinition = false;
    for (int number = 1; number <= lines.count(); ++number) {
        const QByteArrayView line = lines.line(number);
        const qsizetype marks = std::ranges::find_if_not(line, isStructural) - line.begin();
        const QByteArrayView words = line.sliced(marks);
        inDefinition = !line.isEmpty() && (inDefinition || mayDefineLink(words));
        // A ">" anywhere may end a block of HTML.
        if (inDefinition || words.isEmpty() || mayOpenBlock(words) || words.contains('>'))
            skeleton.append(line).append('\n');
        else
            skeleton.append(line.first(marks)).append("x\n", 2);
    }
    return skeleton;
}

} // namespace relscope
