#include "sources/discovery.h"
#include "support/repositories.h"
#include "support/windowdriver.h"

#include <QDialog>
#include <QDir>
#include <QProcess>
#include <QTreeWidget>

using namespace relscope;
using namespace relscope::test;

namespace {

Files widgetRepository()
{
    return {{"CHANGELOG.md", "## 2.0.0\n\n- Faster\n\n## 1.0.0\n\n- First\n"},
            {"RELEASE.md", "# How to release\n\n- Tag it.\n"},
            {"docs/upgrading/1.0-2.0.md", "## Move the store\n\nCopy it first.\n"},
            {"docs/extra.md", "## 2.0.0\n\n- Found by hand\n"}};
}

bool git(const Folder &folder, const QString &arguments)
{
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.startCommand("git -c user.name=Dev -c user.email=dev@example.com -c commit.gpgsign=false " + arguments);
    return process.waitForFinished() && process.exitCode() == 0;
}

} // namespace

class DiscoveryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void takesTheFilesOfNotes_data()
    {
        QTest::addColumn<QString>("paths");
        QTest::addColumn<QString>("taken");
        QTest::newRow("a checkout") << "CHANGELOG.md UPGRADE.md README.md vendor/lib/CHANGELOG.md lib/CHANGELOG.md"
                                    << "CHANGELOG.md UPGRADE.md! README.md!";
        QTest::newRow("a folder of releases") << "notes/widget-1.10.0.md notes/widget-1.9.0.md notes/README.md"
                                              << "notes/widget-1.9.0.md notes/widget-1.10.0.md";
        QTest::newRow("data files") << "releases/v1.0.0.toml release-notes/v2-1.yaml deploy/v1.0.0.yaml"
                                    << "release-notes/v2-1.yaml releases/v1.0.0.toml";
        QTest::newRow("a site")
            << "site/content/release-notes/_index.md site/content/blog/1.2.md docs/ops/upgrading/1.0-1.1.md"
            << "docs/ops/upgrading/1.0-1.1.md! site/content/release-notes/_index.md";
        QTest::newRow("editions of a site")
            << "docs/v1.9/upgrade.md docs/v1.10/upgrade.md docs/zh/v1.10/upgrade.md" << "docs/v1.10/upgrade.md!";
        QTest::newRow("versions below the notes") << "docs/releases/1.1/index.md docs/releases/1.2/index.md"
                                                  << "docs/releases/1.1/index.md docs/releases/1.2/index.md";
        QTest::newRow("a design paper") << "CHANGELOG.md design/node-upgrades.md scripts/release.minor.rst"
                                        << "CHANGELOG.md";
        QTest::newRow("a workspace") << "alpha/CHANGELOG.md widget/CHANGELOG.md widget-util/CHANGELOG.md"
                                     << "widget/CHANGELOG.md";
        QTest::newRow("a namesake shares the guides")
            << "docs/migration.md packages/create-widget/CHANGELOG.md packages/widget/CHANGELOG.md"
            << "docs/migration.md! packages/widget/CHANGELOG.md";
        QTest::newRow("a chart") << "Chart.yaml README.md templates/NOTES.txt" << "Chart.yaml README.md!";
        QTest::newRow("a guide and a chart") << "docs/upgrade.md charts/widget/CHANGELOG.md" << "docs/upgrade.md!";
    }

    void takesTheFilesOfNotes()
    {
        QFETCH(QString, paths);
        QFETCH(QString, taken);
        QStringList found;
        for (const FileChoice &file : discoverNotes(paths.split(u' '), "widget").files) {
            if (file.passedOver.isEmpty())
                found.append(file.path + (file.role == FileRole::Guide ? "!" : ""));
        }
        QCOMPARE(found.join(u' '), taken);
    }

    void aToolForChangelogsIsNoFolderOfNotes()
    {
        const QStringList paths{"CHANGELOG.md", "spec/angular-1.2.md"};
        QCOMPARE(discoverNotes(paths, "changelog-generator").files.size(), 1);
        QCOMPARE(discoverNotes(paths, "release-notes").files.size(), 2);
    }

    void anEditionOfTheSiteIsNoRelease()
    {
        const Folder folder;
        writeFiles(folder,
                   {{"site/v1.14/upgrading/_index.md", "Pick a guide.\n"},
                    {"site/v1.14/upgrading/guide.md", "## Upgrading to 1.2.0\n\nDrain.\n"}});
        QCOMPARE(listedVersions({folder.path()}), "1.2.0");
    }

    void saysWhatItPassedOver()
    {
        const Folder folder;
        writeFiles(folder,
                   {{"CHANGELOG.md", "See [the folder](changelog/).\n"},
                    {"changelog/1.0.0.md", "- First\n"},
                    {"NEWS", "-> changelog/1.0.0.md"},
                    {"RELEASE.md", "- Tag it.\n"},
                    {"lib/CHANGELOG.md", "## 5.0.0\n- Other\n"}});
        QStringList fates;
        for (const auto &file : run({"files", folder.path(), "--format", "json"}).json().value("files").toArray())
            fates.append(file.toObject().value("path").toString() + ": "
                         + file.toObject().value("passed_over").toString("read").left(11));
        QCOMPARE(fates.join(u'|'),
                 "CHANGELOG.md: it only poi|NEWS: it links to|RELEASE.md: it names no|changelog/1.0.0.md: "
                 "read|lib/CHANGELOG.md: it belongs ");
        QCOMPARE(run({"check", folder.path()}).exitCode, 0);
        QCOMPARE(listedVersions({folder.path(), "--package", "lib"}), "5.0.0");
    }

    void theUserTakesAndSkips()
    {
        const Folder folder;
        writeFiles(folder, widgetRepository());
        QCOMPARE(newNotes({folder.path(), "1.0.0", "2.0.0"}), "!Move the store|Faster");
        QCOMPARE(newNotes({folder.path(), "1.0.0", "2.0.0", "--skip", "docs/upgrading", "--take", "docs/extra.md"}),
                 "Faster|Found by hand");
        QVERIFY(
            warningsOf({"list", folder.path(), "--take", "docs/typo.md"}).contains("no file or folder “docs/typo.md”"));
        QVERIFY(warningsOf({"compare", folder.path(), "1.0.0", "2.0.0", "--skip", "docs"})
                    .contains("docs/upgrading/1.0-2.0.md"));
    }

    void aChoiceInTheWindowIsKeptWithTheReview()
    {
        const Folder folder;
        writeFiles(folder, widgetRepository());
        const QString review = folder.path("widget.relscope.json");
        {
            WindowDriver user;
            QVERIFY(user.open(folder.path(), "1.0.0", "2.0.0"));
            QTRY_VERIFY(user.rowWith("Move the store") >= 0);
            user.trigger("actionSourceFiles");
            auto &files = user.find<QTreeWidget>("sourceFiles");
            QVERIFY(files.findItems("RELEASE.md", Qt::MatchExactly).constFirst()->text(1).contains("names no release"));
            files.findItems("docs/upgrading/", Qt::MatchExactly).constFirst()->setCheckState(0, Qt::Unchecked);
            QVERIFY(user.press("OK"));
            QTRY_COMPARE(user.workspace().catalog()->changelog().files.size(), 1);
            WindowDriver::settle();
            QVERIFY(user.workspace().session().document().saveAs(review));
        }
        QCOMPARE(newNotes({folder.path(), "1.0.0", "2.0.0", "--review", review}), "Faster");
    }

    void joinsTheReleaseBranchesOfACheckout()
    {
        const Folder folder;
        folder.write("CHANGELOG.md", "## 1.1.1\n\n- Mended\n\n## 1.1.0\n\n- Second\n");
        QVERIFY(git(folder, "init -q") && git(folder, "add .") && git(folder, "commit -qm One")
                && git(folder, "branch release-1.1"));
        folder.write("CHANGELOG.md", "## 1.2.0\n\n- Third\n\n## 1.1.0\n\n- Second\n");
        QCOMPARE(newNotes({folder.path(), "1.1.0", "1.1.1"}), "Mended");
        QVERIFY(run({"files", folder.path()}).out.contains("release-1.1:CHANGELOG.md"));
        QCOMPARE(run({"check", folder.path()}).exitCode, 0);
    }

    void saysWhenTheChangelogStopsBeforeTheTags()
    {
        const Folder folder;
        writeFiles(folder,
                   {{"CHANGELOG.md", "## 1.1.0 - 2011-05-01\n\n- Second\n\n## 1.0.0\n\n- First\n"},
                    {".git/packed-refs", "a refs/tags/v1.2.0\nb refs/tags/v3.4.1\nc refs/tags/v4.0.0-rc.1\n"}});
        QVERIFY(warningsOf({"compare", folder.path(), "1.0.0", "latest"})
                    .contains("stop at 1.1.0, but the repository has the tag v3.4.1"));
        const Outcome checked = run({"check", folder.path()});
        QCOMPARE(checked.exitCode, 3);
        QVERIFY(checked.out.contains("CHANGELOG.md:1: the changelog stops at 1.1.0"));
    }

    void everyAddOnOfTheCorpusOpensFromItsRoot()
    {
        NEEDS_CORPUS();
        const QFileInfoList projects = QDir(corpus("addons")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QCOMPARE_GE(projects.size(), 20);
        for (const QFileInfo &project : projects) {
            const QString versions = listedVersions({project.filePath()});
            QVERIFY2(versions.count(u' ') >= 10 && !versions.contains("Unassigned") && !versions.contains("relscope:"),
                     qPrintable(project.fileName()));
        }
    }
};

QTEST_MAIN(DiscoveryTest)
#include "test_discovery.moc"
