#include "review/reviewformat.h"
#include "support/fixtures.h"

#include <QRandomGenerator>

using namespace relscope;
using namespace relscope::test;

namespace {

/// From the oldest release to the newest.
Plan planOfNotes(const QString &text, const Marks &marks = {})
{
    const CatalogPtr catalog = catalogOf(text + heading("v1.0.0"));
    return planOf(compare(catalog, int(catalog->changelog().releases.size()) - 1, 0, Lineage::Branching), marks);
}

Plan planOfFiles(const QString &path, const Marks &marks = {})
{
    static const Comparison comparison = compareVersions(sample(), "v2.1.3", "v2.2.2");
    return planOf(comparison, marks, auditFiles(comparison, {path}));
}

/// Through the file, so that all that finds a thing again is known to be stored.
Marks saved(const Marks &marks)
{
    return parseReview(serializeReview(reviewOf(Source::sample(), marks.values()), "/r"), "/r")
        ->projects.constFirst()
        .marks;
}

template <typename List>
auto pick(QRandomGenerator &random, const List &list)
{
    return list.at(random.bounded(int(list.size())));
}

/// Something in a generated file or changelog. Its serial number is the truth about which thing it is.
struct Thing {
    int serial = 0;
    int form = 0;
    bool changed = false;
};

/// Adds, removes, moves or changes one.
void disturb(QList<Thing> &things, QRandomGenerator &random, int &serials, int forms)
{
    const int place = random.bounded(int(things.size()) + 1);
    const int edit = place == things.size() ? 0 : random.bounded(4);
    if (edit == 0)
        things.insert(place, {++serials, random.bounded(forms)});
    else if (edit == 1)
        things.remove(place);
    else if (edit == 2)
        things.move(place, random.bounded(int(things.size())));
    else
        things[place].changed = !things.at(place).changed;
}

constexpr int useForms = 7;

/// Things of one form differ in a single place, which is often not the line of the finding. Changing one mends it.
QByteArray textOfUse(const Thing &thing)
{
    const QByteArray id = QByteArray::number(thing.serial);
    const QByteArray version = thing.changed ? "v1" : "v1beta1";
    const QByteArray flag = thing.changed ? "--runner" : "--shell-runner";
    const QByteArray head = "---\napiVersion: jobs.lantern.dev/" + version + "\nkind: Job\n";
    const std::array<QByteArray, useForms> forms{
        jobManifest("job" + id, version),
        head + "metadata:\n  name: same\n  namespace: team" + id + "\n",
        head + "metadata: {name: job" + id + "}\n",
        head + "metadata:\n  generateName: job-\nspec:\n  queue: q" + id + "\n",
        "---\nkind: Pod\nmetadata:\n  name: agents\nspec:\n  containers:\n  - name: c" + id
            + "\n    command:\n    - lantern-agent\n    - " + flag + "\n",
        "---\nlantern-agent " + flag + " --port=" + id + "\n",
        "---\nlantern-agent --port=" + id + " \\\n  " + flag + "\n"};
    return forms.at(size_t(thing.form));
}

constexpr int noteForms = 4;

/// Things of one form differ in a single word. Changing one rewords it.
QString textOfNote(const Thing &thing)
{
    QString name;
    for (int rest = thing.serial + 26 * 26; rest > 0; rest /= 26)
        name += QChar(u'b' + rest % 26 % 25) + QString(rest % 26 == 25 ? "a" : "") + u'o';
    const QString text =
        (thing.changed ? u"The support for %1k was removed."_s : u"Removed support for %1k."_s).arg(name);
    const std::array forms{u"- "_s + text + u'\n', item(text, 100 + thing.serial), item(text, 7),
                           u"- agent: "_s + text + u'\n'};
    return forms.at(size_t(thing.form));
}

/// Edits at random, and marks items with their thing's serial number as the comment. Returns how often a mark was
/// found again, or -1 as soon as one is on another thing.
int markAndEdit(quint32 seed, int forms,
                const std::function<Plan(const QList<Thing> &, const Marks &, QHash<int, int> &)> &planFor)
{
    QRandomGenerator random(seed);
    QList<Thing> things;
    Marks marks;
    int serials = 0;
    int foundAgain = 0;
    for (int round = 0; round < 25; ++round) {
        for (int edits = random.bounded(1, 5); edits > 0; --edits)
            disturb(things, random, serials, forms);
        QHash<int, int> serialAt;
        const Plan plan = planFor(things, marks, serialAt);
        PlanItems items = plan.audit ? plan.findings() : plan.notes(ChangeStatus::New);
        const auto serialOf = [&](const PlanItem &item) {
            const int line =
                item.isNote() ? plan.comparison->catalog->note(item.note()).source.firstLine : plan.finding(item).line;
            return QString::number(serialAt.value(line));
        };
        for (const PlanItem &item : std::as_const(items)) {
            const QString comment = plan.markOn(item).comment;
            if (!comment.isEmpty() && comment != serialOf(item))
                return -1;
            foundAgain += comment.isEmpty() ? 0 : 1;
        }
        if (!items.isEmpty()) {
            const PlanItem item = pick(random, items);
            marks = saved(marking(plan, item.ref, ReviewState::Done, serialOf(item)));
        }
    }
    return foundAgain;
}

} // namespace

class MarkTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void aNotesMarkFollowsOnlyThatNote_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("marked");
        const QString release = heading("v1.1.0");
        const QString candidate = heading("v1.1.0-rc.0") + item("Promote FastCarts to GA", 7);
        const QString drain = "- Drain each host first\n";
        const auto row = [](const char *name, const QString &before, const QString &after, const QString &marked = {}) {
            QTest::newRow(name) << before << after << marked;
        };
        row("reworded", release + item("Fix a crash on reload", 7),
            release + item("Other", 6) + item("Fixed a rare crash on reload.", 7), "Fixed a rare crash on reload.");
        row("candidate to final", candidate, release + item("Promoted the FastCarts gate to GA.", 7) + candidate,
            "Promoted the FastCarts gate to GA.");
        row("backport to original", heading("v1.0.1") + item("Closed idle sockets", 8),
            release + item("Closed idle sockets.", 7), "Closed idle sockets.");
        row("moved and restyled", release + drain, release + "- Something else\n## Fixed\n- Drain each `host` first.",
            "Drain each host first.");
        row("credited later", release + drain, release + item("Drain each host first", 7), "Drain each host first");
        row("released", "# Unreleased\n" + drain, release + drain, "Drain each host first");

        row("another text in its place", release + "- Removed support for Windows.",
            release + "- Removed support for PostgreSQL.");
        row("a word exchanged", release + item("Removed the old exporter", 7),
            release + item("Removed the old importer", 7));
        row("a name added", release + item("Removed `--old`.", 7), release + item("Removed `--old` and `--new`.", 7));
        row("negated", release + item("Hosts must be drained", 7), release + item("Hosts must not be drained", 7));
        row("now needs action", release + item("Moved the store", 7),
            release + item("Action required: moved the store", 7));
        row("a sibling of its pull request",
            release + item("Removed the exporter", 7) + item("Removed the exporter port", 7),
            release + item("Removed the exporter port", 7));
        row("the same words about another part", release + "## Server\n" + drain, release + "## Agent\n" + drain);
        row("a sign turned round", release + "- Needs a kernel >= 5.4", release + "- Needs a kernel <= 5.4");
        row("the same words in a later release", release + drain, heading("v1.2.0") + drain + release + "- Other");
        row("the same words by another pull request", release + item("Fixed a flaky test", 7),
            release + item("Fixed a flaky test", 8));
        row("a long note's end", release + "- " + u"word "_s.repeated(99) + "Linux",
            release + "- " + u"word "_s.repeated(99) + "Windows");
    }

    void aNotesMarkFollowsOnlyThatNote()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, marked);
        const Marks marks = saved(marking(planOfNotes(before), ItemRef::note(0), ReviewState::Todo));
        const Plan plan = planOfNotes(after, marks);
        QStringList todo;
        for (const PlanItem &item : plan.searchedFor(Query("is:todo")).notes(ChangeStatus::New))
            todo.append(plan.comparison->catalog->note(item.note()).text);
        QCOMPARE(todo.join(u'|'), marked);
        QCOMPARE(plan.strayMarks().size(), marked.isEmpty() ? 1 : 0);
        // Marking what stands there now must not overwrite the stray.
        QCOMPARE(marking(plan, ItemRef::note(0), ReviewState::Done).size() > 1,
                 plan.marks->stateOf(ItemRef::note(0)) != ReviewState::Todo);
    }

    void aRewordedNoteSaysWhatWasMarked()
    {
        const Marks marks =
            marking(planOfNotes(heading("v1.1.0") + item("Fix a crash", 7)), ItemRef::note(0), ReviewState::Done);
        const Plan plan = planOfNotes(heading("v1.1.0") + item("Fixed a rare crash", 7), marks);
        QCOMPARE(plan.marks->earlierWording(ItemRef::note(0)), "Fix a crash");
    }

    void aFindingsMarkFollowsOnlyThatUse_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("markedLines");
        const auto row = [](const char *name, const QByteArray &before, const QByteArray &after, const char *lines) {
            QTest::newRow(name) << before << after << lines;
        };
        const QByteArray use = "lantern-agent --shell-runner\n";
        const auto pod = [](const QByteArray &gates) {
            return QByteArray("kind: Pod\nmetadata:\n  name: a\nspec:\n  args:\n  - --feature-gates=" + gates);
        };
        const auto list = [](const QByteArray &first, const QByteArray &second) {
            const auto entry = [](const QByteArray &name) {
                return QByteArray("  {\n   \"apiVersion\": \"jobs.lantern.dev/v1beta1\",\n   \"kind\": \"Job\",\n   "
                                  "\"metadata\": {\n    \"name\": \""
                                  + name + "\"\n   }\n  },\n");
            };
            return QByteArray("{\n \"items\": [\n" + entry(first) + entry(second) + " ]\n}\n");
        };
        row("the first of two is mended", jobManifest("a") + jobManifest("b"),
            jobManifest("a", "v1") + jobManifest("b"), "");
        row("the first of two is removed", jobManifest("a") + jobManifest("b"), jobManifest("b"), "");
        row("its namesake takes up the old version", jobManifest("a") + jobManifest("a", "v1") + "spec: {}\n",
            jobManifest("a", "v1") + jobManifest("a") + "spec: {}\n", "");
        row("another is put above it", jobManifest("a"), jobManifest("b") + jobManifest("a"), "7");
        row("its object is edited", jobManifest("a"), "# Nightly\n" + jobManifest("a") + "spec: {}\n", "3");
        row("the items of a list swap", list("a", "b"), list("b", "a"), "11");
        row("another gate on its line goes", pod("Other=true,CompactEvents=true"), pod("CompactEvents=true"), "6");
        row("it is set the other way", pod("CompactEvents=true"), pod("CompactEvents=false"), "");
        row("its command is another", "lantern-agent --shell-runner --test",
            "lantern-agent --shell-runner --production", "");
        row("equal lines share a mark", use + use, "true\n" + use + use, "2 3");
        row("one of two equal lines is mended", use + use, use, "");
        row("an equal line is added", use, use + use, "");
    }

    void aFindingsMarkFollowsOnlyThatUse()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, markedLines);
        const Folder folder;
        const Marks marks =
            saved(marking(planOfFiles(folder.write("a", before)), {ItemRef::Type::Finding, 0}, ReviewState::Done));
        const Plan plan = planOfFiles(folder.write("a", after), marks);
        QVERIFY(!plan.findings().isEmpty());
        QStringList lines;
        for (const PlanItem &item : plan.findings()) {
            if (item.state == ReviewState::Done)
                lines.append(QString::number(plan.finding(item).line));
        }
        QCOMPARE(lines.join(u' '), markedLines);
        QCOMPARE(plan.strayMarks().size(), markedLines.isEmpty() ? 1 : 0);
    }

    void aFindingsMarkStaysWithItsFile()
    {
        const Folder folder;
        folder.write("staging/deploy/a.yaml", jobManifest("a"));
        folder.write("production/deploy/a.yaml", jobManifest("a"));
        const Marks marks =
            marking(planOfFiles(folder.path("staging/deploy")), {ItemRef::Type::Finding, 0}, ReviewState::Done);
        QCOMPARE(planOfFiles(folder.path("production/deploy"), marks).findings().value(0).state,
                 ReviewState::Unreviewed);
        const Plan both = planOfFiles(folder.path(), marks);
        QCOMPARE(both.findings().value(0).state, ReviewState::Unreviewed);
        QCOMPARE(both.findings().value(1).state, ReviewState::Done);

        QVERIFY(QDir().rename(folder.path("staging"), folder.path("moved")));
        Review review = reviewOf({}, marks.values());
        review.affecting = {folder.path("staging/deploy")};
        const Marks moved = withFilesAt(review, {folder.path("moved/deploy")}).projects.constFirst().marks;
        QCOMPARE(planOfFiles(folder.path("moved/deploy"), moved).findings().value(0).state, ReviewState::Done);
    }

    void whatWasDecidedOfADeprecationDoesNotHoldForTheRemoval()
    {
        const Folder folder;
        const QString path = folder.write("run.sh", "lantern-agent --shell-runner");
        const Comparison deprecates = compareVersions(sample(), "v2.0.2", "v2.1.3");
        const Plan earlier = planOf(deprecates, {}, auditFiles(deprecates, {path}));
        const Marks marks = marking(earlier, {ItemRef::Type::Finding, 0}, ReviewState::NotRelevant);
        QCOMPARE(planOfFiles(path, marks).findings().value(0).state, ReviewState::Unreviewed);
    }

    void randomEditsOfFilesNeverMoveAMark()
    {
        const Folder folder;
        const auto planFor = [&](const QList<Thing> &things, const Marks &marks, QHash<int, int> &serialAt) {
            QByteArray text;
            for (const Thing &thing : things) {
                text += textOfUse(thing);
                for (int line = int(serialAt.size()) + 1; line <= text.count('\n'); ++line)
                    serialAt.insert(line, thing.serial);
            }
            return planOfFiles(folder.write("all.yaml", text), marks);
        };
        int foundAgain = 0;
        for (quint32 seed = 1; seed <= 30; ++seed) {
            const int found = markAndEdit(seed, useForms, planFor);
            QVERIFY2(found >= 0, qPrintable(u"seed %1"_s.arg(seed)));
            foundAgain += found;
        }
        // Losing every mark would pass the above too.
        QCOMPARE_GT(foundAgain, 1000);
    }

    void randomEditsOfNotesNeverMoveAMark()
    {
        const auto planFor = [](const QList<Thing> &things, const Marks &marks, QHash<int, int> &serialAt) {
            QString text = heading("v1.1.0");
            for (const Thing &thing : things) {
                text += textOfNote(thing);
                serialAt.insert(int(text.count(u'\n')), thing.serial);
            }
            return planOfNotes(text, marks);
        };
        int foundAgain = 0;
        for (quint32 seed = 1; seed <= 30; ++seed) {
            const int found = markAndEdit(seed, noteForms, planFor);
            QVERIFY2(found >= 0, qPrintable(u"seed %1"_s.arg(seed)));
            foundAgain += found;
        }
        QCOMPARE_GT(foundAgain, 1000);
    }
};

QTEST_GUILESS_MAIN(MarkTest)
#include "test_marks.moc"
