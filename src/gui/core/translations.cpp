#include "gui/core/translations.h"

#include "changelog/tr.h"

#include <QTranslator>

namespace relscope {

void installTranslations(const QLocale &locale)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, u"relscope"_s, u"_"_s, u":/i18n"_s) || translator->load(u":/i18n/relscope_en"_s))
        QCoreApplication::installTranslator(translator);
}

} // namespace relscope
