#include "inventory/files/userfiles.h"
#include "support/repositories.h"
#include "support/sessiondriver.h"
#include "support/windowdriver.h"

#include <QDialog>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScopeGuard>
#include <QTreeWidget>

using namespace relscope;
using namespace relscope::test;

namespace {

/// "Wick 5"
QStringList projectRowsOf(WindowDriver &user)
{
    const auto &list = user.find<QTreeWidget>("projects");
    QStringList rows;
    for (int row = 0; list.isVisible() && row < list.topLevelItemCount(); ++row)
        rows.append(list.topLevelItem(row)->text(0) + u' ' + list.topLevelItem(row)->text(1));
    return rows;
}

void chooseProject(WindowDriver &user, const QString &title)
{
    auto &list = user.find<QTreeWidget>("projects");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.findItems(title, Qt::MatchExactly).value(0)).center());
    WindowDriver::settle();
}

[[nodiscard]] bool openSampleStack(WindowDriver &user)
{
    if (!user.open("sample", "2.1", "2.2"))
        return false;
    user.trigger("actionSampleFiles");
    WindowDriver::settle();
    return user.rowWith("converts its store") >= 0 && !user.workspace().session().stack().isBusy();
}

/// Fills in the dialog of a project. A null text stays as it is.
[[nodiscard]] bool confirmProject(WindowDriver &user, const QString &source, const QString &from, const QString &to)
{
    for (const auto &[name, text] :
         {std::pair("projectSource", source), std::pair("projectFrom", from), std::pair("projectTo", to)}) {
        if (!text.isNull())
            user.find<QLineEdit>(name).setText(text);
    }
    const bool isPressed = user.press("OK");
    WindowDriver::settle();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return isPressed;
}

} // namespace

