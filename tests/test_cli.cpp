#include "support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace relscope;
using namespace relscope::test;

class CommandLineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void exitsWith_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("said");
        QTest::newRow("help") << "--help" << 0 << "compare SOURCE FROM TO";
        QTest::newRow("a command's help") << "compare -h" << 0 << "--fail-on";
        QTest::newRow("list") << "list sample" << 0 << "v2.2.0-rc.0";
        QTest::newRow("show") << "show sample 2.1" << 0 << "2.1 is read as v2.1.3";
        QTest::newRow("search") << "search sample -- --shell-runner" << 0 << "4 notes of lantern";
        QTest::newRow("Markdown") << "compare sample v2.0.1 v2.2.1 --format markdown --report long" << 0
                                  << "- [ ] lantern-agent: Removed";
        QTest::newRow("diff") << "diff sample v2.1.1 v2.1.2" << 0 << "--- v2.1.1\n+++ v2.1.2\n@@ -1,";
        QTest::newRow("clean check") << "check sample" << 0 << "No problems in 11 releases";
        QTest::newRow("missing file") << "list /no/such.md" << 1 << "/no/such.md: there is no such file";
        QTest::newRow("unwritable output") << "list sample -o /no/such/list.json" << 1 << "cannot be written";
        QTest::newRow("unknown command") << "compar sample a b" << 2 << "“compar” is not a command";
        QTest::newRow("too few") << "compare sample v2.0.1" << 2 << "Usage: relscope compare SOURCE FROM TO";
        QTest::newRow("unknown version") << "show sample v2.1.7" << 2 << "Nearest: v2.1.3";
        QTest::newRow("unknown format") << "list sample --format xml" << 2 << "Choose from";
        QTest::newRow("misplaced option") << "list sample --fail-on action" << 2 << "has no option --fail-on";
        QTest::newRow("dash before a query") << "search sample -windows" << 2 << "Put -- before";
        QTest::newRow("bad query") << "search sample kind:bugs" << 2 << "There is no “kind:bugs”";
        QTest::newRow("action") << "compare sample v2.1.3 v2.2.2 --fail-on reopened,action" << 3
                                << "2 notes need action";
        QTest::newRow("action filtered away")
            << "compare sample v2.1.3 v2.2.2 --fail-on action --query sig:cli" << 0 << "Filter: sig:cli";
        QTest::newRow("reopened") << "compare sample v2.1.3 v2.2.1 --fail-on reopened" << 3 << "Reopens CVE-2099-1002";
        QTest::newRow("not reopened") << "compare sample v2.1.3 v2.2.2 --fail-on reopened" << 0
                                      << "Upgrade from v2.1.3 to v2.2.2";
    }

    void exitsWith()
    {
        QFETCH(QString, line);
        QFETCH(int, code);
        QFETCH(QString, said);
        const Outcome outcome = run(line.split(u' '));
        QVERIFY2((outcome.out + outcome.err).contains(said), qPrintable(outcome.out + outcome.err));
        QCOMPARE(outcome.exitCode, code);
        QVERIFY((code != 1 && code != 2) || outcome.out.isEmpty());
    }

    void keepsItsJsonFields_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("fields");
        QTest::newRow("list") << "list sample" << "releases" << "version date prerelease notes";
        QTest::newRow("show") << "show sample v2.2.0" << "release" << "version notes advisories dependencies downloads";
        QTest::newRow("note") << "search sample" << "notes"
                              << "id release sections kind text markdown pulls authors sigs action_required file line";
        QTest::newRow("compare") << "compare sample v2.1.2 v2.2.1" << ""
                                 << "from to gained left new left_behind already_had advisories dependencies";
        QTest::newRow("twin") << "compare sample v2.1.2 v2.2.1" << "already_had/same_as" << "release pulls basis";
        QTest::newRow("change") << "compare sample v2.1.2 v2.2.1" << "new" << "also_in";
        QTest::newRow("advisory") << "compare sample v2.1.2 v2.2.1" << "advisories" << "id status";
        QTest::newRow("dependency") << "compare sample v2.1.2 v2.2.1" << "dependencies" << "name from to";
    }

    void keepsItsJsonFields()
    {
        QFETCH(QString, line);
        QFETCH(QString, path);
        QFETCH(QString, fields);
        const Outcome outcome = run(line.split(u' ') << "--format" << "json");
        QJsonObject object = outcome.json();
        QCOMPARE(object["schema"].toInt(), 1);
        QVERIFY(object["warnings"].isArray());
        for (const QString &key : path.split(u'/', Qt::SkipEmptyParts))
            object = object[key].isArray() ? object[key].toArray().first().toObject() : object[key].toObject();
        for (const QString &field : fields.split(u' '))
            QVERIFY2(object.contains(field), qPrintable(field));
        QCOMPARE(run(line.split(u' ') << "--format" << "json").out, outcome.out);
    }

    void theFormatFollowsTheFileName()
    {
        const Folder folder;
        QCOMPARE(run({"list", "sample", "-o", folder.path("list.json")}).out, "");
        QVERIFY(QJsonDocument::fromJson(contentsOf(folder.path("list.json"))).isObject());
    }

    void checkReportsFileAndLine()
    {
        const Folder folder;
        const QString path = folder.write("CHANGELOG.md", "# v1.0.0\n# v1.0.0\n");
        const Outcome outcome = run({"check", path});
        QCOMPARE(outcome.exitCode, 3);
        QCOMPARE(outcome.out, path + ":2: v1.0.0 is listed twice; one release holds both\n");
    }

    void withAddsJsonNotes()
    {
        const Folder folder;
        const QString markdown = folder.write("CHANGELOG.md", "# v1.0.0\n- Moved (#7, @ann)");
        const QString json =
            folder.write("more/release-notes-1.0.0.json", "{\"7\": {\"text\": \"Moved\", \"action_required\": true}}");
        QVERIFY(run({"search", markdown, "is:action"}).out.startsWith("0 notes"));
        QVERIFY(run({"search", markdown, "is:action", "--with", json}).out.startsWith("1 note "));
    }

    void terminalEscapesStayInert_data()
    {
        QTest::addColumn<QString>("line");
        QTest::newRow("text") << "search";
        QTest::newRow("Markdown") << "search --format markdown";
        QTest::newRow("JSON") << "search --format json";
        QTest::newRow("diff") << "diff 1.0.0 2.0.0";
    }

    void terminalEscapesStayInert()
    {
        QFETCH(QString, line);
        const Folder folder;
        QStringList words = line.split(u' ');
        words.insert(1,
                     folder.write("CHANGELOG.md",
                                  "# 2.0.0\n## A \x1B[2J\n- red \x1B[31m &#27;[0m \xC2\x9B"
                                  "2J\n# 1.0.0\n"));
        const QString out = run(words).out;
        QVERIFY(out.contains("red"));
        QVERIFY(!out.contains(QChar(0x1B)) && !out.contains(QChar(0x9B)));
    }
};

QTEST_MAIN(CommandLineTest)
#include "test_cli.moc"
