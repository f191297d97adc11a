#include "modules/network/proxy.h"
#include "present/links.h"
#include "sources/forge/place.h"
#include "sources/loader.h"
#include "support/repositories.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>

using namespace relscope;
using namespace relscope::test;

namespace {

constexpr const char *firstTwo = "## 1.0.1\n\n- Second\n\n## 1.0.0\n\n- First\n";

QByteArray turnedDown(const QByteArray &status, const QByteArray &body = {}, const QByteArray &headers = {})
{
    return "HTTP/1.1 " + status + " No\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n" + headers
        + "\r\n" + body;
}

void addForges()
{
    QTest::addColumn<ForgeKind>("kind");
    QTest::newRow("GitHub") << ForgeKind::GitHub;
    QTest::newRow("GitLab") << ForgeKind::GitLab;
    QTest::newRow("Gitea") << ForgeKind::Gitea;
}

} // namespace

class ForgesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { isolate(); }

    void mergesFilesGuidesAndReleases_data() { addForges(); }
    void mergesFilesGuidesAndReleases()
    {
        QFETCH(ForgeKind, kind);
        FakeForge forge(kind);
        forge.publish({{"CHANGELOG.md", firstTwo},
                       {"RELEASE.md", "# How to release\n\n- Tag it.\n"},
                       {"docs/upgrading/1.0-2.0.md", "## Move the store\n\nCopy it first.\n"},
                       {"main.go", "x"}});
        forge.publishReleases({{"v2.1.0?", "- Early"},
                               {"v2.0.0", "- Faster"},
                               {"v1.0.1", "Thanks to all!\n\n- Second\n\n### Breaking changes\n\n- No more TLS 1.0"}});
        QCOMPARE(listedVersions({forge.name()}), "v2.1.0 v2.0.0 1.0.1 1.0.0");
        QCOMPARE(newNotes({forge.name(), "1.0.0", "latest"}), "!Move the store|Faster|Second|!No more TLS 1.0");

        const Folder copy;
        QCOMPARE(run({"fetch", forge.name(), "--into", copy.path()}).exitCode, 0);
        forge.server.takeRequests();
        QCOMPARE(newNotes({copy.path(), "1.0.0", "latest"}), newNotes({forge.name(), "1.0.0", "latest", "--offline"}));
        QVERIFY(forge.server.takeRequests().isEmpty());
    }

    void joinsReleaseBranches_data() { addForges(); }
    void joinsReleaseBranches()
    {
        QFETCH(ForgeKind, kind);
        FakeForge forge(kind);
        forge.publish({{"CHANGELOG.md", "## 1.2.0\n\n- Third\n"}});
        forge.publish({{"CHANGELOG.md", "## 1.1.1\n\n- Mended\n\n## 1.1.0\n\n- Second\n"},
                       {"UPGRADE.md", "## To 1.1\n\nDrain.\n\n## To 0.5\n\nOld.\n"}},
                      "release/1.1");
        forge.publish({{"release-notes/v1.0.0.md", "- First\n"}}, "v1.0");
        forge.publish({{"CHANGELOG.md", "## 9.0.0\n\n- A draft\n"}}, "rewrite");
        QCOMPARE(listedVersions({forge.name()}), "1.2.0 1.1.1 1.1.0 v1.0.0");
        QCOMPARE(newNotes({forge.name(), "1.0.0", "1.1.0"}), "!Drain.|Second");
        QCOMPARE(listedVersions({forge.name(), "--skip", "v1.0:release-notes"}), "1.2.0 1.1.1 1.1.0");
    }

    void findsTheRefInAnAddress_data()
    {
        QTest::addColumn<ForgeKind>("kind");
        QTest::addColumn<QString>("ref");
        QTest::addColumn<QString>("view");
        QTest::newRow("a slash") << ForgeKind::GitHub << "release/1.1" << "/blob/release/1.1/docs/NEWS.md";
        QTest::newRow("a full name") << ForgeKind::GitHub << "main" << "/raw/refs/heads/main/docs/NEWS.md";
        QTest::newRow("a plus") << ForgeKind::GitHub << "v1.0+k1" << "/tree/v1.0+k1/docs";
        QTest::newRow("a root") << ForgeKind::GitHub << "release/1.1" << "/tree/release/1.1";
        QTest::newRow("GitLab") << ForgeKind::GitLab << "release/1.1"
                                << "/-/blob/release/1.1/docs/NEWS.md?ref_type=heads";
        QTest::newRow("Gitea") << ForgeKind::Gitea << "release/1.1" << "/src/branch/release/1.1/docs";
    }

    void findsTheRefInAnAddress()
    {
        QFETCH(ForgeKind, kind);
        QFETCH(QString, ref);
        QFETCH(QString, view);
        FakeForge forge(kind);
        forge.publish({{"docs/NEWS.md", "## 9.0.0\n\n- Other\n"}});
        forge.publish({{"docs/NEWS.md", firstTwo}}, ref);
        QCOMPARE(listedVersions(
                     {(kind == ForgeKind::GitHub ? "https://github.com" : forge.server.url()) + "/acme/widget" + view}),
                 "1.0.1 1.0.0");
    }

    void knowsAForgeByItsAddress_data()
    {
        QTest::addColumn<QString>("location");
        QTest::addColumn<QString>("place");
        QTest::newRow("nested groups") << "https://gitlab.example/a/b/c.git" << "https://gitlab.example/api/v4 a/b/c";
        QTest::newRow("GitLab's dash") << "https://code.example/a/b/-/releases" << "https://code.example/api/v4 a/b";
        QTest::newRow("Forgejo") << "https://forgejo.example/a/b" << "https://forgejo.example/api/v1 a/b";
        QTest::newRow("a named host") << "github:code.example/a/b" << "https://code.example/api/v3 a/b";
        QTest::newRow("data residency") << "https://acme.ghe.com/a/b" << "https://api.acme.ghe.com a/b";
        QTest::newRow("a raw file") << "https://gitlab.example/a/b/-/raw/main/NEWS" << "";
        QTest::newRow("a file on its host") << "https://gitlab.example/files/CHANGELOG.md" << "";
        QTest::newRow("any other host") << "https://example.org/a/b" << "";
    }

    void knowsAForgeByItsAddress()
    {
        QFETCH(QString, location);
        QFETCH(QString, place);
        const auto found = forgePlaceOf(location);
        QCOMPARE(found ? found->service.api + u' ' + found->repository : QString(), place);
    }

    void linksAsItsForgeDoes_data()
    {
        QTest::addColumn<ForgeKind>("kind");
        QTest::addColumn<QByteArray>("note");
        QTest::addColumn<QString>("link");
        QTest::newRow("Enterprise") << ForgeKind::GitHub << "Mend it (#12)"_ba << "#12 /acme/widget/pull/12";
        QTest::newRow("GitLab") << ForgeKind::GitLab << "Mend it, see #7 (!12)"_ba
                                << "!12 /acme/widget/-/merge_requests/12";
        QTest::newRow("Gitea") << ForgeKind::Gitea << "Mend it (#12)"_ba << "#12 /acme/widget/pulls/12";
    }

    void linksAsItsForgeDoes()
    {
        QFETCH(ForgeKind, kind);
        QFETCH(QByteArray, note);
        QFETCH(QString, link);
        FakeForge forge(kind, kind == ForgeKind::GitHub ? std::optional<QString>("/api/v3") : std::nullopt);
        forge.publish({{"CHANGELOG.md", "## 1.0.0\n\n- " + note + '\n'}});
        const auto changelog = load({forge.name()});
        QVERIFY(changelog);
        const QList<Link> credits = Linker(*changelog).credits(changelog->notes.first());
        QCOMPARE(credits.size(), 1);
        QCOMPARE(credits.first().label + u' ' + QString(credits.first().url).remove(forge.server.url()), link);
    }

    void aTokenGoesToItsOwnServerAlone_data()
    {
        QTest::addColumn<ForgeKind>("kind");
        QTest::addColumn<QByteArray>("variable");
        QTest::addColumn<QString>("header");
        QTest::newRow("Enterprise") << ForgeKind::GitHub << "GH_ENTERPRISE_TOKEN"_ba << "authorization: bearer secret";
        QTest::newRow("GitLab") << ForgeKind::GitLab << "GITLAB_TOKEN"_ba << "authorization: bearer secret";
        QTest::newRow("GitLab's CI") << ForgeKind::GitLab << "CI_JOB_TOKEN"_ba << "job-token: secret";
        QTest::newRow("Gitea") << ForgeKind::Gitea << "GITEA_TOKEN"_ba << "authorization: token secret";
    }

    void aTokenGoesToItsOwnServerAlone()
    {
        QFETCH(ForgeKind, kind);
        QFETCH(QByteArray, variable);
        QFETCH(QString, header);
        FakeForge forge(kind, kind == ForgeKind::GitHub ? std::optional<QString>("/api/v3") : std::nullopt);
        qputenv(variable.constData(), "secret");
        qputenv("CI_API_V4_URL", qgetenv("GITLAB_API_URL"));
        forge.publish({{"CHANGELOG.md", firstTwo}});
        QCOMPARE(listedVersions({forge.name()}), "1.0.1 1.0.0");
        QVERIFY(forge.server.takeRequests().constFirst().contains(header));

        LocalServer other;
        forge.server.serve("/moved.md", {}, 302, "Location: " + other.url("/NEWS").toUtf8() + "\r\n");
        for (const QString &location :
             {forge.server.url("/moved.md"), other.url("/a/b/-/releases"), other.url("/a/b/src/branch/main")})
            run({"list", location});
        const QStringList requests = other.takeRequests();
        QCOMPARE_GE(requests.size(), 3);
        QVERIFY(requests.filter("secret").isEmpty());
    }

    void anEnterpriseServerIsNotGitHub()
    {
        FakeForge open(ForgeKind::GitHub);
        open.publish({{"CHANGELOG.md", firstTwo}});
        QCOMPARE(listedVersions({open.name()}), "1.0.1 1.0.0");

        LocalServer own;
        qputenv("GITHUB_API_URL", own.url("/api/v3").toUtf8());
        qputenv("RELSCOPE_GITHUB_COM_API_URL", open.server.url().toUtf8());
        qputenv("GITHUB_TOKEN", "secret");
        open.server.takeRequests();
        QVERIFY(listedVersions({open.name()}).contains("write https://github.com/acme/widget"));
        QVERIFY(own.takeRequests().constFirst().contains("secret"));
        QCOMPARE(listedVersions({"https://github.com/acme/widget"}), "1.0.1 1.0.0");
        QVERIFY(open.server.takeRequests().filter("secret").isEmpty());

        qunsetenv("GITHUB_API_URL");
        qputenv("GH_HOST", own.url().toUtf8());
        run({"list", "github:acme/other"});
        QVERIFY(own.takeRequests().constFirst().startsWith("get /api/v3/repos/acme/other/"));
    }

    void aRepositoryCostsFewRequestsOfTheApi()
    {
        FakeForge forge(ForgeKind::GitHub);
        qputenv("RELSCOPE_GITHUB_RAW_URL", forge.server.url("/host").toUtf8());
        Files files;
        for (int minor = 0; minor < 15; ++minor) {
            for (int patch = 0; patch < 2; ++patch)
                files.insert(u"changelog/1.%1.%2.md"_s.arg(minor).arg(patch),
                             "- Change " + QByteArray::number((minor * 2) + patch));
        }
        forge.publish(files);
        QCOMPARE(listedVersions({forge.name()}).count(u' '), 29);
        QCOMPARE(forge.server.takeRequests().filter("get /repos/").size(), 2);
    }

    void tagsWithAPrefixArePackages()
    {
        FakeForge forge(ForgeKind::GitHub);
        forge.publish({{"README.md", "x"}});
        forge.publishReleases({{"widget-helm-chart-9.1.0", "- Chart"},
                               {"widget-helm-chart-9.0.0", "- Older chart"},
                               {"widget-helm-chart-8.0.0", "- Oldest"},
                               {"api/v3.0.0", "- API"},
                               {"v1.2.0+k3s2", "- Rebuilt"},
                               {"v1.2.0+k3s1", "- Built"}});
        QCOMPARE(listedVersions({forge.name()}), "v1.2.0+k3s2 v1.2.0+k3s1");
        QCOMPARE(newNotes({forge.name(), "v1.2.0+k3s1", "latest"}), "Rebuilt");
        QCOMPARE(newNotes({forge.name(), "9.0.0", "latest", "--package", "widget-helm-chart"}), "Chart");
    }

    void aPackageOrAFileIsFetchedWhenItIsAskedFor()
    {
        FakeForge forge(ForgeKind::GitHub);
        forge.publish({{"CHANGELOG.md", firstTwo},
                       {"charts/widget/CHANGELOG.md", "## 7.0.0\n\n- Chart\n"},
                       {"docs/old.md", "## 0.9.0\n\n- Old\n"}});
        forge.publishReleases({{"v1.0.1", ""}, {"helm-chart-7.1.0", "- Newer chart"}});
        QCOMPARE(listedVersions({forge.name(), "--package", "widget"}), "7.1.0 7.0.0");
        QCOMPARE(listedVersions({forge.name(), "--take", "docs/old.md"}), "1.0.1 1.0.0 0.9.0");
        QCOMPARE(run({"fetch", forge.name()}).exitCode, 0);
        QCOMPARE(listedVersions({forge.name(), "--offline"}), "1.0.1 1.0.0");
        QCOMPARE(listedVersions({forge.name(), "--offline", "--take", "docs/old.md"}), "1.0.1 1.0.0 0.9.0");
    }

    void aMonorepoOpensOnItsNamesakeOrKeepsItsProductsApart()
    {
        FakeForge forge(ForgeKind::GitHub);
        forge.publish(
            {{"packages/a/CHANGELOG.md", "## 5.0.0\n\n- Other\n"}, {"packages/widget/CHANGELOG.md", firstTwo}});
        forge.publishReleases({{"v1.0.1", "See the changelog."}});
        QCOMPARE(newNotes({forge.name(), "1.0.0", "1.0.1"}), "Second");

        forge.publish({{"README.md", "x"}});
        forge.publishReleases({{"a-1.0.0", ""}, {"b-2.0.0", ""}, {"c-3.0.0", ""}, {"d-4.0.0", ""}});
        QCOMPARE(run({"fetch", forge.name()}).exitCode, 0);
        QCOMPARE(listedVersions({forge.name()}), "a@1.0.0 b@2.0.0 c@3.0.0 d@4.0.0");
    }

    void followsALink_data() { addForges(); }
    void followsALink()
    {
        QFETCH(ForgeKind, kind);
        FakeForge forge(kind);
        forge.publish({{"CHANGELOG.md", "-> src/log.md"}, {"src/log.md", firstTwo}, {"NEWS", "-> ../outside"}});
        QCOMPARE(listedVersions({forge.name()}), "1.0.1 1.0.0");
    }

    void aFolderOfAThousandIsListedWhole()
    {
        FakeForge forge(ForgeKind::GitHub);
        forge.publish({{"notes/1.0.0.md", "- First"}, {"notes/2.0.0.md", "- Last"}}, "main");
        QJsonArray listed{QJsonObject{{"name", "NEWS"}, {"type", "file"}, {"download_url", QJsonValue()}}};
        while (listed.size() < 1000)
            listed.append(
                QJsonObject{{"name", u"%1.png"_s.arg(listed.size())}, {"type", "file"}, {"download_url", "x"}});
        forge.server.serve(forge.base() + "/contents/notes?ref=main", QJsonDocument(listed).toJson());
        QCOMPARE(listedVersions({"https://github.com/acme/widget/tree/main/notes"}), "2.0.0 1.0.0");
        QVERIFY(run({"files", "https://github.com/acme/widget/tree/main/notes"}).out.contains("submodule"));
    }

    void asksForSmallerPagesWhenTheServerGivesUp()
    {
        FakeForge forge(ForgeKind::GitHub);
        forge.server.serve(forge.base() + "/releases?per_page=100", {}, 504);
        forge.server.serve(forge.base() + "/releases?per_page=33", R"([{"tag_name": "v1.0.0"}])");
        QCOMPARE(listedVersions({forge.name()}), "v1.0.0");
    }

    void theFilesOpenWhenTheReleasesFail()
    {
        FakeForge forge(ForgeKind::GitHub);
        forge.publish({{"CHANGELOG.md", firstTwo}});
        forge.publishReleases({{"v2.0.0", "- Faster"}});
        QCOMPARE(run({"fetch", forge.name()}).exitCode, 0);
        forge.server.serve(forge.base() + "/releases?per_page=100", {}, 403, "x-ratelimit-remaining: 0\r\n");
        QVERIFY(run({"fetch", forge.name()}).err.contains("The list of releases was not fetched"));
        QCOMPARE(listedVersions({forge.name()}), "v2.0.0 1.0.1 1.0.0");
        forge.publishReleases({{"v3.0.0", "- Later"}});
        QCOMPARE(listedVersions({forge.name()}), "v3.0.0 1.0.1 1.0.0");
    }

    void aRefusalIsExplained_data()
    {
        QTest::addColumn<ForgeKind>("kind");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("cause");
        QTest::newRow("SAML") << ForgeKind::GitHub << turnedDown("403", R"({"message": "Protected by SAML"})")
                              << "(403): Protected by SAML";
        QTest::newRow("secondary") << ForgeKind::GitHub
                                   << turnedDown("403", R"({"message": "A secondary rate limit"})",
                                                 "x-ratelimit-remaining: 9\r\nx-ratelimit-reset: 4118000000\r\n")
                                   << "until 20";
        QTest::newRow("private") << ForgeKind::GitLab << turnedDown("404") << "token in GITLAB_TOKEN";
        QTest::newRow("scope") << ForgeKind::GitLab
                               << turnedDown("403", R"({"error": "scope", "error_description": "Needs read_api"})")
                               << "Needs read_api";
        QTest::newRow("GitLab's limit") << ForgeKind::GitLab << turnedDown("429", {}, "Retry-After: 600\r\n")
                                        << "Set GITLAB_TOKEN";
        QTest::newRow("a date to wait for")
            << ForgeKind::GitLab << turnedDown("429", {}, "Retry-After: Wed, 01 Jul 2099 07:28:00 GMT\r\n")
            << "until 2099";
        QTest::newRow("Gitea's limit") << ForgeKind::Gitea << turnedDown("429") << "Set GITEA_TOKEN";
    }

    void aRefusalIsExplained()
    {
        QFETCH(ForgeKind, kind);
        QFETCH(QByteArray, answer);
        QFETCH(QString, cause);
        FakeForge forge(kind);
        for (const char *listing : {"/git/trees/HEAD?recursive=1", "/git/trees/HEAD?recursive=true&page=1",
                                    "/repository/tree?recursive=true&per_page=100"})
            forge.server.serveRaw(forge.base() + listing, answer);
        const QString said = listedVersions({forge.name()});
        QVERIFY2(said.contains(cause), qPrintable(said));
    }

    void aBusyHostIsAskedAgain()
    {
        LocalServer host;
        host.serve("/NEWS", firstTwo);
        host.serveOnce("/NEWS", turnedDown("429"));
        QCOMPARE(listedVersions({host.url("/NEWS")}), "1.0.1 1.0.0");
        host.serveOnce("/NEWS", turnedDown("403", {}, "Retry-After: 0\r\n"));
        QCOMPARE(run({"fetch", host.url("/NEWS")}).exitCode, 0);
    }

    void notesMayPackVeryWell()
    {
        LocalServer host;
        host.serve("/NEWS.md", gzipped(firstTwo + ("<!--" + QByteArray(qsizetype(11) << 20, 'x') + "-->\n")), 200,
                   "Content-Encoding: gzip\r\n");
        QCOMPARE(run({"fetch", host.url("/NEWS.md")}).out, "1.0.1\n1.0.0\n");
    }

    void trustsTheAuthorityThatIsNamed()
    {
        const Folder keys;
        QProcess openssl;
        openssl.setWorkingDirectory(keys.path());
        openssl.startCommand(
            u"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"_s);
        QVERIFY(openssl.waitForFinished());
        LocalServer host(keys.path());
        host.serve("/NEWS", firstTwo);
        const QString said = listedVersions({host.url("/NEWS")});
        QVERIFY2(said.contains("certificate") && said.contains("SSL_CERT_FILE"), qPrintable(said));
        qputenv("SSL_CERT_FILE", keys.path("certificate.pem").toLocal8Bit());
        QCOMPARE(listedVersions({host.url("/NEWS")}), "1.0.1 1.0.0");
        qunsetenv("SSL_CERT_FILE");
        qputenv("SSL_CERT_DIR", keys.path().toLocal8Bit());
        // As a GitLab project does that has moved.
        host.serve("/old", {}, 301, "Location: " + host.url("/NEWS").replace("https", "http").toUtf8() + "\r\n");
        QCOMPARE(listedVersions({host.url("/old")}), "1.0.1 1.0.0");
    }

    void choosesAProxyAsCurlDoes_data()
    {
        QTest::addColumn<QByteArray>("variable");
        QTest::addColumn<QByteArray>("address");
        QTest::addColumn<QByteArray>("exempt");
        QTest::addColumn<QString>("proxy");
        QTest::newRow("no scheme") << "https_proxy"_ba << "gate.example:3128"_ba << ""_ba << "gate.example:3128";
        QTest::newRow("for all") << "ALL_PROXY"_ba << "socks5://gate.example"_ba << "other.example"_ba
                                 << "gate.example:1080";
        QTest::newRow("exempt") << "HTTPS_PROXY"_ba << "gate.example:3128"_ba << "a.example, .forge.example"_ba << ":0";
        QTest::newRow("only a suffix") << "https_proxy"_ba << "gate.example:1"_ba << "orge.example"_ba
                                       << "gate.example:1";
    }

    void choosesAProxyAsCurlDoes()
    {
        QFETCH(QByteArray, variable);
        QFETCH(QByteArray, address);
        QFETCH(QByteArray, exempt);
        QFETCH(QString, proxy);
        qputenv(variable.constData(), address);
        qputenv("NO_PROXY", exempt);
        const QNetworkProxy chosen = proxyFor(QUrl("https://api.forge.example/x")).value_or(QNetworkProxy());
        QCOMPARE(chosen.hostName() + u':' + QString::number(chosen.port()), proxy);
    }

    void goesThroughTheProxy()
    {
        LocalServer host;
        LocalServer proxy;
        proxy.serve(host.url("/NEWS"), firstTwo);
        qputenv("http_proxy", proxy.url().remove("http://").toUtf8());
        QCOMPARE(listedVersions({host.url("/NEWS")}), "1.0.1 1.0.0");
        QVERIFY(host.takeRequests().isEmpty());
    }
};

QTEST_MAIN(ForgesTest)
#include "test_forges.moc"
