#include "report/decisionreport.h"
#include "report/export.h"
#include "report/pagelayout.h"
#include "review/reviewformat.h"
#include "session/gate.h"
#include "support/deployments.h"

#include <QJsonArray>
#include <QTextBlock>

using namespace relscope;
using namespace relscope::test;

namespace {

/// Of A4.
constexpr QSizeF pageBody(657, 986);

QString markdownOf(const Plan &plan, ReportForm form = ReportForm::Decision)
{
    return QString::fromUtf8(exportBytes(Exportable::comparison(plan), {.format = Format::Markdown, .form = form}));
}

Plan planOfNote(const QString &note)
{
    return planOf(compareVersions(
        catalogOf(heading("v1.1.0") + item("Action required: " + note, 7) + heading("v1.0.0")), "v1.0.0", "v1.1.0"));
}

Plan withMarksOn(const Plan &plan, const std::function<ReviewState(qsizetype)> &stateAt)
{
    Marks marks;
    for (const PlanItem &each : plan.work(&PlanItem::isRisk)) {
        Mark mark = plan.marks->toStore(each.ref).value_or(Mark());
        mark.state = stateAt(marks.size());
        mark.comment = mark.state == ReviewState::Todo ? "Two of our charts have this." : "";
        mark.owner = mark.state == ReviewState::Todo ? "Platform team" : "";
        marks.insert(mark.key, mark);
    }
    return Plan::of({.comparison = plan.comparison, .marks = marks, .setup = plan.setup});
}

qsizetype pagesOf(const Plan &plan)
{
    return exportBytes(Exportable::comparison(plan), {Format::Pdf}).count("/Type /Page\n");
}

} // namespace

class DecisionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void choosesTheForm_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("expected");
        QTest::newRow("Markdown") << "--format markdown" << "decision";
        QTest::newRow("HTML") << "--format html" << "decision";
        QTest::newRow("text") << "--format text" << "long";
        QTest::newRow("as asked") << "--format html --report long" << "long";
        QTest::newRow("text as asked") << "--report decision" << "decision";
        QTest::newRow("sections") << "--format markdown --sections summary,other" << "long";
        QTest::newRow("sections of a decision") << "--report decision --sections other" << "refused";
        QTest::newRow("a form of CSV") << "--report decision --format csv" << "refused";
        QTest::newRow("SARIF without files") << "--format sarif" << "refused";
        QTest::newRow("to-dos without a review") << "--fail-on todo" << "refused";
    }

    void choosesTheForm()
    {
        QFETCH(QString, options);
        QFETCH(QString, expected);
        const Outcome outcome = run(("compare sample v2.0.1 v2.2.1 " + options).split(u' '));
        QCOMPARE(outcome.exitCode, expected == "refused" ? 2 : 0);
        QCOMPARE(outcome.out.contains("Not ready: "), expected == "decision");
        QCOMPARE(outcome.out.contains("Other changes"), expected == "long");
    }

    void theFirstPageHasADateAndSaysWhatWasNotChecked()
    {
        qputenv("SOURCE_DATE_EPOCH", "86400");
        const QString text = markdownOf(planOfNote("drain"));
        qunsetenv("SOURCE_DATE_EPOCH");
        QVERIFY2(text.contains("**Date:** 1970-01-02") && text.contains("**Not checked:** Your files and your cluster"),
                 qPrintable(text));
    }

    void aSearchDoesNotChangeTheVerdict()
    {
        const QString text = markdownOf(planOfNote("drain").searchedFor(Query("restart")));
        QVERIFY2(text.contains("Not ready: 1 item to review.") && text.contains("Nothing here matches")
                     && !text.contains("drain"),
                 qPrintable(text));
    }

    void isNotReadyWhereThePlanCannotTell()
    {
        const Plan plan = planOfNote("drain");
        const auto verdictOf = [](const Plan &each) { return decisionReport(each, false).verdict; };
        QCOMPARE(verdictOf(Plan::of({.comparison = plan.comparison, .filter = Query("is:todo")})),
                 "No verdict: the saved filter hides the work.");

        QCOMPARE(verdictOf(planOf(compareVersions(plan.comparison->catalog, "v1.1.0", "v1.0.0"))),
                 "No verdict: this is a downgrade.");

        const Plan reworded = planOfNote("restart");
        Marks marks = marking(plan, ItemRef::note(0), ReviewState::Todo);
        marks.insert(marking(reworded, ItemRef::note(0), ReviewState::Done));
        const Plan withStray = planOf(*reworded.comparison, marks);
        QCOMPARE(verdictOf(withStray), "Reviewed, but a to-do has lost its note.");
        QCOMPARE(judgeGate(withStray, {"todo"}).undecided.code(), Code::StrayTodos);
    }

    void whatIsDismissedIsACountAndALineOfTheAppendix()
    {
        const Plan plan = planOfNote("drain");
        const Plan marked =
            planOf(*plan.comparison, marking(plan, ItemRef::note(0), ReviewState::NotRelevant, "No hosts.\n# At all"));
        QVERIFY(markdownOf(marked).contains("Marked as not relevant: 1") && !markdownOf(marked).contains("drain"));
        const QString text = markdownOf(marked, ReportForm::WithAppendix);
        QVERIFY2(text.contains("drain") && text.contains("No hosts.  \n    \\# At all"), qPrintable(text));
        QVERIFY(exportBytes(Exportable::comparison(marked), {.format = Format::Html, .form = ReportForm::Long})
                    .contains("No hosts.<br />\n# At all"));
    }

    void markdownLeavesNoBacklink_data()
    {
        QTest::addColumn<QString>("note");
        QTest::newRow("a number") << "see #12";
        QTest::newRow("another project's") << "see acme/gadget#12";
        QTest::newRow("an address") << "see https://github.com/acme/gadget/issues/12#issuecomment-1";
        QTest::newRow("a link") << "see [this](http://www.github.com/acme/gadget/pull/12/files)";
    }

    void markdownLeavesNoBacklink()
    {
        QFETCH(QString, note);
        static const QRegularExpression direct(uR"([(<]https?://(?:www\.)?github\.com/\S+/(?:pull|issues)/)"_s);
        const QString text = markdownOf(planOfNote(note));
        QVERIFY2(!text.contains(direct) && text.count("(https://redirect.github.com/acme/") == 2, qPrintable(text));
    }

    void pagesSplitNoItemAndNoWord()
    {
        QString text = heading("v1.1.0") + "## Action Required\n";
        for (int pull = 1; pull <= 90; ++pull)
            text += item(u"%1 Remove `--pod-infra-container-image` from kube-controller-manager."_s
                             .arg(u"word "_s.repeated(pull))
                             .repeated(pull == 40 ? 60 : 1),
                         pull);
        const Plan plan = planOf(compareVersions(catalogOf(text + heading("v1.0.0")), "v1.0.0", "v1.1.0"));
        PageLayout layout(decisionReport(withMarksOn(plan, [](qsizetype) { return ReviewState::Todo; }), false),
                          pageBody);
        QSet<qsizetype> cut;
        QString contents;
        for (const PageLayout::Page &page : layout.pages()) {
            QVERIFY(layout.piece(page.last().piece).role != PagePiece::Role::Heading);
            for (const PageLayout::Slice &slice : page) {
                QCOMPARE_LE(slice.top + slice.to - slice.from, pageBody.height());
                if (slice.from > 0)
                    cut.insert(slice.piece);
                const QTextDocument &document = layout.laidOut(slice.piece);
                QCOMPARE_LE(document.size().width(), pageBody.width() + 1);
                contents += &page == &layout.pages().first() ? document.toPlainText().simplified() + u'|' : QString();
                for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
                    for (int line = 1; line < block.layout()->lineCount(); ++line)
                        QVERIFY2(block.text().at(block.layout()->lineAt(line).textStart() - 1).isSpace(),
                                 qPrintable(block.text()));
                }
            }
        }
        // Only the one that is taller than a page.
        QCOMPARE(cut.size(), 1);
        QVERIFY2(contents.contains("Contents|")
                     && contents.contains(u"Not listed above %1|"_s.arg(layout.pages().size())),
                 qPrintable(contents));
    }

    void aPlanOfFourHopsIsShort()
    {
        NEEDS_CORPUS();
        const auto catalog = std::make_shared<const Catalog>(*load({corpus("kubernetes")}));
        const Plan plan =
            Plan::of({.comparison = std::make_shared<const Comparison>(compareVersions(catalog, "v1.29.8", "1.33")),
                      .setup = Setup()});
        QCOMPARE_GT(pagesOf(plan), 1);
        QCOMPARE_LE(pagesOf(plan), 10);
        QCOMPARE_LE(pagesOf(withMarksOn(plan, [](qsizetype position) { return ReviewState(1 + (position % 3)); })), 6);

        const Plan older = planOf(compareVersions(catalog, "1.21", "1.25"));
        const auto gravest = [](const Plan &each) {
            return markdownOf(each, ReportForm::Long).section("Most likely to hurt", 1).section("\n## ", 0, 0);
        };
        QVERIFY2(gravest(older).contains("dockershim", Qt::CaseInsensitive)
                     && gravest(older).contains("PodSecurityPolicy"),
                 qPrintable(gravest(older)));

        QVERIFY(withMarksOn(older, [](qsizetype) { return ReviewState::NotRelevant; }).gravestNotes().isEmpty());
    }

    void sarifPutsFindingsOnTheLinesOfTheCheckout()
    {
        const Folder folder;
        const QString source = folder.write("CHANGELOG.md", kubernetesLines().toUtf8());
        folder.write("repo/.git/HEAD", {});
        folder.write("repo/apps/my jobs/a.yaml", "\n" + oldCronJob());
        const QStringList call{"compare",  source, "1.24", "1.25", "--affecting", folder.path("repo/apps"),
                               "--format", "sarif"};
        const QJsonValue found = run(call).json().value("runs")[0];
        const QJsonValue result = found["results"][0];
        QCOMPARE(result["level"].toString(), "error");
        QCOMPARE(result["ruleId"], found["tool"]["driver"]["rules"][0]["id"]);
        QCOMPARE(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].toString(),
                 "apps/my%20jobs/a.yaml");
        QCOMPARE(result["locations"][0]["physicalLocation"]["region"]["startLine"].toInt(), 2);
        QVERIFY(found["invocations"][0]["executionSuccessful"].toBool());

        folder.write("repo/apps/my jobs/a.yaml", QByteArray(9, '\0'));
        QVERIFY(!run(call).json().value("runs")[0]["invocations"][0]["executionSuccessful"].toBool(true));
    }

    void copiesOfAReviewKeepEveryTaskAndOwner()
    {
        Mark task = newTask();
        task.text = "Back up";
        task.identity = Task{"1.32"};
        const Mark note{"cve:CVE-2099-1", ReviewState::Todo};
        const Review base = reviewOf({"a"}, {task, note});
        const auto changed = [&](const QString &name) {
            Review copy = base;
            copy.projects.first().marks[task.key].text += name;
            copy.projects.first().marks[note.key].owner = name;
            return copy;
        };
        Review theirs = changed("B");
        theirs.details.reviewer = "B";
        const Review merged = mergeReviews(base, changed("A"), theirs);
        QCOMPARE(merged.projects.first().marks.size(), 3);
        QCOMPARE(merged.projects.first().marks[note.key].owner, "A");
        QCOMPARE(merged.projects.first().marks[note.key].dissent.value(0).owner, "B");
        QCOMPARE(merged.details.reviewer, "B");
        Review done = base;
        done.projects.first().marks[task.key].state = ReviewState::Done;
        const Marks both = mergeReviews(base, done, changed("B")).projects.constFirst().marks;
        QCOMPARE(both.size(), 2);
        QVERIFY(both[task.key].state == ReviewState::Done && both[task.key].text == "Back upB");
        QCOMPARE(*parseReview(serializeReview(merged, {}), {}), merged);
    }
};

QTEST_MAIN(DecisionTest)
#include "test_decision.moc"
