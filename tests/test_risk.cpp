#include "extract/risk/tokens.h"
#include "extract/sentences.h"
#include "risk/evaluation.h"
#include "risk/training.h"
#include "support/fixtures.h"

using namespace relscope;
using namespace relscope::test;

namespace {

struct RuleExample {
    const char *rule;
    const char *fits;
    /// It has the rule's words in a harmless meaning.
    const char *harmless = nullptr;
};

constexpr std::array ruleExamples{
    RuleExample{"removes", "agent: Dropped the legacy exporter.", "Removed a misleading warning."},
    RuleExample{"is-removed", "The legacy exporter has been removed.", "Carts are emptied when an item is removed."},
    RuleExample{"no-longer-offered", "Python 3.7 is no longer supported.", "It will no longer be served in v3."},
    RuleExample{"no-longer-does", "The agent no longer sets the zone.", "The agent no longer panics on reload."},
    RuleExample{"only-supports", "The agent now only supports leases."},
    RuleExample{"turned-off", "The exporter is disabled by default.", "Added an exporter, off by default."},
    RuleExample{"turned-on", "The exporter is enabled by default."},
    RuleExample{"new-default", "Changed the default timeout to 5s.", "We will change the default timeout."},
    RuleExample{"renames", "Renamed the cart to basket."},
    RuleExample{"replaces", "The label zone was changed to region.", "The label will be replaced soon."},
    RuleExample{"rejects", "Long names are now rejected.", "Long names will be rejected in the future."},
    RuleExample{"now-fails", "An empty name now returns an error.", "It will fail in a future release."},
    RuleExample{"validates", "Added validation of the zone.", "Added validation that only warns."},
    RuleExample{"minimum-version", "Releases older than 7.0 cannot join."},
    RuleExample{"now-requires", "The volume requires the CSI driver.", "It does not require a driver."},
    RuleExample{"tells-to-act", "Users must recreate their tokens.", "Plugin authors should update."},
    RuleExample{"says-breaking", "This is a breaking change.", "See the guide for any breaking changes."},
    RuleExample{"changes-output", "Changed the output of the list command."},
    RuleExample{"must-hold", "A name must be unique."},
    RuleExample{"announces", "The exporter will be removed."},
};

QByteArrayList featureNamesOf(const QString &text)
{
    QHash<quint64, QByteArray> names;
    featuresOf(*catalogOf("# v1.0.0\n- " + text), 0, &names);
    return names.values();
}

} // namespace

class RiskTest : public QObject
{
    Q_OBJECT

    static const Examples &labelled()
    {
        static const Examples examples = loadExamples(QFINDTESTDATA("risk/labels"), corpus(u"."_s));
        return examples;
    }

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void everyRuleHasExamples()
    {
        QCOMPARE(ruleExamples.size(), size_t(breakRules().size()));
        for (const BreakRule &rule : breakRules()) {
            const auto *example =
                std::ranges::find_if(ruleExamples, [&rule](const RuleExample &each) { return rule.name == each.rule; });
            QVERIFY2(example != ruleExamples.end(), rule.name);
            QVERIFY2(featureNamesOf(example->fits).contains("rule:" + rule.name), example->fits);
            QCOMPARE(example->harmless != nullptr, rule.unless.has_value());
            if (example->harmless)
                QVERIFY2(featureNamesOf(example->harmless).contains("rule:" + rule.name + ",harmless"),
                         example->harmless);
        }
    }

