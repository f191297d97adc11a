#pragma once

#include <QString>

namespace relscope {

struct LoadedModule {
    /// What the module's relscopeModule() returns. Null when it could not be loaded.
    const void *service = nullptr;
    /// The loader's own words.
    QString problem;
};

/// Loads one of src/modules/, which then stays loaded.
LoadedModule loadModule(QLatin1StringView name);

} // namespace relscope
