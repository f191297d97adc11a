#include "review/mark.h"

#include "base/literals.h"

#include <QDateTime>
#include <QUuid>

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

bool Mark::isBlank() const
{
    return isTask() ? text.isEmpty()
                    : state == ReviewState::Unreviewed && comment.isEmpty() && owner.isEmpty() && dissent.isEmpty();
}

bool Mark::decidesAs(const Mark &other) const
{
    return state == other.state && comment == other.comment && owner == other.owner && dissent == other.dissent
        && ((!isTask() && !other.isTask()) || isOfSameThing(other));
}

bool Mark::isOfSameThing(const Mark &other) const
{
    return identity == other.identity && (!isTask() || text == other.text);
}

Mark newTask()
{
    return {.key = u"task:%1 %2"_s.arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs),
                                       QUuid::createUuid().toString(QUuid::Id128).left(8)),
            .state = ReviewState::Todo,
            .identity = Task()};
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
