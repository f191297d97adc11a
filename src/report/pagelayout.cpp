#include "report/pagelayout.h"

#include "base/pattern.h"
#include "present/tr.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

namespace relscope {
namespace {

bool staysWithNext(const PagePiece &piece)
{
    return piece.role == PagePiece::Role::Heading || piece.role == PagePiece::Role::TableHead;
}

/// A line may end at any hyphen or slash, which would tear "--log-dir" apart. A word joiner forbids that. Words that
/// may be longer than a line are left to break there.
QString withWordsJoined(const QString &html)
{
    static const Pattern word(uR"(<[^>]*+>(*SKIP)(*FAIL)|(?<![^\s>])(?=[^\s<]*[-/])[^\s<]{2,64}+(?![^\s<]))"_s);
    static const Pattern seam(uR"((?<=[-/])(?=.))"_s);
    QString joined;
    qsizetype done = 0;
    for (const auto &match : word.globalMatch(html)) {
        joined += html.sliced(done, match.capturedStart() - done) + seam.replaceIn(match.captured(), u"\u2060"_s);
        done = match.capturedEnd();
    }
    return joined + html.sliced(done);
}

} // namespace

PageLayout::PageLayout(const Report &report, QSizeF body, const Progress &progress)
    : m_body(body)
    , m_pieces(pagePiecesOf(report, int(body.width()), progress))
{
    constexpr qsizetype mostPagesWithoutContents = 4;
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    m_document.setUndoRedoEnabled(false);
    m_document.setDefaultFont(pageFont());
    m_document.setDefaultStyleSheet(pageStyleSheet());
    m_document.setDefaultTextOption(option);
    m_document.setDocumentMargin(0);
    m_document.setIndentWidth(18);
    m_document.setTextWidth(body.width());
    for (qsizetype position = 0; position < m_pieces.size(); ++position) {
        if (progress.isCancelled())
            return;
        progress.report(int(position), int(2 * m_pieces.size()));
        m_heights.append(laidOut(position).size().height());
    }
    deal();
    if (m_pages.size() > mostPagesWithoutContents)
        addContents();
}

QTextDocument &PageLayout::laidOut(qsizetype position)
{
    m_document.setHtml(withWordsJoined(m_pieces.at(position).html));
    return m_document;
}

/// With the headings before it, a piece needs all of its height, or a few lines if it has to be cut anyway.
qreal PageLayout::roomNeededAt(qsizetype position) const
{
    constexpr qreal fewLines = 100;
    qreal room = 0;
    for (; position + 1 < m_pieces.size() && staysWithNext(m_pieces[position]); ++position)
        room += m_pieces[position].gap + m_heights[position];
    const qreal whole = room + m_pieces[position].gap + m_heights[position];
    return (room > 0 ? whole : m_heights[position]) > m_body.height() ? room + fewLines : whole;
}

qreal PageLayout::lastLineStart(qsizetype position, qreal after, qreal limit)
{
    const QTextDocument &document = laidOut(position);
    qreal last = after;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const qreal top = document.documentLayout()->blockBoundingRect(block).top();
        for (int line = 0; line < block.layout()->lineCount(); ++line) {
            const qreal start = top + block.layout()->lineAt(line).y();
            last = start <= limit ? std::max(last, start) : last;
        }
    }
    return last > after ? last : limit;
}

void PageLayout::deal()
{
    m_pages = {{}};
    qreal y = 0;
    qsizetype tableHead = 0;
    for (qsizetype position = 0; position < m_pieces.size(); ++position) {
        const PagePiece &next = m_pieces.at(position);
        const qreal height = m_heights.at(position);
        tableHead = next.role == PagePiece::Role::TableHead ? position : tableHead;
        if (y > 0 && (staysWithNext(next) || !staysWithNext(m_pieces.at(position - 1)))
            && y + roomNeededAt(position) > m_body.height()) {
            m_pages.emplace_back();
            y = next.role == PagePiece::Role::TableRow ? m_heights.at(tableHead) : 0;
            if (y > 0)
                m_pages.last().append({tableHead, 0, 0, y});
        }
        y += y > 0 ? next.gap : 0;
        qreal from = 0;
        while (y + height - from > m_body.height()) {
            const qreal to = lastLineStart(position, from, from + m_body.height() - y);
            m_pages.last().append({position, y, std::exchange(from, to), to});
            m_pages.emplace_back();
            y = 0;
        }
        m_pages.last().append({position, y, from, height});
        y += height - from;
    }
}

void PageLayout::addContents()
{
    const auto isListed = [](const PagePiece &each) { return !each.section.isEmpty(); };
    const qsizetype start = std::ranges::find_if(std::as_const(m_pieces), isListed) - m_pieces.cbegin();
    QList<PagePiece> contents{sectionPiece(Tr::tr("Contents"))};
    for (const PagePiece &each : std::as_const(m_pieces) | std::views::filter(isListed))
        contents.append(contentsPiece(each.section, 0));
    if (contents.size() <= 2)
        return;
    m_pieces = m_pieces.first(start) + contents + m_pieces.sliced(start);
    for (qsizetype position = start; position < start + contents.size(); ++position)
        m_heights.insert(position, laidOut(position).size().height());
    deal();
    qsizetype line = start;
    for (int page = 0; page < m_pages.size(); ++page) {
        for (const Slice &slice : m_pages.at(page)) {
            if (const QString section = m_pieces.at(slice.piece).section; !section.isEmpty() && slice.from == 0)
                m_pieces[++line] = contentsPiece(section, page + 1);
        }
    }
}

} // namespace relscope
