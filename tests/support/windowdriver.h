#pragma once

#include "gui/mainwindow.h"
#include "gui/navigation/navigator.h"
#include "gui/tables/linktableview.h"
#include "support/fixtures.h"

namespace relscope::test {

/// A real main window, worked as a user would. Addresses are captured instead of opened.
class WindowDriver : public QObject
{
    Q_OBJECT

public:
    /// With `keepSettings`, it is the next start of the same user.
    explicit WindowDriver(bool keepSettings = false);
    /// As the program starts with a source on its command line. It waits for nothing.
    explicit WindowDriver(const OpenRequest &request);
    ~WindowDriver() override;
    Q_DISABLE_COPY_MOVE(WindowDriver)

    MainWindow &window() { return *m_window; }
    Workspace &workspace() { return m_window->workspace(); }
    Navigator &navigator() { return find<Navigator>(); }
    const QStringList &openedUrls() const { return m_urls; }

    template <typename T>
    T &find(const QString &name = {})
    {
        T *child = m_window->findChild<T *>(name);
        if (!child)
            qFatal("the window has no %s called “%s”", T::staticMetaObject.className(), qPrintable(name));
        return *child;
    }

    [[nodiscard]] bool open(const QString &location, const QString &from = {}, const QString &to = {});
    [[nodiscard]] bool compare(const QString &from, const QString &to);
    /// Lets every job, and whatever follows from it, finish.
    static void settle();
    void trigger(const QString &action);
    void search(const QString &text);
    void showTab(const QString &title);
    /// Exports through the dialog, and waits for the message that follows.
    [[nodiscard]] bool exportTo(const QString &path);

    /// Fill in and confirm the dialog that is open.
    void chooseFile(const QString &path);
    void answer(const QString &text);
    /// Clicks the visible button that has this text; false when there is none.
    [[nodiscard]] bool press(const QString &text);

    /// The table of the page that is showing.
    LinkTableView &table();
    int rows() { return table().model()->rowCount(); }
    /// -1 when no cell has the text.
    int rowWith(const QString &text, const QAbstractItemView *view = nullptr);
    QString rowText(int row);
    void clickRow(int row);
    /// Clicks the first row that has the text.
    void select(const QString &text) { clickRow(rowWith(text)); }
    /// The Plan tab's verdict.
    QString verdict();
    /// Clicks a link in a row where it is drawn.
    [[nodiscard]] bool clickLink(int row, const QString &urlEnd);
    QString detailText();
    QString message();

public Q_SLOTS:
    void capture(const QUrl &url) { m_urls.append(url.toString()); }

private:
    std::unique_ptr<MainWindow> m_window;
    QStringList m_urls;
};

} // namespace relscope::test
