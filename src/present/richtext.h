#pragma once

#include "markdown/styledtext.h"
#include "present/links.h"

namespace relscope {

class MarkdownTree;

/// Shows Markdown from a changelog without trusting it: no HTML, no images, and no link but what the policy allows.
/// Bare addresses, #123, @name and CVE ids become links, except in code.
class RichText
{
public:
    /// Anchors lead somewhere only in the window; a report shows their text.
    enum class Anchors : quint8 { Keep, Drop };

    explicit RichText(Linker linker, Anchors anchors = Anchors::Drop)
        : m_linker(std::move(linker))
        , m_anchors(anchors)
    {
    }

    /// Each label becomes a link wherever it stands whole, in code spans too.
    void setNameLinks(const QList<Link> &names) { m_names = names; }

    StyledText styled(QStringView markdown) const;
    /// If `highlights`, code blocks carry the classes of syntaxStyleSheet().
    QString html(QStringView markdown, bool highlights = true) const;
    /// The same, without the paragraph around text that is only one.
    QString inlineHtml(QStringView markdown) const;
    /// Markdown that GitHub renders as it is shown here, and that notifies nobody and leaves no backlink.
    QString safeMarkdown(QStringView markdown) const;

private:
    MarkdownTree safeTree(QStringView markdown) const;

    Linker m_linker;
    Anchors m_anchors;
    QList<Link> m_names;
};

/// "[label](url)" with the label escaped; just the label when there is no address.
QString markdownLink(const QString &label, const QString &url);
/// Text as a code span, whatever backticks it has.
QString markdownCode(const QString &text);

/// A note's Markdown without its credits, with the label of its parents in front.
QString displayMarkdown(const Note &note);

} // namespace relscope
