#pragma once

#include <QThreadPool>

namespace relscope {

/// mimalloc keeps a large block that another thread frees for as long as the thread that made it lives. A changelog is
/// made in workers and freed in the window, so the workers of a pool must end soon after their work.
void endIdleThreadsSoon(QThreadPool &pool);

/// Gives freed memory back to the system, which allocators otherwise put off.
void returnFreeMemory();

} // namespace relscope
