#include "changelog/note.h"

#include "base/literals.h"

#include <array>

namespace relscope {
namespace {

constexpr std::array kindIds{"security"_L1, "removal"_L1, "deprecation"_L1, "api-change"_L1,
                             "feature"_L1,  "bug"_L1,     "dependency"_L1,  "documentation"_L1,
                             "test"_L1,     "cleanup"_L1, "other"_L1};

} // namespace

QString kindId(Kind kind)
{
    return kindIds.at(size_t(kind));
}

std::optional<Kind> kindFromId(QStringView id)
{
    for (size_t i = 0; i < kindIds.size(); ++i) {
        if (kindIds.at(i) == id)
            return Kind(i);
    }
    return std::nullopt;
}

QList<Kind> allKinds()
{
    QList<Kind> kinds;
    for (size_t i = 0; i < kindIds.size(); ++i)
        kinds.append(Kind(i));
    return kinds;
}

const RareParts &Note::rare() const
{
    static const RareParts none;
    return rareParts ? *rareParts : none;
}

QString Note::body() const
{
    return withoutCredits(markdown(), credits);
}

QString withoutCredits(QStringView markdown, const QList<TextRange> &credits)
{
    QString result;
    result.reserve(markdown.size() - (credits.isEmpty() ? 0 : credits.last().length));
    qsizetype from = 0;
    for (const TextRange &credit : credits) {
        result += markdown.sliced(from, credit.start - from);
        from = credit.end();
    }
    result += markdown.sliced(from);
    while (!result.isEmpty() && result.back().isSpace())
        result.chop(1);
    return result;
}

} // namespace relscope
