#pragma once

#include <QString>

namespace relscope {

using namespace Qt::StringLiterals;

} // namespace relscope
