#pragma once

#include <QHash>
#include <QString>

namespace relscope {

/// Remembers the answers for the few texts that recur throughout a project's notes. It is for one thread.
template <typename Answer>
class Memo
{
public:
    template <typename Compute>
    Answer answerFor(QStringView text, Compute compute)
    {
        if (const auto found = m_known.constFind(text); found != m_known.cend())
            return *found;
        if (constexpr qsizetype most = 512; m_known.size() >= most)
            m_known.clear();
        return *m_known.insert(text.toString(), compute());
    }

private:
    QHash<QString, Answer> m_known;
};

} // namespace relscope
