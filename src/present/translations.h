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

/// Makes Relscope's and Qt's own texts, numbers and dates those of a language. With none, the system's.
void installTranslations(const QString &language = {});

} // namespace relscope
