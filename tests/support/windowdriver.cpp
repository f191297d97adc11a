#include "support/windowdriver.h"

#include "gui/controls/messagebar.h"
#include "gui/detail/richview.h"
#include "gui/navigation/page.h"
#include "support/sessiondriver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTextDocumentFragment>

namespace relscope::test {
namespace {

constexpr int patience = 60000;

} // namespace

WindowDriver::WindowDriver(bool keepSettings)
{
    if (!keepSettings) {
        QSettings(QSettings::IniFormat, QSettings::UserScope, u"relscope"_s, u"relscope"_s).clear();
        SessionDriver::removeDrafts();
    }
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    for (const char *scheme : {"http", "https", "file", "javascript"})
        QDesktopServices::setUrlHandler(QString::fromLatin1(scheme), this, "capture");
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1280, 820);
    m_window->show();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("the window did not appear");
}

WindowDriver::WindowDriver(const OpenRequest &request)
    : m_window(std::make_unique<MainWindow>(request))
{
    m_window->resize(1280, 820);
    m_window->show();
}

WindowDriver::~WindowDriver()
{
    m_window->close();
    m_window.reset();
    Job::waitForAll();
    for (const char *scheme : {"http", "https", "file", "javascript"})
        QDesktopServices::unsetUrlHandler(QString::fromLatin1(scheme));
}

bool WindowDriver::open(const QString &location, const QString &from, const QString &to)
{
    const CatalogPtr before = workspace().catalog();
    m_window->open({{location}, from, to});
    return QTest::qWaitFor(
        [&] {
            return workspace().catalog() != before
                && (from.isEmpty() ? rows() > 0 : workspace().comparison() != nullptr);
        },
        patience);
}

bool WindowDriver::compare(const QString &from, const QString &to)
{
    trigger(u"actionCompare"_s);
    for (const auto &[name, text] : {std::pair(u"from"_s, from), std::pair(u"to"_s, to)}) {
        auto &picker = find<QComboBox>(name);
        picker.setEditText(text);
        QTest::keyClick(picker.lineEdit(), Qt::Key_Return);
    }
    return QTest::qWaitFor([&] { return workspace().comparison() != nullptr; }, patience);
}

void WindowDriver::settle()
{
    SessionDriver::settle();
}

void WindowDriver::trigger(const QString &action)
{
    find<QAction>(action).trigger();
}

void WindowDriver::search(const QString &text)
{
    auto &box = find<QLineEdit>(u"search"_s);
    box.clear();
    QTest::keyClicks(&box, text);
}

void WindowDriver::showTab(const QString &title)
{
    auto &tabs = find<QTabWidget>(u"compareTabs"_s);
    for (int tab = 0; tab < tabs.count(); ++tab) {
        if (tabs.tabText(tab) == title)
            tabs.setCurrentIndex(tab);
    }
    if (tabs.tabText(tabs.currentIndex()) != title)
        qFatal("there is no tab “%s”", qPrintable(title));
}

bool WindowDriver::exportTo(const QString &path)
{
    find<MessageBar>(u"messages"_s).hide();
    trigger(u"actionExport"_s);
    auto &format = find<QComboBox>(u"format"_s);
    format.setCurrentIndex(format.findData(path.endsWith(".md"_L1) ? u"markdown"_s : QFileInfo(path).suffix()));
    find<QAbstractButton>(u"saveExport"_s).click();
    chooseFile(path);
    return QTest::qWaitFor([&] { return !message().isEmpty(); }, patience);
}

void WindowDriver::chooseFile(const QString &path)
{
    auto &dialog = find<QFileDialog>();
    dialog.findChild<QLineEdit *>(u"fileNameEdit"_s)->setText(path);
    static_cast<QDialog &>(dialog).accept();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

bool WindowDriver::press(const QString &text)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    const auto buttons = m_window->findChildren<QAbstractButton *>();
    const auto button = std::ranges::find_if(
        buttons, [&](const QAbstractButton *each) { return each->isVisible() && each->text().remove(u'&') == text; });
    if (button == buttons.end())
        return false;
    (*button)->click();
    settle();
    return true;
}

void WindowDriver::answer(const QString &text)
{
    find<QInputDialog>().setTextValue(text);
    find<QInputDialog>().accept();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

LinkTableView &WindowDriver::table()
{
    return *navigator().page()->table();
}

int WindowDriver::rowWith(const QString &text, const QAbstractItemView *view)
{
    // While a comparison is being computed, the page has no table.
    view = view ? view : navigator().page()->table();
    if (!view)
        return -1;
    const QAbstractItemModel *model = view->model();
    for (int row = 0; row < model->rowCount(); ++row) {
        for (int column = 0; column < model->columnCount(); ++column) {
            if (model->index(row, column).data().toString().contains(text))
                return row;
        }
    }
    return -1;
}

QString WindowDriver::rowText(int row)
{
    if (row < 0)
        return {};
    QStringList cells;
    for (int column = 0; column < table().model()->columnCount(); ++column)
        cells.append(table().model()->index(row, column).data().toString());
    return cells.join(u'|');
}

void WindowDriver::clickRow(int row)
{
    QCoreApplication::processEvents();
    table().scrollTo(table().model()->index(row, 0));
    QTest::mouseClick(table().viewport(), Qt::LeftButton, {}, {1, table().rowViewportPosition(row) + 3});
}

bool WindowDriver::clickLink(int row, const QString &urlEnd)
{
    QCoreApplication::processEvents();
    LinkTableView &view = table();
    view.scrollTo(view.model()->index(row, 0));
    for (int y = 8; y < view.rowHeight(row); y += 8) {
        for (QPoint point(0, view.rowViewportPosition(row) + y); point.x() < view.viewport()->width();
             point.rx() += 6) {
            if (view.linkAt(point).endsWith(urlEnd)) {
                QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, point);
                return true;
            }
        }
    }
    return false;
}

QString WindowDriver::detailText()
{
    // It follows the paint of new rows.
    settle();
    return navigator().page()->findChild<RichView *>()->toPlainText();
}

QString WindowDriver::verdict()
{
    return QTextDocumentFragment::fromHtml(find<QLabel>(u"verdict"_s).text()).toPlainText();
}

QString WindowDriver::message()
{
    return find<MessageBar>(u"messages"_s).text();
}

} // namespace relscope::test
