#pragma once

#include <QList>
#include <QString>

namespace relscope {

struct Language {
    /// Such as "de".
    QString code;
    /// In that language.
    QString name;
};

QList<Language> builtInLanguages();
/// A text in English whatever language is installed, in the plural form for `count`.
QString englishText(const char *context, const char *source, int count);

/// Makes Relscope's and Qt's own texts, numbers and dates those of a language. With none, the system's.
void installTranslations(const QString &language = {});

} // namespace relscope
