#include "changelog/note.h"

#include "changelog/tr.h"

#include <array>

namespace relscope {
namespace {

struct KindName {
    QLatin1StringView id;
    const char *label;
};

constexpr std::array<KindName, size_t(Kind::Other) + 1> kindNames{{
    {"security"_L1, QT_TRANSLATE_NOOP("Relscope", "Security")},
    {"removal"_L1, QT_TRANSLATE_NOOP("Relscope", "Removal")},
    {"deprecation"_L1, QT_TRANSLATE_NOOP("Relscope", "Deprecation")},
    {"api-change"_L1, QT_TRANSLATE_NOOP("Relscope", "API change")},
    {"feature"_L1, QT_TRANSLATE_NOOP("Relscope", "Feature")},
    {"bug"_L1, QT_TRANSLATE_NOOP("Relscope", "Bug fix")},
    {"dependency"_L1, QT_TRANSLATE_NOOP("Relscope", "Dependency")},
    {"documentation"_L1, QT_TRANSLATE_NOOP("Relscope", "Documentation")},
    {"test"_L1, QT_TRANSLATE_NOOP("Relscope", "Test")},
    {"cleanup"_L1, QT_TRANSLATE_NOOP("Relscope", "Cleanup")},
    {"other"_L1, QT_TRANSLATE_NOOP("Relscope", "Other")},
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
    result.reserve(all.size());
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
