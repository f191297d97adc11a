#include "present/richtext.h"
#include "support/fixtures.h"

using namespace relscope;
using namespace relscope::test;

namespace {

RichText rich()
{
    return RichText(Linker(Repository{u"https://github.com/acme/widget"_s}), RichText::Anchors::Keep);
}

} // namespace

class RichTextTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void links_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QStringList>("urls");
        QTest::newRow("bare address") << "See (https://example.org/a_(b))." << QStringList{"https://example.org/a_(b)"};
        QTest::newRow("number and name") << "Like #12 by @ann"
                                         << QStringList{"https://github.com/acme/widget/issues/12",
                                                        "https://github.com/ann"};
        QTest::newRow("other repository") << "From a/b#3" << QStringList{"https://github.com/a/b/issues/3"};
        QTest::newRow("never in code") << "`#12 @ann https://example.org`" << QStringList();
        QTest::newRow("not a mail address or package") << "ann@example.org @scope/package" << QStringList();
        QTest::newRow("anchor") << "[old](CHANGELOG.md#v150)" << QStringList{"CHANGELOG.md#v150"};
        QTest::newRow("script") << "[x](javascript:alert(1)) <a href='JavaScript:x'>y</a>" << QStringList();
        QTest::newRow("file") << "[x](file:///etc/passwd) [y](/etc/passwd)" << QStringList();
        QTest::newRow("the window's own scheme") << "[x](relscope:note/999999)" << QStringList();
    }

    void links()
    {
        QFETCH(QString, markdown);
        QFETCH(QStringList, urls);
        QStringList found;
        for (const StyledText::Span &span : rich().styled(markdown).spans) {
            if (!span.url.isEmpty())
                found.append(span.url);
        }
        QCOMPARE(found, urls);
    }

    void keepsMarkupInert_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("shown");
        QTest::newRow("script") << "<script>alert(1)</script>" << "&lt;script&gt;alert(1)&lt;/script&gt;";
        QTest::newRow("image tag") << "<img src='/etc/passwd' alt='a plan' onerror='x'>" << "a plan";
        QTest::newRow("image") << "![a plan](file:///etc/passwd)" << "a plan";
        QTest::newRow("handler") << "<b onclick='x'>bold</b>" << "<strong>bold</strong>";
        QTest::newRow("placeholder") << "logs <pod>" << "logs &lt;pod&gt;";
    }

    void keepsMarkupInert()
    {
        QFETCH(QString, markdown);
        QFETCH(QString, shown);
        QCOMPARE(rich().inlineHtml(markdown), shown);
    }

    void highlightsCode()
    {
        const QString html = rich().html(u"```yaml\nkey: \"<b>\"\n```");
        QVERIFY2(html.contains("<span class=") && html.contains("&lt;b&gt;"), qPrintable(html));
    }
};

QTEST_MAIN(RichTextTest)
#include "test_richtext.moc"
