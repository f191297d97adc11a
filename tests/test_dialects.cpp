#include "sources/checkout.h"
#include "support/fixtures.h"

#include <QRegularExpression>

using namespace relscope;
using namespace relscope::test;

namespace {

QString debianEntry(const QString &version)
{
    return u"kit (%1) unstable; urgency=low\n\n  * A change.\n\n -- Dev <dev@example.com>  Mon, 04 Mar 2024 10:00:00 +0000\n\n"_s
        .arg(version);
}

} // namespace

class DialectsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void findsReleases_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("releases");
        QTest::newRow("mixed levels") << "CHANGELOG.md"
                                      << "## 1.1.0\n- a\n## Fixes\n- b\n# 1.0.0\n- c\n### 0.9.1\n- d\n"
                                      << "1.1.0:2 1.0.0:1 0.9.1:1";
        QTest::newRow("no release")
            << "CHANGELOG.md"
            << "## 3.0.0\n- a\n  ```\n  ## 9.0.0\n  ```\n\n<!--\n## 8.0.0\n-->\n### Migrating to 2.0\n- b\n"
            << "3.0.0:2";
        QTest::newRow("unclosed fence") << "CHANGELOG.md" << "## 2.0.0\n- a\n  ```\n  code\n\n## 1.0.0\n- b\n"
                                        << "2.0.0:1 1.0.0:1";
        QTest::newRow("an MDX comment first") << "CHANGELOG.md" << "{/* generated */}\n\n## 1.0.0\n- a\n" << "1.0.0:1";
        QTest::newRow("a Kramdown tag first") << "CHANGELOG.md" << "{:toc}\n\n## 1.0.0\n- a\n" << "1.0.0:1";
        const auto onAForge = [](const char *name, const QString &code) {
            QTest::newRow(name)
                << "releases.json"
                << uR"([{"tag_name": "v2.0.0", "body": "%1"}, {"tag_name": "v1.0.0", "body": "- b"}])"_s.arg(code)
                << "v2.0.0:1 v1.0.0:1";
        };
        onAForge("a release with code in three backticks", uR"(```helm upgrade kit```)"_s);
        onAForge("a release whose fence ends indented", uR"(```\ncode\n ```)"_s);
        onAForge("a release with open tildes", uR"(~~~\ncode)"_s);
        onAForge("a release with an open fence in an item", uR"(- a\n  ```\n  code)"_s);
        QTest::newRow("twice") << "CHANGELOG.md" << "## 1.0.0\n- a\n## 1.0.0\n- b\n" << "1.0.0:2";
        QTest::newRow("numbers") << "CHANGELOG.md" << "## 0.6\n- a\n## 24.8.0\n- b\n## 0.51\n- c\n"
                                 << "24.8.0:1 0.51:1 0.6:1";
        QTest::newRow("pre-releases") << "CHANGELOG.md" << "## 1.0-beta.9\n## 2.0.0rc1\n## 1.0-beta.10\n## 2.0.0\n- a\n"
                                      << "2.0.0:1 2.0.0rc1:0 1.0-beta.10:0 1.0-beta.9:0";
        QTest::newRow("packages") << "CHANGELOG.md" << "## kit@1.2.0\n- a\n## kit@1.10.0\n- b\n"
                                  << "kit@1.10.0:1 kit@1.2.0:1";
        QTest::newRow("unreleased") << "CHANGELOG.md"
                                    << "## 1.0.0\n- a\n## vNEXT\n- b\n## [Unreleased]\n- c\n## TBD\n- d\n"
                                    << "Unreleased:3 1.0.0:1";
        QTest::newRow("setext") << "HISTORY.md" << "1.1.0 / 2020-02-02\n===\n\n* a\n\n1.0.0 / 2020-01-01\n===\n\n* b\n"
                                << "1.1.0:1 1.0.0:1";
        QTest::newRow("title right below text") << "HISTORY.md" << "1.1.0\n===\n\nWords\n1.0.0\n===\n\n* b\n"
                                                << "1.1.0:1 1.0.0:1";
        QTest::newRow("named and dated") << "CHANGELOG.md"
                                         << "## 1.1.0\n- a\n## [Trial Parts v0.9.0] - 2020-01-01\n- b\n"
                                         << "1.1.0:1 v0.9.0:1";
        QTest::newRow("reStructuredText")
            << "CHANGES.rst" << "Version 1.1\n-----------\n\n- a :pr:`4`\n\nVersion 1.0\n-----------\n\n- b\n"
            << "1.1:1 1.0:1";
        QTest::newRow("GNU NEWS") << "NEWS"
                                  << "* Noteworthy changes in release 1.1 (2020-02-02) [stable]\n\n** a\n\n* "
                                     "Noteworthy changes in release 1.0 (2020-01-01) [stable]\n\n** b\n"
                                  << "1.1:1 1.0:1";
        QTest::newRow("Debian") << "changelog"
                                << debianEntry("1:2.3-1~b1") + debianEntry("9.0-1") + debianEntry("1:2.3-1")
                                << "1:2.3-1:1 1:2.3-1~b1:1 9.0-1:1";
    }

    void findsReleases()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, releases);
        const Changelog changelog = parseFiles({{file, text}});
        QStringList found;
        for (const Release &release : changelog.releases)
            found.append(release.version.text() + u':' + QString::number(release.noteCount));
        QCOMPARE(found.join(u' '), releases);
    }

    void reportsAVersionListedTwice() { QCOMPARE(parse("## 1.0.0\n- a\n## 1.0.0\n- b\n").diagnostics.size(), 1); }
    void latestSkipsWhatIsNotOut_data()
    {
        QTest::addColumn<QString>("mark");
        QTest::newRow("unreleased") << "(Unreleased)";
        QTest::newRow("TBD") << "(TBD)";
        QTest::newRow("TBC") << "(TBC)";
        QTest::newRow("yanked") << "[YANKED]";
    }

    void latestSkipsWhatIsNotOut()
    {
        QFETCH(QString, mark);
        const CatalogPtr catalog = catalogOf("## 3.2.0 " + mark + "\n- a\n## 3.1.0\n- b\n");
        QCOMPARE(catalog->changelog().versionText(0), "3.2.0");
        QVERIFY(catalog->changelog().releases.constFirst().status != ReleaseStatus::Released);
        const Folder folder;
        const QString path = folder.write("CHANGELOG.md", catalog->changelog().files.constFirst().text);
        QVERIFY(run({"show", path, "latest"}).err.contains("3.1.0"));
    }

    void readsDates_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("older");
        QTest::addColumn<QDate>("date");
        QTest::newRow("ISO") << "2024-03-01" << "" << QDate(2024, 3, 1);
        QTest::newRow("month first") << "March 1, 2024" << "" << QDate(2024, 3, 1);
        QTest::newRow("day first") << "1 Mar 2024" << "" << QDate(2024, 3, 1);
        QTest::newRow("slashes") << "2024/03/01" << "" << QDate(2024, 3, 1);
        QTest::newRow("month alone") << "2024-03" << "" << QDate(2024, 3, 1);
        QTest::newRow("unsettled") << "03/04/2024" << "01/02/2024" << QDate();
        QTest::newRow("settled as day first") << "03/04/2024" << "25/01/2024" << QDate(2024, 4, 3);
        QTest::newRow("settled as month first") << "03/04/2024" << "01/25/2024" << QDate(2024, 3, 4);
    }

    void readsDates()
    {
        QFETCH(QString, written);
        QFETCH(QString, older);
        QFETCH(QDate, date);
        QCOMPARE(parse(u"## 1.1.0 (%1)\n- a\n## 1.0.0 %2\n- b\n"_s.arg(written, older)).releases.constFirst().date,
                 date);
    }

    void readsNotes_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("pull");
        QTest::addColumn<bool>("action");
        QTest::newRow("Keep a Changelog") << "### Fixed\n- A leak (#12)\n" << "A leak" << "bug" << 12 << false;
        QTest::newRow("HashiCorp") << "FEATURES:\n\n* A lock [GH-7]\n" << "A lock" << "feature" << 7 << false;
        QTest::newRow("breaking section") << "### BREAKING CHANGES\n* Removed the old port\n"
                                          << "Removed the old port" << "api-change" << 0 << true;
        QTest::newRow("a heading that denies action") << "### No action required\n- A port\n"
                                                      << "A port" << "other" << 0 << false;
        QTest::newRow("a heading that denies a break") << "### Non breaking changes\n- A port\n"
                                                       << "A port" << "other" << 0 << false;
        QTest::newRow("a label that denies a break") << "- Non-breaking change: a port\n"
                                                     << "Non-breaking change: a port" << "other" << 0 << false;
        QTest::newRow("reference link")
            << "### Fixed\n- See [the guide] on [this] &#35;\n\n[the guide]: https://example.com/\n"
            << "See the guide on [this] #" << "bug" << 0 << false;
        const QString site = "https://github.com/acme/widget/";
        const QString pull = "[#7](" + site + "pull/7)";
        const QString commit = "[1a2b3c4](" + site + "commit/1a2b3c4d)";
        const QString ann = "[@ann](https://github.com/ann)";
        QTest::newRow("conventional-changelog")
            << "### Bug Fixes\n* **io:** a leak ([#7](" + site + "issues/7)) (" + commit + ")\n"
            << "io: a leak" << "bug" << 7 << false;
        QTest::newRow("release-please") << "### ⚠ BREAKING CHANGES\n* A new port (#7)\n"
                                        << "A new port" << "api-change" << 7 << true;
        QTest::newRow("changesets") << "### Major Changes\n- " + pull + ' ' + commit + " Thanks " + ann
                + "! - A new port\n" << "A new port"
                                    << "api-change" << 7 << true;
        QTest::newRow("changesets' dependencies") << "### Patch Changes\n- Updated dependencies\n"
                                                  << "Updated dependencies" << "dependency" << 0 << false;
        QTest::newRow("git-cliff") << "### 🚀 Features\n- *(io)* [**breaking**] A lock (" + pull + ") - (" + commit
                + ")\n" << "(io) [breaking] A lock"
                                   << "feature" << 7 << true;
        QTest::newRow("github_changelog_generator")
            << "**Fixed bugs:**\n\n- A leak [\\#7](" + site + "pull/7) ([ann](https://github.com/ann))\n"
            << "A leak" << "bug" << 7 << false;
        QTest::newRow("Prometheus") << "* [BUGFIX] io: A leak #7\n" << "[BUGFIX] io: A leak" << "bug" << 7 << false;
        QTest::newRow("a tag below Breaking") << "### Breaking changes\n* [BUGFIX] A leak #7\n"
                                              << "[BUGFIX] A leak" << "bug" << 7 << false;
        QTest::newRow("etcd") << "### Server\n- Fix [a leak](" + site + "pull/7).\n"
                              << "Fix a leak." << "bug" << 7 << false;
        QTest::newRow("Lerna") << "#### :bug: Bug Fix\n* `kit`\n  * " + pull + " Mend a leak (" + ann + ")\n"
                               << "kit: Mend a leak" << "bug" << 7 << false;
        QTest::newRow("a log") << "- " + commit + "\tadd a lock\n" << "add a lock" << "feature" << 0 << false;
        QTest::newRow("a number that opens a sentence") << "- " + pull + " is undone\n"
                                                        << "#7 is undone" << "other" << 0 << false;
        QTest::newRow("a number before the credit") << "- Build design #3 (#7, @ann)\n"
                                                    << "Build design #3" << "other" << 7 << false;
        QTest::newRow("Chinese") << "- 修复 内存泄漏，#7\n" << "修复 内存泄漏" << "bug" << 7 << false;
        QTest::newRow("number in code") << "### Fixed\n- The colour `#123`\n"
                                        << "The colour #123" << "bug" << 0 << false;
    }

    void readsNotes()
    {
        QFETCH(QString, body);
        QFETCH(QString, text);
        QFETCH(QString, kind);
        QFETCH(int, pull);
        QFETCH(bool, action);
        const Changelog changelog = parse("## [1.0.0](https://github.com/acme/widget/compare/a...b)\n\n" + body);
        QCOMPARE(noteTexts(changelog), QStringList{text});
        const Note &note = changelog.notes.constFirst();
        QCOMPARE(kindId(note.kind), kind);
        QCOMPARE(note.pulls.value(0), pull);
        QCOMPARE(note.actionRequired(), action);
    }

    void anItemKeepsItsLeadWhenCodeFollowsUnindented()
    {
        const Changelog changelog = parse(
            "## 1.0.0\nThis release has the following breaking changes:\n\n- The port is 81\n\n```\nport: 81\n```\n");
        QVERIFY(changelog.notes.constLast().text.startsWith("The port is 81"));
        QVERIFY(changelog.notes.constLast().actionRequired());
    }

    void aNameKeepsItsContextWhenCodeFollowsUnindented()
    {
        const Changelog changelog =
            parse("## 1.0.0\nThis release has the following breaking changes:\n\n- `port`\n\n```\nport: 81\n```\n");
        QCOMPARE(changelog.notes.constLast().context(), "This release has the following breaking changes:");
    }

    void codeOnOneLineHidesNoCredit()
    {
        const Changelog changelog = parse("## 1.0.0\n- A port is set with\n  ```--port 81```\n  from now on (#12)\n");
        QCOMPARE(changelog.notes.constFirst().pulls, QList{12});
    }

    void readsTheRepositoryOfARemote_data()
    {
        QTest::addColumn<QByteArray>("remote");
        QTest::addColumn<QString>("repository");
        QTest::newRow("short") << "git@git.example.com:acme/widget.git"_ba << "https://git.example.com/acme/widget";
        QTest::newRow("a port of SSH") << "ssh://git@git.example.com:2222/acme/widget.git"_ba
                                       << "https://git.example.com/acme/widget";
        QTest::newRow("a port of HTTPS") << "https://git.example.com:8443/acme/widget.git"_ba
                                         << "https://git.example.com:8443/acme/widget";
    }

    void readsTheRepositoryOfARemote()
    {
        QFETCH(QByteArray, remote);
        QFETCH(QString, repository);
        const Folder checkout;
        checkout.write(".git/config", "[remote \"origin\"]\n\turl = " + remote + '\n');
        QCOMPARE(gitRemoteOf(checkout.path()).address, repository);
    }

    void theRepositoryCanBeNamedByItsAddress()
    {
        const Folder folder;
        const Outcome shown = run({"show", folder.write("CHANGELOG.md", "## 1.0.0\n- A lock (!12)\n"), "1.0.0",
                                   "--repo", "https://gitlab.com/acme/widget", "--format", "markdown"});
        QVERIFY2(QString(shown.out).contains("https://gitlab.com/acme/widget/-/merge_requests/12"),
                 qPrintable(shown.out + shown.err));
    }

    void linksBareReferencesThroughTheGitRemote()
    {
        const Folder checkout;
        checkout.write(".git/config", "[remote \"origin\"]\n\turl = git@github.com:acme/widget.git\n");
        checkout.write("CHANGELOG.md",
                       "## 1.0.0\n- Like #12 and GH-13 and acme/kit#1, says @ann of 1a2b3c4d, not `#99` here\n");
        const QString html = run({"show", checkout.path(), "1.0.0", "--format", "html"}).out;
        for (const char *target : {"acme/widget/(pull|issues)/12", "acme/widget/(pull|issues)/13",
                                   "acme/kit/(pull|issues)/1", "ann", "acme/widget/commit/1a2b3c4d"})
            QVERIFY2(html.contains(QRegularExpression(u"https://github.com/"_s + target)), target);
        QVERIFY(!html.contains("/99"));
    }

    void doesNotTakeAQuotedProjectForItsOwn()
    {
        const QString quoted = "- Theirs ([up/stream#5](https://github.com/up/stream/pull/5))\n";
        QCOMPARE(parse("## 1.0.0\n" + quoted + quoted + item("Ours", 6)).repository, "https://github.com/acme/widget");
    }

    void keepsAnotherProjectsNumbersApart()
    {
        const Folder folder;
        const QString quoted = "- Theirs ([#5](https://github.com/up/stream/pull/5))\n";
        const QString path =
            folder.write("CHANGELOG.md", QString("## 1.0.0\n" + quoted + quoted + item("Ours", 6)).toUtf8());
        const QString report = run({"show", path, "1.0.0", "--repo", "acme/widget", "--format", "markdown"}).out;
        QVERIFY(report.contains("up/stream/pull/5"));
        QVERIFY(report.contains("acme/widget/pull/6"));
        QVERIFY(!report.contains("acme/widget/pull/5"));
    }

    void creditsAQuotedNoteToItsOwnProject()
    {
        const QString quoted = "- Theirs ([up/stream#5](https://github.com/up/stream/pull/5), "
                               "[@ann](https://github.com/ann)) [SIG Node]\n";
        const Changelog changelog = parse("## 1.0.0\n" + quoted + "- Other ([a/b#1](https://github.com/a/b/pull/1))\n");
        const Note &note = changelog.notes.constFirst();
        QCOMPARE(changelog.repository, "");
        QCOMPARE(note.text, "Theirs");
        QCOMPARE(note.authors + note.sigs, QStringList({"ann", "node"}));
        QVERIFY(note.pulls.isEmpty());
        QCOMPARE(note.documentation().value(0), (Link{"up/stream#5", "https://github.com/up/stream/pull/5"}));
    }

    void aHeadingNamesNoSigOutsideKubernetes()
    {
        QVERIFY(parse("## 1.0.0\n### Storage\n- A lock\n").notes.at(0).sigs.isEmpty());
    }

    void linksTheBugsOfADebianChangelog()
    {
        const Folder folder;
        const QString path = folder.write(
            "changelog", debianEntry("1.0-1").replace("A change.", "A change (LP: #11, Closes: #22)").toUtf8());
        const QString html = run({"show", path, "latest", "--format", "html"}).out;
        QVERIFY(html.contains("https://launchpad.net/bugs/11"));
        QVERIFY(html.contains("https://bugs.debian.org/22"));
    }

    void choosesAPackage()
    {
        const Folder checkout;
        checkout.write("packages/core/CHANGELOG.md", "## 1.0.0\n- In the core\n");
        checkout.write("packages/kit/CHANGELOG.md", "## 2.0.0\n- In the kit\n");
        QVERIFY(run({"show", checkout.path(), "latest", "--package", "kit"}).out.contains("In the kit"));
        QVERIFY(run({"list", checkout.path(), "--package", "none"}).err.contains("packages/core"));
    }
};

QTEST_MAIN(DialectsTest)
#include "test_dialects.moc"
