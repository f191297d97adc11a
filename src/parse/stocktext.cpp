#include "parse/stocktext.h"

#include "base/pattern.h"
#include "parse/demands.h"

namespace relscope {
namespace {

constexpr qsizetype longestStockText = 4000;
constexpr int fewestCopies = 3;

bool isAboutDownloading(const Release &release, const Note &note)
{
    static const Pattern title = caseless(
        uR"(\A\W*(?:quick ?start|install(?:ation|ing)?|downloads?|(?:docker |container )?images?|assets|checksums?)"
        uR"(|(?:release )?(?:signatures|provenance)(?: and \w+)?|verif\w+(?: \w+){0,3}|which file\b.*)\W*\z)"_s);
    static const Pattern line = caseless(uR"(\A(?:(?:docker )?images?: *|docker pull )\S+\z)"_s);
    for (int section = note.sections.value(0, -1); section >= 0; section = release.sections.at(section).parent) {
        if (occursIn(release.sections.at(section).title, title))
            return true;
    }
    return occursIn(note.text, line);
}

bool isWarning(const Note &note)
{
    return note.actionRequired() && opensCallout(note.written.bytes());
}

/// The text with a mark for the release's own number, and for the versions from which it can be reached.
QString withoutOwnVersion(const QString &text, const Version &version)
{
    static const Pattern number(uR"((?<![\d.])v?(\d++(?:\.\d++)++(?:-(?:rc|alpha|beta)\.?\d*+)?))"_s);
    static const Pattern way(uR"(\bfrom (?:\S{1,40}+ ){1,6}?to §)"_s);
    QString masked;
    qsizetype copied = 0;
    for (const auto &match : number.globalMatch(text)) {
        const QString written = match.captured(1);
        if (written.count(u'.') + 1 >= version.precision() && Version::parse(written) == version.inPackage({})) {
            masked += text.sliced(copied, match.capturedStart() - copied) + u'§';
            copied = match.capturedEnd();
        }
    }
    return way.replaceIn(masked + text.sliced(copied), u"to §"_s);
}

bool namesMinimum(const QString &text)
{
    static const Pattern minimum =
        caseless(uR"(\d\+|\d (?:or|and) (?:later|newer|higher|above)|\b(?:at least|minimum)\b[^\n]{0,60}\d\.\d)"_s);
    return occursIn(text, minimum);
}

/// Whoever runs the release before has met such a demand already.
bool onlyStatesMinimum(const QString &text)
{
    return !text.contains(". "_L1) && !text.contains(u'\n') && namesMinimum(text);
}

/// A guide repeats the warning about one step for those who skip it, but a comparison has every step.
bool namesEarlierStep(const QString &text, const Version &version)
{
    static const Pattern step(uR"((?<![\d.])v?\d++\.\d++\.0\b)"_s);
    const auto named = Version::parse(step.match(text).captured());
    return named && *named < version;
}

QSet<QString> linesOfWarnings(const ReleaseDraft &draft)
{
    QSet<QString> lines;
    for (const Note &note : draft.notes) {
        if (note.text.size() > longestStockText || !isWarning(note))
            continue;
        for (const QString &line : note.text.split(u'\n'))
            lines << line << withoutOwnVersion(line, draft.release.version);
    }
    return lines;
}

bool wasHeeded(const Note &note, const Version &version, const QSet<QString> &earlier)
{
    if (earlier.isEmpty() || note.text.size() > longestStockText || !isWarning(note))
        return false;
    const auto isEarlier = [&](const QString &line) { return earlier.contains(withoutOwnVersion(line, version)); };
    return (onlyStatesMinimum(withoutOwnVersion(note.text, version))
            || (note.guide && namesEarlierStep(note.text, version)))
        && std::ranges::all_of(note.text.split(u'\n'), isEarlier);
}

/// A line's first release is held against the first of the line before, since the patches of that may be younger.
void dropHeededWarnings(const QList<ReleaseDraft *> &drafts)
{
    std::optional<Line> line;
    QSet<QString> ofLine;
    QSet<QString> before;
    bool isFirstOfLine = true;
    for (ReleaseDraft *draft : drafts | std::views::reverse) {
        const Version &version = draft->release.version;
        if (!version.isNumbered())
            continue;
        if (line != version.line()) {
            before = line && line->sharesNumbering(version.line()) ? ofLine : QSet<QString>();
            ofLine.clear();
            line = version.line();
            isFirstOfLine = true;
        }
        const QSet<QString> own = linesOfWarnings(*draft);
        draft->notes.removeIf([&](const Note &note) { return wasHeeded(note, version, before); });
        if (version.isPrerelease())
            continue;
        before = own;
        if (std::exchange(isFirstOfLine, false))
            ofLine = own;
    }
}

/// Empty for a note that is no candidate.
QString stockKeyOf(const Release &release, const Note &note)
{
    if (!note.pulls.isEmpty() || note.guide || note.text.size() > longestStockText)
        return {};
    const bool mayBeStock = note.actionRequired() || note.knownIssue
        ? onlyPointsElsewhere(note)
        : note.prose && isAboutDownloading(release, note) && !namesMinimum(note.text);
    return mayBeStock ? withoutOwnVersion(note.text, release.version) : QString();
}

} // namespace

void settleStockText(const QList<ReleaseDraft *> &drafts)
{
    dropHeededWarnings(drafts);
    QHash<QString, int> copies;
    for (const ReleaseDraft *draft : drafts) {
        for (const Note &note : draft->notes) {
            if (const QString key = stockKeyOf(draft->release, note); !key.isEmpty())
                ++copies[key];
        }
    }
    if (copies.isEmpty())
        return;
    for (ReleaseDraft *draft : drafts) {
        const auto isStock = [&](const Note &note) {
            return copies.value(stockKeyOf(draft->release, note)) >= fewestCopies;
        };
        draft->notes.removeIf(
            [&](const Note &note) { return !note.actionRequired() && !note.knownIssue && isStock(note); });
        const bool opensLine = draft->release.version.opensLine();
        const bool tellsOfWork = std::ranges::any_of(
            std::as_const(draft->notes), [&](const Note &note) { return note.actionRequired() && !isStock(note); });
        for (Note &note : draft->notes) {
            if (!isStock(note))
                continue;
            note.knownIssue = note.knownIssue && opensLine;
            if (!opensLine || tellsOfWork)
                note.actionBasis = Basis::None;
        }
    }
}

} // namespace relscope
