#include "compare/sidebyside.h"
#include "support/fixtures.h"

#include <QRandomGenerator>

using namespace relscope;
using namespace relscope::test;

namespace {

/// Lines with pre-releases and patches, whose notes repeat, are backported and are reworded.
QString generatedChangelog(QRandomGenerator &random)
{
    const QStringList words =
        u"proxy cache leak socket timeout scheduler volume mount crash retry header quota enabled disabled"_s.split(
            u' ');
    QList<std::pair<QString, int>> written;
    const auto notes = [&] {
        QString text;
        for (int count = random.bounded(6); count > 0; --count) {
            std::pair<QString, int> note{u"Fixed"_s, int(written.size()) + 1};
            for (int length = random.bounded(2, 8); length > 0; --length)
                note.first += u' ' + words[random.bounded(words.size())];
            if (const int way = written.isEmpty() ? 3 : random.bounded(6); way < 3) {
                const auto &old = written.at(random.bounded(written.size()));
                note = {way == 2 ? old.first + u" again"_s : old.first, way == 0 ? old.second : note.second};
            }
            written.append(note);
            text += random.bounded(8) == 0 ? u"- %1\n"_s.arg(note.first) : item(note.first, note.second);
        }
        text += u"\n## Dependencies\n### Changed\n"_s;
        for (int module = random.bounded(4); module < 4; module += random.bounded(1, 3))
            text +=
                u"- example.org/m%1: v1.%2.0 → v1.%3.0\n"_s.arg(module).arg(random.bounded(4)).arg(random.bounded(4));
        return text;
    };
    QString changelog;
    for (int line = 1, lines = random.bounded(2, 6); line <= lines; ++line) {
        for (int candidate = 0, count = random.bounded(3); candidate < count; ++candidate)
            changelog.prepend(heading(u"v1.%1.0-rc.%2"_s.arg(line).arg(candidate)) + notes());
        for (int patch = 0, count = random.bounded(1, 5); patch < count; ++patch)
            changelog.prepend(heading(u"v1.%1.%2"_s.arg(line).arg(patch)) + notes());
    }
    return changelog;
}

void addSeeds()
{
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= 25; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

void forSomePairs(const std::function<void(const Comparison &, const Comparison &)> &check)
{
    QFETCH(int, seed);
    QRandomGenerator random{quint32(seed)};
    const CatalogPtr catalog = catalogOf(generatedChangelog(random));
    for (int round = 0; round < 10 && !QTest::currentTestFailed(); ++round) {
        const int a = random.bounded(int(catalog->changelog().releases.size()));
        const int b = random.bounded(int(catalog->changelog().releases.size()));
        const auto lineage = Lineage(random.bounded(2));
        check(compare(catalog, a, b, lineage), compare(catalog, b, a, lineage));
    }
}

} // namespace

class PropertyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void everyGainedChangeIsInExactlyOneList_data() { addSeeds(); }

    void everyGainedChangeIsInExactlyOneList()
    {
        forSomePairs([](const Comparison &result, const Comparison &) {
            QList<NoteIndex> listed;
            QList<NoteIndex> gained;
            const ReleaseSet had = historyOf(result.changelog(), result.lineage, result.from);
            for (const Change &change : result.changes) {
                const bool isGained = result.gained.contains(result.catalog->note(change.note).release);
                QCOMPARE(isGained, change.status != ChangeStatus::LeftBehind);
                QVERIFY(change.status != ChangeStatus::AlreadyHad || !change.twins.isEmpty());
                QVERIFY(std::ranges::all_of(change.twins, [&](const Twin &twin) {
                    return had.testBit(result.catalog->note(twin.note).release);
                }));
                if (isGained)
                    listed << change.note << change.copies;
            }
            for (const ReleaseIndex release : result.gained)
                std::ranges::copy(result.catalog->release(release).notes(), std::back_inserter(gained));
            std::ranges::sort(listed);
            QCOMPARE(listed, gained);
        });
    }

    void aReleaseAgainstItselfIsEmpty_data() { addSeeds(); }

    void aReleaseAgainstItselfIsEmpty()
    {
        forSomePairs([](const Comparison &some, const Comparison &) {
            const Comparison result = compare(some.catalog, some.to, some.to, some.lineage);
            QVERIFY(result.gained.isEmpty() && result.left.isEmpty() && result.changes.isEmpty()
                    && result.dependencies.isEmpty() && result.hops.isEmpty());
        });
    }

    void swappingTheEndsMirrorsTheDependencies_data() { addSeeds(); }

    void swappingTheEndsMirrorsTheDependencies()
    {
        forSomePairs([](const Comparison &there, const Comparison &back) {
            QCOMPARE(there.gained, back.left);
            QCOMPARE(there.dependencies.size(), back.dependencies.size());
            for (qsizetype i = 0; i < there.dependencies.size(); ++i) {
                const DependencyDelta &a = there.dependencies[i];
                const DependencyDelta &b = back.dependencies[i];
                QCOMPARE((QStringList{a.name, a.from, a.to}), (QStringList{b.name, b.to, b.from}));
            }
        });
    }

    void sideBySideShowsEachNoteAndLineOnce_data() { addSeeds(); }

    void sideBySideShowsEachNoteAndLineOnce()
    {
        forSomePairs([](const Comparison &pair, const Comparison &) {
            const auto sidesOf = [](const QList<AlignedRow> &rows) {
                std::array<QList<int>, 2> sides;
                for (const AlignedRow &row : rows) {
                    sides[0].append(row.left);
                    sides[1].append(row.right);
                }
                for (QList<int> &side : sides)
                    side.removeAll(-1);
                return sides;
            };
            QList<AlignedRow> rows;
            for (const AlignedSection &section : alignNotes(*pair.catalog, pair.from, pair.to))
                rows += section.rows;
            auto notes = sidesOf(rows);
            const std::array texts{releaseTextOf(pair.changelog(), pair.from).lines,
                                   releaseTextOf(pair.changelog(), pair.to).lines};
            const auto lines = sidesOf(alignLines(texts[0], texts[1]));
            for (size_t side = 0; side < 2; ++side) {
                std::ranges::sort(notes.at(side));
                QVERIFY(
                    std::ranges::equal(notes.at(side), pair.catalog->release(side == 0 ? pair.from : pair.to).notes()));
                QVERIFY(std::ranges::equal(lines.at(side), std::views::iota(0, int(texts.at(side).size()))));
            }
        });
    }
};

QTEST_MAIN(PropertyTest)
#include "test_properties.moc"
