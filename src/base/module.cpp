#include "base/module.h"

#include <dlfcn.h>

namespace relscope {

LoadedModule loadModule(QLatin1StringView name)
{
    // Not QLibrary, which would search by Qt's own path where Qt has one, instead of by the program's.
    const QByteArray file = QByteArray("librelscope-").append(name).append(".so");
    void *library = dlopen(file.constData(), RTLD_LAZY);
    void *entry = library ? dlsym(library, "relscopeModule") : nullptr;
    if (!entry)
        return {nullptr, QString::fromLocal8Bit(dlerror())}; // NOLINT(concurrency-mt-unsafe): it is per thread.
    return {reinterpret_cast<const void *(*)()>(entry)(), {}};
}

} // namespace relscope
