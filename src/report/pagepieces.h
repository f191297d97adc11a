#pragma once

#include "base/progress.h"
#include "report/report.h"

#include <QFont>

namespace relscope {

/// A part of a printed report that stays on one page, in the plain HTML that QTextDocument lays out.
struct PagePiece {
    enum class Role : quint8 {
        Body,
        /// It stays with what follows it.
        Heading,
        /// It does too, and is repeated on each page of its table.
        TableHead,
        TableRow,
        /// It has a hairline above it.
        Step,
    };

    QString html;
    Role role = Role::Body;
    /// The room above it in pixels, except at the top of a page.
    int gap = 0;
    /// For the heading of a section that the contents list.
    QString section;
};

QFont pageFont();
QString pageStyleSheet();
/// `width` is that of the page in pixels.
QList<PagePiece> pagePiecesOf(const Report &report, int width, const Progress &progress = {});
/// A line of the contents.
PagePiece contentsPiece(const QString &section, int page);
PagePiece sectionPiece(const QString &title);

/// All the pieces as one document, for a preview.
QString writePageHtml(const Report &report, const Progress &progress = {});

} // namespace relscope
