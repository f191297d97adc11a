// The expressions are the data of a test, so none can be static.
// clazy:excludeall=use-static-qregularexpression
#include "extract/searchtexts.h"
#include "support/fixtures.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace relscope;
using namespace relscope::test;

namespace {

QString randomText(QRandomGenerator &random)
{
    const QStringList pieces{"a", "b", "A", "ab", " ", "\n", "1", ".", "-", "é", "修", "🚨", "_"};
    QString text;
    for (int count = random.bounded(40); count > 0; --count)
        text += pieces.at(random.bounded(int(pieces.size())));
    return text;
}

template <typename Found>
QList<qsizetype> offsetsOfAll(const Found &matches)
{
    QList<qsizetype> offsets;
    for (const auto &match : matches) {
        offsets.append(match.lastCapturedIndex());
        for (int group = 0; group < 4; ++group)
            offsets << match.capturedStart(group) << match.capturedEnd(group);
    }
    return offsets;
}

} // namespace

class PatternsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void findsWhatQtFinds_data()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("words") << R"(\b\w+\b)";
        QTest::newRow("groups that take no part") << "(a)|(b)|(1)";
        QTest::newRow("matches that may be empty") << "(a*)";
        QTest::newRow("an empty match before a longer one") << "|(ab)";
        QTest::newRow("looking around") << R"((?<![a-z])(?=[\d.]))";
        QTest::newRow("a start that moves") << R"(\A\w+\K(?= ))";
        QTest::newRow("lines") << "(?m)^(.)(.*)$";
        QTest::newRow("two units as one character") << "([^a-z]{2})🚨?";
        QTest::newRow("skipping") << "a.b(*SKIP)(*FAIL)|(b)";
    }

    void findsWhatQtFinds()
    {
        QFETCH(QString, source);
        QRandomGenerator random(19);
        const Pattern pattern = caseless(source);
        const QRegularExpression qt(source, QRegularExpression::CaseInsensitiveOption);
        const QString replacement = source.contains("(a") ? R"(<\1>)" : "\\";
        for (int round = 0; round < 300; ++round) {
            const QString text = randomText(random);
            QCOMPARE(offsetsOfAll(pattern.globalMatch(text)), offsetsOfAll(qt.globalMatch(text)));
            QCOMPARE(occursIn(text, pattern), text.contains(qt));
            QCOMPARE(pattern.replaceIn(text, replacement), QString(text).replace(qt, replacement));
            QCOMPARE(pattern.split(text, Qt::SkipEmptyParts), text.split(qt, Qt::SkipEmptyParts));
        }
    }

    void readsATextThatWasCutWithinACharacter()
    {
        const QString text = QString("🚨 was removed 🚨").sliced(1).chopped(1);
        QCOMPARE(Pattern(R"(was (\w+))").match(text).captured(1), "removed");
    }

    void namesItsGroupsAndOutlivesItsText()
    {
        const Pattern pattern(R"((?<word>[a-z]+)|(?<number>\d+))");
        const Match match = pattern.match(QString::number(120));
        QCOMPARE(match.captured(u"number"), "120");
        QVERIFY(!match.hasCaptured(u"word"));
        QVERIFY(!pattern.match("!").hasCaptured(u"word"));
    }

    void hasRoomForDeepMatches()
    {
        const QString text = QString("ab").repeated(2000);
        QCOMPARE(Pattern(R"(\A(?:(a)|b)*\z)").match(text).capturedLength(), text.size());
    }

    void looksForItsCuesInAnyCase()
    {
        const Pattern gone = caseless("removed|dropped").cuedBy({"remov"_L1, "drop"_L1});
        QVERIFY(occursIn(u"It was DROPPED", gone));
        QVERIFY(!occursIn(u"A drop in speed", gone));
    }

    void tellsABadSource()
    {
        QVERIFY(!Pattern("[z-a]").isValid());
        QVERIFY(!occursIn(u"a", Pattern()));
    }

    void searchesFindWhatContainsFinds()
    {
        QRandomGenerator random(19);
        QList<Note> notes(200);
        for (Note &note : notes)
            note.text = randomText(random);
        const SearchTexts texts(notes);
        for (int round = 0; round < 60; ++round) {
            const QString term = notes.at(round).text.right(1 + (round % 4));
            for (NoteIndex note = 0; note < notes.size() && term.isValidUtf16(); ++note)
                QCOMPARE(holds(texts.of(note), foldForSearch(term)),
                         notes.at(note).text.contains(term, Qt::CaseInsensitive));
        }
    }
};

QTEST_GUILESS_MAIN(PatternsTest)
#include "test_patterns.moc"
