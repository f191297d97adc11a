#include "inventory/collect/secrecy.h"

#include "base/literals.h"
#include "inventory/lexicon.h"

namespace relscope {

bool namesSecret(QByteArrayView name)
{
    static constexpr std::array<QLatin1StringView, 13> endings{
        "password"_L1, "passwd"_L1, "pass"_L1, "pwd"_L1,        "secret"_L1, "token"_L1,     "credentials"_L1,
        "apikey"_L1,   "_key"_L1,   "-key"_L1, "privatekey"_L1, "auth"_L1,   "passphrase"_L1};
    const QLatin1StringView text(name);
    const char last = name.isEmpty() ? '\0' : char(std::tolower(uchar(name.back())));
    return std::ranges::any_of(endings, [&](QLatin1StringView ending) {
        return ending.back().toLatin1() == last && text.endsWith(ending, Qt::CaseInsensitive);
    });
}

QString showableValue(const QString &flag, QByteArrayView value)
{
    constexpr qsizetype longest = 120;
    static const QRegularExpression harmless(uR"(\A(?:\d{1,5}(?:\.\d+)?(?:[hms]|ms|\d)*|(?:unix://)?/[\w./-]*)\z)"_s);
    if (value == "true" || value == "false")
        return QString::fromLatin1(value);
    const auto defaults = Lexicon::get().flagDefaults.constFind(flag);
    if (defaults == Lexicon::get().flagDefaults.cend() || value.size() > longest || namesSecret(flag.toUtf8()))
        return {};
    const QString text = QString::fromUtf8(value);
    return defaults->contains(text) || harmless.match(text).hasMatch() ? text : QString();
}

Digest &Digest::addExactly(QByteArrayView text)
{
    constexpr quint32 prime = 16777619U;
    for (const char c : text)
        m_value = (m_value ^ uchar(c)) * prime;
    m_value *= prime;
    return *this;
}

Digest &Digest::add(QByteArrayView text)
{
    const auto separates = [](char c) { return uchar(c) <= ' ' || c == '"' || c == '\'' || c == '=' || c == '\\'; };
    for (const char *start = text.begin(), *end = start; start < text.end(); start = end + 1) {
        end = std::find_if(start, text.end(), separates);
        const QByteArrayView word(start, end);
        if (word.isEmpty())
            continue;
        const bool isSecret = std::exchange(m_followsSecretName, namesSecret(word) || word == "-p" || word == "-u");
        // An address may have a password before its host.
        if (isSecret || (word.contains('@') && word.contains(':')))
            continue;
        addExactly(word);
    }
    return *this;
}

QString digestText(quint32 digest)
{
    constexpr int digits = 8;
    return QString::number(digest, 16).rightJustified(digits, u'0');
}

} // namespace relscope