    void judges_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("removal") << "The legacy exporter has been removed." << "removal: removed";
        QTest::newRow("withdrawal") << "Python 3.7 is no longer supported." << "removal: no longer supported";
        QTest::newRow("rejection") << "Names over 63 characters are now rejected." << "validation: are now rejected";
        QTest::newRow("default") << "Changed the default timeout to 5s." << "default: Changed the default";
        QTest::newRow("rename") << "Renamed the `--zone` flag to `--region`." << "rename: Renamed";
        QTest::newRow("minimum") << "The minimum Go version is now 1.22." << "minimum: minimum Go version";
        QTest::newRow("future removal") << "The exporter is deprecated and will be removed in v3." << "";
        QTest::newRow("a fix") << "The agent no longer panics on reload." << "";
        QTest::newRow("a fix that removes") << "Fixed a bug where labels were removed on restart." << "";
        QTest::newRow("harmless removal") << "Removed a misleading warning." << "";
        QTest::newRow("a feature") << "Added a dark theme." << "";
    }

    void judges()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const auto catalog = catalogOf("# v1.0.0\n- " + text);
        const Breakage &breakage = catalog->breakage(0);
        QCOMPARE(breakage.mayBreak() ? breakWayId(breakage.way) + ": " + evidenceWords(catalog->note(0), breakage)
                                     : QString(),
                 expected);
        QCOMPARE(Query("is:breaking").matches(*catalog, 0), !expected.isEmpty());
    }

    void ranksLibraryNotesLastAndFoldsRoutineGates()
    {
        const auto catalog = catalogOf(heading("v1.1.0") + item("client-go: Removed the Watch() method.", 1)
                                       + item("Removed the generally available feature gate FastCarts.", 2)
                                       + item("Removed the `--old` flag.", 3) + heading("v1.0.0"));
        const PlanItems found = planOf(compareVersions(catalog, "v1.0.0", "v1.1.0")).notes(Urgency::MayBreak);
        QCOMPARE(notesOf(whereRoutine(found, false)), (QList{2, 0}));
        QCOMPARE(notesOf(whereRoutine(found, true)), QList{1});
    }

    void theCuesNeverHideAMatch()
    {
        NEEDS_CORPUS();
        for (const Example &example : labelled().all) {
            const QString &text = example.catalog->note(example.note).text;
            for (const TextRange &sentence : sentencesOf(text)) {
                quint32 cues = 0;
                for (const Token &token : tokensOf(text, sentence))
                    cues |= token.cues;
                const QString words = text.mid(sentence.start, sentence.length);
                for (qsizetype rule = 0; rule < breakRules().size(); ++rule)
                    QVERIFY2((cues >> rule & 1U) != 0 || !occursIn(words, breakRules().at(rule).pattern),
                             breakRules().at(rule).name + ": " + words.toUtf8());
            }
        }
    }

    void theShippedModelIsTheOneThatTheLabelsGive()
    {
        NEEDS_CORPUS();
        QCOMPARE(labelled().lost, 0);
        QCOMPARE_LT(contentsOf(":/data/risk-model.tsv").size(), 1'000'000);
        const RiskModel fresh(trainedTable(labelled()));
        for (const Example &example : labelled().all) {
            const auto isNear = [](float one, float other) { return std::abs(one - other) < 0.03F; };
            QVERIFY2(
                std::ranges::equal(fresh.judge(example.features), RiskModel::shipped().judge(example.features), isNear),
                "run scripts/train-risk");
        }
    }

    void holdsOnNotesThatItWasNotTrainedOn()
    {
        NEEDS_CORPUS();
#ifdef __SANITIZE_ADDRESS__
        QSKIP("it trains twenty models, and the test above has trained one under the sanitizer");
#endif
        const Evaluation figures = evaluate(labelled());
        QCOMPARE_GE(figures.kubernetes.recall.value(), 0.88);
        QCOMPARE_GE(figures.kubernetes.precision.value(), 0.80);
        QCOMPARE_GE(figures.inRiskiestFifth.value(), 0.87);
        QCOMPARE_GE(figures.inRiskiestFifthOfSure.value(), 0.95);
        QCOMPARE_GE(figures.others.recall.value(), 0.68);
        QCOMPARE_GE(figures.others.precision.value(), 0.64);
        for (const Share &kept : figures.kept)
            QCOMPARE_GE(kept.value(), 0.96);
    }
};

QTEST_MAIN(RiskTest)
#include "test_risk.moc"
