#include "inventory/collect/secrecy.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "inventory/collect/ascii.h"
#include "inventory/lexicon.h"

namespace relscope {

bool namesSecret(QByteArrayView name)
{
    static constexpr std::array<std::string_view, 13> endings{
        "password", "passwd", "pass", "pwd",        "secret", "token",     "credentials",
        "apikey",   "_key",   "-key", "privatekey", "auth",   "passphrase"};
    if (name.isEmpty())
        return false;
    const char last = lowered(name.back());
    return std::ranges::any_of(
        endings, [name, last](std::string_view ending) { return ending.back() == last && endsWithWord(name, ending); });
}

QString showableValue(const QString &flag, QByteArrayView value)
{
    constexpr qsizetype longest = 120;
    static const Pattern harmless(uR"(\A(?:\d{1,5}(?:\.\d+)?(?:[hms]|ms|\d)*|(?:unix://)?/[\w./-]*)\z)"_s);
    if (value == "true" || value == "false")
        return QString::fromLatin1(value);
    const auto defaults = Lexicon::get().flagDefaults.constFind(flag);
    if (defaults == Lexicon::get().flagDefaults.cend() || value.size() > longest || namesSecret(flag.toUtf8()))
        return {};
    const QString text = QString::fromUtf8(value);
    return defaults->contains(text) || occursIn(text, harmless) ? text : QString();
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
