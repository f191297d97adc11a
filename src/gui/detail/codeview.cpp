#include "gui/detail/codeview.h"

#include "gui/core/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace relscope {
namespace {

/// Wrapping a line takes more than linear time.
QString withShortLines(const QString &text)
{
    constexpr qsizetype longest = 10000;
    QStringList lines = text.split(u'\n');
    for (QString &line : lines) {
        if (line.size() > longest)
            line = line.first(longest) + u'…';
    }
    return lines.join(u'\n');
}

} // namespace

QList<QTextLayout::FormatRange> syntaxFormats(const SyntaxLine &spans, const QPalette &palette)
{
    QList<QTextLayout::FormatRange> formats;
    for (const SyntaxSpan &span : spans) {
        QTextCharFormat format;
        format.setForeground(QColor::fromRgb(syntaxColor(span.style, isDark(palette))));
        format.setFontWeight(span.bold ? QFont::Bold : QFont::Normal);
        format.setFontItalic(span.italic);
        formats.append({span.range.start, span.range.length, format});
    }
    return formats;
}

CodeView::CodeView(QWidget *parent)
    : QPlainTextEdit(parent)
    , m_gutter(new QWidget(this))
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    // The family alone, so that the size follows the zoom.
    QFont fixed;
    fixed.setFamilies(codeFont(font()).families());
    setFont(fixed);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &CodeView::colorVisibleLines);
}

void CodeView::showCode(const QString &text, int firstLine, const QString &language)
{
    m_firstLine = firstLine;
    if (text != m_text) {
        m_text = text;
        m_syntax.clear();
        setPlainText(withShortLines(text).replace(QChar::ParagraphSeparator, u' '));
        m_highlighting.start([text, language](const Progress &) { return highlightLines(text.split(u'\n'), language); },
                             [this](const QList<SyntaxLine> &syntax) {
                                 m_syntax = syntax;
                                 colorVisibleLines();
                             });
    }
    placeGutter();
}

void CodeView::markLines(int firstLine, int lastLine)
{
    m_marked = {firstLine, lastLine};
    tintMarkedLines();
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(firstLine - m_firstLine, 0, blockCount() - 1))));
    centerCursor();
    colorVisibleLines();
}

void CodeView::tintMarkedLines()
{
    QTextEdit::ExtraSelection mark;
    mark.cursor = QTextCursor(document()->findBlockByNumber(m_marked.first - m_firstLine));
    const QTextBlock last = document()->findBlockByNumber(m_marked.second - m_firstLine);
    if (m_marked.first >= m_firstLine && last.isValid())
        mark.cursor.setPosition(std::min(last.position() + last.length(), document()->characterCount() - 1),
                                QTextCursor::KeepAnchor);
    mark.format.setBackground(toneTint(Tone::Warning, palette(), 1.2));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(mark.cursor.hasSelection() ? QList{mark} : QList<QTextEdit::ExtraSelection>());
    m_gutter->update();
}

void CodeView::colorVisibleLines()
{
    if (m_syntax.isEmpty())
        return;
    QTextBlock block = firstVisibleBlock();
    for (int left = viewport()->height() / fontMetrics().height() + 2; left > 0 && block.isValid();
         --left, block = block.next()) {
        if (block.userState() == m_generation)
            continue;
        block.setUserState(m_generation);
        block.layout()->setFormats(syntaxFormats(m_syntax.value(block.blockNumber()), palette()));
        document()->markContentsDirty(block.position(), block.length());
    }
}

void CodeView::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(m_firstLine + blockCount())) + 18;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
    centerCursor();
    colorVisibleLines();
}

void CodeView::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        placeGutter();
    if (event->type() == QEvent::PaletteChange) {
        ++m_generation;
        tintMarkedLines();
        colorVisibleLines();
    }
}

bool CodeView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().alternateBase());
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && !m_text.isEmpty(); block = block.next()) {
        const QRectF box = blockBoundingGeometry(block).translated(contentOffset());
        if (box.top() > height())
            break;
        const int number = m_firstLine + block.blockNumber();
        const bool marked = m_marked.first <= number && number <= m_marked.second;
        if (marked)
            painter.fillRect(QRectF(m_gutter->width() - 3, box.top(), 3, box.height()),
                             toneColor(Tone::Warning, palette()));
        painter.setPen(toneColor(marked ? Tone::Plain : Tone::Muted, palette()));
        painter.drawText(QRectF(0, box.top(), m_gutter->width() - 9, fontMetrics().height()), Qt::AlignRight,
                         QString::number(number));
    }
}

} // namespace relscope
