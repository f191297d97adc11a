#include "review/markindex.h"

#include "review/noteidentity.h"
#include "review/noteplacement.h"
#include "review/useplacement.h"

namespace relscope {
namespace {

QString keyOf(const CveOutcome &outcome)
{
    return u"cve:"_s + outcome.id;
}

QString keyOf(const SkewConflict &conflict)
{
    return u"skew:"_s + conflict.id();
}

bool leavesWork(ReviewState state)
{
    return state == ReviewState::Unreviewed || state == ReviewState::Todo;
}

} // namespace

MarkIndex::MarkIndex(Marks marks, ComparisonPtr comparison, AuditPtr audit)
    : m_marks(std::move(marks))
    , m_comparison(std::move(comparison))
    , m_audit(std::move(audit))
{
    if (m_marks.isEmpty())
        return;
    const Audit noFiles;
    NotePlacement notes(*m_comparison);
    const UsePlacement uses(m_audit ? *m_audit : noFiles);
    for (const Mark &mark : std::as_const(m_marks)) {
        if (const auto *use = std::get_if<UseIdentity>(&mark.identity)) {
            for (const int finding : uses.findingsOf(*use))
                claim({ItemRef::Type::Finding, finding}, mark, m_audit->findings[finding].identity == *use);
        } else if (std::holds_alternative<NoteIdentity>(mark.identity)) {
            for (const auto &[note, exact] : notes.placesOf(mark))
                claim(ItemRef::note(note), mark, exact);
        }
    }
    for (int position = 0; position < m_comparison->advisories.size(); ++position) {
        if (const auto mark = m_marks.constFind(keyOf(m_comparison->advisories[position])); mark != m_marks.cend())
            claim({ItemRef::Type::Cve, position}, *mark);
    }
    for (int position = 0; m_audit && position < m_audit->conflicts.size(); ++position) {
        if (const auto mark = m_marks.constFind(keyOf(m_audit->conflicts[position])); mark != m_marks.cend())
            claim({ItemRef::Type::Conflict, position}, *mark);
    }
    for (const auto &[item, held] : std::as_const(m_claims).asKeyValueRange()) {
        if (item.position <= m_items.value(held.key, item).position)
            m_items.insert(held.key, item);
    }
}

/// Of two marks for one item, the one made on that very item wins, and else the one that leaves work to do.
void MarkIndex::claim(ItemRef item, const Mark &mark, bool exact)
{
    const auto rival = m_claims.constFind(item);
    if (rival == m_claims.cend()
        || std::pair(exact, leavesWork(mark.state)) > std::pair(rival->exact, leavesWork(rival->state)))
        m_claims.insert(item, {mark.key, mark.state, exact});
}

Mark MarkIndex::on(ItemRef item) const
{
    const auto held = m_claims.constFind(item);
    return held == m_claims.cend() ? Mark() : m_marks.value(held->key);
}

ReviewState MarkIndex::stateOf(ItemRef item) const
{
    return m_claims.value(item).state;
}

std::optional<Mark> MarkIndex::blankFor(ItemRef item) const
{
    if (item.type == ItemRef::Type::Note && m_comparison && m_comparison->changeOf(item.position))
        return blankMarkOf(*m_comparison->catalog, item.position);
    if (item.type == ItemRef::Type::Finding && m_audit && item.position < m_audit->findings.size()) {
        const Finding &finding = m_audit->findings[item.position];
        return Mark{.key = u"finding:"_s + finding.id, .text = finding.excerpt, .identity = finding.identity};
    }
    if (item.type == ItemRef::Type::Conflict && m_audit && item.position < m_audit->conflicts.size()) {
        const SkewConflict &conflict = m_audit->conflicts[item.position];
        return Mark{.key = keyOf(conflict), .text = conflict.program + u' ' + conflict.line.text()};
    }
    if (item.type == ItemRef::Type::Cve && m_comparison && item.position < m_comparison->advisories.size()) {
        const CveOutcome &outcome = m_comparison->advisories[item.position];
        return Mark{.key = keyOf(outcome),
                    .text = outcome.advisory ? outcome.id + u": "_s + outcome.advisory->title : outcome.id};
    }
    return std::nullopt;
}

std::optional<Mark> MarkIndex::toStore(ItemRef item) const
{
    const auto blank = blankFor(item);
    if (!blank)
        return std::nullopt;
    Mark mark = on(item);
    if (mark.key.isEmpty())
        mark.key = unusedKey(m_marks, blank->key);
    mark.text = blank->text;
    mark.identity = blank->identity;
    return mark;
}

QString MarkIndex::earlierWording(ItemRef item) const
{
    if (item.type != ItemRef::Type::Note || m_claims.value(item).exact)
        return {};
    const Mark mark = on(item);
    return hasSameText(mark, *m_comparison->catalog, item.position) ? QString() : mark.text;
}

std::optional<ItemRef> MarkIndex::itemOf(const QString &key) const
{
    const auto found = m_items.constFind(key);
    return found == m_items.cend() ? std::nullopt : std::optional(*found);
}

} // namespace relscope
