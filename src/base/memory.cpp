#include "base/memory.h"

#ifdef __GLIBC__
#include <malloc.h>

// Null unless the program is linked with mimalloc.
extern "C" [[gnu::weak]] void mi_collect(bool force);
#endif

namespace relscope {

void endIdleThreadsSoon(QThreadPool &pool)
{
    // Longer than the pause between two keys, so that typing starts no threads.
    constexpr int idleMilliseconds = 400;
    pool.setExpiryTimeout(idleMilliseconds);
}

void returnFreeMemory()
{
#ifdef __GLIBC__
    if (mi_collect)
        mi_collect(true);
    else
        malloc_trim(0);
#endif
}

} // namespace relscope
