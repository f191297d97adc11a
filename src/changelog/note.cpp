#include "changelog/note.h"

#include "base/tr.h"

#include <array>

namespace relscope {
namespace {

struct KindName {
    QLatin1StringView id;
    const char *label;
};

constexpr std::array<KindName, size_t(Kind::Other) + 1> kindNames{{
    {"security"_L1, QT_TRANSLATE_NOOP("Tr", "Security")},
    {"removal"_L1, QT_TRANSLATE_NOOP("Tr", "Removal")},
    {"deprecation"_L1, QT_TRANSLATE_NOOP("Tr", "Deprecation")},
    {"api-change"_L1, QT_TRANSLATE_NOOP("Tr", "API change")},
    {"feature"_L1, QT_TRANSLATE_NOOP("Tr", "Feature")},
    {"bug"_L1, QT_TRANSLATE_NOOP("Tr", "Bug fix")},
    {"dependency"_L1, QT_TRANSLATE_NOOP("Tr", "Dependency")},
    {"documentation"_L1, QT_TRANSLATE_NOOP("Tr", "Documentation")},
    {"test"_L1, QT_TRANSLATE_NOOP("Tr", "Test")},
    {"cleanup"_L1, QT_TRANSLATE_NOOP("Tr", "Cleanup")},
    {"other"_L1, QT_TRANSLATE_NOOP("Tr", "Other")},
}};

} // namespace

QString kindId(Kind kind)
{
    return kindNames.at(size_t(kind)).id;
}

QString kindLabel(Kind kind)
{
    return Tr::tr(kindNames.at(size_t(kind)).label);
}

std::optional<Kind> kindFromId(QStringView id)
{
    for (size_t i = 0; i < kindNames.size(); ++i) {
        if (kindNames.at(i).id == id)
            return Kind(i);
    }
    return std::nullopt;
}

QList<Kind> allKinds()
{
    QList<Kind> kinds;
    for (size_t i = 0; i < kindNames.size(); ++i)
        kinds.append(Kind(i));
    return kinds;
}

QString Note::body() const
{
    const QStringView all(markdown);
    QString result;
    result.reserve(all.size() - (credits.isEmpty() ? 0 : credits.last().length));
    qsizetype from = 0;
    for (const TextRange &credit : credits) {
        result += all.sliced(from, credit.start - from);
        from = credit.end();
    }
    result += all.sliced(from);
    while (!result.isEmpty() && result.back().isSpace())
        result.chop(1);
    return result;
}

} // namespace relscope
