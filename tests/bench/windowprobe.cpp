// windowprobe SOURCE [FROM TO OLDEST | --reload | --stack]: opens a window, works in it as a user would, and prints
// each measurement as a name and a number on a line. The first line comes as soon as the window is usable.
#include "gui/compare/comparepage.h"
#include "gui/core/theme.h"
#include "gui/export/exporter.h"
#include "gui/plan/planview.h"
#include "support/windowdriver.h"

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTabWidget>

namespace relscope::test {
namespace {

void print(const char *name, double value)
{
    std::printf("%s %.1f\n", name, value);
    std::fflush(stdout);
}

double megabytesOf(const QString &field)
{
    const QRegularExpression line(field + uR"(:\s*(\d+))"_s);
    return line.match(QString::fromLatin1(contentsOf(u"/proc/self/status"_s))).captured(1).toDouble() * 1024 / 1e6;
}

double peakMegabytes()
{
    return megabytesOf(u"VmHWM"_s);
}

/// Finds the longest time for which the event loop did not turn, and counts the paints of a widget.
class Pulse : public QObject
{
public:
    Pulse()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        connect(&m_timer, &QTimer::timeout, this, [this] { m_longest = std::max(m_longest, m_clock.restart()); });
        m_timer.start(1);
        m_clock.start();
    }

    void report(const char *stage)
    {
        turnUntil([] { return true; });
        print(stage, double(std::exchange(m_longest, 0)));
    }

    /// Unlike QTest's waits, it sleeps no longer than until the next event.
    static void turnUntil(const std::function<bool()> &done)
    {
        do
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        while (!done());
    }

    static void settle()
    {
        for (int turn = 0; turn < 5; ++turn)
            turnUntil([] { return Job::waitForAll(QDeadlineTimer(0)); });
    }

    bool painted = false;

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        painted = painted || event->type() == QEvent::Paint;
        return false;
    }

private:
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_longest = 0;
};

double slowKeystroke(WindowDriver &user, Pulse &pulse)
{
    auto &box = user.find<QLineEdit>(u"search"_s);
    bool listed = false;
    const QObject scope;
    QObject::connect(user.table().model(), &QAbstractItemModel::modelReset, &scope, [&] {
        listed = true;
        pulse.painted = false;
    });
    QList<double> times;
    const auto press = [&](int key, const QString &text) {
        QElapsedTimer clock;
        clock.start();
        listed = false;
        QCoreApplication::postEvent(&box, new QKeyEvent(QEvent::KeyPress, key, {}, text));
        Pulse::turnUntil([&] { return listed && pulse.painted; });
        times.append(double(clock.nsecsElapsed()) / 1e6);
        // A fast typist's pause, in which whatever else the key set off is done.
        Pulse::turnUntil([&clock] { return clock.elapsed() > 60; });
        Pulse::settle();
    };
    for (const QString &query :
         {u"cgroup v2"_s, u"feature gate removed"_s, u"sig:node memory"_s, u"is:action kubelet"_s, u"--pod-infra"_s}) {
        for (const QChar c : query)
            press(c.toUpper().unicode(), c);
        while (!box.text().isEmpty())
            press(Qt::Key_Backspace, {});
    }
    std::ranges::sort(times);
    return times.at(times.size() * 95 / 100);
}

void scrollThrough(WindowDriver &user)
{
    constexpr int jumps = 40;
    const LinkTableView *table = user.navigator().page()->table();
    for (int jump = 0; table && jump <= jumps; ++jump) {
        table->verticalScrollBar()->setValue(int(qint64(table->verticalScrollBar()->maximum()) * jump / jumps));
        Pulse::settle();
    }
}

double megabytesAfterReloading(WindowDriver &user)
{
    constexpr int reloads = 30;
    constexpr int pauseMilliseconds = 1500;
    for (int reload = 0; reload < reloads; ++reload) {
        user.trigger(u"actionReload"_s);
        Pulse::settle();
        const QDeadlineTimer pause(pauseMilliseconds);
        Pulse::turnUntil([&pause] { return pause.hasExpired(); });
    }
    return megabytesOf(u"VmRSS"_s);
}

