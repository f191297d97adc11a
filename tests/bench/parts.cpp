#include "project/facttable.h"
#include "report/factjson.h"
#include "support/fixtures.h"
#include "support/hostile.h"
#include "support/windowdriver.h"

#include <QComboBox>
#include <QElapsedTimer>
#include <QScrollBar>

using namespace relscope;
using namespace relscope::test;

namespace {

void reportLongestFrame(LinkTableView &table)
{
    QScrollBar *bar = table.verticalScrollBar();
    qint64 longest = 0;
    while (bar->value() < bar->maximum()) {
        QElapsedTimer frame;
        frame.start();
        bar->triggerAction(QAbstractSlider::SliderPageStepAdd);
        table.viewport()->repaint();
        longest = std::max(longest, frame.elapsed());
    }
    QTest::setBenchmarkResult(qreal(longest), QTest::WalltimeMilliseconds);
}

} // namespace

class Benchmarks : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    /// All that the facts add to `compare`, and the notes' share of the impact too.
    void readAndMergeTheFacts()
    {
        NEEDS_CORPUS();
        const Comparison comparison =
            compareVersions(std::make_shared<const Catalog>(*load({corpus("kubernetes")})), "v1.31.4", "v1.34.2");
        QBENCHMARK
        {
            QVERIFY(!readFacts(":/projects/kubernetes/facts").isEmpty());
            QVERIFY(!JsonValue(impactJson(comparison, {})).text().isEmpty());
        }
    }

    void hostileInput_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const HostileInput &input : hostileInputs()) {
            for (const int size : {25000, 100000})
                QTest::addRow("%s, %d", input.name, size) << input.make(size);
        }
    }

    void hostileInput()
    {
        QFETCH(QByteArray, text);
        const Folder folder;
        const QString path = folder.write("CHANGELOG.md", text);
        QBENCHMARK_ONCE
        {
            QCOMPARE(run({"compare", path, "1.1.1", "1.2.0"}).exitCode, 0);
            QCOMPARE(run({"diff", path, "1.1.1", "1.2.0"}).exitCode, 0);
        }
    }

    void longestFrameOfTheLargestDiff_data()
    {
        QTest::addColumn<int>("mode");
        QTest::newRow("histories") << 0;
        QTest::newRow("notes") << 1;
        QTest::newRow("source") << 2;
    }

    void longestFrameOfTheLargestDiff()
    {
        QFETCH(int, mode);
        NEEDS_CORPUS();
        WindowDriver user;
        QVERIFY(user.open(corpus("kubernetes"), "v1.19.0", "v1.20.0"));
        user.showTab("Diff");
        user.find<QComboBox>("diffMode").setCurrentIndex(mode);
        QTRY_VERIFY(user.table().verticalScrollBar()->maximum() > 0);
        reportLongestFrame(user.table());
    }

    void longestFrameOfTheLargestPlan()
    {
        NEEDS_CORPUS();
        WindowDriver user;
        QVERIFY(user.open(corpus("kubernetes"), "v1.2.0", "latest"));
        WindowDriver::settle();
        reportLongestFrame(user.table());
    }

    /// From the key to the paint, as the median of 21.
    void oneMoreMark_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<int>("marked");
        QTest::newRow("four hops") << "v1.29.8" << 0;
        QTest::newRow("10,000 marks") << "v1.2.0" << 10000;
    }

    void oneMoreMark()
    {
        QFETCH(QString, from);
        QFETCH(int, marked);
        NEEDS_CORPUS();
        WindowDriver user;
        QVERIFY(user.open(corpus("kubernetes"), from, marked == 0 ? "1.33" : "latest"));
        const Plan plan = user.workspace().plan();
        QList<Mark> marks;
        for (const PlanItem &each : plan.notes(ChangeStatus::New).mid(0, marked))
            marks.append(plan.marks->toStore(each.ref).value_or(Mark()));
        QCOMPARE(marks.size(), marked);
        user.workspace().project().setState(marks, ReviewState::Done, {});
        user.clickRow(user.rowWith("Action required ·"));
        QList<qint64> times;
        while (times.size() < 21) {
            WindowDriver::settle();
            QElapsedTimer clock;
            clock.start();
            user.trigger("actionDone");
            QCoreApplication::processEvents();
            times.append(clock.nsecsElapsed());
        }
        std::ranges::sort(times);
        QTest::setBenchmarkResult(qreal(times.at(10)) / 1e6, QTest::WalltimeMilliseconds);
    }
};

QTEST_MAIN(Benchmarks)
#include "parts.moc"
