#include "gui/exporter.h"

#include "changelog/tr.h"
#include "sources/files.h"

#include <QFileDialog>

namespace relscope {

Exporter::Exporter(Workspace &workspace, QWidget *window)
    : QObject(window)
    , m_workspace(workspace)
    , m_window(window)
{
    workspace.announce(m_job, tr("Exporting…"));
}

void Exporter::start(const Exportable &exportable)
{
    QStringList filters;
    for (const FormatInfo &info : allFormats())
        filters.append(u"%1 (*.%2)"_s.arg(info.label, info.endings.first()));
    auto *dialog = new QFileDialog(
        m_window, tr("Export"), m_workspace.settings().viewState(u"exportFolder"_s).toString(), filters.join(";;"_L1));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(exportable.name + u".md"_s);
    connect(dialog, &QFileDialog::fileSelected, this, [this, dialog, filters, exportable](const QString &path) {
        const Format chosen = allFormats().value(filters.indexOf(dialog->selectedNameFilter())).format;
        m_workspace.settings().setViewState(u"exportFolder"_s, QFileInfo(path).path());
        write(exportable, {formatFromFileName(path).value_or(chosen)}, path);
    });
    dialog->open();
}

void Exporter::write(const Exportable &exportable, const ExportOptions &options, const QString &path)
{
    m_job.start(
        [exportable, options, path](const Progress &progress) -> Status {
            const QByteArray bytes = exportBytes(exportable, options, progress);
            return progress.isCancelled() ? Status(std::monostate()) : writeFile(path, bytes);
        },
        [this, path](const Status &status) { status ? Q_EMIT written(path) : Q_EMIT failed(status.error()); });
}

} // namespace relscope
