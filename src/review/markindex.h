#pragma once

#include "inventory/audit.h"
#include "review/mark.h"

namespace relscope {

/// Something of a comparison or an audit that can be marked.
struct ItemRef {
    enum class Type : quint8 { Note, Finding, Cve, Conflict };

    Type type = Type::Note;
    /// A note's index, or a position in Audit::findings, Comparison::advisories or Audit::conflicts.
    int position = 0;

    static ItemRef note(NoteIndex index) { return {Type::Note, index}; }
    bool operator==(const ItemRef &) const = default;
    friend size_t qHash(ItemRef item, size_t seed = 0) { return qHashMulti(seed, int(item.type), item.position); }
};

/// Ties the marks of a review to what they belong to. A mark whose thing is not clearly there is a stray.
class MarkIndex
{
public:
    MarkIndex() = default;
    /// `audit` may be null.
    MarkIndex(Marks marks, ComparisonPtr comparison, AuditPtr audit);

    const Marks &marks() const { return m_marks; }
    /// A blank one without a key where there is none.
    Mark on(ItemRef item) const;
    ReviewState stateOf(ItemRef item) const;
    /// What a new state or comment is to be stored in: the item's mark, or a blank one, with the item's identity as
    /// it is now. Nothing for what is no part of the comparison.
    std::optional<Mark> toStore(ItemRef item) const;
    /// The excerpt that was marked, where the note has been reworded since; empty otherwise.
    QString earlierWording(ItemRef item) const;
    /// Nothing for a stray.
    std::optional<ItemRef> itemOf(const QString &key) const;

private:
    struct Claim {
        QString key;
        ReviewState state = ReviewState::Unreviewed;
        bool exact = true;
    };

    void claim(ItemRef item, const Mark &mark, bool exact = true);
    std::optional<Mark> blankFor(ItemRef item) const;

    Marks m_marks;
    ComparisonPtr m_comparison;
    AuditPtr m_audit;
    QHash<ItemRef, Claim> m_claims;
    QHash<QString, ItemRef> m_items;
};

using MarkIndexPtr = std::shared_ptr<const MarkIndex>;

} // namespace relscope
