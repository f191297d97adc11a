#pragma once

class QMenuBar;
class QWidget;

namespace relscope {

/// The forms of a query, and every key: those of the menus as they are now, and those of the tables.
void showHelp(const QMenuBar &menus, QWidget *window);
void showAbout(QWidget *window);

} // namespace relscope
