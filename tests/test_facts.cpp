#include "compare/offers.h"
#include "gui/trace/timeline.h"
#include "present/factphrases.h"
#include "present/impactphrases.h"
#include "project/facttable.h"
#include "support/windowdriver.h"

#include <QComboBox>
#include <QCompleter>
#include <QDialog>
#include <QJsonArray>
#include <QLineEdit>

using namespace relscope;
using namespace relscope::test;

namespace {

const Facts &shippedFacts()
{
    return profileNamed("kubernetes").facts();
}

Impact impactNamed(const Comparison &comparison, const QString &name)
{
    const QList<Impact> impacts = impactOf(comparison);
    const auto found = std::ranges::find(impacts, name, [](const Impact &impact) { return impact.subject.name; });
    return found == impacts.end() ? Impact() : *found;
}

} // namespace

/// The tables of facts, and the views that show them.
class FactsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        isolate();
        m_source =
            m_folder.write("CHANGELOG.md",
                           kubernetesLines({{25, "The `CSIMigrationGCE` feature gate was promoted to GA."},
                                            {32, "Raised the grace period (node-monitor-grace-period) a little."}})
                               .toUtf8());
    }

    void theShippedTablesAreWhole()
    {
        QCOMPARE(textsOf(shippedFacts().problems()), QStringList());
        const QList<FactLine> &lines = shippedFacts().lines();
        QCOMPARE(lines.first().line, (Line{1, 20}));
        QCOMPARE(lines.last().line.minorNumber, 19 + lines.size());
        QSet<QString> seen;
        QSet<QString> types;
        for (const Fact &fact : shippedFacts().all()) {
            const QString key = factTypeId(fact.type) + u' ' + fact.name + u' ' + fact.scope;
            QVERIFY2(!seen.contains(key), qPrintable(key));
            seen.insert(key);
            types.insert(factTypeId(fact.type));
            for (const FactState &state : fact.states) {
                const FactLine *line = shippedFacts().about(state.line);
                const bool hasEvidence = state.line == Line() || !state.reference.isEmpty()
                    || (line && (state.known != Known::Measured || !line->measured.isEmpty()));
                QVERIFY2(hasEvidence, qPrintable(key));
                QVERIFY2(fact.type != FactType::Gate || !state.exists() || state.defaultValue, qPrintable(key));
            }
        }
        QCOMPARE(types.size(), int(FactType::Label) + 1);
        QVERIFY(profileNamed("lantern").facts().isEmpty());
    }

    void refusesADamagedTable_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("no such status") << "--a\tx\t1.20\tthere\tmeasured";
        QTest::newRow("no line") << "--a\tx\tsoon\tpresent\tmeasured";
        QTest::newRow("cut short") << "--a\tx\t1.20";
        QTest::newRow("out of order") << "--a\tx\t1.22\tpresent\tmeasured\n--a\tx\t1.21\tgone\tmeasured";
    }

    void refusesADamagedTable()
    {
        QFETCH(QString, rows);
        QVERIFY(!readFactTable("name\tscope\tline\tstatus\tknown\n" + rows, FactType::Flag, {1, 20}));
    }

    void aSpanMayLieOnTheWay()
    {
        const auto table = readFactTable(
            "name\tscope\tline\tstatus\tknown\n--a\tx\t1.20\tpresent\tmeasured\n--a\tx\t1.26..1.29\tgone\tmeasured",
            FactType::Flag, {1, 20});
        const Fact fact = table.value_or(QList<Fact>()).value(0);
        QCOMPARE(changeOfFact(shippedFacts(), fact, {1, 24}, {1, 25}).steps.size(), 0);
        QCOMPARE(changeOfFact(shippedFacts(), fact, {1, 29}, {1, 30}).steps.size(), 0);
        QCOMPARE(whenText(changeOfFact(shippedFacts(), fact, {1, 26}, {1, 27}).after()), "1.26–1.29");
        QCOMPARE(whenText(fact.states.first()), "1.20 or earlier");
    }

    void impactJoinsFactsAndNotes_data()
    {
        QTest::addColumn<int>("minor");
        QTest::addColumn<QString>("note");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("expected");
        QTest::newRow("both") << 25 << "Promoted the `CSIMigrationGCE` feature gate to GA." << "CSIMigrationGCE"
                              << "Now GA, locked to true|Facts and a note";
        QTest::newRow("a default in no note")
            << 32 << "Other." << "--node-monitor-grace-period" << "Default 40s → 50s|Facts, in no note";
        QTest::newRow("a flag without dashes") << 32 << "Raised node-monitor-grace-period."
                                               << "--node-monitor-grace-period" << "Default 40s → 50s|Facts and a note";
        QTest::newRow("a note that is wrong")
            << 31 << "kubelet: removed the `--node-ip` flag." << "--node-ip" << "Still there|Facts, against a note";
        QTest::newRow("only a note") << 31 << "Removed the `--other` flag." << "--other" << "Removed|Notes";
        QTest::newRow("a note on another kind")
            << 34 << "Removed admissionregistration.k8s.io/v1beta1 MutatingAdmissionPolicy stubs."
            << "admissionregistration.k8s.io/v1beta1" << "No longer served|Facts, in no note";
        QTest::newRow("a metric without its prefix")
            << 28 << "Removed the `request_slo_duration_seconds` metric." << "apiserver_request_slo_duration_seconds"
            << "Hidden|Facts and a note";
    }

    void impactJoinsFactsAndNotes()
    {
        QFETCH(int, minor);
        QFETCH(QString, note);
        QFETCH(QString, name);
        QFETCH(QString, expected);
        const auto catalog = kubernetesCatalogOf(kubernetesLines({{minor, note}}));
        const Impact impact =
            impactNamed(compareVersions(catalog, u"1.%1"_s.arg(minor - 1), u"1.%1"_s.arg(minor)), name);
        QCOMPARE(impactLabel(catalog->changelog(), impact) + u'|' + impactBasisLabel(impact), expected);
    }

    void saysWhichLinesRestOnTheNotesAlone()
    {
        const int last = int(shippedFacts().lines().last().line.minorNumber);
        const auto catalog = kubernetesCatalogOf(kubernetesLines({}, last + 1));
        QVERIFY(linesOf(compareVersions(catalog, "1.18", "latest").warnings)
                    .contains(u"changes in 1.19–1.20, 1.%1."_s.arg(last + 1)));
        QVERIFY(!linesOf(compareVersions(catalog, "1.20", u"1.%1"_s.arg(last)).warnings).contains("notes alone"));
    }

    void tracesFactsBesideNotes()
    {
        const QJsonObject trace = run({"trace", m_source, "node-monitor-grace-period", "--format", "json"}).json();
        QCOMPARE(trace["name"], "--node-monitor-grace-period");
        QCOMPARE(trace["facts"][1]["steps"][0]["default"], "50s");
        QCOMPARE(trace["facts"][1]["note"], trace["events"][0]["note"]["id"]);
        const QString text = run({"trace", m_source, "csimigrationgce"}).out.simplified();
        QVERIFY2(text.contains("1.25 Now GA, locked to true Feature gate Measured on v1.25.3 v1.25.0 #25"),
                 qPrintable(text));
        QVERIFY(text.contains("1.28 Removed Feature gate Read from the source of v1.28.15 In no note"));
    }

    void alignsWhatTwoReleasesOffer()
    {
        const auto changesFor = [this](const QString &query) {
            QStringList changes;
            const QJsonArray offers =
                run({"diff", m_source, "1.31", "1.32", "--offers", "--query", query, "--format", "json"})
                    .json()
                    .value("offers")
                    .toArray();
            for (const auto &offer : offers)
                changes.append(offer.toObject().value("name").toString() + u' '
                               + offer.toObject().value("change").toString());
            return changes.join(", ");
        };
        QCOMPARE(changesFor("flag:node-monitor-grace-period"), "--node-monitor-grace-period changed");
        QCOMPARE(changesFor("flowcontrol FlowSchema"),
                 "flowcontrol.apiserver.k8s.io/v1beta3 removed, flowcontrol.apiserver.k8s.io/v1 unchanged");
        QCOMPARE(changesFor("gate:PodLevelResources"), "PodLevelResources added");
        QVERIFY(run({"diff", m_source, "1.31", "1.32", "--offers"})
                    .out.simplified()
                    .contains("--node-monitor-grace-period Changed default 40s default 50s"));
        QVERIFY(run({"diff", m_source, "1.32", "1.31", "--offers", "--format", "csv"})
                    .out.contains("PodLevelResources,removed"));
    }

    void saysWhyThereIsNothingToAlign()
    {
        const Outcome early = run({"diff", m_source, "1.19", "1.25", "--offers"});
        QVERIFY(early.exitCode == 1 && early.err.contains("no facts about 1.19"));
        QVERIFY(run({"diff", "sample", "2.1", "2.2", "--offers"})
                    .err.contains("no facts about what the releases of lantern offer"));
        QCOMPARE(run({"diff", m_source, "1.24", "1.25", "--query", "x"}).exitCode, 2);
    }

    void theDiffViewShowsSearchesAndExportsOffers()
    {
        WindowDriver user;
        QVERIFY(user.open(m_source, "1.31", "1.32"));
        user.showTab("Diff");
        user.find<QComboBox>("diffMode").setCurrentText("Their flags, gates, APIs and metrics");
        QTRY_VERIFY(user.rowWith("Flags of kubelet") >= 0);
        user.search("grace-period controller");
        QTRY_COMPARE(user.rowText(1).simplified(),
                     "--node-monitor-grace-period default 40s|--node-monitor-grace-period default 50s");
        user.clickRow(1);
        QTRY_VERIFY(user.detailText().contains("1.32: Default 40s → 50s. Measured on v1.32.3."));
        QVERIFY(user.exportTo(m_folder.path("offers.md")));
        QVERIFY(contentsOf(m_folder.path("offers.md")).contains("default 40s"));
    }

    void theTraceDialogCompletesNames()
    {
        WindowDriver user;
        QVERIFY(user.open(m_source));
        user.trigger("actionTrace");
        const auto *edit = user.find<QDialog>("traceDialog").findChild<QLineEdit *>();
        QTRY_VERIFY(edit->completer());
        edit->completer()->setCompletionPrefix("migrationgce");
        QCOMPARE(edit->completer()->currentCompletion(), "CSIMigrationGCE");
        user.answer("CSIMigrationGCE");
        QTRY_VERIFY(
            user.find<Timeline>().accessibleDescription().endsWith("1.25: Now GA, locked to true, 1.28: Removed"));
    }

private:
    Folder m_folder;
    QString m_source;
};

QTEST_MAIN(FactsTest)
#include "test_facts.moc"
