#include "gui/dialogs/helppages.h"

#include "gui/core/theme.h"
#include "present/queryforms.h"
#include "present/tr.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace relscope {
namespace {

QString helpRow(const QString &term, const QString &meaning)
{
    return u"<tr><td style='white-space:nowrap'><code>%1</code></td><td>%2</td></tr>"_s.arg(term.toHtmlEscaped(),
                                                                                            meaning.toHtmlEscaped());
}

QString helpHeading(const QString &title)
{
    return u"<tr><td colspan=2 style='padding-top:12px'><b>%1</b></td></tr>"_s.arg(title.toHtmlEscaped());
}

QString queryRows()
{
    QString rows = helpHeading(queryRule());
    for (const QueryForm &form : queryForms())
        rows += helpRow(form.example, form.meaning);
    return rows;
}

QString keyRows(const QMenuBar &menus)
{
    const auto name = [](QKeyCombination key) { return QKeySequence(key).toString(QKeySequence::NativeText); };
    QString rows = helpHeading(Tr::tr("In tables"))
        + helpRow(name(Qt::Key_Return), Tr::tr("Open the row's pull request, or fold a group"))
        + helpRow(name(Qt::SHIFT | Qt::Key_F10), Tr::tr("The row's menu, with sorting and the choice of columns"))
        + helpRow(name(Qt::CTRL | Qt::Key_Tab), Tr::tr("The next tab")) + helpHeading(Tr::tr("In the search box"))
        + helpRow(u"↑ ↓"_s, Tr::tr("Move through the results"))
        + helpRow(name(Qt::Key_Escape), Tr::tr("Clear the search"));
    for (const QAction *menu : menus.actions()) {
        rows += helpHeading(withoutMnemonic(menu->text()));
        for (const QAction *action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                rows += helpRow(action->shortcut().toString(QKeySequence::NativeText), withoutMnemonic(action->text()));
        }
    }
    return rows;
}

} // namespace

void showHelp(const QMenuBar &menus, QWidget *window)
{
    auto *dialog = window->findChild<QDialog *>(u"help"_s);
    if (!dialog) {
        dialog = new QDialog(window);
        dialog->setObjectName(u"help"_s);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(Tr::tr("Queries and Shortcuts"));
        auto *tabs = new QTabWidget(dialog);
        for (const auto &[title, rows] :
             {std::pair(Tr::tr("&Queries"), queryRows()), std::pair(Tr::tr("&Shortcuts"), keyRows(menus))}) {
            auto *page = new QTextBrowser(tabs);
            page->setAccessibleName(dialog->windowTitle());
            page->setFrameShape(QFrame::NoFrame);
            page->document()->setDocumentMargin(10);
            page->document()->setDefaultStyleSheet(
                u"td{padding:3px 16px 3px 0} code{font-family:'%1'}"_s.arg(codeFont(page->font()).family()));
            page->setHtml(u"<table>%1</table>"_s.arg(rows));
            tabs->addTab(page, title);
        }
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
        QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        auto *layout = new QVBoxLayout(dialog);
        layout->addWidget(tabs);
        layout->addWidget(buttons);
        dialog->resize(QSize(44, 28) * dialog->fontMetrics().height());
    }
    dialog->show();
    dialog->activateWindow();
}

void showAbout(QWidget *window)
{
    const QStringList paragraphs{
        Tr::tr("Reads changelogs, and tells what changes between two releases, what to do and what to skip."),
        Tr::tr("Free software under the MIT licence. The German and Chinese texts are model-translated."),
        Tr::tr("Built on Qt %1 and KDE Frameworks (LGPL), cmark-gfm, dtl and RapidFuzz.")
            .arg(QLatin1StringView(qVersion()))};
    auto *box = new QMessageBox(
        QMessageBox::NoIcon, Tr::tr("About Relscope"),
        u"<h3>Relscope %1</h3><p>%2</p>"_s.arg(QLatin1StringView(RELSCOPE_VERSION), paragraphs.join("</p><p>"_L1)),
        QMessageBox::Close, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(window->windowIcon().pixmap(64));
    box->open();
}

} // namespace relscope
