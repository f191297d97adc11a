#pragma once

#include <QCoreApplication>
#include <QDate>

namespace relscope {

using namespace Qt::StringLiterals;

/// Translations for code outside a QObject. Its context is its name, which lupdate assumes where it cannot see this.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// While one lives, its thread translates into English. JSON, CSV and the cache never change with the language.
class InEnglish
{
public:
    explicit InEnglish(bool wanted = true);
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)

    static bool isActive();

private:
    bool m_before;
};

/// A message that is made once, and may later be shown or go into JSON or CSV.
class Bilingual
{
public:
    Bilingual() = default;
    /// Calls `make` once for each language.
    template <std::invocable Make>
    explicit Bilingual(Make make)
        : m_shown(make())
    {
        const InEnglish english;
        m_english = make();
    }

    const QString &text() const { return InEnglish::isActive() ? m_english : m_shown; }

private:
    QString m_shown;
    QString m_english;
};

/// In digits, as the user's language writes them.
QString dateText(QDate date);

} // namespace relscope
