#include "gui/export/exportdialog.h"

#include "present/tr.h"
#include "report/comparisonreport.h"
#include "report/pagepieces.h"
#include "ui_exportdialog.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace relscope {
namespace {

bool isPaged(Format format)
{
    return format == Format::Html || format == Format::Pdf;
}

QString previewOf(const Exportable &exportable, const ExportOptions &options, const Progress &progress)
{
    constexpr qsizetype entries = 60;
    constexpr qsizetype bytes = 30000;
    if (options.format == Format::Json || options.format == Format::Sarif)
        return QString::fromUtf8(exportBytes(exportable, options, progress).left(bytes));
    Report start = reportOf(exportable, options);
    start.truncate(entries);
    if (isPaged(options.format))
        return writePageHtml(start, progress);
    return QString::fromUtf8(exportBytes({{}, [&] { return start; }, {}}, {options.format}, progress).left(bytes));
}

} // namespace

ExportDialog::ExportDialog(Workspace &workspace, Exportable exportable, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ExportDialog>())
    , m_workspace(workspace)
    , m_exportable(std::move(exportable))
    , m_textPreview(new QPlainTextEdit(this))
    , m_pagePreview(new QTextBrowser(this))
{
    m_ui->setupUi(this);
    m_textPreview->setObjectName(u"textPreview"_s);
    m_textPreview->setReadOnly(true);
    m_textPreview->setFont(codeFont(font()));
    m_pagePreview->setOpenLinks(false);
    m_pagePreview->setPalette(themePalette(false));
    m_pagePreview->document()->setDocumentMargin(20);
    m_pagePreview->document()->setIndentWidth(22);
    for (QWidget *preview : std::initializer_list<QWidget *>{m_textPreview, m_pagePreview}) {
        preview->setAccessibleName(tr("Preview"));
        m_ui->previews->addWidget(preview);
    }

    for (const FormatInfo &info : allFormats()) {
        if (info.format != Format::Sarif || (m_exportable.plan && m_exportable.plan->audit))
            m_ui->format->addItem(info.label, info.id);
    }
    m_ui->report->addItems(
        {tr("The plan, to decide by"), tr("The plan, with an appendix"), tr("Long, with every note")});
    if (m_exportable.plan && m_exportable.plan->comparison->direction() == Comparison::Direction::Downgrade)
        m_ui->report->setCurrentIndex(int(ReportForm::Long));
    m_ui->form->setRowVisible(m_ui->report, m_exportable.plan.has_value());
    m_ui->format->setCurrentIndex(
        std::max(m_ui->format->findData(workspace.settings().viewState(u"exportFormat"_s)), 0));
    m_ui->paper->addItems({tr("A4"), tr("Letter")});
    m_ui->paper->setCurrentIndex(int(usualPaper()));
    for (const SectionChoice &section : m_exportable.plan ? comparisonSections() : QList<SectionChoice>()) {
        auto *item = new QListWidgetItem(section.label, m_ui->sections);
        item->setData(Qt::UserRole, section.id);
        item->setCheckState(Qt::Checked);
    }

    addDestination(u"saveExport"_s, tr("Sa&ve…"), Destination::File);
    addDestination(u"copyExport"_s, tr("C&opy"), Destination::Clipboard);
    addDestination(u"printExport"_s, tr("&Print…"), Destination::Printer);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->format, &QComboBox::currentIndexChanged, this, &ExportDialog::updatePreview);
    connect(m_ui->report, &QComboBox::currentIndexChanged, this, &ExportDialog::updatePreview);
    connect(m_ui->sections, &QListWidget::itemChanged, this, &ExportDialog::updatePreview);
    updatePreview();
}

ExportDialog::~ExportDialog() = default;

void ExportDialog::addDestination(const QString &name, const QString &title, Destination destination)
{
    QPushButton *button = m_ui->buttons->addButton(
        title, destination == Destination::File ? QDialogButtonBox::AcceptRole : QDialogButtonBox::ActionRole);
    button->setObjectName(name);
    button->setDefault(destination == Destination::File);
    connect(button, &QPushButton::clicked, this, [this, destination] {
        m_destination = destination;
        m_workspace.settings().setViewState(u"exportFormat"_s, m_ui->format->currentData());
        accept();
    });
}

ExportOptions ExportDialog::options() const
{
    ExportOptions chosen{formatFromId(m_ui->format->currentData().toString()).value_or(Format::Markdown)};
    chosen.brief = m_ui->brief->isChecked();
    chosen.paper = Paper(m_ui->paper->currentIndex());
    QStringList ids;
    for (int row = 0; row < m_ui->sections->count(); ++row) {
        if (const QListWidgetItem *item = m_ui->sections->item(row); item->checkState() == Qt::Checked)
            ids.append(item->data(Qt::UserRole).toString());
    }
    chosen.form = isForMachines(chosen.format) ? ReportForm::Long : ReportForm(m_ui->report->currentIndex());
    if (chosen.form == ReportForm::Long && ids.size() < m_ui->sections->count())
        chosen.sections = ids;
    return chosen;
}

void ExportDialog::updatePreview()
{
    const ExportOptions chosen = options();
    m_ui->brief->setEnabled(chosen.format == Format::Markdown);
    m_ui->paper->setEnabled(chosen.format == Format::Pdf);
    m_ui->report->setEnabled(!isForMachines(chosen.format));
    const bool hasSections = m_exportable.plan && chosen.form == ReportForm::Long && chosen.format != Format::Json
        && chosen.format != Format::Sarif;
    m_ui->sections->setVisible(hasSections);
    m_ui->sectionsLabel->setVisible(hasSections);
    findChild<QPushButton *>(u"copyExport"_s)->setEnabled(chosen.format != Format::Pdf);
    m_ui->previews->setCurrentIndex(isPaged(chosen.format) ? 1 : 0);
    m_textPreview->clear();
    m_pagePreview->clear();
    m_job.start([exportable = m_exportable,
                 chosen](const Progress &progress) { return previewOf(exportable, chosen, progress); },
                [this, paged = isPaged(chosen.format)](const QString &text) {
                    paged ? m_pagePreview->setHtml(text) : m_textPreview->setPlainText(text);
                });
}

} // namespace relscope
