#include "review/markindex.h"

#include "base/literals.h"

namespace relscope {
namespace {

constexpr auto notePrefix = "note:"_L1;

QString excerptOf(const Note &note)
{
    constexpr int length = 400;
    return shortened(note.text, length);
}

bool stillResembles(const Mark &mark, const Note &note)
{
    const Wording before = wordingOf(mark.text);
    const Wording now = wordingOf(excerptOf(note));
    return 2 * sharedCount(before.words, now.words) >= std::max(before.words.size(), now.words.size());
}

} // namespace

MarkIndex::MarkIndex(const Review &review, const Comparison &comparison)
    : m_marks(review.marks)
{
    QHash<Wording::Token, QList<const Mark *>> byText;
    QHash<int, QList<const Mark *>> byPull;
    QHash<QString, QList<const Mark *>> uncredited;
    for (const Mark &mark : std::as_const(m_marks)) {
        if (!mark.key.startsWith(notePrefix))
            continue;
        byText[wordingOf(mark.text).key].append(&mark);
        (mark.pulls.isEmpty() ? uncredited[mark.release] : byPull[mark.pulls.first()]).append(&mark);
    }
    if (byText.isEmpty())
        return;

    const Catalog &catalog = *comparison.catalog;
    const auto sameText = [&](NoteIndex note) {
        const Wording &wording = catalog.wording(note);
        const bool whole = catalog.note(note).prefixLength == 0 && catalog.note(note).text.size() < 400;
        return byText.value(whole ? wording.key : wordingOf(excerptOf(catalog.note(note))).key);
    };
    const auto keeping = [](QList<const Mark *> marks, auto predicate) {
        marks.removeIf([&](const Mark *mark) { return !predicate(*mark); });
        return marks;
    };
    // The surest ties first, so that a looser one cannot take their marks.
    attach(comparison, [&](NoteIndex note) {
        return keeping(sameText(note), [&](const Mark &mark) {
            return mark.pulls == catalog.note(note).pulls && mark.release == catalog.versionOf(note).text();
        });
    });
    attach(comparison, [&](NoteIndex note) {
        const Note &own = catalog.note(note);
        if (own.pulls.isEmpty())
            return keeping(uncredited.value(catalog.versionOf(note).text()),
                           [&](const Mark &mark) { return stillResembles(mark, own); });
        return keeping(byPull.value(own.pulls.first()),
                       [&](const Mark &mark) { return mark.key == notePrefix + own.id || stillResembles(mark, own); });
    });
    attach(comparison, [&](NoteIndex note) {
        return keeping(sameText(note), [&](const Mark &mark) {
            return !catalog.wording(note).placeholder && mark.release != catalog.versionOf(note).text();
        });
    });
}

void MarkIndex::attach(const Comparison &comparison, const std::function<QList<const Mark *>(NoteIndex)> &candidatesFor)
{
    for (const Change &change : comparison.changes) {
        Wordings wordings = Wordings{change.note} + change.copies;
        std::ranges::transform(change.twins, std::back_inserter(wordings), &Twin::note);
        for (qsizetype i = 0; i < wordings.size() && !m_keys.contains(change.note); ++i) {
            const QList<const Mark *> candidates = candidatesFor(wordings.at(i));
            const auto free =
                std::ranges::find_if(candidates, [this](const Mark *mark) { return !m_notes.contains(mark->key); });
            if (free != candidates.end()) {
                m_keys.insert(change.note, (*free)->key);
                m_notes.insert((*free)->key, change.note);
            }
        }
    }
}

Mark MarkIndex::of(const Catalog &catalog, NoteIndex index) const
{
    const Note &note = catalog.note(index);
    Mark mark = m_marks.value(m_keys.value(index));
    if (mark.key.isEmpty()) {
        // The id may have passed to this note from one whose mark is still kept.
        mark.key = notePrefix + note.id;
        while (m_marks.contains(mark.key))
            mark.key += u'+';
    }
    mark.text = excerptOf(note);
    mark.release = catalog.versionOf(index).text();
    mark.pulls = note.pulls;
    return mark;
}

Mark MarkIndex::of(const CveOutcome &outcome) const
{
    return current({u"cve:"_s + outcome.id,
                    {},
                    {},
                    outcome.advisory ? outcome.id + u": "_s + outcome.advisory->title : outcome.id});
}

Mark MarkIndex::of(const Finding &finding) const
{
    return current({u"finding:"_s + finding.id, {}, {}, finding.excerpt});
}

ReviewState MarkIndex::stateOf(NoteIndex note) const
{
    const auto key = m_keys.constFind(note);
    return key == m_keys.cend() ? ReviewState::Unreviewed : m_marks.value(*key).state;
}

std::optional<NoteIndex> MarkIndex::noteOf(const QString &key) const
{
    return m_notes.contains(key) ? std::optional(m_notes.value(key)) : std::nullopt;
}

} // namespace relscope
