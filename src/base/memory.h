#pragma once

#include <QThreadPool>

namespace relscope {

/// mimalloc keeps a large block that another thread frees for as long as the thread that made it lives. A changelog is
/// made in workers and freed in the window, so the workers of a pool must end soon after their work.
void endIdleThreadsSoon(QThreadPool &pool);

/// Spares a command thousands of page faults, which were a tenth of its time. It costs up to 30 MB, so it is not for
/// the window.
void preferLargePages();

/// Gives freed memory back to the system, which allocators otherwise put off.
void returnFreeMemory();

} // namespace relscope
