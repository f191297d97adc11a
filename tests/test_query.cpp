#include "query/notelist.h"
#include "support/fixtures.h"

using namespace relscope;
using namespace relscope::test;

namespace {

const CatalogPtr &notes()
{
    static const CatalogPtr catalog =
        catalogOf("# v1.2.0\n### Bug or Regression\n- A cgroup swap\n  limit (#1, @ann) [SIG Node]\n- A Cgroup on "
                  "Windows (#2, @bob) [SIG Network]\n"
                  "# v1.2.0-rc.0\n## Urgent Upgrade Notes\n- kubeadm: dropped `--feature-gates` (#3, @ann)\n"
                  "# v1.1.0\n- For C++ (#4, @ann)\n# v1.0.0\n- Café: CVE-2099-1234 (#5, @ann)");
    return catalog;
}

} // namespace

class QueryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void finds_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QList<int>>("pulls");
        QTest::newRow("nothing") << "" << QList{1, 2, 3, 4, 5};
        QTest::newRow("any case") << "CGROUP" << QList{1, 2};
        QTest::newRow("accents") << "CAFÉ" << QList{5};
        QTest::newRow("all terms") << "cgroup windows" << QList{2};
        QTest::newRow("phrase") << "\"swap limit\"" << QList{1};
        QTest::newRow("phrase being typed") << "\"swap li" << QList{1};
        QTest::newRow("exclusion") << "cgroup -windows" << QList{1};
        QTest::newRow("a flag is literal") << "--feature-gates" << QList{3};
        QTest::newRow("signs are literal") << "c++" << QList{4};
        QTest::newRow("an unknown field is text") << "kubeadm:" << QList{3};
        QTest::newRow("comma is or") << "sig:node,network" << QList{1, 2};
        QTest::newRow("excluded field") << "-kind:bug" << QList{3, 4, 5};
        QTest::newRow("field being typed") << "cgroup sig:" << QList{1, 2};
        QTest::newRow("short forms") << "#2 @BOB" << QList{2};
        QTest::newRow("component") << "component:kubeadm" << QList{3};
        QTest::newRow("section") << "section:\"urgent upgrade\"" << QList{3};
        QTest::newRow("CVE") << "cve:2099-1234" << QList{5};
        QTest::newRow("line") << "release:1.2" << QList{1, 2, 3};
        QTest::newRow("release") << "release:v1.2.0" << QList{1, 2};
        QTest::newRow("range") << "release:1.0..1.1" << QList{4, 5};
        QTest::newRow("open range") << "release:1.1.." << QList{1, 2, 3, 4};
        QTest::newRow("action") << "is:action" << QList{3};
        QTest::newRow("security") << "is:security" << QList{5};
        QTest::newRow("pre-release") << "is:prerelease" << QList{3};
    }

    void finds()
    {
        QFETCH(QString, query);
        QFETCH(QList<int>, pulls);
        QCOMPARE(linesOf(Query(query).problems()), "");
        QCOMPARE(pullsOf(*notes(), filterNotes(*notes(), allNotes(notes()->changelog()), Query(query))), pulls);
    }

    void saysWhichValuesExist()
    {
        QVERIFY(linesOf(Query("kind:bugs").problems()).contains("api-change"));
        QVERIFY(linesOf(Query("is:urgent").problems()).contains("action"));
    }

    void facetsEditTheQueryAndCountWithoutThemselves()
    {
        const Query query("cgroup sig:node -sig:cli");
        QCOMPARE(query.withValues(Field::Sig, {"node", "network"}).text(), "cgroup -sig:cli sig:node,network");
        QStringList counts;
        for (const FacetCount &facet : countFacet(*notes(), allNotes(notes()->changelog()), query, Field::Sig))
            counts.append(facet.value + QString::number(facet.count));
        QCOMPARE(counts, (QStringList{"network1", "node1"}));
    }

    void admitsUnreviewedRows_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<bool>("isAdmitted");
        QTest::newRow("a flag") << "is:action" << true;
        QTest::newRow("another state") << "is:todo" << false;
        QTest::newRow("a state or a flag") << "is:todo,action" << true;
        QTest::newRow("a flag or a state") << "is:action,todo" << true;
        QTest::newRow("not a flag") << "-is:action" << true;
        QTest::newRow("neither a flag nor this state") << "-is:action,unreviewed" << false;
    }

    void admitsUnreviewedRows()
    {
        QFETCH(QString, query);
        QFETCH(bool, isAdmitted);
        QCOMPARE(Query(query).admits(ReviewState::Unreviewed), isAdmitted);
    }

    void highlightsMergeAndSkipExclusions()
    {
        QCOMPARE(Query("abc bcd -x").highlights("x ABCD abc"), (QList<TextRange>{{2, 4}, {7, 3}}));
    }
};

QTEST_MAIN(QueryTest)
#include "test_query.moc"
