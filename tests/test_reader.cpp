#include "markdown/markdown.h"
#include "markdown/styledtext.h"
#include "parse/tablereader.h"
#include "support/fixtures.h"

#include <QRandomGenerator>

using namespace relscope;
using namespace relscope::test;

namespace {

/// P7 stands for a link to pull request 7, and A for one to the author.
QString expanded(QString markdown)
{
    static const QRegularExpression pull(uR"(\bP(\d+))"_s);
    static const QRegularExpression author(uR"((?<=[ ,])A(?=[) ]))"_s);
    return markdown.replace(pull, uR"([#\1](https://github.com/acme/widget/pull/\1))"_s)
        .replace(author, u"[@ann](https://github.com/ann)"_s);
}

QStringList ann()
{
    return {u"ann"_s};
}

} // namespace

class ReaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void readsCredits_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QList<int>>("pulls");
        QTest::addColumn<QStringList>("authors");
        QTest::newRow("generated") << "- Fixed it. (P7, A) [SIG Node]" << "Fixed it." << QList{7} << ann();
        QTest::newRow("no space") << "* Fixed it.(P7,A)" << "Fixed it." << QList{7} << ann();
        QTest::newRow("space inside the link")
            << "* Fixed it. (P7,[ @ann](https://github.com/ann))" << "Fixed it." << QList{7} << ann();
        QTest::newRow("bare") << "- Fixed it (#7, @ann)" << "Fixed it" << QList{7} << ann();
        QTest::newRow("author without @")
            << "- Fixed it (P7, [ann](https://github.com/ann))" << "Fixed it" << QList{7} << ann();
        QTest::newRow("several") << "- Fixed it (P7, P8, A)" << "Fixed it" << QList{7, 8} << ann();
        QTest::newRow("no author") << "- Fixed it (P7)" << "Fixed it" << QList{7} << QStringList();
        QTest::newRow("over two lines") << "- Fixed it (P7,\n  A)" << "Fixed it" << QList{7} << ann();
        QTest::newRow("unclosed") << "- Fixed it (P7, A [SIG Node]" << "Fixed it" << QList{7} << ann();
        QTest::newRow("a reference is no credit")
            << "- Reverted P8 (P8) (P7, A)" << "Reverted #8 (#8)" << QList{7} << ann();
        QTest::newRow("on the first line")
            << "- Fixed it (P7, A)\n  - one\n  - two" << "Fixed it\none\ntwo" << QList{7} << ann();
        QTest::newRow("on a nested bullet")
            << "- Fixed it\n  - one\n  - two (P7, A)" << "Fixed it\none\ntwo" << QList{7} << ann();
        QTest::newRow("after a comment") << "- Fixed it\n  <!--\n  template\n  --> (P7, A)" << "Fixed it" << QList{7}
                                         << ann();
        QTest::newRow("in an unclosed fence")
            << "- Fixed it\n  ```\n  code (P7, A)" << "Fixed it\ncode" << QList{7} << ann();
        QTest::newRow("lazy continuation") << "* Fixed\nit (P7, A)" << "Fixed it" << QList{7} << ann();
        QTest::newRow("indented one too far")
            << " - Fixed it\n\n  Do this:\n  - that (P7, A)" << "Fixed it\nDo this:\nthat" << QList{7} << ann();
        QTest::newRow("placeholder") << "- Run logs <pod> (P7, A)" << "Run logs <pod>" << QList{7} << ann();
        QTest::newRow("formatting tags") << "- <strong>Fast</strong> <code>a&lt;b</code> (P7, A)" << "Fast a<b"
                                         << QList{7} << ann();
    }

    void readsCredits()
    {
        QFETCH(QString, markdown);
        QFETCH(QString, text);
        QFETCH(QList<int>, pulls);
        QFETCH(QStringList, authors);
        const Changelog changelog = parse(u"# v1.0.0\n\n"_s + expanded(markdown));
        QCOMPARE(noteTexts(changelog), QStringList{text});
        QCOMPARE(changelog.notes[0].pulls, pulls);
        QCOMPARE(changelog.notes[0].authors, authors);
        QCOMPARE(changelog.notes[0].source.firstLine, 3);
    }

    void findsNotes_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QStringList>("texts");
        QTest::newRow("a label goes before its parts") << "- kubelet:\n  - One (P1, A)\n  - Two\n  - Three (P3, A)"
                                                       << QStringList{"kubelet: One", "kubelet: Two", "kubelet: Three"};
        QTest::newRow("a generated note indented by mistake")
            << "- One\n  - a\n  - b (P1, A) [SIG Node]\n  - Two (P2, A) [SIG Node]" << QStringList{"One\na\nb", "Two"};
        QTest::newRow("paragraphs are one note")
            << "### Theme\n\nFirst.\n\nSecond.\n\n### Next\n\nThird." << QStringList{"First.\nSecond.", "Third."};
        QTest::newRow("a shell comment is no release") << "```\n# v9.9.9\n```" << QStringList{"# v9.9.9"};
        QTest::newRow("an unclosed fence ends with its item") << "- One\n  ```\n- Two" << QStringList{"One", "Two"};
        QTest::newRow("other first-level headings") << "# Widget v1.0 Release Notes\n\n- One" << QStringList{"One"};
        QTest::newRow("reference links")
            << "- See [the guide] and [this].\n\n### Later\n\n[the guide]: https://example.org"
            << QStringList{"See the guide and [this]."};
        QTest::newRow("structures are no notes")
            << "[Documentation](https://example.org)\n\n## Dependencies\n\n### Added\n_Nothing has changed._"
            << QStringList();
    }

    void findsNotes()
    {
        QFETCH(QString, markdown);
        QFETCH(QStringList, texts);
        const Changelog changelog = parse(u"# v1.0.0\n\n"_s + expanded(markdown));
        QCOMPARE(changelog.releases.size(), 1);
        QCOMPARE(noteTexts(changelog), texts);
    }

    void classifies_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("component");
        QTest::addColumn<bool>("action");
        QTest::newRow("by heading") << "### Bug or Regression\n- Added a guard." << "bug" << "" << false;
        QTest::newRow("by wording") << "### Other notable changes\n- Kubeadm: removed a phase." << "removal"
                                    << "kubeadm" << false;
        QTest::newRow("urgent heading") << "## Urgent Upgrade Notes\n### (No, really)\n- Drain first." << "other" << ""
                                        << true;
        QTest::newRow("marker") << "- [action required] Drain first." << "other" << "" << true;
        QTest::newRow("denied marker") << "- It moved. No user action required." << "other" << "" << false;
        QTest::newRow("nothing urgent") << "## Urgent Upgrade Notes\nThere are no urgent notes for this release."
                                        << "other" << "" << false;
        QTest::newRow("a label that is no component") << "- Fix: a crash." << "bug" << "" << false;
        QTest::newRow("a CVE") << "- Patched CVE-2099-1234." << "security" << "" << false;
    }

    void classifies()
    {
        QFETCH(QString, markdown);
        QFETCH(QString, kind);
        QFETCH(QString, component);
        QFETCH(bool, action);
        const Note note = parse(u"# v1.0.0\n\n"_s + markdown).notes.value(0);
        QCOMPARE(kindId(note.kind), kind);
        QCOMPARE(note.component, component);
        QCOMPARE(note.actionRequired(), action);
    }

    void readsSigs()
    {
        const Changelog changelog = parse(expanded("# v1.0.0\n## Changelog since v0.9.0\n- One (P1, A) [SIG API "
                                                   "Machinery, Node and CLI]\n### **SIG Storage**\n- Two"));
        QCOMPARE(changelog.notes[0].sigs, (QStringList{"api-machinery", "node", "cli"}));
        QCOMPARE(changelog.notes[1].sigs, QStringList{"storage"});
    }

    void mergesANoteUnderTwoHeadingsButKeepsDifferentOnes()
    {
        const Changelog changelog = parse(
            expanded("# v1.0.0\n## Urgent Upgrade Notes\n- One (P1, A)\n## Feature\n- One (P1, A)\n- Another (P1, A)"));
        QCOMPARE(noteTexts(changelog), (QStringList{"One", "Another"}));
        QCOMPARE(changelog.headings(changelog.notes[0]), (QStringList{"Urgent Upgrade Notes", "Feature"}));
        QVERIFY(changelog.notes[0].actionRequired() && changelog.notes[0].kind == Kind::Feature);
        QVERIFY(changelog.idOf(0) != changelog.idOf(1));
    }

    void settlesAMistypedNumber()
    {
        const Changelog changelog =
            parse(expanded("# v1.0.0\n- One (P5001, A)\n- Two ([#502](https://github.com/acme/widget/pull/5002), A)\n- "
                           "Three ([#5003](https://github.com/acme/widget/pull/53), A)"));
        QCOMPARE(changelog.notes[1].pulls, QList{5002});
        QCOMPARE(changelog.notes[2].pulls, QList{5003});
        QCOMPARE(changelog.diagnostics.size(), 2);
        QCOMPARE(textOf(changelog.diagnostics[0].located()),
                 "CHANGELOG.md:3: the credit says #502 but links to #5002; taking #5002");
    }

    void idsOutlastEdits()
    {
        const Changelog before = parse(expanded("# v1.0.0\n## Notes\n- One (P1, A)\n- Plain"));
        const Changelog after =
            parse(expanded("# v1.0.1\n- New\n# v1.0.0\n## Notes\n- Zero (P9, A)\n- Reworded (P1, A)\n- Plainer"));
        QCOMPARE(after.idOf(2), before.idOf(0));
        QCOMPARE(after.idOf(3), before.idOf(1));
    }

    void textsThatShareABlockStayApart()
    {
        QList<Note> notes = parse(u"# 1.0.0\n- First\n  of all\n- Second\n  of all\n- Third\n"_s).notes;
        QCOMPARE(notes.size(), 3);
        notes[0].text += u", and longer now"_s;
        notes[2].text.prepend(u"The "_s);
        const Note second = notes.takeAt(1);
        QCOMPARE(notes.at(0).text, u"First of all, and longer now"_s);
        QCOMPARE(notes.at(1).text, u"The Third"_s);
        notes.clear();
        QCOMPARE(QString::fromUtf16(reinterpret_cast<const char16_t *>(second.text.utf16())), u"Second of all"_s);
        QCOMPARE(second.markdown(), u"Second\nof all"_s);
    }

    void readsTablesAndAdvisories()
    {
        const Changelog changelog = parse(
            "<!-- BEGIN MUNGE: GENERATED_TOC -->\n- [v1.0.1](#v101)\n<!-- END MUNGE: GENERATED_TOC -->\n# v1.0.1\n"
            "## Downloads for v1.0.1\n### Client Binaries\n\nfilename | sha512 hash\n--- | "
            "---\n[a.tgz](https://example.org/a.tgz) | `abc`\n\n"
            "### Container Images\n\nAll are lists.\n\nname | architectures\n--- | ---\nexample.org/a:v1 | "
            "[amd64](https://example.org), arm64\n\n"
            "## Important Security Information\n\nIt addresses these:\n\n### CVE-2099-0001: A hole\n\n### Am I "
            "vulnerable?\n\n#### Affected Versions\n\n"
            "- agent v1.0.0\n- agent <= v0.9.?\n\n**Fixed Versions**:\n- agent 1.0.1\n\n**CVSS Rating:** High (8.8)\n\n"
            "## Dependencies\n### Added\n- a.org/x: v1.0.0\n### Changed\n- github.com/b/y: [v1.0.0 → "
            "v2.0.0](https://github.com/b/y/compare/v1.0.0...v2.0.0)\n");
        QCOMPARE(noteTexts(changelog), QStringList());
        const Release &release = changelog.releases.first();
        QCOMPARE(downloadsOf(release).value(0).hashes.value(0).value, "abc");
        QCOMPARE(downloadsOf(release).value(0).source.firstLine, 10);
        QCOMPARE(imagesOf(release).value(0).architectures, (QStringList{"amd64", "arm64"}));
        QCOMPARE(release.dependencies.size(), 2);
        QCOMPARE(release.dependencies[1].from + release.dependencies[1].to, "v1.0.0v2.0.0");
        const Advisory advisory = release.advisories.value(0);
        QCOMPARE(advisory.component, "agent");
        QCOMPARE(advisory.affected.size(), 2);
        QCOMPARE(advisory.fixed.value(0).text(), "1.0.1");
        QCOMPARE(advisory.score, 8.8);
        QVERIFY(advisory.markdown.contains("Am I vulnerable?"));
    }

    void namesNotesBeforeAnyRelease_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("release");
        QTest::newRow("draft") << "notes-1.4.0-draft.md" << "## Feature\n- One" << "1.4.0";
        QTest::newRow("excerpt") << "CHANGELOG-1.4.md" << "- One\n# v1.4.0\n- Two" << "Unassigned";
        QTest::newRow("no hint") << "notes.md" << "- One" << "Unassigned";
    }

    void namesNotesBeforeAnyRelease()
    {
        QFETCH(QString, file);
        QFETCH(QString, markdown);
        QFETCH(QString, release);
        const Changelog changelog = parseFiles({{file, markdown}});
        QCOMPARE(changelog.versionText(changelog.notes[0].release), release);
        QCOMPARE(changelog.diagnostics.size(), release == "Unassigned" ? 1 : 0);
    }

    void aVersionListedTwiceHoldsBoth()
    {
        const Changelog changelog = parse("# v1.0.0\n## A\n- One\n# v1.0.0\n## B\n- Two");
        QCOMPARE(changelog.releases.size(), 1);
        QCOMPARE(changelog.sectionPath(changelog.notes[1]), "B");
        QCOMPARE(changelog.diagnostics.value(0).line, 4);
    }

    void jsonNotesAddToMarkdownAndStandAlone()
    {
        const QString json = "{\n\"7\": {\"text\": \"Moved it.\", \"author\": \"ann\", \"kinds\": [\"cleanup\", "
                             "\"api-change\"], \"areas\": [\"dns\"], \"action_required\": true,\n"
                             "\"documentation\": [{\"type\": \"KEP\", \"url\": "
                             "\"https://example.org/keps/sig-x/123-moving\"}]},\n\"8\": {\"text\": \"NONE\", "
                             "\"do_not_publish\": true}\n}";
        const Changelog both = parseFiles(
            {{"release-notes-1.1.0.json", json}, {"CHANGELOG.md", expanded("# v1.1.0\n- It moved. (P7, A)")}});
        QCOMPARE(noteTexts(both), QStringList{"It moved."});
        QCOMPARE(both.notes[0].actionBasis, Basis::JsonNotes);
        QCOMPARE(both.notes[0].areas(), QStringList{"dns"});
        QCOMPARE(both.notes[0].documentation().value(0).label, "KEP-123");

        const Changelog alone = parseFiles({{"release-notes-1.1.0.json", json}});
        QCOMPARE(alone.versionText(0), "1.1.0");
        QCOMPARE(noteTexts(alone), QStringList{"Moved it."});
        QCOMPARE(alone.notes[0].kind, Kind::ApiChange);
        QCOMPARE(alone.notes[0].source.firstLine, 2);
    }
};

QTEST_MAIN(ReaderTest)
#include "test_reader.moc"
