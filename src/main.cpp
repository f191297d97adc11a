#include "base/memory.h"
#include "cli/cli.h"
#include "cli/platform.h"
#include "gui/mainwindow.h"
#include "present/tr.h"
#include "present/translations.h"

#include <QApplication>
#include <QFile>

using namespace relscope;

namespace {

int runWindow(int argc, char **argv, const Arguments &arguments)
{
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName(u"relscope"_s);
    installTranslations(Settings::storedLanguage());
    applyTheme(Settings().theme());
    applyZoom(Settings().zoom());
    int status = 0;
    {
        const OpenRequest request{.source = arguments.source(),
                                  .from = arguments.value(u"from"_s),
                                  .to = arguments.value(u"to"_s),
                                  .lineage = arguments.lineage(),
                                  .setup = arguments.setup()};
        MainWindow window(arguments.operands().isEmpty() ? std::nullopt : std::optional(request),
                          arguments.has(u"offline"_s));
        window.show();
        status = QApplication::exec();
    }
    // A read from a silent pipe never reaches its next check. All that the user made is stored by now.
    if (!Job::waitForAll(std::chrono::seconds(2)))
        std::_Exit(status);
    return status;
}

/// Without this check Qt aborts with a page of advice about plugins.
bool lacksDisplay(const Arguments &arguments)
{
    return !arguments.has(u"platform"_s) && displayIsMissing();
}

int runCommand(int argc, char **argv, const QStringList &words, Format format)
{
    preferLargePages();
    // Laying out pages takes fonts, though no display.
    const bool needsFonts = format == Format::Pdf;
    if (needsFonts)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const std::unique_ptr<QCoreApplication> application(needsFonts ? new QGuiApplication(argc, argv)
                                                                   : new QCoreApplication(argc, argv));
    installTranslations(isForMachines(format) ? u"en"_s : Settings::storedLanguage());
    QFile out;
    QFile err;
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (!out.open(fileno(stdout), mode) || !err.open(fileno(stderr), mode))
        return int(ExitCode::Failed);
    const Console console{out, err, terminalStyle()};
    // Read again, so that a complaint about them is in the user's language.
    const Arguments arguments(words);
    if (!arguments.opensWindow())
        return int(runCommandLine(arguments, console));
    console.warn(Tr::tr("There is no display to open the window on. Commands need none: see “relscope --help”."));
    return int(ExitCode::Failed);
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setApplicationName(u"relscope"_s);
    QStringList words;
    for (int i = 0; i < argc; ++i)
        words.append(QString::fromLocal8Bit(argv[i]));
    const Arguments arguments(words);
    return arguments.opensWindow() && !lacksDisplay(arguments) ? runWindow(argc, argv, arguments)
                                                               : runCommand(argc, argv, words, arguments.format());
}
