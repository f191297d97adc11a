#include "parse/guideparts.h"

#include "base/pattern.h"
#include "markdown/styledtext.h"
#include "parse/demands.h"
#include "parse/leadin.h"

namespace relscope {
namespace {

class SectionDivider
{
public:
    using enum GuidePart::Role;

    SectionDivider(const SourceLines &lines, bool isTitledAsList)
        : m_lines(lines)
        , m_isTitledAsList(isTitledAsList)
    {
    }

    QList<GuidePart> divide(std::span<const Block> blocks)
    {
        for (const Block &block : blocks) {
            if (block.type() == CMARK_NODE_LIST && listsChanges(block))
                addItems(block);
            else if (opensWithWarning(block))
                m_parts.append({Callout, block.firstLine, block.lastLine});
            else if (continuesPart(block))
                m_parts.last().lastLine = block.lastLine;
            else
                m_parts.append({Text, block.firstLine, block.lastLine});
            m_previous = block;
        }
        return m_parts;
    }

private:
    bool follows(GuidePart::Role role) const { return !m_parts.isEmpty() && m_parts.last().role == role; }
    QString leadIn() const { return m_previous ? leadInOf(m_lines, *m_previous) : QString(); }

    bool opensWithWarning(const Block &block) const
    {
        return (m_parts.isEmpty() || follows(Callout)) && block.type() == CMARK_NODE_BLOCK_QUOTE
            && opensCallout(m_lines.line(block.firstLine));
    }

    bool listsChanges(const Block &list) const
    {
        if (isNumberedList(list))
            return (m_inNumberedItem && cmark_node_get_list_start(list.node) > 1) || announcesChanges(leadIn());
        if (m_inNumberedItem || listsFragments(m_lines, list))
            return false;
        const QString lead = leadIn();
        return lead.isEmpty() || announcesChanges(lead) || (m_isTitledAsList && !follows(Item) && namesAKind(lead));
    }

    /// "The following flags are gone:", unlike "Do the following:".
    static bool namesAKind(const QString &lead)
    {
        static const Pattern kind = caseless(uR"(\b(?:following|these) (?!steps|commands)\w)"_s);
        return occursIn(lead, kind);
    }

    /// The code and the paragraphs of an item are often not indented.
    bool continuesPart(const Block &block) const
    {
        return follows(Text) || (follows(Item) && (m_inNumberedItem || block.type() == CMARK_NODE_CODE_BLOCK));
    }

    /// A short paragraph that only speaks of the list below it.
    bool introducesList() const
    {
        constexpr qsizetype longest = 300;
        static const Pattern pointsDown = caseless(uR"(\A(?:the following|these) |\bbelow\b|:\**\z)"_s);
        if (!follows(Text) || m_previous->type() != CMARK_NODE_PARAGRAPH)
            return false;
        const QString text = m_lines.block(m_previous->firstLine, m_previous->lastLine);
        return text.size() < longest && occursIn(text, pointsDown);
    }

    void addItems(const Block &list)
    {
        constexpr int longestLead = 300;
        QString lead = follows(Item) ? QString() : leadIn().right(longestLead);
        if (introducesList()) {
            lead = plainText(m_lines.block(m_previous->firstLine, m_previous->lastLine));
            if (GuidePart &text = m_parts.last(); text.firstLine == m_previous->firstLine)
                m_parts.removeLast();
            else
                text.lastLine = m_lines.lastFilled(text.firstLine, m_previous->firstLine - 1);
            // One sentence is only the context of the items, but more may say something of their own.
            if (lead.contains(". "_L1))
                m_parts.append({LeadIn, m_previous->firstLine, m_previous->lastLine});
        }
        for (const Block &item : list.children(m_lines))
            m_parts.append({Item, item.firstLine, item.lastLine, lead});
        m_inNumberedItem = isNumberedList(list);
    }

    const SourceLines &m_lines;
    bool m_isTitledAsList;
    bool m_inNumberedItem = false;
    std::optional<Block> m_previous;
    QList<GuidePart> m_parts;
};

} // namespace

QList<GuidePart> partsOfSection(const SourceLines &lines, std::span<const Block> blocks, bool isTitledAsList)
{
    return SectionDivider(lines, isTitledAsList).divide(blocks);
}

} // namespace relscope
