#include "parse/leadin.h"

#include "base/pattern.h"
#include "markdown/styledtext.h"

namespace relscope {

QString leadInOf(const SourceLines &lines, const Block &block)
{
    if (block.type() != CMARK_NODE_PARAGRAPH || !lines.line(block.lastLine).trimmed().right(3).contains(':'))
        return {};
    const QString text = plainText(lines.block(block.firstLine, block.lastLine));
    return text.endsWith(u':') ? text : QString();
}

bool announcesChanges(const QString &leadIn)
{
    constexpr qsizetype reach = 200;
    static const Pattern changes = caseless(
        uR"(\b(?:changes|features|fixes|improvements|highlights|deprecations|incompatibilities|issues|notes|what.s new)\b(?:[^.]|\.\w)*\z)"_s);
    static const Pattern procedure = caseless(uR"(\b(?:steps|make (?:the following|these) changes)\b)"_s);
    const QString end = leadIn.right(reach);
    return occursIn(end, changes) && !occursIn(end, procedure);
}

bool listsFragments(const SourceLines &lines, const Block &list)
{
    constexpr qsizetype longest = 300;
    static const Pattern fragment(
        uR"(\A(?:\S++|\[[^\]]++\](?:\([^)]*+\)|\[\w*+\])|`++[^`]++`++(?: ++\S++){0,4}(?<!\.)|(?:[Ww]hen|[Ii]f) [^,]++)\s*+\z)"_s);
    return std::ranges::all_of(list.children(lines), [&lines](const Block &item) {
        return item.firstLine == item.lastLine && lines.line(item.firstLine).size() <= longest
            && occursIn(lines.item(item.firstLine, item.lastLine), fragment);
    });
}

bool isNumberedList(const Block &list)
{
    return cmark_node_get_list_type(list.node) == CMARK_ORDERED_LIST;
}

} // namespace relscope
