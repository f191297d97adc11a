// speedtable RELSCOPE FOLDER [FROM TO [OLDEST]]: prints the table of docs/measurements.md.
// speedtable --inventory RELSCOPE FOLDER: prints its table about the user's files and cluster.
// speedtable --stack RELSCOPE FOLDER ADDONS: prints its table about the whole stack.
// speedtable --repeats: prints its table about inputs that repeat one token.
// speedtable --repeat WARM-UP FILE: prints one measurement of that table.
#include "bench/inventorytable.h"
#include "bench/repeattable.h"
#include "bench/samples.h"
#include "bench/stacktable.h"
#include "bench/tenfold.h"
#include "compare/versionlookup.h"
#include "sources/files.h"
#include "sources/loader.h"

#include <QApplication>
#include <QThread>

using namespace relscope;
using namespace relscope::test;

namespace {

/// The wanted release or, in a source without it, the one at that position.
QString releaseOr(const Changelog &changelog, const QString &wanted, qsizetype position)
{
    const auto found = lookUpVersion(changelog, wanted);
    return changelog.versionText(found ? found->release : ReleaseIndex(position));
}

void printTable(const Samples &samples, const QStringList &ends)
{
    Samples::printHead();
    samples.printAbsolute("`cmark-gfm -e table`, the baseline", "cmark", "ms");
    samples.printRelative("`relscope list`", "list", "cmark", 0.5);
    samples.printRelative(u"`relscope compare` %1 → %2 as JSON"_s.arg(ends.at(0), ends.at(1)), "compare", "cmark", 0.7);
    samples.printRelative(u"The same for %1 → latest"_s.arg(ends.at(2)), "all", "cmark", 1.6);
    samples.printRelative("Start to a usable window", "start", "cmark", 0.75);
    samples.printAbsolute("Keystroke to painted table, 95th percentile", "keystroke", "ms", 10);
    samples.printAbsolute("Marking an item in the plan", "mark", "ms", 10);
    for (const QString &stage :
         QStringList{"loading", "typing", "scrolling", "sorting", "comparing", "marking", "exporting"})
        samples.printAbsolute("Longest stall while " + stage, "stall." + stage, "ms", 33);
    samples.printAbsolute(u"Longest stall while comparing %1 → latest"_s.arg(ends.at(2)), "stall.comparing-all", "ms",
                          33);
    samples.printAbsolute("Peak memory of the window", "opened", "MB", 130);
    samples.printAbsolute("The same after searching, sorting and comparing", "compared", "MB", 130);
    samples.printAbsolute("The same after exporting in every format", "exported", "MB");
    samples.printAbsolute(u"The same after comparing %1 → latest too"_s.arg(ends.at(2)), "compared-all", "MB");
    samples.printAbsolute("Memory of the window after 30 reloads", "again.reloaded", "MB", 130);
    samples.printRelative("Ten times the input: `relscope list`", "tenfold.list", "list", 10);
    samples.printRelative("Ten times the input: start to a usable window", "tenfold.start", "start", 10);
    samples.printRelative("Ten times the input: peak memory of the window", "tenfold.opened", "opened", 10, "MB");
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    isolate();
    if (arguments.value(1) == "--inventory")
        return printInventoryTable(arguments.value(2), arguments.value(3));
    if (arguments.value(1) == "--repeats")
        return printRepeatTable();
    if (arguments.value(1) == "--repeat")
        return printTimeOfComparing(arguments.value(2), arguments.value(3));
    if (arguments.value(1) == "--stack")
        return printStackTable(arguments.value(2), arguments.value(3), arguments.value(4));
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
        samples.time("cmark", "cmark-gfm", QStringList{"-e", "table"} + filesOnDisk({folder}));
        samples.time("list", relscope, {"list", folder});
        samples.time("compare", relscope, {"compare", folder, ends.at(0), ends.at(1), "--format", "json"});
        samples.time("all", relscope, {"compare", folder, ends.at(2), "latest", "--format", "json"});
        samples.time("tenfold.list", relscope, {"list", tenfold.path()});
        samples.probe({}, round % 5 == 0 ? QStringList{folder} + ends : QStringList{folder});
        if (round % 5 == 0)
            samples.probe("tenfold.", {tenfold.path()});
    }
    samples.probe("again.", {folder, "--reload"});
    std::puts(qPrintable(u"%1 releases, %2 notes, %3 cores, platform %4\n"_s.arg(count)
                             .arg(changelog->notes.size())
                             .arg(QThread::idealThreadCount())
                             .arg(QApplication::platformName())));
    printTable(samples, ends);
    return 0;
}
