#include "project/fact.h"

#include "base/literals.h"

#include <span>

namespace relscope {
namespace {

constexpr std::array factTypeIds{
    "flag"_L1,        "feature_gate"_L1, "api"_L1,   "config_api"_L1, "metric"_L1, "admission_plugin"_L1,
    "volume_type"_L1, "field"_L1,        "value"_L1, "label"_L1};
constexpr std::array standingIds{"present"_L1, "deprecated"_L1, "delegated"_L1, "ignored"_L1, "hidden"_L1, "gone"_L1};
constexpr std::array knownIds{"measured"_L1, "data"_L1, "source"_L1, "note"_L1, "guide"_L1};

template <typename Enum>
std::optional<Enum> enumFromId(std::span<const QLatin1StringView> ids, QStringView id)
{
    const auto found = std::ranges::find_if(ids, [id](QLatin1StringView each) { return each == id; });
    return found == ids.end() ? std::nullopt : std::optional(Enum(found - ids.begin()));
}

} // namespace

QString factTypeId(FactType type)
{
    return factTypeIds.at(size_t(type));
}

QString standingId(Standing standing)
{
    return standingIds.at(size_t(standing));
}

QString knownId(Known known)
{
    return knownIds.at(size_t(known));
}

std::optional<FactType> factTypeFromId(QStringView id)
{
    return enumFromId<FactType>(factTypeIds, id);
}

std::optional<Standing> standingFromId(QStringView id)
{
    return enumFromId<Standing>(standingIds, id);
}

std::optional<Known> knownFromId(QStringView id)
{
    return enumFromId<Known>(knownIds, id);
}

bool FactState::changesDefaultOf(const FactState &other) const
{
    return defaultValue && other.defaultValue && defaultValue != other.defaultValue;
}

bool FactState::changesLabelsOf(const FactState &other) const
{
    return labels && other.labels && labels != other.labels;
}

bool FactState::differsFrom(const FactState &other) const
{
    return standing != other.standing || stage != other.stage || locked != other.locked || changesDefaultOf(other)
        || changesLabelsOf(other);
}

QString Fact::program() const
{
    return type == FactType::Flag || type == FactType::Gate ? scope.left(scope.indexOf(u' ')) : QString();
}

std::optional<FactState> Fact::stateIn(const Line &line) const
{
    const auto next = std::ranges::upper_bound(states, line, {}, &FactState::line);
    return next == states.begin() ? std::nullopt : std::optional(*std::prev(next));
}

std::optional<FactState> Fact::pendingIn(const Line &line) const
{
    const auto next = std::ranges::upper_bound(states, line, {}, &FactState::line);
    return next == states.end() || next->earliest > line ? std::nullopt : std::optional(*next);
}

} // namespace relscope
