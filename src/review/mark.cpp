#include "review/mark.h"

#include "base/literals.h"

namespace relscope {
namespace {

constexpr std::array stateIds{"unreviewed"_L1, "todo"_L1, "done"_L1, "not_relevant"_L1};

} // namespace

QString reviewStateId(ReviewState state)
{
    return stateIds.at(size_t(state));
}

std::optional<ReviewState> reviewStateFromId(const QString &id)
{
    const auto *const found = std::ranges::find(stateIds, id);
    return found == stateIds.end() ? std::nullopt : std::optional(ReviewState(found - stateIds.begin()));
}

QString Mark::release() const
{
    const auto *note = std::get_if<NoteIdentity>(&identity);
    return note ? note->release : QString();
}

QString unusedKey(const Marks &marks, QString key)
{
    while (marks.contains(key))
        key += u'+';
    return key;
}

} // namespace relscope
