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
        QTest::newRow("notes") << 0;
        QTest::newRow("source") << 1;
    }

    void longestFrameOfTheLargestDiff()
    {
        QFETCH(int, mode);
        NEEDS_CORPUS();
        WindowDriver user;
        QVERIFY(user.open(corpus("kubernetes"), "v1.19.0", "v1.20.0"));
        user.showTab("Side by side");
        user.find<QComboBox>("diffMode").setCurrentIndex(mode);
        QTRY_VERIFY(user.table().verticalScrollBar()->maximum() > 0);
        QScrollBar *bar = user.table().verticalScrollBar();
        qint64 longest = 0;
        while (bar->value() < bar->maximum()) {
            QElapsedTimer frame;
            frame.start();
            bar->triggerAction(QAbstractSlider::SliderPageStepAdd);
            user.table().viewport()->repaint();
            longest = std::max(longest, frame.elapsed());
        }
        QTest::setBenchmarkResult(qreal(longest), QTest::WalltimeMilliseconds);
    }
};

QTEST_MAIN(Benchmarks)
#include "parts.moc"
