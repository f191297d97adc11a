#include "models/diffmodel.h"
#include "models/notetablemodel.h"
#include "models/recordtables.h"
#include "models/releasetreemodel.h"
#include "query/notelist.h"
#include "support/fixtures.h"

#include <QAbstractItemModelTester>

using namespace relscope;
using namespace relscope::test;

namespace {

QStringList titlesBelow(const QAbstractItemModel &model, const QModelIndex &parent)
{
    QStringList titles;
    for (int row = 0; row < model.rowCount(parent); ++row)
        titles.append(model.index(row, 0, parent).data().toString());
    return titles;
}

} // namespace

class ModelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void treeCountsAndHidesPrereleases()
    {
        ReleaseTreeModel model;
        const QAbstractItemModelTester tester(&model);
        const Changelog &changelog = sample()->changelog();
        model.setCatalog(sample(), true);
        QCOMPARE(titlesBelow(model, {}), (QStringList{"All releases", "2.2", "2.1", "2.0"}));
        QCOMPARE(model.index(0, 0).data(ReleaseTreeModel::CountRole).toInt(), changelog.notes.size());
        QCOMPARE(titlesBelow(model, model.indexOf(Scope::ofRelease(0))),
                 (QStringList{"Security advisories", "Bug or Regression", "Other (Cleanup or Flake)", "Downloads",
                              "Container images"}));
        QCOMPARE(model.rowCount(model.index(1, 0)), 4);

        model.setCatalog(sample(), false);
        QCOMPARE(model.rowCount(model.index(1, 0)), 3);
        QCOMPARE(model.index(1, 0).data(ReleaseTreeModel::CountRole).toInt(),
                 notesIn(changelog, model.scopeAt(model.index(1, 0)), false).size());
        model.setMatches(filterNotes(*sample(), allNotes(changelog), Query("--shell-runner")));
        QCOMPARE(model.index(0, 0).data(ReleaseTreeModel::CountRole).toInt(), 3);
        QCOMPARE(model.index(0, 0).data(ReleaseTreeModel::ActionCountRole).toInt(), 1);
        model.setCatalog(nullptr, true);
        QCOMPARE(model.rowCount(), 0);
    }

    void noteGroupsFoldAndReveal()
    {
        NoteTableModel model;
        const QAbstractItemModelTester tester(&model);
        model.setNotes(sample(), {{"First", {0, 1}}, {"Second", {2}, false}});
        QCOMPARE(model.rowCount(), 4);
        QCOMPARE(model.index(1, NoteTableModel::PullColumn).data().toString(), "#2331");
        model.toggleGroup(0);
        QCOMPARE(model.headingRows(), (QList{0, 1}));
        QCOMPARE(model.reveal(2), 2);
        QCOMPARE(model.items(), (QList{0, 1, 2}));
    }

    void recordsSortAndFilter()
    {
        RecordModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTable(releaseTable(sample()->changelog(), 2, Content::Dependencies));
        QCOMPARE(model.rowCount(), 4);
        model.sort(0, Qt::DescendingOrder);
        QCOMPARE(model.index(0, 0).data().toString(), "example.org/shellwords");
        model.setFilter(Query("cron"), sample());
        QCOMPARE(titlesBelow(model, {}), QStringList{"example.org/cron"});
    }

    void diffFoldsEqualRunsAndMarksWords()
    {
        QString shared;
        for (int pull = 1; pull <= 4; ++pull)
            shared += item(u"Shared note %1"_s.arg(pull), pull);
        const auto catalog = catalogOf("# v1.0.1\n" + shared + item("The proxy retries twice", 7) + item("Added", 8)
                                       + "# v1.0.0\n" + shared + item("The proxy retries once", 7) + item("Gone", 9));
        DiffModel model;
        const QAbstractItemModelTester tester(&model);
        model.setRows(diffRows(compare(catalog, 1, 0), DiffMode::Notes, {}, false), DiffMode::Notes, {"A", "B"});
        QCOMPARE(titlesBelow(model, {}),
                 (QStringList{"Notes", "Show 4 equal notes", "The proxy retries once #7", "Gone #9", ""}));
        QCOMPARE(model.side(model.index(2, 1))->changed, (QList<TextRange>{{18, 5}}));
        model.unfold(1);
        QCOMPARE(model.nextDifference(0, true), 5);
        QCOMPARE(model.nextDifference(5, false), -1);

        model.setRows(diffRows(compare(catalog, 1, 0), DiffMode::UnifiedSource, {}, false), DiffMode::UnifiedSource,
                      {"A", "B"});
        QCOMPARE(model.columnCount(), 1);
        QCOMPARE(model.count(AlignedRow::State::Removed), 3);
        QVERIFY(!model.side(model.index(0, 0))->syntax.isEmpty());
    }
};

QTEST_MAIN(ModelTest)
#include "test_models.moc"
