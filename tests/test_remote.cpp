#include "sources/cache.h"
#include "sources/remote.h"
#include "support/fixtures.h"
#include "support/localserver.h"
#include "support/windowdriver.h"

#include <QAbstractButton>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>

#include <future>

using namespace relscope;
using namespace relscope::test;

namespace {

constexpr const char *twoReleases = "## 1.0.1\n\n- Second\n\n## 1.0.0\n\n- First\n";

QByteArray refusal(const QByteArray &status, const QByteArray &headers = {})
{
    return "HTTP/1.1 " + status + " No\r\nContent-Length: 0\r\n" + headers + "\r\n";
}

QStringList versionsIn(const QString &source)
{
    QStringList versions;
    const QJsonArray releases = run({"list", source, "--format", "json"}).json().value("releases").toArray();
    for (const auto &release : releases)
        versions.append(release.toObject().value("version").toString());
    versions.sort();
    return versions;
}

} // namespace

class RemoteTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void init()
    {
        isolate();
        QVERIFY(QDir(qEnvironmentVariable("XDG_CACHE_HOME")).removeRecursively());
        qputenv("GITHUB_API_URL", m_api.url().toUtf8());
        qputenv("RELSCOPE_K8S_NOTES_INDEX", m_files.url("/index.json").toUtf8());
        qputenv("RELSCOPE_EOL_URL", m_files.url("/products").toUtf8());
        qunsetenv("RELSCOPE_TIMEOUT");
        m_api.takeRequests();
        m_files.takeRequests();
    }

    void fetchesTheCorpusThenOnlyWhatChanged()
    {
        NEEDS_CORPUS();
        QMap<QString, QByteArray> files;
        for (const QFileInfo &file : QDir(corpus("kubernetes")).entryInfoList({"CHANGELOG-*.md"}))
            files.insert(file.fileName(), contentsOf(file.filePath()));
        publish("/repos/kubernetes/kubernetes/contents/CHANGELOG", files);
        const QStringList expected = versionsIn(corpus("kubernetes"));
        QVERIFY(expected.size() > 600);
        QCOMPARE(versionsIn("kubernetes"), expected);
        QCOMPARE(m_files.takeRequests().filter("get /raw/").size(), files.size());

        files.last().prepend((heading("v9.0.1") + item("Fresh", 1)).toUtf8());
        publish("/repos/kubernetes/kubernetes/contents/CHANGELOG", files);
        QCOMPARE(run({"fetch", "kubernetes"}).out, "v9.0.1\n");
        QCOMPARE(m_files.takeRequests().filter("get /raw/").size(), 1);
    }

    void warnsOfATargetOutOfSupport()
    {
        publish("/repos/kubernetes/kubernetes/contents/CHANGELOG", {{"CHANGELOG-1.0.md", twoReleases}});
        m_files.serve("/products/kubernetes",
                      "{\"result\":{\"releases\":[{\"name\":\"1.0\",\"releaseDate\":\"2001-02-03\",\"isEol\":true,"
                      "\"eolFrom\":\"2002-03-04\"}]}}");
        QVERIFY(run({"compare", "kubernetes", "1.0.0", "1.0.1"}).out.contains("2002"));
    }

    void addsTheJsonNotesOfEachLine()
    {
        publish("/repos/kubernetes/kubernetes/contents/CHANGELOG",
                {{"CHANGELOG-1.1.md", QString(heading("v1.1.0") + item("A lock", 7)).toUtf8()}});
        m_files.serve(
            "/index.json",
            QJsonDocument(QJsonObject{{"v1.1.0", m_files.url("/notes")}, {"v1.1.1", m_files.url("/patch")}}).toJson());
        m_files.serve("/notes", "{\"7\": {\"text\": \"A lock\", \"pr_number\": 7, \"action_required\": true}}");
        QVERIFY(run({"search", "kubernetes", "is:action"}).out.contains("A lock"));
        QVERIFY(m_files.takeRequests().filter("/patch").isEmpty());
    }

    void theWindowTellsTheAgeAndWhatARefreshBrings()
    {
        m_files.serve("/CHANGELOG.md", twoReleases);
        WindowDriver user;
        QVERIFY(user.open(m_files.url("/CHANGELOG.md")));
        QVERIFY(!user.find<QLabel>("age").text().isEmpty());
        m_files.serve("/CHANGELOG.md", "## 1.1.0\n\n- Third\n\n"_ba + twoReleases);
        user.trigger("actionReload");
        QTRY_COMPARE(user.message(), "New: 1.1.0");
        QTRY_VERIFY(user.rowWith("Third") >= 0);
    }

    void cancellingADownloadKeepsWhatWasThere()
    {
        const QString source = m_files.url("/CHANGELOG.md");
        m_files.serve("/CHANGELOG.md", twoReleases);
        {
            WindowDriver user;
            QVERIFY(user.open(source));
            m_files.takeRequests();
            m_files.serveRaw("/CHANGELOG.md", {});
            user.trigger("actionReload");
            auto &cancel = user.find<QAbstractButton>("cancelJob");
            QTRY_VERIFY(cancel.isVisible());
            cancel.click();
            QVERIFY(!cancel.isVisible());
            QCOMPARE(user.rows(), 2);
        }
        // Left to its time-out, the request would have been tried three times.
        QVERIFY(m_files.takeRequests().size() <= 1);
        QCOMPARE(versionsIn(source), QStringList({"1.0.0", "1.0.1"}));
    }

    void worksOfflineAndFromACopy()
    {
        QCOMPARE(run({"list", "github:acme/widget", "--offline"}).exitCode, 1);
        QVERIFY(m_api.takeRequests().isEmpty());
        publish("/repos/acme/widget/contents", {{"CHANGELOG.md", twoReleases}, {"README.md", "# 7.0.0\n"}});
        const Folder copy;
        QCOMPARE(run({"fetch", "https://github.com/acme/widget", "--into", copy.path()}).exitCode, 0);
        m_api.takeRequests();
        QCOMPARE(run({"list", "https://github.com/acme/widget", "--offline"}).exitCode, 0);
        QCOMPARE(versionsIn(copy.path()), QStringList({"1.0.0", "1.0.1"}));
        QVERIFY(m_api.takeRequests().isEmpty());
    }

    void readsEveryPageOfReleases()
    {
        m_api.serve("/repos/acme/tags/contents", "[]");
        m_api.serve("/repos/acme/tags/releases?per_page=100",
                    "[{\"tag_name\":\"v2.0.0\",\"body\":\"- New\"},{\"tag_name\":\"v3.0.0\",\"draft\":true}]", 200,
                    "Link: </second>; rel=\"next\"\r\n");
        m_api.serve("/second", "[{\"tag_name\":\"v1.0.0\",\"body\":null}]");
        QCOMPARE(versionsIn("github:acme/tags"), QStringList({"v1.0.0", "v2.0.0"}));
    }
    void aFailureNamesItsCauseAndKeepsTheCache_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("cause");
        QTest::newRow("401") << refusal("401") << "(401)";
        QTest::newRow("404") << refusal("404") << "not found";
        QTest::newRow("503") << refusal("503") << "has a problem";
        QTest::newRow("rate limit") << refusal("403", "x-ratelimit-remaining: 0\r\nx-ratelimit-reset: 4118000000\r\n")
                                    << "until 2100-06";
        QTest::newRow("busy") << refusal("429") << "too busy";
        QTest::newRow("redirect loop") << refusal("302", "Location: /CHANGELOG.md\r\n") << "in a loop";
        QTest::newRow("cut off") << "HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n# 2"_ba << "cut off";
        QTest::newRow("oversized") << "HTTP/1.1 200 OK\r\nContent-Length: 999999999\r\n\r\n# 2"_ba << "larger than";
        QTest::newRow("sign-in page") << "HTTP/1.1 200 OK\r\nContent-Length: 15\r\n\r\n<!DOCTYPE html>"_ba
                                      << "sign-in page";
        QTest::newRow("silence") << QByteArray() << "stopped answering";
    }

    void aFailureNamesItsCauseAndKeepsTheCache()
    {
        QFETCH(QByteArray, answer);
        QFETCH(QString, cause);
        const QString source = m_files.url("/CHANGELOG.md");
        m_files.serve("/CHANGELOG.md", twoReleases);
        QCOMPARE(run({"fetch", source}).exitCode, 0);
        m_files.serveRaw("/CHANGELOG.md", answer);
        if (answer.isEmpty())
            qputenv("RELSCOPE_TIMEOUT", "1");
        const Outcome outcome = run({"fetch", source});
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        QCOMPARE(versionsIn(source), QStringList({"1.0.0", "1.0.1"}));
    }

    void readsAnAnswerThatEndsWithItsConnection()
    {
        m_files.serveRaw("/CHANGELOG.md", "HTTP/1.0 200 OK\r\n\r\n"_ba + twoReleases);
        QCOMPARE(versionsIn(m_files.url("/CHANGELOG.md")), QStringList({"1.0.0", "1.0.1"}));
    }

    void saysWhenThereIsNoConnection()
    {
        const QString source = LocalServer().url("/CHANGELOG.md");
        QVERIFY(run({"list", source}).err.contains("no connection"));
    }

    void theTokenReachesOnlyTheApi()
    {
        qputenv("GH_TOKEN", "secret");
        publish("/repos/acme/widget/contents", {{"CHANGELOG.md", twoReleases}});
        m_api.serve("/moved.md", {}, 302, "Location: " + m_files.url("/raw/CHANGELOG.md").toUtf8() + "\r\n");
        QCOMPARE(run({"fetch", "github:acme/widget"}).exitCode, 0);
        QCOMPARE(run({"fetch", m_api.url("/moved.md")}).exitCode, 0);
        const QStringList asked = m_api.takeRequests();
        QCOMPARE_GE(asked.size(), 2);
        QCOMPARE(asked.filter("bearer secret"), asked);
        const QStringList others = m_files.takeRequests();
        QCOMPARE(others.size(), 2);
        QVERIFY(others.filter("secret").isEmpty());
    }

    void twoRefreshesAtOnceLeaveAWholeCache()
    {
        publish("/repos/acme/widget/contents", {{"CHANGELOG.md", twoReleases}});
        const auto refresh = [] { return bool(refreshRemote({"github:acme/widget"}, {})); };
        std::future<bool> other = std::async(std::launch::async, refresh);
        const bool own = refresh();
        QVERIFY(other.get() && own);
        QCOMPARE(run({"list", "github:acme/widget", "--offline"}).exitCode, 0);
    }
    void aRemoteNameStaysInItsFolder_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("safe");
        QTest::newRow("parents") << "../../CHANGELOG.md" << "CHANGELOG.md";
        QTest::newRow("backslashes") << "..\\..\\NEWS" << "NEWS";
        QTest::newRow("dots alone") << ".." << "CHANGELOG..";
    }

    void aRemoteNameStaysInItsFolder()
    {
        QFETCH(QString, name);
        QFETCH(QString, safe);
        QCOMPARE(safeFileName(name), safe);
    }

private:
    void publish(const QString &listing, const QMap<QString, QByteArray> &files)
    {
        QJsonArray entries;
        for (auto file = files.begin(); file != files.end(); ++file) {
            const QByteArray blob = "blob " + QByteArray::number(file->size()) + '\0' + *file;
            const QString id = QString::fromLatin1(QCryptographicHash::hash(blob, QCryptographicHash::Sha1).toHex());
            m_files.serve("/raw/" + file.key(), *file);
            entries.append(QJsonObject{{"name", file.key()},
                                       {"type", "file"},
                                       {"sha", id},
                                       {"download_url", m_files.url("/raw/" + file.key())}});
        }
        m_api.serve(listing, QJsonDocument(entries).toJson());
    }

    LocalServer m_api;
    LocalServer m_files;
};

QTEST_MAIN(RemoteTest)
#include "test_remote.moc"
