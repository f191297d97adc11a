#pragma once

#include "sources/discovery.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace relscope {

/// Shows which files of a source were read and why the others were not, and lets the user tick others.
class SourceFilesDialog : public QDialog
{
    Q_OBJECT

public:
    SourceFilesDialog(const QList<FileChoice> &files, FileOverrides before, QWidget *parent = nullptr);

    /// The choice so far, with what was ticked and unticked here.
    FileOverrides overrides() const;

private:
    void addFile(const FileChoice &file, QHash<QString, QTreeWidgetItem *> &folders);

    FileOverrides m_before;
    QTreeWidget *m_tree;
    QLineEdit *m_another;
    QList<std::pair<FileChoice, QTreeWidgetItem *>> m_rows;
};

} // namespace relscope
