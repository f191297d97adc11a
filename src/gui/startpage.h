#pragma once

#include "gui/core/settings.h"

#include <QWidget>

#include <memory>

namespace Ui {
class StartPage;
}

namespace relscope {

/// What the window shows while nothing is open.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    explicit StartPage(QWidget *parent = nullptr);
    ~StartPage() override;
    Q_DISABLE_COPY_MOVE(StartPage)

    /// Adds a way to open something, described by the action's status tip.
    void addChoice(QAction *action);
    void setRecent(const QList<Settings::Recent> &recent);

Q_SIGNALS:
    void sourceChosen(const relscope::Source &source);

protected:
    void changeEvent(QEvent *event) override;

private:
    void sizeChoices();

    std::unique_ptr<Ui::StartPage> m_ui;
    QList<Settings::Recent> m_recent;
};

/// "CHANGELOG (~/src/project)"
QString sourceTitle(const Source &source);

} // namespace relscope
