#pragma once

class QWidget;

namespace relscope {

/// Makes Tab go through a window as the eye does: by its layouts, whatever the order in which widgets were made.
void orderTabsByLayout(QWidget *window);

} // namespace relscope
