#include "compare/components.h"
#include "report/export.h"
#include "support/fixtures.h"

using namespace relscope;
using namespace relscope::test;

class ComparisonTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void aFinalThatRepeatsNothingOmitsNothing()
    {
        const CatalogPtr catalog =
            catalogOf("## 1.1.0\nNo change since the candidate.\n## 1.1.0-rc.1\n" + item("A lock", 7) + "## 1.0.0\n");
        const Comparison result = compareVersions(catalog, "1.0.0", "1.1.0");
        QCOMPARE(result.changes.size(), 2);
        QVERIFY(std::ranges::none_of(result.changes, &Change::prereleaseOnly));
    }

    void gainsAndLeaves_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("gained");
        QTest::addColumn<QString>("left");
        QTest::newRow("patches") << "v2.1.1" << "v2.1.3" << "v2.1.3 v2.1.2" << "";
        QTest::newRow("over a line") << "v2.0.1" << "v2.2.1" << "v2.2.1 v2.2.0 v2.2.0-rc.0 v2.1.0" << "v2.0.1";
        QTest::newRow("downgrade") << "v2.1.1" << "v2.0.1" << "v2.0.1" << "v2.1.1 v2.1.0";
        QTest::newRow("from a candidate") << "v2.2.0-rc.0" << "v2.2.0" << "v2.2.0" << "";
        QTest::newRow("itself") << "v2.1.1" << "v2.1.1" << "" << "";
    }

    void gainsAndLeaves()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, gained);
        QFETCH(QString, left);
        const Comparison result = compareVersions(sample(), from, to);
        QCOMPARE(result.changelog().versionTexts(result.gained).join(u' '), gained);
        QCOMPARE(result.changelog().versionTexts(result.left).join(u' '), left);
    }

    void linearHistoryFollowsTheFile()
    {
        const auto catalog = catalogOf("# 1.0.2\n- d\n# 2.0.0\n- c\n# 1.0.1\n- b\n# 1.0.0\n- a");
        const auto gained = [&](std::optional<Lineage> lineage) {
            return catalog->changelog().versionTexts(compareVersions(catalog, "1.0.0", "2.0.0", lineage).gained);
        };
        QCOMPARE(gained({}), (QStringList{"2.0.0", "1.0.1"}));
        QCOMPARE(gained(Lineage::Branching), QStringList{"2.0.0"});
    }

    void findsTwins_data()
    {
        QTest::addColumn<QString>("backport");
        QTest::addColumn<QString>("original");
        QTest::addColumn<QString>("author");
        QTest::addColumn<QString>("basis");
        QTest::newRow("equal") << "Fixed a leak of sockets in the proxy" << "fixed a leak of `sockets` in the proxy."
                               << "bob" << "same-text";
        QTest::newRow("regression's version")
            << "Fixes a 1.0.3 regression that made the proxy leak idle sockets"
            << "Fixed a 1.1 regression that made the proxy leak idle sockets" << "dev" << "reworded";
        QTest::newRow("one contains the other")
            << "The proxy no longer leaks idle sockets on reload. Also faster."
            << "The proxy no longer leaks idle sockets on reload" << "dev" << "reworded";
        QTest::newRow("same bump") << "Etcd: update to v3.5.9" << "Updated etcd image to `3.5.9-0`." << "bob"
                                   << "reworded";
        QTest::newRow("placeholder") << "NONE" << "NONE" << "dev" << "";
        QTest::newRow("few words, other author") << "Fixed flaky test" << "Fixed flaky test" << "bob" << "";
        QTest::newRow("other bump") << "Widget is now built with Go 1.24.3" << "Widget is now built with Go 1.24.13"
                                    << "dev" << "";
        QTest::newRow("other default")
            << "Added a guard against stream floods, which may be enabled or disabled; it is off by default"
            << "Added a guard against stream floods, which may be enabled or disabled; it is on by default" << "dev"
            << "";
        QTest::newRow("other verb") << "Enabled compression of large list responses in the proxy"
                                    << "Disabled compression of large list responses in the proxy" << "dev" << "";
        QTest::newRow("other name") << "The scheduler skips the NodePorts plugin when it has nothing to do"
                                    << "The scheduler skips the VolumeZone plugin when it has nothing to do" << "dev"
                                    << "";
        QTest::newRow("negated") << "The proxy does retry failed upstream requests"
                                 << "The proxy does not retry failed upstream requests" << "dev" << "";
    }

    void findsTwins()
    {
        QFETCH(QString, backport);
        QFETCH(QString, original);
        QFETCH(QString, author);
        QFETCH(QString, basis);
        const auto catalog = catalogOf(heading("v1.1.0") + item(original, 100, author) + heading("v1.0.1")
                                       + item(backport, 101) + heading("v1.0.0"));
        const Comparison result = compareVersions(catalog, "v1.0.1", "v1.1.0", Lineage::Branching);
        const Change &change = result.changes.first();
        QCOMPARE(change.twins.isEmpty() ? QString() : twinBasisId(change.twins.first().basis), basis);
        QCOMPARE(change.status, basis.isEmpty() ? ChangeStatus::New : ChangeStatus::AlreadyHad);
        QCOMPARE(result.notes(ChangeStatus::LeftBehind, true).size(), basis.isEmpty() ? 1 : 0);
    }

    void matchesThePrereleaseWordingAndFoldsIt()
    {
        const auto catalog =
            catalogOf(heading("v1.1.0") + item("Copy-edited beyond recognition.", 100) + heading("v1.1.0-rc.0")
                      + item("proxy: stop leaking idle sockets", 100) + item("Dropped before the final", 102)
                      + heading("v1.0.1") + item("proxy: stop leaking idle sockets", 101) + heading("v1.0.0"));
        const Comparison result = compareVersions(catalog, "v1.0.1", "v1.1.0", Lineage::Branching);
        QCOMPARE(result.changes.size(), 2);
        QCOMPARE(catalog->note(result.changes[0].note).text, "Copy-edited beyond recognition.");
        QCOMPARE(result.changes[0].status, ChangeStatus::AlreadyHad);
        QCOMPARE(result.changes[0].copies.size(), 1);
        QVERIFY(result.changes[1].prereleaseOnly);
    }

    void aGuessNeverHidesAnAction()
    {
        const auto catalog = catalogOf(
            heading("v1.1.0") + item("Action required: the proxy closes idle sockets after reload", 100)
            + heading("v1.0.1") + item("The proxy closes idle sockets after a reload", 101) + heading("v1.0.0"));
        const Comparison result = compareVersions(catalog, "v1.0.1", "v1.1.0", Lineage::Branching);
        QCOMPARE(result.changes.size(), 1);
        QCOMPARE(result.changes[0].status, ChangeStatus::New);
        QCOMPARE(result.changes[0].twins.size(), 1);
    }

    void theHighestBumpStandsEvenIfNotTheLatest()
    {
        const auto catalog = kubernetesCatalogOf(
            heading("v1.1.1") + item("Updated the supported etcd version to v3.5.24.", 3) + heading("v1.1.0")
            + item("Bump etcd to 3.6.4", 2) + item("Updated the etcd client to v3.5.1", 1) + heading("v1.0.0")
            + item("Update etcd to v3.5.0", 9));
        const Comparison result = compareVersions(catalog, "v1.0.0", "v1.1.1");
        QCOMPARE(pullsOf(*catalog, result.notes(ChangeStatus::New)), (QList{1, 2}));
        QCOMPARE(result.changes[0].supersededBy, 1);
        QCOMPARE(result.components.value(0).from + " " + result.components.value(0).to, "3.5.0 3.6.4");
    }

    void readsComponentsFromOldSections()
    {
        const auto catalog = kubernetesCatalogOf(
            heading("v1.1.0")
            + "## External Dependencies\n* The Go version is go1.9.3, as compared to go1.9.20 in v1.0.\n* "
              "CNI is the same as v1.0: v0.6.0\n"
            + heading("v1.0.0")
            + "## External Dependencies\n* The Go version is go1.9.20\n* The minimum supported go is 1.30");
        const auto components = compareVersions(catalog, "v1.0.0", "v1.1.0").components;
        QCOMPARE(components.size(), 2);
        QCOMPARE(components[0].to, "1.9.3");
        QCOMPARE(components[0].direction, DependencyDelta::Direction::Downgraded);
        QCOMPARE(components[1].to, "0.6.0");
    }

    void theProjectsOwnVersionIsNoComponents()
    {
        const auto catalog = catalogOf(heading("v1.33.1") + "## Dependencies\n* Widget 1.33 is now built with Go 1.25\n"
                                       + heading("v1.33.0"));
        QCOMPARE(compareVersions(catalog, "v1.33.0", "v1.33.1").components.value(0).to, "1.25");
    }

    void judgesAdvisories_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("nearestSafe");
        QTest::newRow("fixed in a line that no block names") << "v1.2.0" << "v1.4.0" << "fixed" << "";
        QTest::newRow("reopened") << "v1.2.1" << "v1.3.0" << "reopened" << "v1.3.2";
        QTest::newRow("open") << "v1.2.0" << "v1.3.1" << "open" << "v1.3.2";
        QTest::newRow("introduced") << "v1.1.0" << "v1.2.0" << "introduced" << "v1.2.1";
        QTest::newRow("unaffected") << "v1.2.1" << "v1.3.2" << "unaffected" << "";
        QTest::newRow("silence is not safety") << "v1.0.0" << "v1.1.0" << "unknown" << "v1.2.1";
    }

    void judgesAdvisories()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, status);
        QFETCH(QString, nearestSafe);
        QString text = heading("v1.3.2")
            + "### CVE-2099-0001: A hole\n**Affected Versions**:\n- v1.3.0 - v1.3.2\n- v1.2.0\n\n**Fixed "
              "Versions**:\n- v1.3.2\n- v1.2.1\n";
        for (const char *version : {"v1.4.0", "v1.3.1", "v1.3.0", "v1.2.1", "v1.2.0", "v1.1.0", "v1.0.0"})
            text += heading(version);
        const CveOutcome outcome = compareVersions(catalogOf(text), from, to).advisories.value(0);
        QCOMPARE(cveStatusId(outcome.status), status);
        QCOMPARE(outcome.nearestSafe.value_or(Version()).text(), nearestSafe);
        QCOMPARE(outcome.to.conflict, to == "v1.3.2");
    }

    void judgesCvesThatOnlyNotesName()
    {
        const auto catalog = catalogOf(heading("v1.1.1") + item("Guards against CVE-2099-0002", 2) + heading("v1.1.0")
                                       + heading("v1.0.1") + item("Mends CVE-2099-0002", 1) + heading("v1.0.0"));
        const Comparison behind = compareVersions(catalog, "v1.0.1", "v1.1.0", Lineage::Branching);
        QCOMPARE(behind.advisories.value(0).status, CveStatus::LeftBehind);
        QCOMPARE(behind.betterTarget.value_or(BetterTarget()).cves, QStringList{"CVE-2099-0002"});
        QCOMPARE(compareVersions(catalog, "v1.1.0", "v1.1.1").advisories.value(0).status, CveStatus::Mentioned);
    }

    void aModuleThatIsNewEnoughHasTheFix_data()
    {
        QTest::addColumn<QString>("note");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("status");
        const QString withVersion = "Updates example.org/text to v0.3.6 to fix CVE-2099-0003";
        QTest::newRow("newer") << withVersion << "v0.3.7" << "unaffected";
        QTest::newRow("the same") << withVersion << "v0.3.6" << "unaffected";
        QTest::newRow("older") << withVersion << "v0.3.5" << "left_behind";
        QTest::newRow("a commit has no order") << withVersion << "abc1234" << "left_behind";
        QTest::newRow("the release's list has the version")
            << "Updates example.org/text to fix CVE-2099-0003" << "v0.4.0" << "unaffected";
        QTest::newRow("no module is named") << "Mends CVE-2099-0003" << "v0.4.0" << "left_behind";
    }

    void aModuleThatIsNewEnoughHasTheFix()
    {
        QFETCH(QString, note);
        QFETCH(QString, target);
        QFETCH(QString, status);
        const QString list = "\n## Dependencies\n### Changed\n- example.org/text: v0.3.4 → %1\n";
        const auto catalog = catalogOf(heading("v1.1.0") + list.arg(target) + heading("v1.0.1") + item(note, 1)
                                       + list.arg("v0.3.6") + heading("v1.0.0"));
        QCOMPARE(
            cveStatusId(compareVersions(catalog, "v1.0.1", "v1.1.0", Lineage::Branching).advisories.value(0).status),
            status);
    }

    void anAdvisoryThatOmitsTheStartDoesNotClearIt()
    {
        const auto catalog =
            catalogOf(heading("v1.2.1")
                      + "### CVE-2099-0001: A hole\n**Affected Versions**:\n- v1.2.0\n\n**Fixed Versions**:\n- v1.2.1\n"
                      + heading("v1.2.0") + heading("v1.1.0"));
        const Comparison mended = compareVersions(catalog, "v1.1.0", "v1.2.1");
        QCOMPARE(cveStatusLabel(mended.advisories.value(0)), "Target safe");
        QVERIFY(exportBytes(Exportable::comparison(planOf(mended)), {Format::Text}).contains("v1.1.0 may be affected"));
        const Comparison exposed = compareVersions(catalog, "v1.1.0", "v1.2.0");
        QCOMPARE(cveStatusLabel(exposed.advisories.value(0)), "Target affected");
        QCOMPARE(hopSetbacks(catalog->changelog(), exposed.hops.value(0)),
                 "The target is affected by CVE-2099-0001, and the start may be too.");
    }

    void netsDependencies_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("expected");
        QTest::newRow("from the patch's version") << "v2.0.1" << "v2.2.1" << "v0.25.0 v0.33.0 upgraded";
        QTest::newRow("equal at both ends") << "v2.1.3" << "v2.2.1" << "";
        QTest::newRow("downgrade") << "v2.1.3" << "v2.2.0" << "v0.33.0 v0.31.0 downgraded";
        QTest::newRow("a final repeats its candidate") << "v2.2.0-rc.0" << "v2.2.0" << "";
    }

    void netsDependencies()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, expected);
        QString found;
        for (const DependencyDelta &delta : compareVersions(sample(), from, to).dependencies) {
            if (delta.name == "example.org/net")
                found = delta.from + u' ' + delta.to + u' ' + directionId(delta.direction);
        }
        QCOMPARE(found, expected);
    }

    void givesEachHopItsSetbacksAndNamesABetterTarget()
    {
        const Comparison result = compareVersions(sample(), "v2.0.1", "v2.2.1");
        QCOMPARE(result.hops.size(), 2);
        QCOMPARE(result.changelog().versionText(result.hops[0].to), "v2.1.3");
        QCOMPARE(result.hops[1].reopened, QStringList{"CVE-2099-1002"});
        QCOMPARE(result.hops[0].leftBehind, 1);
        QCOMPARE(pullsOf(*sample(), result.betterTarget.value_or(BetterTarget()).regressionFixes), QList{2331});
    }

    void warns_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("warning");
        QTest::newRow("missing line") << "v1.0.0" << "v1.3.0" << "no notes for 1.1–1.2";
        QTest::newRow("missing patch") << "v1.3.0" << "v1.3.2" << "no notes for 1.3.1";
        QTest::newRow("itself") << "v1.3.0" << "v1.3.0" << "nothing changes";
        QTest::newRow("downgrade") << "v1.3.2" << "v1.3.0" << "downgrade";
        QTest::newRow("pre-release") << "v1.3.0-rc.0" << "v1.3.0" << "v1.3.0-rc.0 is a pre-release";
        QTest::newRow("no notes") << "v1.3.0" << "v1.3.2" << "v1.3.2 has no notes";
    }

    void warns()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, warning);
        const auto catalog = catalogOf(heading("v1.3.2") + heading("v1.3.0") + "## Changes by Kind\n- One"
                                       + heading("v1.3.0-rc.0") + heading("v1.0.0"));
        const QString all = linesOf(compareVersions(catalog, from, to, Lineage::Branching).warnings);
        QVERIFY2(all.contains(warning), qPrintable(all));
    }

    void warnsOfNotesThatBelongToNoVersion()
    {
        const auto warningsWith = [](const QString &top) {
            const auto catalog = catalogOf(top + "- Removed the store\n## 1.1.0\n- Two\n## 1.0.0\n- One\n");
            return linesOf(compareVersions(catalog, "1.0.0", "1.1.0", Lineage::Linear).warnings);
        };
        QVERIFY(warningsWith({}).contains("under “Unassigned”"));
        QCOMPARE(warningsWith("## Unreleased\n"), "");
    }
};

QTEST_MAIN(ComparisonTest)
#include "test_comparison.moc"
