#include "compare/textdiff.h"

#include "base/literals.h"
#include "base/pattern.h"

#include <QBitArray>

#include <dtl/dtl.hpp>
#include <rapidfuzz/fuzz.hpp>

namespace relscope {
namespace {

using State = AlignedRow::State;

/// Items as numbers, without those that the other side lacks. That leaves the diff very little to do.
struct CommonItems {
    std::vector<int> ids;
    QList<int> positions;
};

CommonItems commonItems(const QStringList &items, const QHash<QString, int> &common)
{
    CommonItems result;
    for (int position = 0; position < items.size(); ++position) {
        if (const auto id = common.constFind(items[position]); id != common.cend()) {
            result.ids.push_back(*id);
            result.positions.append(position);
        }
    }
    return result;
}

/// Pairs the nth of equal items with the nth, and keeps the longest chain that does not cross. It may miss a pair
/// that the exact diff finds, but that one takes quadratic time on shuffled lines.
QList<std::pair<int, int>> risingPairs(const CommonItems &a, const CommonItems &b)
{
    QHash<int, QList<int>> places;
    for (qsizetype j = 0; j < b.positions.size(); ++j)
        places[b.ids[size_t(j)]].append(b.positions[j]);
    struct Step {
        std::pair<int, int> pair;
        qsizetype before = -1;
    };
    QList<Step> steps;
    QList<qsizetype> chainEnds;
    for (qsizetype i = 0; i < a.positions.size(); ++i) {
        QList<int> &free = places[a.ids[size_t(i)]];
        if (free.isEmpty())
            continue;
        const int partner = free.takeFirst();
        const auto partnerOf = [&steps](qsizetype step) { return steps.at(step).pair.second; };
        const qsizetype length =
            std::ranges::lower_bound(std::as_const(chainEnds), partner, {}, partnerOf) - chainEnds.cbegin();
        steps.append({{a.positions[i], partner}, chainEnds.value(length - 1, -1)});
        chainEnds.resize(std::max(chainEnds.size(), length + 1));
        chainEnds[length] = steps.size() - 1;
    }
    QList<std::pair<int, int>> pairs;
    for (qsizetype step = chainEnds.value(chainEnds.size() - 1, -1); step >= 0; step = steps.at(step).before)
        pairs.prepend(steps.at(step).pair);
    return pairs;
}

QList<std::pair<int, int>> equalPairs(const QStringList &left, const QStringList &right)
{
    const QSet<QString> inRight(right.begin(), right.end());
    QHash<QString, int> common;
    for (const QString &item : left) {
        if (inRight.contains(item) && !common.contains(item))
            common.insert(item, int(common.size()));
    }
    const CommonItems a = commonItems(left, common);
    const CommonItems b = commonItems(right, common);
    constexpr size_t mostForExactDiff = 10000;
    if (a.ids.size() + b.ids.size() > mostForExactDiff)
        return risingPairs(a, b);
    dtl::Diff<int> diff(a.ids, b.ids);
    diff.compose();

    QList<std::pair<int, int>> pairs;
    qsizetype i = 0;
    qsizetype j = 0;
    for (const auto &[id, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_COMMON)
            pairs.append({a.positions[i], b.positions[j]});
        i += edit.type == dtl::SES_ADD ? 0 : 1;
        j += edit.type == dtl::SES_DELETE ? 0 : 1;
    }
    return pairs;
}

bool resemble(const QString &a, const QString &b)
{
    // Only the start counts: the credit at the end makes any two notes look alike.
    constexpr qsizetype reach = 100;
    constexpr double threshold = 65;
    const auto startOf = [](const QString &line) { return line.left(reach).section(" ([#"_L1, 0, 0).toStdU16String(); };
    return rapidfuzz::fuzz::ratio(startOf(a), startOf(b), threshold) > 0;
}

/// Pairs up the lines of one run of removals and additions, in order.
void appendRun(QList<AlignedRow> &rows, const QList<int> &removed, const QList<int> &added, const QStringList &left,
               const QStringList &right)
{
    constexpr qsizetype lookAhead = 12;
    qsizetype next = 0;
    for (const int line : removed) {
        const qsizetype end = std::min(added.size(), next + lookAhead);
        qsizetype partner = next;
        while (partner < end && !resemble(left[line], right[added[partner]]))
            ++partner;
        if (partner == end) {
            rows.append({line, -1, State::Removed});
            continue;
        }
        for (; next < partner; ++next)
            rows.append({-1, added[next], State::Added});
        rows.append({line, added[next++], State::Changed});
    }
    for (; next < added.size(); ++next)
        rows.append({-1, added[next], State::Added});
}

struct Words {
    QStringList texts;
    QList<TextRange> ranges;
};

Words wordsOf(const QString &text)
{
    constexpr qsizetype most = 2000;
    static const Pattern word(uR"(\w+(?:\.\d+)*|[^\w\s])"_s, Pattern::AllScripts);
    Words words;
    for (const Match &match : word.globalMatchView(text)) {
        // The rest of a very long text counts as one word.
        const qsizetype end = words.texts.size() < most ? match.capturedEnd() : text.size();
        words.ranges.append(TextRange::between(match.capturedStart(), end));
        words.texts.append(text.sliced(match.capturedStart(), end - match.capturedStart()));
        if (end == text.size())
            break;
    }
    return words;
}

void extend(QList<TextRange> &ranges, TextRange word)
{
    if (!ranges.isEmpty() && word.start - ranges.last().end() <= 1)
        ranges.last() = TextRange::between(ranges.last().start, word.end());
    else
        ranges.append(word);
}

QString hunkOf(const QList<AlignedRow> &rows, int leftBefore, int rightBefore, const QStringList &left,
               const QStringList &right)
{
    QString body;
    int leftCount = 0;
    int rightCount = 0;
    for (const AlignedRow &row : rows) {
        leftCount += row.left >= 0 ? 1 : 0;
        rightCount += row.right >= 0 ? 1 : 0;
        body += row.state == State::Added ? u'+' + right[row.right]
                                          : (row.state == State::Equal ? u' ' : u'-') + left[row.left];
        body += u'\n';
    }
    const auto span = [](int before, int count) { return u"%1,%2"_s.arg(before + (count > 0 ? 1 : 0)).arg(count); };
    return u"@@ -%1 +%2 @@\n"_s.arg(span(leftBefore, leftCount), span(rightBefore, rightCount)) + body;
}

} // namespace

QList<AlignedRow> alignEqual(const QStringList &left, const QStringList &right)
{
    QList<AlignedRow> rows;
    int i = 0;
    int j = 0;
    const auto catchUp = [&](qsizetype leftEnd, qsizetype rightEnd) {
        while (i < leftEnd)
            rows.append({i++, -1, State::Removed});
        while (j < rightEnd)
            rows.append({-1, j++, State::Added});
    };
    for (const auto &[a, b] : equalPairs(left, right)) {
        catchUp(a, b);
        rows.append({i++, j++, State::Equal});
    }
    catchUp(left.size(), right.size());
    return rows;
}

QList<AlignedRow> alignLines(const QStringList &left, const QStringList &right)
{
    QList<AlignedRow> rows;
    QList<int> removed;
    QList<int> added;
    for (const AlignedRow &row : alignEqual(left, right)) {
        if (row.state == State::Equal) {
            appendRun(rows, std::exchange(removed, {}), std::exchange(added, {}), left, right);
            rows.append(row);
        } else {
            (row.state == State::Removed ? removed : added).append(std::max(row.left, row.right));
        }
    }
    appendRun(rows, removed, added, left, right);
    return rows;
}

WordChanges changedWords(const QString &left, const QString &right)
{
    const Words a = wordsOf(left);
    const Words b = wordsOf(right);
    WordChanges changes;
    for (const AlignedRow &row : alignEqual(a.texts, b.texts)) {
        if (row.state == State::Removed)
            extend(changes.left, a.ranges[row.left]);
        else if (row.state == State::Added)
            extend(changes.right, b.ranges[row.right]);
    }
    return changes;
}

ReleaseText releaseTextOf(const Changelog &changelog, ReleaseIndex index, bool withDownloads)
{
    const Release &release = changelog.releases[index];
    QSet<std::pair<int, int>> skipped;
    for (const ArtifactTable &table : withDownloads ? QList<ArtifactTable>() : release.artifacts) {
        for (int line = table.source.firstLine; line <= table.source.lastLine; ++line)
            skipped.insert({table.source.file, line});
    }
    ReleaseText text;
    // Repeats of a release come in the order of their file, which is therefore passed only once.
    SourceSpan place{-1};
    QByteArrayView rest;
    for (const SourceSpan &span : release.sources) {
        if (span.file != place.file || span.firstLine < place.firstLine) {
            place = {span.file, 1};
            rest = changelog.files[span.file].text;
        }
        rest = afterLines(rest, span.firstLine - place.firstLine);
        for (place.firstLine = span.firstLine; place.firstLine <= span.lastLine; ++place.firstLine) {
            const qsizetype end = rest.indexOf('\n');
            if (!skipped.contains({span.file, place.firstLine})) {
                text.lines.append(QString::fromUtf8(end < 0 ? rest : rest.first(end)));
                text.places.append({span.file, place.firstLine, place.firstLine});
            }
            rest = afterLines(rest, 1);
        }
    }
    return text;
}

QString unifiedDiff(const Changelog &changelog, ReleaseIndex left, ReleaseIndex right)
{
    constexpr qsizetype context = 3;
    const QStringList before = releaseTextOf(changelog, left).lines;
    const QStringList after = releaseTextOf(changelog, right).lines;
    const QList<AlignedRow> rows = alignEqual(before, after);
    QBitArray shown(rows.size());
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (rows[i].state != State::Equal)
            shown.fill(true, std::max<qsizetype>(i - context, 0), std::min(i + context + 1, rows.size()));
    }

    QString diff;
    int leftSeen = 0;
    int rightSeen = 0;
    for (qsizetype start = 0; start < rows.size();) {
        qsizetype end = start + 1;
        while (end < rows.size() && shown.testBit(end) == shown.testBit(start))
            ++end;
        if (shown.testBit(start))
            diff += hunkOf(rows.sliced(start, end - start), leftSeen, rightSeen, before, after);
        for (; start < end; ++start) {
            leftSeen = std::max(leftSeen, rows[start].left + 1);
            rightSeen = std::max(rightSeen, rows[start].right + 1);
        }
    }
    return diff.isEmpty() ? diff
                          : u"--- %1\n+++ %2\n"_s.arg(changelog.versionText(left), changelog.versionText(right)) + diff;
}

} // namespace relscope
