#include "compare/versionlookup.h"
#include "support/repositories.h"

using namespace relscope;
using namespace relscope::test;

class AddOnsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void findsTheNamesOfAnyProject_data()
    {
        QTest::addColumn<QString>("notes");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("findings");
        QTest::newRow("an API") << "- Remove deprecated APIs in group `w.example.io/v1beta1`\n"
                                << "apiVersion: w.example.io/v1beta1\nkind: W\n"
                                << "w.example.io/v1beta1 fails";
        QTest::newRow("a flag below its sentence") << "- These parameters are removed:\n\n- `--keep-jobs`\n"
                                                   << "args: [--keep-jobs=3]\n"
                                                   << "--keep-jobs fails";
        QTest::newRow("a flag's new default") << "- ⚠️ `--enable-metrics` is now off by default.\n"
                                              << "args: [--enable-metrics]\n"
                                              << "--enable-metrics changes";
        QTest::newRow("an annotation")
            << "- BREAKING: nothing reads w.example.io/rate-limit any more\n"
            << "apiVersion: v1\nkind: Service\nmetadata:\n  annotations:\n    w.example.io/rate-limit: a\n"
            << "w.example.io/rate-limit changes";
        QTest::newRow("one without its domain")
            << "- BREAKING: the `rate-limit` annotation does nothing\n"
            << "apiVersion: v1\nkind: Service\nmetadata:\n  annotations:\n    w.example.io/rate-limit: a\n"
            << "rate-limit changes";
        QTest::newRow("a ConfigMap's key") << "- BREAKING: `allow-snippets` is false now\n"
                                           << "apiVersion: v1\nkind: ConfigMap\ndata:\n  allow-snippets: a\n"
                                           << "allow-snippets changes";
        QTest::newRow("a Helm value") << "- BREAKING: `ports.web.expose` is a map now\n"
                                      << "widget:\n  ports:\n    web:\n      expose: true\n"
                                      << "ports.web.expose changes";
        QTest::newRow("one in a Flux object")
            << "- BREAKING: `image.tag` must be set\n"
            << "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nspec:\n  values:\n    image:\n      tag: a\n"
            << "image.tag changes";
        QTest::newRow("a list of removed keys")
            << "- ⚠️ No more Lua. This removes the following options:\n\n  * `lua-ttl`\n  * `plugins`\n"
            << "config:\n  plugins: a\n"
            << "plugins silent";
        QTest::newRow("a group") << "- BREAKING: the API group `w.example.io` has been removed\n"
                                 << "apiVersion: w.example.io/v1\nkind: W\n"
                                 << "w.example.io changes";
        QTest::newRow("a flag without dashes") << "- [CHANGE] Nothing reads `storage.keep` any more\n"
                                               << "args: [--storage.keep=15d]\n"
                                               << "storage.keep changes";
        QTest::newRow("a key in prose") << "- feat!: ports.x.redirectTo has been refactored\n"
                                        << "ports:\n  web:\n    redirectTo: a\n"
                                        << "redirectTo changes";
        QTest::newRow("another case") << "- BREAKING: `IPWhiteList` does nothing\n"
                                      << "http:\n  ipWhiteList: {}\n"
                                      << "IPWhiteList changes";
        QTest::newRow("what is recommended") << "- BREAKING: `--feature=agent` does nothing. Instead use `--agent`.\n"
                                             << "args: [--agent, --feature=other]\n"
                                             << "";
        QTest::newRow("a harmless note") << "- Document `image.tag`\n- BREAKING: `other.key` is gone\n"
                                         << "image:\n  tag: a\n"
                                         << "";
    }

    void findsTheNamesOfAnyProject()
    {
        QFETCH(QString, notes);
        QFETCH(QString, file);
        QFETCH(QString, findings);
        const Folder folder;
        const Comparison comparison =
            compareVersions(catalogOf("## 2.0.0\n\n" + notes + "\n## 1.0.0\n\n- First\n"), "1.0.0", "2.0.0");
        QStringList found;
        const AuditPtr audit = auditFiles(comparison, {folder.write("values.yaml", file.toUtf8())});
        for (const Finding &finding : audit->findings)
            found.append(finding.what.subject.name + u' ' + effectId(finding.what.effect));
        QCOMPARE(found.join(u'|'), findings);
    }

    void saysWhenThereIsNoNameToLookFor()
    {
        const Folder folder;
        const Comparison comparison =
            compareVersions(catalogOf("## 2.0.0\n\n- Faster\n\n## 1.0.0\n\n- First\n"), "1.0.0", "2.0.0");
        QVERIFY(linesOf(auditFiles(comparison, {folder.write("a.yaml", "a: b")})->warnings)
                    .contains("nothing to look for"));
    }

    void infersTheLineage_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("notes");
        QTest::addColumn<QString>("lineage");
        QTest::newRow("repeated fixes") << Files{{"changelog/1.0.0.md", "- First (#1)\n"},
                                                 {"changelog/1.0.1.md", "- Mend the crash on empty input (#21)\n"},
                                                 {"changelog/1.0.2.md", "- Mend the parser (#90)\n"},
                                                 {"changelog/1.1.0.md",
                                                  "- Mend the crash on empty input (#20)\n- Theme (#22)\n"}}
                                        << "Theme" << "branching each line repeats";
        QTest::newRow("pull requests") << Files{{"changelog/1.0.0.md", "- First (#1)\n"},
                                                {"changelog/1.0.1.md", "- Early (#5)\n"},
                                                {"changelog/1.0.2.md", "- Late (#90)\n"},
                                                {"changelog/1.1.0.md", "- Theme (#22)\n"}}
                                       << "Theme" << "linear the numbers of the pull requests";
        QTest::newRow("dates") << Files{{"CHANGELOG.md",
                                         "## 1.1.0 - 2031-02-01\n- Theme\n## 1.0.2 - 2031-03-01\n- Late\n## 1.0.1 - "
                                         "2031-01-01\n- Early\n"}}
                               << "Theme" << "linear the dates";
        QTest::newRow("nothing") << Files{{"changelog/1.0.1.md", "- Early\n"},
                                          {"changelog/1.0.2.md", "- Unknown\n"},
                                          {"changelog/1.1.0.md", "- Theme\n"}}
                                 << "Theme|Unknown" << "linear nothing but";
    }

    void infersTheLineage()
    {
        QFETCH(Files, files);
        QFETCH(QString, notes);
        QFETCH(QString, lineage);
        const Folder folder;
        writeFiles(folder, files);
        const QStringList range{folder.path(), "1.0.1", "1.1.0"};
        QCOMPARE(newNotes(range), notes);
        const QJsonObject answer = run(QStringList{"compare", "--format", "json"} + range).json();
        QCOMPARE((answer["lineage"].toString() + u' ' + answer["lineage_reason"].toString()).left(lineage.size()),
                 lineage);
        QCOMPARE(warningsOf(QStringList{"compare"} + range).contains("Nothing tells whether 1.0.2"),
                 lineage.contains("nothing"));
        QVERIFY(run(QStringList{"compare", "--lineage", "linear"} + range).out.contains("Linear, since you chose it"));
    }

    void aStepOnASideBranchIsNotLostInSilence()
    {
        const Folder folder;
        writeFiles(folder,
                   {{"changelog/1.0.0.md", "- First\n"},
                    {"changelog/1.0.1.md", "- One fix\n- Another fix\n- ⚠️ Keys rotate\n"},
                    {"changelog/1.1.0.md", "- One fix\n- Another fix\n"}});
        QVERIFY(
            warningsOf({"compare", folder.path(), "1.0.0", "1.1.0"}).contains("1.0.1 lies on another release branch"));
    }

    void readsAVendorsVersion_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("oc version")
            << "Client Version: 4.17.3\nServer Version: 4.17.3\nKubernetes Version: v1.30.5+abc";
        QTest::newRow("long-term support") << "v1.30.100-akslts";
    }

    void readsAVendorsVersion()
    {
        QFETCH(QString, text);
        const Changelog changelog = parse("## v1.31.0\n- c\n## v1.30.5\n- b\n## v1.30.0\n- a\n");
        const auto found = lookUpVersion(changelog, text);
        QVERIFY(found);
        QCOMPARE(changelog.versionText(found->release), "v1.30.5");
    }
};

QTEST_MAIN(AddOnsTest)
#include "test_addons.moc"
