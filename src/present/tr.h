#pragma once

#include "base/literals.h"

#include <QCoreApplication>
#include <QDate>

namespace relscope {

/// Translations for code outside a QObject. Its context is its name, which lupdate assumes where it cannot see this.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// In digits, as the user's language writes them.
QString dateText(QDate date);

} // namespace relscope
