#include "inventory/watch.h"

#include "base/literals.h"

namespace relscope {

QString effectId(Effect effect)
{
    constexpr std::array ids{"fails"_L1, "silent"_L1, "changes"_L1, "later"_L1};
    return ids.at(size_t(effect));
}

int gravityOf(Effect effect)
{
    constexpr std::array mildestFirst{Effect::Later, Effect::Changes, Effect::Silent, Effect::Fails};
    return int(std::ranges::find(mildestFirst, effect) - mildestFirst.begin());
}

} // namespace relscope
