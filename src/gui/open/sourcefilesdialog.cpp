#include "gui/open/sourcefilesdialog.h"

#include "present/sourcephrases.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace relscope {

SourceFilesDialog::SourceFilesDialog(const QList<FileChoice> &files, FileOverrides before, QWidget *parent)
    : QDialog(parent)
    , m_before(std::move(before))
    , m_tree(new QTreeWidget(this))
    , m_another(new QLineEdit(this))
{
    setWindowTitle(tr("Files of the Source"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *purpose = new QLabel(tr("The ticked files are read. Your choice is kept with the review."), this);
    purpose->setWordWrap(true);
    m_tree->setObjectName(u"sourceFiles"_s);
    m_tree->setAccessibleName(windowTitle());
    m_tree->setHeaderLabels({tr("File"), tr("Read as")});
    m_tree->setUniformRowHeights(true);
    QHash<QString, QTreeWidgetItem *> folders;
    for (const FileChoice &file : files)
        addFile(file, folders);
    constexpr int fewFiles = 8;
    for (QTreeWidgetItem *folder : std::as_const(folders)) {
        QStringList fates;
        for (int child = 0; child < folder->childCount(); ++child)
            appendUnique(fates, folder->child(child)->text(1));
        const QString count = tr("%Ln file(s)", nullptr, folder->childCount());
        folder->setText(1, fates.size() == 1 ? count + u" · "_s + fates.first() : count);
        folder->setExpanded(folder->childCount() <= fewFiles
                            || (fates.size() > 1 && m_tree->topLevelItemCount() <= fewFiles));
    }
    m_tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    m_another->setObjectName(u"anotherFile"_s);
    m_another->setPlaceholderText(tr("A path within the source, such as docs/changes.md"));
    auto *form = new QFormLayout;
    form->addRow(tr("&Also read:"), m_another);
    auto *buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QPushButton *restore = buttons->button(QDialogButtonBox::RestoreDefaults);
    restore->setEnabled(!m_before.isEmpty());
    connect(restore, &QPushButton::clicked, this, [this] {
        m_before = {};
        m_rows.clear();
        m_another->clear();
        accept();
    });

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(purpose);
    layout->addWidget(m_tree);
    layout->addLayout(form);
    layout->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 120, fontMetrics().height() * 30);
}

void SourceFilesDialog::addFile(const FileChoice &file, QHash<QString, QTreeWidgetItem *> &folders)
{
    const QString folder = file.path.section(u'/', 0, -2);
    if (!folder.isEmpty() && !folders.contains(folder)) {
        auto *item = new QTreeWidgetItem(m_tree, {folder + u'/'});
        item->setFlags(item->flags() | Qt::ItemIsAutoTristate);
        folders.insert(folder, item);
    }
    auto *item = new QTreeWidgetItem(folders.value(folder, m_tree->invisibleRootItem()),
                                     {file.path.section(u'/', -1), fileFateText(file)});
    item->setCheckState(0, file.passedOver.isEmpty() ? Qt::Checked : Qt::Unchecked);
    m_rows.append({file, item});
}

FileOverrides SourceFilesDialog::overrides() const
{
    FileOverrides chosen = m_before;
    for (const auto &[file, item] : m_rows) {
        const bool isTicked = item->checkState(0) == Qt::Checked;
        if (isTicked == file.passedOver.isEmpty())
            continue;
        // Undoing an earlier choice returns the file to what the search says.
        if ((isTicked ? chosen.skip : chosen.take).removeAll(file.path) == 0)
            (isTicked ? chosen.take : chosen.skip).append(file.path);
    }
    if (const QString path = m_another->text().trimmed(); !path.isEmpty())
        appendUnique(chosen.take, path);
    return chosen;
}

} // namespace relscope
