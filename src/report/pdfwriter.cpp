#include "report/pdfwriter.h"

#include "present/tr.h"
#include "report/pagelayout.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace relscope {
namespace {

/// Pages are laid out at this resolution whatever the device's, so that a printout and a PDF are alike.
constexpr qreal layoutDpi = 96;
constexpr qreal footerHeight = 30;

void paintSlice(QPainter &painter, PageLayout &layout, const PageLayout::Slice &slice, qreal width)
{
    if (const PagePiece &piece = layout.piece(slice.piece); piece.role == PagePiece::Role::Step && slice.top > 0) {
        painter.setPen(QPen(QColor(0xc8, 0xcc, 0xd1), 0.5));
        painter.drawLine(QLineF(0, 0, width, 0).translated(0, slice.top - (piece.gap / 2.0)));
    }
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    context.clip = QRectF(0, slice.from, width, slice.to - slice.from);
    painter.save();
    painter.translate(0, slice.top - slice.from);
    painter.setClipRect(context.clip);
    layout.laidOut(slice.piece).documentLayout()->draw(&painter, context);
    painter.restore();
}

} // namespace

Paper usualPaper()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? Paper::Letter : Paper::A4;
}

bool paintPages(const Report &report, QPagedPaintDevice &device, const Progress &progress)
{
    device.setPageMargins({15, 14, 15, 10}, QPageLayout::Millimeter);
    const qreal scale = device.logicalDpiX() / layoutDpi;
    const QSizeF body(device.width() / scale, device.height() / scale - footerHeight);
    PageLayout layout(report, body, progress);

    QPainter painter;
    if (progress.isCancelled() || !painter.begin(&device))
        return false;
    painter.scale(scale, scale);
    QFont font = pageFont();
    font.setPixelSize(10);
    const int pages = int(layout.pages().size());
    for (int page = 0; page < pages && !progress.isCancelled(); ++page) {
        progress.report(pages + page, 2 * pages);
        if (page > 0)
            device.newPage();
        for (const PageLayout::Slice &slice : layout.pages().at(page))
            paintSlice(painter, layout, slice, body.width());

        const QRectF footer(0, body.height(), body.width(), footerHeight);
        painter.setFont(font);
        painter.setPen(QColor(0x57, 0x60, 0x6a));
        painter.drawText(footer, Qt::AlignLeft | Qt::AlignBottom, shortened(report.title, 80));
        painter.drawText(footer, Qt::AlignRight | Qt::AlignBottom, Tr::tr("Page %1 of %2").arg(page + 1).arg(pages));
    }
    return !progress.isCancelled() && painter.end();
}

QByteArray writePdf(const Report &report, Paper paper, const Progress &progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(report.title);
    writer.setCreator(u"Relscope"_s);
    writer.setResolution(int(layoutDpi));
    writer.setPageSize(QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
    return paintPages(report, writer, progress) ? buffer.data() : QByteArray();
}

} // namespace relscope
