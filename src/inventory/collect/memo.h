#pragma once

#include <QHash>

namespace relscope {

/// Remembers what was made for a key. A dump has the same few names and keys many thousand times, so this saves both
/// the work and the memory of equal copies.
template <typename Key, typename Value>
class Memo
{
public:
    template <typename Lookup, typename Make>
    Value get(const Lookup &key, Make make)
    {
        if (const auto known = m_values.constFind(key); known != m_values.cend())
            return *known;
        if (m_values.size() > most)
            m_values.clear();
        return *m_values.insert(ownCopy(key), make());
    }

private:
    static constexpr qsizetype most = 20'000;
    static QByteArray ownCopy(QByteArrayView key) { return key.toByteArray(); }
    static Key ownCopy(const Key &key) { return key; }

    QHash<Key, Value> m_values;
};

inline QString sharedText(QByteArrayView text)
{
    thread_local Memo<QByteArray, QString> texts;
    return text.isEmpty() ? QString() : texts.get(text, [text] { return QString::fromUtf8(text); });
}

} // namespace relscope
