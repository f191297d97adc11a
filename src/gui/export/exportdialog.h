#pragma once

#include "gui/core/workspace.h"
#include "report/export.h"

#include <QDialog>

namespace Ui {
class ExportDialog;
}

class QPlainTextEdit;
class QTextBrowser;

namespace relscope {

/// Picks the format and the sections of an export, with a live preview.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Destination : quint8 { File, Clipboard, Printer };

    ExportDialog(Workspace &workspace, Exportable exportable, QWidget *parent);
    ~ExportDialog() override;
    Q_DISABLE_COPY_MOVE(ExportDialog)

    ExportOptions options() const;
    Destination destination() const { return m_destination; }

private:
    void addDestination(const QString &name, const QString &title, Destination destination);
    void updatePreview();

    std::unique_ptr<Ui::ExportDialog> m_ui;
    Workspace &m_workspace;
    Exportable m_exportable;
    QPlainTextEdit *m_textPreview;
    QTextBrowser *m_pagePreview;
    Job m_job;
    Destination m_destination = Destination::File;
};

} // namespace relscope
