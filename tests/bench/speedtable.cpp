// speedtable RELSCOPE FOLDER [FROM TO [OLDEST]]: prints the table of docs/measurements.md.
#include "bench/tenfold.h"
#include "bench/windowprobe.h"
#include "compare/versionlookup.h"
#include "sources/files.h"
#include "sources/loader.h"

#include <QApplication>
#include <QProcess>

using namespace relscope;
using namespace relscope::test;

namespace {

class Samples
{
public:
    /// Records the wall time of a whole process.
    void time(const QString &name, const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        QElapsedTimer clock;
        clock.start();
        process.start(program, arguments);
        finish(process);
        m_values[name].append(double(clock.nsecsElapsed()) / 1e6);
    }

    /// Records what the window probe prints, and how long after its start it was usable.
    void probe(const QString &prefix, const QStringList &arguments)
    {
        QProcess process;
        QElapsedTimer clock;
        clock.start();
        process.start(QCoreApplication::applicationFilePath(), QStringList{u"--window"_s} + arguments);
        process.waitForReadyRead(-1);
        m_values[prefix + u"start"_s].append(double(clock.nsecsElapsed()) / 1e6);
        finish(process);
        for (const QString &line : QString::fromUtf8(process.readAll()).split(u'\n', Qt::SkipEmptyParts))
            m_values[prefix + line.section(u' ', 0, 0)].append(line.section(u' ', 1).toDouble());
    }

    double median(const QString &name) const
    {
        QList<double> values = m_values.value(name);
        std::ranges::sort(values);
        return values.value(values.size() / 2);
    }

private:
    static void finish(QProcess &process)
    {
        if (!process.waitForFinished(-1) || process.exitCode() != 0 || process.exitStatus() != QProcess::NormalExit)
            qFatal("%s failed: %s", qPrintable(process.program()), process.readAllStandardError().constData());
    }

    QHash<QString, QList<double>> m_values;
};

/// The wanted release or, in a source without it, the one at that position.
QString releaseOr(const Changelog &changelog, const QString &wanted, qsizetype position)
{
    const auto found = lookUpVersion(changelog, wanted);
    return changelog.versionText(found ? found->release : ReleaseIndex(position));
}

void printTable(const Samples &samples, const QStringList &ends)
{
    const auto row = [](const QString &work, const QString &measured, const QString &target, bool met) {
        std::puts(qPrintable(u"| %1 | %2 | %3 | %4 |"_s.arg(work, measured, target,
                                                            target.isEmpty() ? QString()
                                                                : met        ? u"yes"_s
                                                                             : u"NO"_s)));
    };
    const auto absolute = [&](const QString &work, const QString &name, const QString &unit, int most = 0) {
        row(work, u"%1 %2"_s.arg(samples.median(name), 0, 'f', name == "keystroke" ? 1 : 0).arg(unit),
            most > 0 ? u"%1 %2"_s.arg(most).arg(unit) : QString(), samples.median(name) <= most);
    };
    const auto relative = [&](const QString &work, const QString &name, const QString &base, double most,
                              const QString &unit = u"ms"_s) {
        const double ratio = samples.median(name) / samples.median(base);
        row(work, u"%1 %2, %3 ×"_s.arg(samples.median(name), 0, 'f', 0).arg(unit).arg(ratio, 0, 'f', 2),
            u"%1 ×"_s.arg(most), ratio <= most);
    };
    std::puts("| Work | Measured | At most | Met |\n|---|---|---|---|");
    absolute("`cmark-gfm -e table`, the baseline", "cmark", "ms");
    relative("`relscope list`", "list", "cmark", 0.6);
    relative(u"`relscope compare` %1 → %2 as JSON"_s.arg(ends.at(0), ends.at(1)), "compare", "cmark", 0.8);
    relative(u"The same for %1 → latest"_s.arg(ends.at(2)), "all", "cmark", 2);
    relative("Start to a usable window", "start", "cmark", 1.5);
    absolute("Keystroke to painted table, 95th percentile", "keystroke", "ms", 16);
    for (const QString &stage : QStringList{"loading", "typing", "scrolling", "sorting", "comparing", "exporting"})
        absolute("Longest stall while " + stage, "stall." + stage, "ms", 50);
    absolute(u"Longest stall while comparing %1 → latest"_s.arg(ends.at(2)), "stall.comparing-all", "ms", 50);
    absolute("Peak memory of the window", "opened", "MB", 150);
    absolute("The same after searching, sorting and comparing", "compared", "MB", 150);
    absolute("The same after exporting in every format", "exported", "MB");
    absolute(u"The same after comparing %1 → latest too"_s.arg(ends.at(2)), "compared-all", "MB");
    absolute("Memory of the window after 30 reloads", "again.reloaded", "MB");
    relative("Ten times the input: `relscope list`", "tenfold.list", "list", 12);
    relative("Ten times the input: start to a usable window", "tenfold.start", "start", 12);
    relative("Ten times the input: peak memory of the window", "tenfold.opened", "opened", 12, "MB");
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == "--window")
        return probeWindow(arguments.sliced(2));

    isolate();
    const QString relscope = arguments.value(1);
    const QString folder = arguments.value(2);
    const auto changelog = load({folder});
    if (!changelog) {
        qCritical("%s", qPrintable(textOf(changelog.error())));
        return 1;
    }
    const qsizetype count = changelog->releases.size();
    const QStringList ends{releaseOr(*changelog, arguments.value(3, "v1.31.4"), count / 5),
                           releaseOr(*changelog, arguments.value(4, "v1.34.2"), 0),
                           releaseOr(*changelog, arguments.value(5, "v1.2.0"), count - 1)};
    const Folder tenfold;
    writeTenfold(folder, tenfold);

    // In turns, so that a busy moment of the machine falls on all alike.
    constexpr int rounds = 15;
    Samples samples;
    for (int round = 0; round < rounds; ++round) {
        samples.time("cmark", "cmark-gfm", QStringList{"-e", "table"} + changelogFilesIn(folder));
        samples.time("list", relscope, {"list", folder});
        samples.time("compare", relscope, {"compare", folder, ends.at(0), ends.at(1), "--format", "json"});
        samples.time("all", relscope, {"compare", folder, ends.at(2), "latest", "--format", "json"});
        samples.probe({}, round % 5 == 0 ? QStringList{folder} + ends : QStringList{folder});
        if (round % 5 == 0) {
            samples.time("tenfold.list", relscope, {"list", tenfold.path()});
            samples.probe("tenfold.", {tenfold.path()});
        }
    }
    samples.probe("again.", {folder, "--reload"});
    std::puts(qPrintable(u"%1 releases, %2 notes, %3 cores, platform %4\n"_s.arg(count)
                             .arg(changelog->notes.size())
                             .arg(QThread::idealThreadCount())
                             .arg(QApplication::platformName())));
    printTable(samples, ends);
    return 0;
}