void compareAndVisitTabs(WindowDriver &user, const QString &from, const QString &to)
{
    user.navigator().comparePage()->setEnds(from, to);
    user.trigger(u"actionCompare"_s);
    Pulse::settle();
    for (int tab = user.find<QTabWidget>(u"compareTabs"_s).count() - 1; tab >= 0; --tab) {
        user.navigator().comparePage()->setTab(tab);
        Pulse::settle();
        scrollThrough(user);
    }
}

/// From the key to the paint, as the median of 21.
double usualMark(WindowDriver &user, Pulse &pulse)
{
    user.table().viewport()->installEventFilter(&pulse);
    user.table().verticalScrollBar()->setValue(0);
    user.find<PlanView>().goToNext(&PlanItem::isRisk);
    QAction &done = user.find<QAction>(u"actionDone"_s);
    QList<double> times;
    while (times.size() < 21) {
        Pulse::settle();
        QElapsedTimer clock;
        clock.start();
        pulse.painted = false;
        done.trigger();
        // A plan with fewer items has nothing left to paint.
        Pulse::turnUntil([&] { return pulse.painted || clock.hasExpired(1000); });
        times.append(double(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

int probeStack(WindowDriver &user, Pulse &pulse)
{
    const StackSession &stack = user.workspace().session().stack();
    Pulse::turnUntil([&] { return user.workspace().comparison() && !stack.isBusy(); });
    Pulse::settle();
    print("usable", user.rows());
    pulse.report("stall.loading");
    print("opened", peakMegabytes());
    scrollThrough(user);
    for (const MemberPlan &member : stack.members()) {
        user.navigator().showProject(member.key);
        Pulse::settle();
        scrollThrough(user);
    }
    print("visited", peakMegabytes());
    return 0;
}

int probeWindow(const QStringList &arguments)
{
    isolate();
    applyTheme(Theme::Light);
    WindowDriver user({{arguments.first()}});
    Pulse pulse;
    if (arguments.value(1) == "--stack"_L1)
        return probeStack(user, pulse);
    user.table().viewport()->installEventFilter(&pulse);
    Pulse::turnUntil(
        [&] { return !user.message().isEmpty() || (user.rows() > 0 && std::exchange(pulse.painted, false)); });
    print("usable", user.rows());
    Pulse::settle();
    pulse.report("stall.loading");
    print("opened", peakMegabytes());
    if (arguments.value(1) == "--reload"_L1)
        print("reloaded", megabytesAfterReloading(user));
    if (arguments.size() < 4)
        return 0;

    print("keystroke", slowKeystroke(user, pulse));
    pulse.report("stall.typing");
    scrollThrough(user);
    pulse.report("stall.scrolling");
    for (int column = user.table().model()->columnCount() - 1; column >= -1; --column) {
        user.table().horizontalHeader()->setSortIndicator(column, Qt::AscendingOrder);
        Pulse::settle();
    }
    pulse.report("stall.sorting");
    compareAndVisitTabs(user, arguments.at(1), arguments.at(2));
    print("compared", peakMegabytes());
    pulse.report("stall.comparing");
    print("mark", usualMark(user, pulse));
    pulse.report("stall.marking");
    const Folder reports;
    for (const FormatInfo &format : allFormats()) {
        user.find<Exporter>().write(*user.navigator().page()->exportable(), {format.format}, reports.path(format.id));
        Pulse::settle();
    }
    pulse.report("stall.exporting");
    print("exported", peakMegabytes());
    compareAndVisitTabs(user, arguments.at(3), u"latest"_s);
    pulse.report("stall.comparing-all");
    print("compared-all", peakMegabytes());
    return 0;
}

} // namespace
} // namespace relscope::test

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    return relscope::test::probeWindow(QApplication::arguments().sliced(1));
}
