#include "analysis/catalog.h"

namespace relscope {

Catalog::Catalog(Changelog changelog)
    : m_changelog(std::move(changelog))
    , m_searchTexts(m_changelog.notes.size())
    , m_wordings(m_changelog.notes.size())
    , m_bumps(m_changelog.notes.size())
{
}

const QByteArray &Catalog::searchText(NoteIndex index) const
{
    return m_searchTexts.get(index, [&] { return foldForSearch(note(index).text); });
}

const Wording &Catalog::wording(NoteIndex index) const
{
    return m_wordings.get(index, [&] { return wordingOf(note(index).ownText()); });
}

const std::optional<Bump> &Catalog::bump(NoteIndex index) const
{
    return m_bumps.get(index, [&] { return findBump(note(index).ownText()); });
}

QByteArray foldForSearch(const QString &text)
{
    QByteArray folded = text.toUtf8();
    if (folded.size() != text.size())
        folded = text.toCaseFolded().toUtf8();
    folded = std::move(folded).toLower();
    folded.squeeze();
    return folded;
}

} // namespace relscope
