#include "sources/files.h"
#include "sources/loader.h"
#include "support/fixtures.h"

#include <QStringEncoder>

using namespace relscope;
using namespace relscope::test;

namespace {

QString clean()
{
    return u"# v1.0.0\n\n- Café “open”\n- Two\n"_s;
}

} // namespace

class LoaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << " \n"_ba << "empty";
        QTest::newRow("binary") << "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"_ba << "binary";
        QTest::newRow("web page") << "<!DOCTYPE html><html>"_ba << "saved web page";
        QTest::newRow("Git LFS") << "version https://git-lfs.example/spec/v1\noid sha256:1"_ba << "Git LFS pointer";
        QTest::newRow("broken JSON") << "{\n\"1\": {"_ba << "JSON is broken";
        QTest::newRow("other JSON") << "{\"name\": \"x\"}"_ba << "no release notes";
        QTest::newRow("cut-off gzip") << "\x1F\x8B\x08\0"_ba << "gzip";
        QTest::newRow("too deep") << "# v1.0.0\n"_ba + "> "_ba.repeated(101) + "x" << "nested more than 100";
    }

    void namesTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Folder folder;
        const QString bad = folder.write("CHANGELOG-1.md", bytes);
        const auto alone = load({bad});
        QVERIFY(!alone);
        QVERIFY2(textOf(alone.error()).contains(bad) && textOf(alone.error()).contains(cause),
                 qPrintable(textOf(alone.error())));

        folder.write("CHANGELOG-2.md", "# v2.0.0\n- One");
        const auto rest = load({folder.path()});
        QVERIFY(rest);
        QCOMPARE(noteTexts(*rest), QStringList{"One"});
        QCOMPARE(linesOf(rest->skippedFiles()), textOf(alone.error()));
    }

    void readsEveryEncodingAlike_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("gzip") << gzipped(clean().toUtf8());
        QTest::newRow("BOM") << "\xEF\xBB\xBF" + clean().toUtf8();
        QTest::newRow("CRLF") << clean().replace("\n", "\r\n").toUtf8();
        QTest::newRow("CR") << clean().replace("\n", "\r").toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(clean()));
        QTest::newRow("UTF-16 unmarked") << QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(clean()));
        QTest::newRow("Windows-1252") << "# v1.0.0\n\n- Caf\xE9 \x93open\x94\n- Two\n"_ba;
        QTest::newRow("no-break spaces") << clean().replace(u' ', QChar::Nbsp).toUtf8();
    }

    void readsEveryEncodingAlike()
    {
        QFETCH(QByteArray, bytes);
        const Folder folder;
        const auto changelog = load({folder.write("CHANGELOG.md", bytes)});
        QVERIFY(changelog);
        QCOMPARE(changelog->versionText(0), "v1.0.0");
        QCOMPARE(noteTexts(*changelog), noteTexts(parse(clean())));
        QCOMPARE(changelog->notes[1].source.firstLine, 4);
    }

    void aMissingPathOrAnEmptyFolderSaysSo()
    {
        const Folder folder;
        QVERIFY(textOf(load({folder.path("nope.md")}).error()).contains("nope.md: there is no such file"));
        QVERIFY(textOf(load({folder.path()}).error()).contains("has no changelog"));
    }

    void findsTheChangelogsOfACheckout()
    {
        const Folder folder;
        for (const char *name : {"README.md", "changelog.go", "CHANGELOG/README.md", "CHANGELOG/CHANGELOG-1.10.md",
                                 "CHANGELOG/CHANGELOG-1.9.md", "src/CHANGELOG.md"})
            folder.write(name, "x");
        QCOMPARE(filesOnDisk({folder.path()}),
                 (QStringList{folder.path("CHANGELOG/CHANGELOG-1.9.md"), folder.path("CHANGELOG/CHANGELOG-1.10.md"),
                              folder.path("README.md")}));
    }

    void refusesAFileOverTheLimit()
    {
        const Folder folder;
        const QString path = folder.write("CHANGELOG.md", "# v1.0.0");
        QVERIFY(QFile::resize(path, maxFileSize + 1));
        QVERIFY(textOf(load({path}).error()).contains("64 MiB"));
    }

    void reportsProgressAndStopsWhenCancelled()
    {
        std::atomic<int> reports = 0;
        const auto count = [&](int, int) { ++reports; };
        QVERIFY(load(Source::sample(), {[] { return false; }, count}));
        QCOMPARE(reports.exchange(0), sample()->changelog().files.size());
        QVERIFY(!load(Source::sample(), {[] { return true; }, count}));
        QCOMPARE(reports.load(), 0);
    }
};

QTEST_MAIN(LoaderTest)
#include "test_loader.moc"
