#include "present/translations.h"

#include "present/tr.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

namespace relscope {
namespace {

constexpr auto cataloguePrefix = "relscope_"_L1;

bool loadBuiltIn(QTranslator &translator, const QString &language)
{
    return translator.load(u":/i18n/"_s + cataloguePrefix + language);
}

/// Relscope's texts and Qt's. English is a translation too: it holds the plural forms.
class LanguageSwitch : public QTranslator
{
public:
    LanguageSwitch(const QString &code, QObject *parent)
        : QTranslator(parent)
    {
        if (!loadBuiltIn(m_own, code))
            qWarning("the built-in translations are missing");
        // Qt's are a package of their own, without which its dialogs stay English.
        std::ignore = m_qt.load(u"qtbase_"_s + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *source, const char *disambiguation, int n) const override
    {

        const QString own = m_own.translate(context, source, disambiguation, n);
        return own.isNull() ? m_qt.translate(context, source, disambiguation, n) : own;
    }

private:
    QTranslator m_own;
    QTranslator m_qt;
};

QString firstBuiltInOf(const QStringList &wanted)
{
    const QList<Language> languages = builtInLanguages();
    for (const QString &name : wanted) {
        const QLocale locale(name);
        for (const Language &language : languages) {
            if (const QLocale own(language.code);
                own.language() == locale.language() && own.script() == locale.script())
                return language.code;
        }
    }
    return u"en"_s;
}

} // namespace

QString englishText(const char *context, const char *source, int count)
{
    static QTranslator plurals;
    static const bool loaded = loadBuiltIn(plurals, u"en"_s);
    const QString form = loaded ? plurals.translate(context, source, nullptr, count) : QString();
    return form.isNull() ? QString::fromUtf8(source) : form;
}

QList<Language> builtInLanguages()
{
    QList<Language> languages;
    for (const QFileInfo &file : QDir(u":/i18n"_s).entryInfoList()) {
        const QString code = file.baseName().mid(cataloguePrefix.size());
        // Qt calls the one English "American English".
        languages.append({code, code == "en"_L1 ? u"English"_s : QLocale(code).nativeLanguageName()});
    }
    return languages;
}

void installTranslations(const QString &language)
{
    static QPointer<QTranslator> installed;
    const QString code = firstBuiltInOf(QStringList{language} + QLocale::system().uiLanguages());
    QLocale::setDefault(code == language ? QLocale(code) : QLocale::system());
    delete installed;
    installed = new LanguageSwitch(code, QCoreApplication::instance());
    QCoreApplication::installTranslator(installed);
}

} // namespace relscope
