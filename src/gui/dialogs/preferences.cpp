#include "gui/dialogs/preferences.h"

#include "gui/inventory/editor.h"
#include "present/tr.h"
#include "present/translations.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace relscope {

Preferences::Preferences(Settings &settings, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Preferences"));
    setAttribute(Qt::WA_DeleteOnClose);

    auto *language = new QComboBox(this);
    language->setObjectName(u"language"_s);
    language->addItem(tr("As the system"), QString());
    for (const Language &each : builtInLanguages())
        language->addItem(each.code == "en"_L1 ? each.name : tr("%1 (model-translated)").arg(each.name), each.code);
    language->setCurrentIndex(std::max(language->findData(Settings::storedLanguage()), 0));
    auto *restart = new QLabel(tr("A new language applies from the next start."), this);
    restart->setForegroundRole(QPalette::PlaceholderText);
    connect(language, &QComboBox::currentIndexChanged, this,
            [&settings, language] { settings.setLanguage(language->currentData().toString()); });

    auto *theme = new QComboBox(this);
    theme->setObjectName(u"theme"_s);
    theme->addItems({tr("As the system"), tr("Light"), tr("Dark")});
    theme->setCurrentIndex(int(settings.theme()));
    connect(theme, &QComboBox::currentIndexChanged, this, [&settings](int index) {
        settings.setTheme(Theme(index));
        applyTheme(Theme(index));
    });

    auto *zoom = new QSpinBox(this);
    zoom->setObjectName(u"zoom"_s);
    zoom->setRange(smallestZoom, largestZoom);
    zoom->setSingleStep(zoomStep);
    zoom->setSuffix(locale().percent());
    zoom->setKeyboardTracking(false);
    zoom->setValue(settings.zoom());
    connect(zoom, &QSpinBox::valueChanged, this, [&settings](int percent) {
        settings.setZoom(percent);
        applyZoom(percent);
    });

    auto *editor = new QLineEdit(settings.editor(), this);
    editor->setObjectName(u"editor"_s);
    editor->setPlaceholderText(installedEditorCommand());
    auto *editorHint = new QLabel(tr("It opens findings. Write it like this: %1").arg(u"code --goto %f:%l"_s), this);
    editorHint->setForegroundRole(QPalette::PlaceholderText);
    connect(editor, &QLineEdit::textChanged, this,
            [&settings](const QString &command) { settings.setEditor(command); });

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Language:"), language);
    form->addRow(QString(), restart);
    form->addRow(tr("&Theme:"), theme);
    form->addRow(tr("Text &size:"), zoom);
    form->addRow(tr("&Editor:"), editor);
    form->addRow(QString(), editorHint);
    form->addRow(buttons);
}

} // namespace relscope
