#include "base/memory.h"

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>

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

void preferLargePages()
{
#ifdef __GLIBC__
    // mimalloc hands out again what was freed, and the advice stays with the addresses. None of it is touched here.
    constexpr size_t page = 4096;
    constexpr size_t size = size_t(16) * 1024 * 1024;
    std::array<void *, 8> blocks{};
    for (void *&block : blocks) {
        if (mi_collect && posix_memalign(&block, page, size) == 0)
            madvise(block, size, MADV_HUGEPAGE);
    }
    std::ranges::for_each(blocks, std::free);
#endif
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
