#pragma once

#include "report/pagepieces.h"

#include <QTextDocument>

namespace relscope {

/// A report's pieces, dealt out to pages. A long one gets contents.
class PageLayout
{
public:
    /// All of a piece, or some lines of one that is taller than a page.
    struct Slice {
        qsizetype piece = 0;
        /// On the page.
        qreal top = 0;
        /// Within the piece.
        qreal from = 0;
        qreal to = 0;
    };
    using Page = QList<Slice>;

    /// `body` is the room on a page, in pixels.
    PageLayout(const Report &report, QSizeF body, const Progress &progress = {});

    const QList<Page> &pages() const { return m_pages; }
    const PagePiece &piece(qsizetype position) const { return m_pieces[position]; }
    /// It holds that piece until the next call.
    QTextDocument &laidOut(qsizetype position);

private:
    void deal();
    qreal roomNeededAt(qsizetype position) const;
    void addContents();
    qreal lastLineStart(qsizetype position, qreal after, qreal limit);

    QSizeF m_body;
    QList<PagePiece> m_pieces;
    QList<qreal> m_heights;
    QList<Page> m_pages;
    QTextDocument m_document;
};

} // namespace relscope
