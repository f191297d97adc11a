#include "stack/support.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "inventory/lexicon.h"

namespace relscope {
namespace {

Fit supportBySkew(const Addon &addon, const Line &own, const Line &platform)
{
    const QList<Lexicon::SkewRule> &rules = Lexicon::get().skew;
    const auto rule = std::ranges::find(rules, addon.name, &Lexicon::SkewRule::program);
    if (rule == rules.end())
        return own == platform ? Fit::Yes : Fit::Unknown;
    return own >= rule->oldestFor(platform) && own <= platform ? Fit::Yes : Fit::No;
}

} // namespace

const Addon::Row *rowOf(const Addon &addon, const Version &version)
{
    using Reach = Addon::Row::Reach;
    const Line line = version.line();
    for (const Addon::Row &row : addon.rows | std::views::reverse) {
        const Line own = row.version.line();
        const bool hasPatch =
            row.reach == Reach::Line || version.precision() < 3 || row.version <= version.finalVersion();
        if (row.reach == Reach::Major ? own.majorNumber == line.majorNumber : own == line && hasPatch)
            return &row;
    }
    return nullptr;
}

std::optional<Line> newestKnownLine(const Addon &addon)
{
    std::optional<Line> newest;
    for (const Addon::Row &row : addon.rows) {
        if (!row.supported.isEmpty() && newest < row.supported.last())
            newest = row.supported.last();
    }
    return newest;
}

Fit supportOf(const Addon &addon, const Version &version, const Line &platform)
{
    if (addon.isPartOfPlatform)
        return supportBySkew(addon, version.line(), platform);
    const Addon::Row *row = rowOf(addon, version);
    if (!row)
        return Fit::Unknown;
    if (row->supported.contains(platform))
        return Fit::Yes;
    if (row->floor && platform < *row->floor)
        return Fit::No;
    if (row->supported.isEmpty())
        return Fit::Unknown;
    if (platform < row->supported.last())
        return row->isOlderUnknown ? Fit::Unknown : Fit::No;
    // Where the facts end, a living project may since have added the newer line.
    const bool factsEndHere = row->supported.last() == newestKnownLine(addon) && !addon.retired.date.isValid()
        && addon.movesWith != Addon::MovesWith::ControlPlane;
    return row->isNewerUnknown || factsEndHere ? Fit::Unknown : Fit::No;
}

QDate endOfLifeOf(const Addon &addon, const Version &version)
{
    const Addon::Row *row = rowOf(addon, version);
    return row && row->endOfLife.isValid() ? row->endOfLife : addon.retired.date;
}

std::optional<Version> plainVersionIn(const QString &text)
{
    static const Pattern exact(
        uR"(\A[ =]*v?(\d{1,9}\.\d{1,9}(?:\.\d{1,9})?(?:-(?:alpha|beta|rc)\.?\d+)?)(?![\d.]*\.[x*]))"_s);
    static const Pattern lowest(uR"(\A *(?:[~^]>?|>=?|=)? *v?(\d{1,9})(?:\.(\d{1,9})(?:\.(\d{1,9}))?|\.[x*]|\z| ))"_s);
    if (const auto match = exact.match(text); match.hasMatch())
        return Version::parse(match.capturedView(1));
    const auto match = lowest.match(text);
    // A bare number is a build's, more often than a major version.
    if (!match.hasMatch() || std::ranges::all_of(text, [](QChar c) { return c.isDigit() || c == u'v'; }))
        return std::nullopt;
    return Version::parse(u"%1.%2.%3"_s.arg(match.capturedView(1).toInt())
                              .arg(match.capturedView(2).toInt())
                              .arg(match.capturedView(3).toInt()));
}

} // namespace relscope