/// Several projects in one window and one review.
class StackWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }
    void init() { SessionDriver::removeDrafts(); }

    void theListAppearsWithTheSecondProject()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "2.1", "2.2"));
        QCOMPARE(projectRowsOf(user), QStringList());
        QVERIFY(openSampleStack(user));
        QTRY_COMPARE(projectRowsOf(user), QStringList({"Whole stack 17", "Lantern 12", "Prism ✓", "Wick 5"}));
        QVERIFY(user.verdict().contains("1 add-on would be unsupported"));
        QVERIFY(user.rowWith("Image mirror.example.org/lantern/wick:v1.4.2") < user.rowWith("1. Wick 1.4.2 → 1.5.1"));
        QVERIFY(user.rowWith("converts its store") < user.rowWith("3. Control plane to v2.2.2"));
        // What was only recognised is no work to save.
        QVERIFY(!user.window().isWindowModified());
    }

    void aMarkGoesToItsOwnProjectAndComesBackFromTheFile()
    {
        const Folder folder;
        const QString path = folder.path("a.relscope.json");
        {
            WindowDriver user;
            QVERIFY(openSampleStack(user));
            user.select("Move Wick to 1.5.1");
            user.trigger("actionDone");
            user.trigger("actionTodo");
            const Review &review = user.workspace().session().document().review();
            QCOMPARE(review.projects[0].marks.keys(), QStringList{"addon:wick to 1.5"});
            QVERIFY(review.projects[review.positionOf("wick")].marks.first().text.contains("converts its store"));
            QTRY_VERIFY(projectRowsOf(user).contains("Wick 4"));
            QVERIFY(user.window().isWindowModified());
            QVERIFY(user.workspace().session().document().saveAs(path));
        }
        WindowDriver user;
        user.window().open({{path}});
        QTRY_VERIFY(user.rowText(user.rowWith("converts its store")).contains("To do"));
        QVERIFY(user.rowText(user.rowWith("Move Wick to 1.5.1")).contains("Done"));
        QVERIFY(!user.window().isWindowModified());
        WindowDriver::settle();
        QVERIFY(user.exportTo(folder.path("plan.md")));
        QCOMPARE(QString(contentsOf(folder.path("plan.md"))), run({"plan", path, "--format", "markdown"}).out);
    }

    void theViewsFollowTheSelectedProject()
    {
        WindowDriver user;
        QVERIFY(openSampleStack(user));
        chooseProject(user, "Wick");
        QVERIFY(user.rowWith("converts its store") >= 0 && user.rowWith("shell-runner") < 0);
        user.showTab("Diff");
        QTRY_VERIFY(user.rowWith("rotated during a job") >= 0);
        user.trigger("actionBrowse");
        user.search("dot");
        QTRY_VERIFY(user.rowWith("Names with a dot") >= 0);
        user.search({});
        // Its notes were not needed so far.
        chooseProject(user, "Prism");
        QTRY_VERIFY(user.rowWith("A dark theme") >= 0);
        chooseProject(user, "Whole stack");
        QVERIFY(user.rowWith("converts its store") >= 0 && user.rowWith("shell-runner") >= 0);
    }

    void aLinkLeadsIntoItsProjectAndBackReturns()
    {
        WindowDriver user;
        QVERIFY(openSampleStack(user));
        QVERIFY(user.clickLink(user.rowWith("converts its store"), "/wick"));
        QCOMPARE(user.workspace().catalog()->changelog().name, "wick");
        QTRY_VERIFY(user.detailText().contains("converts its store"));
        user.trigger("actionBack");
        QTRY_VERIFY(user.rowWith("3. Control plane") >= 0);
        QCOMPARE(user.find<QTreeWidget>("projects").currentItem()->text(0), "Whole stack");
    }

    void correctionsCanBeUndone()
    {
        WindowDriver user;
        QVERIFY(openSampleStack(user));
        QVERIFY(user.clickLink(user.rowWith("wick:v1.4.2"), "change/wick"));
        user.find<QLineEdit>("projectFrom").setText("soon");
        QVERIFY(user.find<QLabel>("projectHint").text().contains("is no version"));
        QVERIFY(confirmProject(user, {}, "1.5.1", {}));
        QTRY_VERIFY(user.rowWith("1. Wick 1.5.1 → 1.6.1") >= 0 && user.rowWith("converts its store") < 0);
        user.trigger("actionUndo");
        WindowDriver::settle();
        user.select("converts its store");
        user.trigger("actionTodo");
        chooseProject(user, "Wick");
        user.trigger("actionRemoveProject");
        QTRY_COMPARE(projectRowsOf(user).size(), 3);
        QTRY_VERIFY(!user.verdict().contains("add-on"));
        user.trigger("actionUndo");
        QTRY_VERIFY(user.rowText(user.rowWith("converts its store")).contains("To do"));
    }

    void aVersionOfUnknownSupportCanBeKept()
    {
        const Folder folder;
        WindowDriver user;
        QVERIFY(user.open("sample", "2.1", "2.2"));
        user.workspace().session().setAffecting({folder.write("a.yaml", "image: lantern/prism:0.7.0\n")}, {});
        // Prism's notes arrive after its move, and shift the rows.
        WindowDriver::settle();
        QVERIFY(user.rowWith("Move Prism to") >= 0);
        QVERIFY(user.clickLink(user.rowWith("prism:0.7.0"), "keep/prism"));
        QTRY_VERIFY(user.rowWith("Move Prism to") < 0 && user.rowWith("supports Lantern 2.2 is unknown") >= 0);
    }

    void aTargetPickedInTheProjectIsPlanned()
    {
        WindowDriver user;
        QVERIFY(openSampleStack(user));
        chooseProject(user, "Prism");
        QTRY_COMPARE(user.workspace().catalog()->changelog().name, "prism");
        QVERIFY(user.compare("0.9.3", "v1.0.0"));
        chooseProject(user, "Whole stack");
        QTRY_VERIFY(user.rowWith("asks for a login") > user.rowWith("Nodes to v2.2.2"));
    }

    void anAddonThatIsGoneFromTheFilesLeavesThePlan()
    {
        const Folder folder;
        folder.write("a.yaml", "image: lantern/wick:1.4.2\n");
        WindowDriver user;
        QVERIFY(user.open("sample", "2.1", "2.2"));
        user.workspace().session().setAffecting({folder.path()}, {});
        QTRY_COMPARE(projectRowsOf(user).size(), 3);
        folder.write("a.yaml", "image: acme/shop:1\n");
        QTRY_COMPARE(projectRowsOf(user), QStringList());
    }

    void anySourceCanBeAddedByHand()
    {
        const Folder folder;
        const QString one =
            folder.write("one.md", "## 2.0.0\n### Breaking changes\n- Drops the first\n## 1.0.0\n- A\n");
        const QString two =
            folder.write("two.md", "## 0.4.0\n### Breaking changes\n- Drops the second\n## 0.3.0\n- B\n");
        {
            WindowDriver user;
            QVERIFY(user.open(one, "1.0.0", "2.0.0"));
            user.trigger("actionAddProject");
            QVERIFY(confirmProject(user, two, "0.3.0", "latest"));
            QTRY_COMPARE(projectRowsOf(user), QStringList({"Whole stack 2", "one.md 1", "two.md 1"}));
            user.trigger("actionUndo");
            QTRY_COMPARE(projectRowsOf(user), QStringList());
            user.trigger("actionRedo");
        }
        WindowDriver again(true);
        QVERIFY(again.open(one, "1.0.0", "2.0.0"));
        QTRY_VERIFY(again.rowWith("Drops the second") > again.rowWith("Drops the first"));
    }

    void downloadsNothingUntilItIsAsked()
    {
        FakeForge forge(ForgeKind::GitHub);
        forge.publishReleases({{"v2.0.0", "### Breaking changes\n- Drops the old port"}, {"v1.0.0", "- First"}});
        const Folder catalogue;
        const QJsonArray rows{QJsonObject{{"version", "1.0"}, {"lantern", "2.1"}},
                              QJsonObject{{"version", "2.0"}, {"lantern", "2.1-2.2"}}};
        const QJsonObject entry{{"title", "Widget"},
                                {"summary", "A"},
                                {"platform", "lantern"},
                                {"images", QJsonArray{"acme/widget"}},
                                {"notes", QJsonArray{QJsonObject{{"repository", "acme/widget"}, {"release_pages", 1}}}},
                                {"support", QJsonObject{{"versions", rows}}}};
        catalogue.write("widget.json", QJsonDocument(entry).toJson());
        qputenv("RELSCOPE_ADDONS", catalogue.path().toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("RELSCOPE_ADDONS"); });
        const Folder files;
        WindowDriver user;
        QVERIFY(user.open("sample", "2.1", "2.2"));
        user.workspace().session().setAffecting({files.write("a.yaml", "image: acme/widget:1.0.0\n")}, {});
        QTRY_VERIFY(user.rowWith("notes of Widget are not downloaded") >= 0);
        QVERIFY(projectRowsOf(user).contains("Widget 1+"));
        QCOMPARE(forge.server.takeRequests(), QStringList());

        // With every item settled, the missing notes still keep the plan from being ready.
        const Plan plan = user.workspace().plan();
        QList<Mark> marks;
        for (const PlanItem &item : plan.work([](const PlanItem &) { return true; }))
            marks.append(plan.marks->toStore(item.ref).value_or(Mark()));
        user.workspace().project().setState(marks, ReviewState::Done, {});
        QVERIFY(user.verdict().contains("not all notes were read"));
        QVERIFY(user.clickLink(user.rowWith("are not downloaded"), "actionDownloadNotes"));
        QTRY_VERIFY(user.rowWith("Drops the old port") >= 0);
    }

    void theStartPageSearchesTheCatalogue()
    {
        WindowDriver user;
        const auto &list = user.find<QListWidget>("catalogue");
        QVERIFY(list.count() >= 25);
        QTest::keyClicks(&user.find<QLineEdit>("catalogueSearch"), "tls cert");
        QCOMPARE(list.item(0)->text(), "cert-manager");
        qputenv("GITHUB_API_URL", "nowhere");
        QTest::keyClick(&user.find<QLineEdit>("catalogueSearch"), Qt::Key_Return);
        QTRY_VERIFY(user.message().contains("cert-manager"));
    }

    void mergesProjects_data()
    {
        // A letter is a project, and a capital one has a mark.
        QTest::addColumn<QString>("base");
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("merged");
        QTest::newRow("both add") << "k" << "ka" << "kB" << "kaB";
        QTest::newRow("both add the same") << "k" << "ka" << "kA" << "kA";
        QTest::newRow("they remove") << "kA" << "kA" << "k" << "k";
        QTest::newRow("we remove") << "ka" << "k" << "ka" << "k";
        QTest::newRow("they remove what we marked") << "ka" << "kA" << "k" << "kA";
        QTest::newRow("we remove what they marked") << "ka" << "k" << "kA" << "kA";
    }

    void mergesProjects()
    {
        QFETCH(QString, base);
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        QFETCH(QString, merged);
        const auto reviewWith = [](const QString &letters) {
            Review review;
            for (const QChar letter : letters) {
                const QList<Mark> marks(letter.isUpper() ? 1 : 0, {"cve:1", ReviewState::Todo});
                review.projects += reviewOf({u"/notes/"_s + letter.toLower()}, marks).projects;
            }
            return review;
        };
        QVERIFY(mergeReviews(reviewWith(base), reviewWith(ours), reviewWith(theirs)) == reviewWith(merged));
    }
};

QTEST_MAIN(StackWindowTest)
#include "test_stackwindow.moc"
