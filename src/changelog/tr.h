#pragma once

#include <QCoreApplication>

namespace relscope {

using namespace Qt::StringLiterals;

/// Translations for code outside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Relscope)
};

} // namespace relscope
