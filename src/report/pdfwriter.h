#pragma once

#include "base/progress.h"
#include "report/report.h"

class QPagedPaintDevice;

namespace relscope {

enum class Paper : quint8 { A4, Letter };

/// Letter where the locale measures in inches.
Paper usualPaper();

/// Both need a QGuiApplication, and work in any thread.
QByteArray writePdf(const Report &report, Paper paper, const Progress &progress = {});
/// Paints numbered pages on a PDF or a printer. False when the device cannot be painted on, or after a cancellation.
bool paintPages(const Report &report, QPagedPaintDevice &device, const Progress &progress = {});

} // namespace relscope
