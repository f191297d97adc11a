#include "inventory/audit.h"
#include "support/fixtures.h"

using namespace relscope;
using namespace relscope::test;

namespace {

const char *const ofKubernetes = "kubernetes/kubernetes";

CatalogPtr projectWith(const QString &repository, const QString &text, const QString &title = {}, int major = 1)
{
    return catalogOf(u"# v%1.1.0\n%2\n"_s.arg(QString::number(major), title)
                     + item(text, 7).replace("acme/widget", repository) + u"# v%1.0.0\n"_s.arg(major));
}

} // namespace

class ProfileTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void belongsToOneProject_data()
    {
        QTest::addColumn<QString>("repository");
        QTest::addColumn<int>("major");
        QTest::addColumn<QString>("profile");
        QTest::newRow("its own links") << ofKubernetes << 1 << "kubernetes";
        QTest::newRow("another project") << "acme/widget" << 1 << "";
        QTest::newRow("a name that ends alike") << "not-kubernetes/kubernetes" << 1 << "";
        QTest::newRow("a library that quotes it") << ofKubernetes << 28 << "";
        QTest::newRow("the sample's name on another host") << "lantern/lantern" << 2 << "";
    }

    void belongsToOneProject()
    {
        QFETCH(QString, repository);
        QFETCH(int, major);
        QFETCH(QString, profile);
        QCOMPARE(projectWith(repository, "A lock", {}, major)->profile().name, profile);
    }

    void reachesNoOtherProject_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("own");
        QTest::addColumn<QString>("other");
        QTest::newRow("a program in prose")
            << "Removed the `--old` flag from the scheduler." << "" << "flag kube-scheduler" << "flag";
        QTest::newRow("a label") << "apiserver: Added a lock." << "" << "kube-apiserver" << "apiserver";
        QTest::newRow("a program by name") << "Added a guard to kubelet." << "" << "kubelet" << "";
        QTest::newRow("a team") << "Added a lock." << "## Storage" << "storage" << "";
        QTest::newRow("a metric's prefix") << "Watch workqueue_queue_depth." << "" << "metric" << "";
        QTest::newRow("a component") << "Updated Calico to v3.2.0." << "" << "Calico" << "";
        QTest::newRow("any project's component") << "Updated Go to 1.24.1." << "" << "Go" << "Go";
    }

    void reachesNoOtherProject()
    {
        QFETCH(QString, text);
        QFETCH(QString, title);
        QFETCH(QString, own);
        QFETCH(QString, other);
        const auto readingBy = [&](const QString &repository) {
            const CatalogPtr catalog = projectWith(repository, text, title);
            QStringList words = QStringList{catalog->note(0).component} + catalog->note(0).sigs;
            for (const Subject &subject : catalog->subjects(0))
                words << subjectTypeId(subject.type) << subject.program;
            for (const DependencyDelta &component : compare(catalog, 1, 0).components)
                words << component.name;
            return words.join(u' ').simplified();
        };
        QCOMPARE(readingBy(ofKubernetes), own);
        QCOMPARE(readingBy("acme/widget"), other);
    }

    void anUnknownProjectsFlagIsFoundWhateverItsProgramIsCalled_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("in prose") << "Removed the `--old-mode` flag from the scheduler.";
        QTest::newRow("as a label") << "scheduler: Removed the `--old-mode` flag.";
    }

    void anUnknownProjectsFlagIsFoundWhateverItsProgramIsCalled()
    {
        QFETCH(QString, text);
        const Folder folder;
        const QStringList paths{folder.write("start.sh", "widget-scheduler --old-mode\n")};
        QCOMPARE(auditFiles(compare(projectWith("acme/widget", text), 1, 0), paths)->findings.size(), 1);
        QCOMPARE(auditFiles(compare(projectWith(ofKubernetes, text), 1, 0), paths)->findings.size(), 0);
    }
};

QTEST_MAIN(ProfileTest)
#include "test_profiles.moc"
