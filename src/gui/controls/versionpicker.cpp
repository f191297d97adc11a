#include "gui/controls/versionpicker.h"

#include <QApplication>
#include <QCompleter>
#include <QFocusEvent>
#include <QLineEdit>
#include <QListView>
#include <QStringListModel>

namespace relscope {

VersionPicker::VersionPicker(Workspace &workspace, QWidget *parent)
    : QComboBox(parent)
{
    setEditable(true);
    setInsertPolicy(NoInsert);
    setModel(new QStringListModel(this));
    setMaxVisibleItems(18);
    setMinimumContentsLength(20);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    if (auto *list = qobject_cast<QListView *>(view()))
        list->setUniformItemSizes(true);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    completer()->setMaxVisibleItems(12);

    connect(this, &QComboBox::activated, this, &VersionPicker::announce);
    connect(lineEdit(), &QLineEdit::editingFinished, this, &VersionPicker::announce);
    // A shortcut can move the focus while the suggestions are open, and they would still take the next key.
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *, const QWidget *now) {
        if (now && now->window() == window() && now != this && completer()->popup()->isVisible()) {
            completer()->popup()->hide();
            // The completer swallowed the real one.
            QFocusEvent leaving(QEvent::FocusOut);
            QCoreApplication::sendEvent(this, &leaving);
        }
    });
    connect(&workspace, &Workspace::catalogChanged, this, [this, &workspace] { fill(workspace.catalog()); });
    fill(workspace.catalog());
}

void VersionPicker::fill(const CatalogPtr &catalog)
{
    QStringList versions;
    for (const Release &release : catalog ? catalog->changelog().releases : QList<Release>())
        versions.append(release.version.text());
    const QString kept = currentText();
    qobject_cast<QStringListModel *>(model())->setStringList(versions);
    setVersion(kept);
}

void VersionPicker::setVersion(const QString &text)
{
    m_announced = text;
    setCurrentIndex(findText(text));
    setEditText(text);
}

void VersionPicker::announce()
{
    if (std::exchange(m_announced, currentText()) != currentText())
        Q_EMIT picked();
}

} // namespace relscope
