#include "report/pdfwriter.h"

#include "present/tr.h"
#include "report/htmlwriter.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace relscope {
namespace {

/// Pages are laid out at this resolution whatever the device's, so that a printout and a PDF are alike.
constexpr qreal layoutDpi = 96;
constexpr qreal footerHeight = 30;

/// A heading at the foot of a page goes to the next, where its text is.
void keepHeadingsWithTheirText(QTextDocument &document)
{
    constexpr qreal neededBelow = 75;
    // Each break lays out all that follows again, which a report of many hundred pages cannot afford.
    constexpr int mostBreaks = 12;
    const qreal pageHeight = document.pageSize().height();
    int breaks = 0;
    for (QTextBlock block = document.begin(); block.isValid() && breaks < mostBreaks; block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        const qreal top = std::fmod(document.documentLayout()->blockBoundingRect(block).top(), pageHeight);
        if (top > pageHeight - neededBelow - (block.blockFormat().headingLevel() == 2 ? 30 : 0)) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).mergeBlockFormat(format);
            ++breaks;
        }
    }
}

} // namespace

Paper usualPaper()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? Paper::Letter : Paper::A4;
}

bool paintPages(const Report &report, QPagedPaintDevice &device, const Progress &progress)
{
    device.setPageMargins({18, 16, 18, 12}, QPageLayout::Millimeter);
    const qreal scale = device.logicalDpiX() / layoutDpi;
    const QSizeF body(device.width() / scale, device.height() / scale - footerHeight);
    QFont font;
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(12);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);

    QTextDocument document;
    document.setUndoRedoEnabled(false);
    document.setDefaultFont(font);
    document.setDefaultTextOption(option);
    document.setDocumentMargin(0);
    document.setIndentWidth(22);
    document.setHtml(writePageHtml(report, progress));
    document.setPageSize(body);
    keepHeadingsWithTheirText(document);

    QPainter painter;
    if (progress.isCancelled() || !painter.begin(&device))
        return false;
    painter.scale(scale, scale);
    font.setPixelSize(10);
    const int pages = document.pageCount();
    for (int page = 0; page < pages && !progress.isCancelled(); ++page) {
        progress.report(pages + 3 * page, 4 * pages);
        if (page > 0)
            device.newPage();
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black);
        context.clip = QRectF(QPointF(0, page * body.height()), body);
        painter.save();
        painter.translate(-context.clip.topLeft());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();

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
