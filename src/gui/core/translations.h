#pragma once

#include <QLocale>

namespace relscope {

/// Installs the built-in translation for a locale. English is one too: it holds the plural forms.
void installTranslations(const QLocale &locale = {});

} // namespace relscope
