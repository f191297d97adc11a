#include "support/repositories.h"

using namespace relscope;
using namespace relscope::test;

class ShapesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void readsEveryShape_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("notes");
        QTest::newRow("a page for a minor") << Files{{"release-notes-1.0.md", "## v1.0.0\n\n- First\n"},
                                                     {"release-notes-2.0.md",
                                                      "---\ntitle: Release 2.0\n---\n\n## Themes\n\n### Keys\n\n⚠️ Keys "
                                                      "rotate.\n\n## v2.0.1\n\n- Later\n\n## v2.0.0\n\n- Profiles\n"}}
                                            << "!⚠️ Keys rotate.|Profiles";
        QTest::newRow("site markup")
            << Files{{"notes/1.0.0.md", "- First\n"},
                     {"notes/2.0.0.md",
                      "+++\ntitle = \"Two\"\n+++\n\n## Fixes {#fixes}\n\n{{< tip >}}\n- Mend {{< gloss \"it\" >}}\n{{< "
                      "/tip >}}\n\n## More\n\n!!! warning \"Mind\"\n    Ports `{{< moved >}}`.\n"}}
            << "Mend it|!WARNING: Mind: Ports {{< moved >}}.";
        QTest::newRow("YAML") << Files{{"notes/1.0.0.md", "- First\n"},
                                       {"notes/2.0.0.yaml",
                                        "date: May 1, 2031\nnew features: |\n  Added a.\n  Added b.\nbreaking changes: "
                                        "|\n  The port\n  has moved.\nchanges:\n  - area: api\n    change: Wider\n"}}
                              << "Added a.|Added b.|!The port has moved.|api: Wider";
        QTest::newRow("TOML") << Files{{"notes/1.0.0.md", "- First\n"},
                                       {"releases/v2.0.0.toml",
                                        "name = \"widget\"\npreface = "
                                        "\"\"\"\nHello.\n\"\"\"\n[breaking.port]\ndescription = \"It moved.\"\n"}}
                              << "Hello.|!It moved.";
        QTest::newRow("an accent after a TOML line is continued")
            << Files{{"notes/1.0.0.md", "- First\n"},
                     {"releases/v2.0.0.toml", "preface = \"\"\"\\\n  Été is here.\"\"\"\n"}}
            << "Été is here.";
        QTest::newRow("a chart's changes") << Files{{"notes/1.0.0.md", "- First\n"},
                                                    {"Chart.yaml",
                                                     "version: 2.0.0\nannotations:\n  artifacthub.io/changes: |\n    - "
                                                     "kind: fixed\n      description: A probe\n    - Plain words\n"}}
                                           << "Plain words|A probe";
        QTest::newRow("two numbers")
            << Files{{"CHANGELOG.md",
                      "## v9.1.0/v2.0.0\n\n- Theme\n\n## v1.0.1\n\n- Mended\n\n## v9.0.0/v1.0.0\n\n- First\n"}}
            << "Theme|Mended";
        QTest::newRow("the second number")
            << Files{{"CHANGELOG.md", "## 2.0.0/0.9.0\n\n- Theme\n\n## 1.0.0/0.8.0\n\n- First\n\n## 0.7.0\n\n- Old\n"}}
            << "Theme";
        QTest::newRow("two releases in one heading")
            << Files{{"CHANGELOG.md", "## Versions 2.0.1 and 2.0.0\n\n- Both\n\n## Version 1.0.0\n\n- First\n"}}
            << "Both";
        QTest::newRow("the date first") << Files{{"CHANGELOG.md",
                                                  "2031-06-19 2.0.0\n  * Batch\n\n2031-05-02 1.0.0\n  * First\n"}}
                                        << "Batch";
        QTest::newRow("names as bullets")
            << Files{{"NEWS", "* gadget-2.0.0\n\n- Umask\n\n* gadget-1.0.0\n\n- First\n"}} << "Umask";
        QTest::newRow("versions as bullets") << Files{{"CHANGELOG-2.md",
                                                       "CHANGELOG\n=========\n\n* 2.0.0 (2031-09-21)\n\n * Mended\n\n* "
                                                       "1.0.0 (2031-01-01)\n\n * First\n"}}
                                             << "Mended";
        QTest::newRow("a title that names the release")
            << Files{{"notes/1.0.0.md", "- First\n"},
                     {"PendingReleaseNotes.md", "# v2.0.0 Pending Release Notes\n\n- Soon\n"}}
            << "Soon";
        QTest::newRow("signs")
            << Files{{"CHANGELOG.md",
                      "## 2.0.0\n\n- ⚠️ New port\n- Drop s390x. (#3) ⚠️\n- Show a ⚠️ in the log\n- [CHANGE] Open "
                      "ranges\n- feat!: new store\n\n## 1.0.0\n\n- First\n"}}
            << "!⚠️ New port|!Drop s390x.|Show a ⚠️ in the log|![CHANGE] Open ranges|!feat!: new store";
        QTest::newRow("other marks")
            << Files{{"CHANGELOG.md",
                      "## 2.0.0\n\n> [!WARNING]\n> Set the URL.\n\n- [BC BREAK] Ids\n- (SEMVER-MAJOR) Streams\n\n### "
                      "Upgrading\n\n- Drain\n\n## 1.0.0\n\n- First\n"}}
            << "!WARNING: Set the URL.|![BC BREAK] Ids|!(SEMVER-MAJOR) Streams|!Drain";
        QTest::newRow("an announced list")
            << Files{{"CHANGELOG.md",
                      "## 2.0.0\n\nIt has these backward incompatible changes:\n* Buffers\n\nIt has no breaking "
                      "changes:\n* Themes\n\n## 1.0.0\n\n- First\n"}}
            << "It has these backward incompatible changes:|!Buffers|It has no breaking changes:|Themes";
        QTest::newRow("labels") << Files{{"CHANGELOG.md",
                                          "## 2.0.0\n\n**Major Changes:**\n* IPv6\n\nUPGRADE NOTES:\n\n* Fewer "
                                          "threads\n\n## 1.0.0\n\n- First\n"}}
                                << "IPv6|!Fewer threads";
        QTest::newRow("changesets") << Files{{"CHANGELOG.md",
                                              "## 2.0.0\n\n### Major Changes\n\n- No callbacks\n\n### Patch "
                                              "Changes\n\n- A typo\n\n## 1.0.0\n\n- First\n"}}
                                    << "!No callbacks|A typo";
    }

    void readsEveryShape()
    {
        QFETCH(Files, files);
        QFETCH(QString, notes);
        const Folder folder;
        writeFiles(folder, files);
        QCOMPARE(newNotes({folder.path(), "1.0.0", "2.0.0"}), notes);
        QCOMPARE(run({"check", folder.path()}).out, "");
    }

    void reportsAFaultAndLosesNothing_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("versions");
        QTest::addColumn<QString>("problem");
        QTest::newRow("an unclosed fence")
            << "CHANGELOG.md" << "## 2.0.0\n\n```diff\n+a\n\n## 1.1.0\n\n```diff\n+b\n```\n\n## 1.0.0\n\n- First\n"
            << "2.0.0 1.1.0 1.0.0" << ":3: this code fence is never closed";
        QTest::newRow("a closed one") << "CHANGELOG.md" << "## 2.0.0\n\n```md\n## 1.5.0\n```\n\n## 1.0.0\n\n- First\n"
                                      << "2.0.0 1.0.0" << "";
        QTest::newRow("a doubled section") << "CHANGELOG.md" << "## 1.0.0\n\n### Fixed\n\n- One\n\n### Fixed\n\n- One\n"
                                           << "1.0.0" << ":7: the section “Fixed” stands twice";
        QTest::newRow("a stray title") << "CHANGELOG.md" << "## 2.0.0\n\n- a\n\n### 14.2\n\n- b\n\n## 1.0.0\n\n- c\n"
                                       << "2.0.0 1.0.0" << ":5: the title “14.2” looks like a release";
        QTest::newRow("broken YAML") << "v1.0.0.yaml" << "a: [\nb: }\n"
                                     << "v1.0.0" << "plain text, since its YAML is broken at line 2";
        QTest::newRow("a YAML alias") << "v1.0.0.yaml" << "a: &x [one]\nb: [*x, *x]\n" << "v1.0.0" << "alias at line 2";
        QTest::newRow("broken TOML") << "v1.0.0.toml" << "a = 1\npreface = \n"
                                     << "v1.0.0" << "TOML is broken at line 2";
        QTest::newRow("an accent in a TOML key") << "v1.0.0.toml" << "a = 1\nrésumé = 2\n"
                                                 << "v1.0.0" << "TOML is broken at line 2";
        QTest::newRow("a TOML table without a name") << "v1.0.0.toml" << "a = 1\n[&]\n"
                                                     << "v1.0.0" << "TOML is broken at line 2";
        QTest::newRow("a TOML list without a value") << "v1.0.0.toml" << "a = 1\nb = [}\n"
                                                     << "v1.0.0" << "TOML is broken at line 2";
        QTest::newRow("an unknown shape") << "v1.0.0.toml" << "name = \"widget\"\n"
                                          << "v1.0.0" << "does not have the shape";
        QTest::newRow("deep YAML") << "v1.0.0.yaml" << "a: " + QString(100, u'[') + QString(100, u']') << "v1.0.0"
                                   << "more than 64 deep";
        QTest::newRow("a deep TOML key") << "v1.0.0.toml" << u"a."_s.repeated(100000) + "a = 1" << "v1.0.0"
                                         << "more than 64 deep";
        QTest::newRow("a deep TOML value")
            << "v1.0.0.toml" << "a = " + QString(100000, u'[') << "v1.0.0" << "TOML is broken";
    }

    void reportsAFaultAndLosesNothing()
    {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QFETCH(QString, versions);
        QFETCH(QString, problem);
        const Folder folder;
        const QString path = folder.write(name, text.toUtf8());
        QCOMPARE(listedVersions({path}), versions);
        const Outcome checked = run({"check", path});
        QVERIFY2(checked.out.contains(problem), qPrintable(checked.out));
        QCOMPARE(checked.exitCode, problem.isEmpty() ? 0 : 3);
    }

    void readsACredit_data()
    {
        QTest::addColumn<QString>("credit");
        QTest::addColumn<QString>("names");
        QTest::newRow("a name and a number")
            << "[widget 108](https://github.com/o/widget/pull/108) (@ann)" << "108 ann";
        QTest::newRow("angle brackets") << "by @bob in <https://github.com/o/widget/pull/109>" << "109 bob";
        QTest::newRow("a backport") << "(Backport PR #30, Upstream PR #20, @ann)" << "30 20 ann";
        QTest::newRow("a bot") << "(#31, @renovate[bot])" << "31 renovate";
        QTest::newRow("a sign after it") << "(#32) ⚠️" << "32";
    }

    void readsACredit()
    {
        QFETCH(QString, credit);
        QFETCH(QString, names);
        const Note note = parse("## [1.0.0](https://github.com/o/widget/compare/a...b)\n\n- Mend a leak " + credit
                                + "\n- Other ([#1](https://github.com/o/widget/pull/1))\n")
                              .notes.constFirst();
        QStringList found;
        for (const int pull : note.pulls)
            found.append(QString::number(pull));
        QCOMPARE((found + note.authors).join(u' '), names);
        QCOMPARE(note.text, "Mend a leak");
    }

    void readsADate_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::newRow("front matter") << "w-1.0.0.md" << "+++\ndate = \"2031-07-25T00:00:00+00:00\"\n+++\n\n* A\n";
        QTest::newRow("a line of its own") << "v1.0.0-notes.md" << "25 Jul 2031\n\n#### Fixes\n\n- A\n";
        QTest::newRow("below a title") << "1.0.txt" << "=========\nW 1.0 notes\n=========\n\n*July 25, 2031*\n\n* A\n";
        QTest::newRow("YAML") << "v1.0.0.yaml" << "date: July 25, 2031\nfixes: A\n";
    }

    void readsADate()
    {
        QFETCH(QString, name);
        QFETCH(QString, text);
        const Changelog changelog = parseFiles({{name, text}});
        QCOMPARE(changelog.releases.first().date, QDate(2031, 7, 25));
        QCOMPARE(noteTexts(changelog), QStringList{"A"});
    }

    void aPackageKeepsItsOwnNotesOfAJointRelease()
    {
        const Folder folder;
        const QString path =
            folder.write("CHANGELOG.md",
                         "## Release (2031-03-02)\n\n@a/core 2.0.0 (major)\n@a/cli 0.7.1 (patch)\n\n#### Bug Fix\n* "
                         "`@a/core`\n  * Core (#31)\n* `@a/cli`\n  * Help (#32)\n\n"
                         "## Release (2031-01-15)\n\n@a/core 1.4.0 (minor)\n@a/cli 0.7.0 (minor)\n");
        QCOMPARE(newNotes({path, "0.7.0", "0.7.1", "--package", "@a/cli"}), "@a/cli: Help");
    }

    void aLinkToALibraryNamesNoProject()
    {
        QCOMPARE(parse("## 1.0.0\n\n- Update [the parser](https://github.com/other/lib/pull/5)\n").repository, "");
        QCOMPARE(parse("## 1.0.0\n\n" + u"- Mend it #12\n"_s.repeated(60)
                       + "- Faster [#5](https://github.com/other/lib/pull/5)\n")
                     .repository,
                 "");
    }

    void upkeepBreaksNothingAndARemovalMay()
    {
        const CatalogPtr catalog =
            catalogOf("## 1.0.0\n\n- Test: Remove the old fixture.\n\n### Removed\n\n- The blue theme\n");
        QVERIFY(!catalog->breakage(0).mayBreak());
        QVERIFY(catalog->breakage(1).mayBreak());
        const CatalogPtr joined = catalogOf(
            "## 1.0.0\n\n### Changes, deprecations and removals\n\n- Blue\n\n### Incompatibilities\n\n- Red\n");
        QVERIFY(joined->breakage(0).mayBreak());
        QVERIFY(joined->note(1).actionRequired());
    }

    void onlyKubernetesIsAskedForJsonNotes()
    {
        const QString notes =
            heading("v1.1.0") + "## Changes by Kind\n\n" + item("New", 2) + heading("v1.0.0") + item("Old", 1);
        QVERIFY(!linesOf(compareVersions(catalogOf(notes), "1.0.0", "1.1.0").warnings).contains("JSON"));
        QVERIFY(linesOf(compareVersions(kubernetesCatalogOf(notes), "1.0.0", "1.1.0").warnings).contains("JSON"));
    }
};

QTEST_MAIN(ShapesTest)
#include "test_shapes.moc"
