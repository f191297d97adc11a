#include "present/reviewphrases.h"
#include "review/reviewformat.h"
#include "session/relevance.h"
#include "support/deployments.h"
#include "support/windowdriver.h"

#include <QAbstractButton>
#include <QJsonArray>
#include <QLabel>

using namespace relscope;
using namespace relscope::test;

namespace {

constexpr auto kubeletNote = "kubelet: Removed the deprecated `--log-dir` flag."_L1;
constexpr auto kubeadmNote = "kubeadm: Removed the deprecated `--csr-only` flag of `kubeadm init phase certs`."_L1;

/// Compares 1.25 with 1.26, whose only note is `note`.
Outcome compareAbout(const Folder &folder, const QString &note, const QStringList &options)
{
    return run(QStringList{"compare", folder.write("CHANGELOG.md", kubernetesLines({{26, note}}).toUtf8()), "1.25",
                           "1.26", "--format", "json"}
               + options);
}

QString reasonIn(const Outcome &outcome)
{
    return outcome.json().value("new")[0]["set_aside"].toString();
}

} // namespace

class RelevanceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void setsAsideWhatConcernsOthers_data()
    {
        QTest::addColumn<QString>("note");
        QTest::addColumn<QString>("lacking");
        QTest::addColumn<QString>("having");
        QTest::addColumn<QString>("reason");
        QTest::newRow("kubeadm") << QString(kubeadmNote) << "self-run" << "kubeadm" << "only for users of kubeadm";
        QTest::newRow("the control plane")
            << "kube-controller-manager: Removed the deprecated `--deleting-pods-qps` flag." << "managed" << "self-run"
            << "only for those who run the control plane";
        QTest::newRow("Windows") << "Windows kube-proxy no longer supports the old HNS APIs on Windows nodes."
                                 << "managed" << "managed,windows" << "only for Windows nodes";
        QTest::newRow("a gate") << "Removed the generally available feature gate `FastCarts`." << "kubeadm"
                                << "alpha,kubeadm" << "only for those who set feature gates or use alpha features";
        QTest::newRow("Go code") << "client-go: Removed the deprecated `NewCart()` function from the package."
                                 << "managed" << "managed,developer"
                                 << "only for those who write code against Kubernetes";
        QTest::newRow("a feature that is off, by its words")
            << "Dynamic resource allocation: claims with an empty name are now rejected." << "managed"
            << "managed,alpha"
            << "only for those who set feature gates or use alpha features";
        QTest::newRow("a file of the control plane")
            << "Unknown keys in the authorization configuration are now rejected." << "managed" << "self-run"
            << "only for those who run the control plane";
        QTest::newRow("everyone has a kubelet") << QString(kubeletNote) << "managed" << "kubeadm" << "";
        QTest::newRow("and dashboards") << "kube-scheduler: Removed the metric `scheduler_cart_total`." << "managed"
                                        << "kubeadm" << "";
        QTest::newRow("a hole") << kubeadmNote + " This fixes CVE-2099-0001." << "managed" << "kubeadm" << "";
    }

    void setsAsideWhatConcernsOthers()
    {
        QFETCH(QString, note);
        QFETCH(QString, lacking);
        QFETCH(QString, having);
        QFETCH(QString, reason);
        const Folder folder;
        const Outcome outcome = compareAbout(folder, note, {"--profile", lacking, "--fail-on", "breaking"});
        QCOMPARE(reasonIn(outcome), reason);
        if (!reason.isEmpty())
            QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(reasonIn(compareAbout(folder, note, {"--profile", having})), "");
        QCOMPARE(reasonIn(compareAbout(folder, note, {})), "");
    }

    void asksTheInventory_data()
    {
        QTest::addColumn<QString>("note");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<bool>("isUsed");
        QTest::newRow("its program has no such flag")
            << QString(kubeletNote) << "kubelet --v=2"_ba << "it only removes --log-dir, which is not in what you run"
            << false;
        QTest::newRow("its program was not seen") << QString(kubeletNote) << "kube-proxy --v=2"_ba << "" << false;
        QTest::newRow("it has the flag") << QString(kubeletNote) << "kubelet --log-dir=/a"_ba << "" << true;
        QTest::newRow("an unclear program may be it")
            << QString(kubeletNote) << "args: [--log-dir=/a]\nb: kubelet --v=2"_ba << "" << true;
        QTest::newRow("the note says more")
            << kubeletNote + " Empty names are now rejected." << "kubelet --v=2"_ba << "" << false;
        QTest::newRow("a use outweighs the set-up")
            << QString(kubeadmNote) << "kubeadm init phase certs --csr-only"_ba << "" << true;
    }

    void asksTheInventory()
    {
        QFETCH(QString, note);
        QFETCH(QByteArray, text);
        QFETCH(QString, reason);
        QFETCH(bool, isUsed);
        const Folder folder;
        const QString mine = folder.write("mine", text);
        const Outcome outcome = compareAbout(folder, note, {"--profile", "managed", "--affecting", mine});
        QCOMPARE(reasonIn(outcome), reason);
        QCOMPARE(outcome.json().value("new")[0]["used"][0]["where"].toString(), isUsed ? mine + ":1" : QString());
        QCOMPARE(reasonIn(compareAbout(folder, note, {"--affecting", mine})), "");
    }

    void whatIsUsedComesFirst()
    {
        const Folder folder;
        const auto catalog =
            kubernetesCatalogOf(kubernetesLines({{26, kubeletNote}, {27, "Removed the metric `cart_items_total`."}}));
        const Comparison comparison = compareVersions(catalog, "1.25", "1.27");
        const auto order = [&](const AuditPtr &audit) {
            return catalog->note(planOf(comparison, {}, audit).notes(Urgency::MayBreak).at(0).note()).pulls;
        };
        QCOMPARE(order({}), QList{26});
        QCOMPARE(order(auditFiles(comparison, {folder.write("a.yaml", "expr: cart_items_total")})), QList{27});
    }

    void setsAsideOnlyTheCvesOfWindows_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<bool>("isSetAside");
        QTest::newRow("Windows") << "Injection on Windows nodes" << true;
        QTest::newRow("and Linux") << "Injection on Linux and Windows nodes" << false;
        QTest::newRow("a laptop") << "kubectl on Windows runs a file" << false;
        QTest::newRow("a managed control plane") << "kube-apiserver trusts a header" << false;
    }

    void setsAsideOnlyTheCvesOfWindows()
    {
        QFETCH(QString, title);
        QFETCH(bool, isSetAside);
        const Comparison comparison = kubernetesUpgrade("1.25 1.26");
        const CveOutcome outcome{.advisory = Advisory{.title = title}};
        QCOMPARE(!Relevance(comparison, nullptr, Setup::parse("managed")).whySetAside(outcome).isEmpty(), isSetAside);
        QVERIFY(Relevance(comparison, nullptr, Setup::parse("managed,windows")).whySetAside(outcome).isEmpty());
    }

    void aCveThatIsSetAsideReopensNothing()
    {
        Comparison comparison = kubernetesUpgrade("1.25 1.26");
        for (const char *title : {"Injection on Windows nodes", "Injection"}) {
            const QString id = u"CVE-2099-000%1"_s.arg(comparison.advisories.size());
            comparison.advisories.append({id, CveStatus::Reopened, Advisory{.title = title}});
            comparison.hops.first().reopened.append(id);
        }
        const Plan plan = Plan::of({.comparison = std::make_shared<const Comparison>(comparison), .setup = Setup()});
        QCOMPARE(plan.hops.first().reopened, QStringList{"CVE-2099-0001"});
        QCOMPARE(breachText(plan, judgeGate(plan, {"reopened"}).breaches.at(0)), "Reopens CVE-2099-0001.");
    }

    void leavesAManagedClusterAShortList()
    {
        NEEDS_CORPUS();
        const QJsonObject answer =
            run({"compare", corpus("kubernetes"), "v1.29.8", "1.33", "--profile", "managed", "--format", "json"})
                .json();
        const QJsonArray notes = answer.value("new").toArray();
        QCOMPARE_LE(std::count_if(notes.begin(), notes.end(),
                                  [](const QJsonValue &note) {
                                      return note["set_aside"].isNull()
                                          && (note["may_break"].toBool() || note["action_required"].toBool());
                                  }),
                    85);
    }

    void proposesFromTheEvidence_data()
    {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a provider") << "v1.25.1-eks-1" << oldCronJob() << "managed";
        QTest::newRow("a distribution") << "v1.25.1+k3s1" << oldCronJob() << "self-run";
        QTest::newRow("kubeadm's file") << "1.25" << manifest("kubeadm.k8s.io/v1beta3", "ClusterConfiguration")
                                        << "kubeadm";
        QTest::newRow("a gate") << "1.25" << "kube-apiserver --feature-gates=FastCarts=true"_ba << "self-run,alpha";
        QTest::newRow("an add-on's gate") << "v1.25.1-gke.1" << "addon --feature-gates=FastCarts=true"_ba << "managed";
        QTest::newRow("a node") << "v1.25.1-eks-1" << nodeWith("a", "v1.25.1").replace("linux", "windows")
                                << "managed,windows";
        QTest::newRow("no sign") << "1.25" << oldCronJob() << "";
    }

    void proposesFromTheEvidence()
    {
        QFETCH(QString, version);
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const Folder folder;
        const SetupProposal proposal =
            proposeSetup(version, auditFiles(kubernetesUpgrade("1.25 1.26"), {folder.write("mine", text)}).get());
        QStringList words{proposal.cluster ? Setup{*proposal.cluster}.text() : QString()};
        std::transform(proposal.extras.keyBegin(), proposal.extras.keyEnd(), std::back_inserter(words), needId);
        QCOMPARE(words.join(u','), expected);
    }

    void saysWhenASetupDoesNotFit()
    {
        const Folder folder;
        for (const char *wrong : {"", "windows", "managed,kubeadm", "eks"})
            QCOMPARE(compareAbout(folder, kubeadmNote, {"--profile", wrong}).exitCode, 2);
        const QString nodes = folder.write("nodes", nodeWith("a", "v1.25.1").replace("linux", "windows"));
        QVERIFY(compareAbout(folder, kubeadmNote, {"--profile", "managed", "--affecting", nodes})
                    .err.contains("The set-up lacks “windows”"));
        QVERIFY(run({"compare", folder.write("other.md", "## 2.0.0\n- Two\n## 1.0.0\n- One\n"), "1.0", "2.0",
                     "--profile", "managed"})
                    .err.contains("is for Kubernetes"));

        Review review = reviewOf({folder.path("CHANGELOG.md")});
        review.setup = "managed,mainframe";
        const Outcome outcome = compareAbout(
            folder, kubeadmNote, {"--review", folder.write("a.relscope.json", serializeReview(review, folder.path()))});
        QVERIFY(outcome.err.contains("is no set-up"));
        QCOMPARE(reasonIn(outcome), "");
    }

    void theUserConfirmsASetupAndTheReviewKeepsIt()
    {
        const Folder folder;
        const QString source =
            folder.write("CHANGELOG.md", kubernetesLines({{26, kubeadmNote}, {27, kubeletNote}}).toUtf8());
        WindowDriver user;
        QVERIFY(user.open(source, "v1.25.0-eks-1", "1.27"));
        QCOMPARE(user.workspace().plan().notes(Urgency::MayBreak).size(), 2);
        QVERIFY(user.press("Set-up: managed?"));
        QVERIFY(user.press("OK"));
        QCOMPARE(user.find<QAbstractButton>("setup").text(), "Set-up: managed");
        QCOMPARE(user.workspace().plan().notes(Urgency::MayBreak).size(), 1);

        auto &progress = user.find<QLabel>("reviewProgress");
        QVERIFY(progress.text().contains("1 set aside"));
        Q_EMIT progress.linkActivated("setup");
        QVERIFY(user.rowText(user.table().currentIndex().row()).contains("Set aside: only for users of kubeadm"));

        const QString review = folder.path("a.relscope.json");
        user.trigger("actionSaveReview");
        user.chooseFile(review);
        QTRY_VERIFY(QFile::exists(review));
        const QString report = run({"compare", source, "1.25", "1.27", "--review", review}).out;
        QVERIFY2(report.contains("Set-up: managed, which sets aside 1 new note")
                     && report.contains("Set aside: only for users of kubeadm (1)"),
                 qPrintable(report));
        user.trigger("actionUndo");
        QCOMPARE(user.workspace().plan().notes(Urgency::MayBreak).size(), 2);
    }
};

QTEST_MAIN(RelevanceTest)
#include "test_relevance.moc"
