#include "gui/detail/richview.h"

#include "gui/tables/linktableview.h"
#include "present/syntax.h"
#include "present/tr.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace relscope {
namespace {

QString styleSheetFor(const QPalette &palette, const QFont &font, bool withCode)
{
    const auto color = [&](Tone tone) { return toneColor(tone, palette).name(); };
    return u"a{color:%1;text-decoration:none} p{margin-top:0;margin-bottom:8px} "
           u"ul,ol{margin-top:0;margin-bottom:8px;-qt-list-indent:1}"
           u"code,pre{font-family:'%2'} code{background-color:%3} "
           u"pre{background-color:%3;white-space:pre-wrap;margin-top:0;margin-bottom:8px}"
           u".mark{background-color:%3} h3{margin-top:0;margin-bottom:6px} td,th{padding-right:14px}"
           u".muted{color:%4} .danger{color:%5;font-weight:600} .warning{color:%6;font-weight:600}"_s.arg(
               palette.color(QPalette::Link).name(), codeFont(font).family(),
               toneTint(Tone::Muted, palette).name(QColor::HexArgb), color(Tone::Muted), color(Tone::Danger),
               color(Tone::Warning))
        + (withCode ? syntaxStyleSheet(isDark(palette)) : QString());
}

} // namespace

RichView::RichView(Workspace &workspace, QWidget *parent)
    : QTextBrowser(parent)
    , m_workspace(workspace)
{
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setLineWrapMode(FixedPixelWidth);
    document()->setDocumentMargin(10);
    document()->setIndentWidth(22);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &url) { Q_EMIT m_workspace.linkActivated(url.toString(QUrl::FullyEncoded)); });
    connect(this, &QTextBrowser::highlighted, this,
            [this](const QUrl &url) { Q_EMIT m_workspace.linkHovered(url.toString(QUrl::FullyEncoded)); });
    connect(&workspace, &Workspace::queryChanged, this, &RichView::highlightMatches);
}

void RichView::showHtml(const QString &html, const QStringList &evidence)
{
    m_evidence = evidence;
    m_html = html;
    document()->setDefaultStyleSheet(
        styleSheetFor(palette(), font(), html.contains("<pre>"_L1) && isHighlighterReady()));
    setHtml(html);
    highlightMatches();
}

void RichView::highlightMatches()
{
    constexpr qsizetype most = 200;
    QList<QTextEdit::ExtraSelection> selections;
    for (const QString &words : std::as_const(m_evidence)) {
        QTextCharFormat format;
        format.setBackground(toneTint(Tone::Warning, palette()));
        selections.append({document()->find(words, 0, QTextDocument::FindCaseSensitively), format});
    }
    for (const TextRange &range : m_workspace.query().highlights(document()->toRawText()).mid(0, most)) {
        QTextEdit::ExtraSelection &selection =
            selections.emplace_back(QTextEdit::ExtraSelection{QTextCursor(document()), {}});
        selection.cursor.setPosition(range.start);
        selection.cursor.setPosition(range.end(), QTextCursor::KeepAnchor);
        selection.format = matchFormat(palette());
    }
    setExtraSelections(selections);
}

void RichView::resizeEvent(QResizeEvent *event)
{
    setLineWrapColumnOrWidth(std::min(viewport()->width(), readableWidth(font())));
    QTextBrowser::resizeEvent(event);
}

void RichView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_html.isEmpty())
        showHtml(m_html, m_evidence);
}

void RichView::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addLinkActions(*menu, m_workspace, anchorAt(event->pos()));
    menu->addAction(themeIcon(u"edit-copy"_s), tr("&Copy"), this, &QTextEdit::copy)
        ->setEnabled(textCursor().hasSelection());
    menu->addAction(tr("Select &All"), this, &QTextEdit::selectAll);
    menu->popup(event->globalPos());
}

} // namespace relscope
