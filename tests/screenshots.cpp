// screenshots FOLDER: draws the manual's pictures from the built-in sample.
#include "gui/navigation/page.h"
#include "support/windowdriver.h"

#include <QDir>

using namespace relscope;
using namespace relscope::test;

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QDir target(QDir(QApplication::arguments().value(1)).absolutePath());
    isolate();
    applyTheme(Theme::Light);
    // A relative path, so that no picture shows a folder of this machine.
    const Folder folder;
    folder.write("deploy/agent.service",
                 "[Unit]\nDescription=Lantern agent\n\n[Service]\nExecStart=/usr/bin/lantern-agent --shell-runner "
                 "--port=7000\n");
    folder.write(
        "deploy/server.yaml",
        "command:\n  - lantern-server\n  - --advertise-host=10.0.0.1\n  - --feature-gates=CompactEvents=true\n");
    QDir::setCurrent(folder.path());

    WindowDriver user;
    user.window().resize(1200, 720);

    const auto shoot = [&](const QString &name, const QString &rowText) {
        WindowDriver::settle();
        if (!rowText.isEmpty())
            user.clickRow(user.rowWith(rowText));
        WindowDriver::settle();
        if (!user.window().grab().save(target.filePath(name + ".png")))
            qFatal("cannot write %s", qPrintable(target.filePath(name)));
    };

    if (!user.open("sample"))
        return 1;
    user.navigator().goToRelease("v2.2.0");
    shoot("browse", "--shell-runner");
    user.navigator().trace("shell-runner");
    shoot("trace", {});
    if (!user.compare("v2.0.2", "v2.2.0"))
        return 1;
    shoot("summary", {});

    user.showTab("Notes");
    WindowDriver::settle();
    for (const char *mark : {"actionDone", "actionTodo"}) {
        user.clickRow(mark == "actionDone"_L1 ? 1 : 2);
        user.trigger(mark);
    }
    shoot("review", {});
    user.workspace().session().setAffecting({"deploy"}, {});
    user.showTab("What I run");
    shoot("findings", "deploy/server.yaml:4");
    if (!user.compare("v2.2.0-rc.0", "v2.2.0"))
        return 1;
    user.showTab("Side by side");
    shoot("diff", {});
    return 0;
}
