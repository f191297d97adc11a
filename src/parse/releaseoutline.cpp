#include "parse/releaseoutline.h"

#include "parse/sectiontitle.h"

namespace relscope {
namespace {

struct OutlineEntry {
    int line = 0;
    int level = 0;
    ReleaseHeading heading;
};

/// A title such as "1.25 support" deeper than its neighbours, which agree on a major version that it does not have.
bool isStray(const OutlineEntry &before, const OutlineEntry &entry, const OutlineEntry &after)
{
    const Version &version = entry.heading.version;
    const auto [low, high] = std::minmax(before.heading.version, after.heading.version);
    return entry.level > before.level && entry.level > after.level && entry.heading.date.isNull()
        && version.isNumbered() && high.isNumbered() && version.package() == low.package()
        && (version < low || version > high)
        && ((version.line().majorNumber != low.line().majorNumber
             && version.line().majorNumber != high.line().majorNumber)
            || (version.precision() == 2 && low.precision() > 2 && high.precision() > 2));
}

/// Of two numbers, the one that goes on through the releases which have only one is the release's own.
void preferLastingNumbers(QList<OutlineEntry> &entries)
{
    QHash<qint64, int> alone;
    for (const OutlineEntry &entry : std::as_const(entries))
        alone[entry.heading.version.line().majorNumber] +=
            entry.heading.alias || !entry.heading.version.isNumbered() ? 0 : 1;
    for (OutlineEntry &entry : entries) {
        ReleaseHeading &heading = entry.heading;
        if (heading.alias && alone.value(heading.alias->line().majorNumber) > 0
            && alone.value(heading.version.line().majorNumber) == 0)
            std::swap(heading.version, *heading.alias);
    }
}

} // namespace

/// A version opens a release at any level, but for signs that it is only a topic: it lies far below the level of the
/// others, it follows a name where the others do not, or its number is out of place.
QHash<int, ReleaseHeading> findReleaseHeadings(const SourceLines &lines, const QList<Block> &blocks, ParsedFile &file)
{
    QList<OutlineEntry> entries;
    std::array<int, 7> counts{};
    for (const Block &block : blocks) {
        const int level = cmark_node_get_heading_level(block.node);
        const bool mayOpen = level == 1 || (level > 0 && !file.toolStyle);
        if (const auto heading = mayOpen ? readReleaseHeading(titleOfHeading(lines, block.firstLine)) : std::nullopt) {
            entries.append({block.firstLine, level, *heading});
            ++counts.at(size_t(level));
        }
    }
    const auto usualLevel = std::ranges::max_element(counts) - counts.begin();
    const bool mostlyNamed =
        2 * std::ranges::count_if(std::as_const(entries), [](const OutlineEntry &entry) { return entry.heading.named; })
        > entries.size();
    entries.removeIf([&](const OutlineEntry &entry) {
        const bool strayName =
            entry.heading.named && (!mostlyNamed || entry.level > usualLevel) && entry.heading.date.isNull();
        return strayName || entry.level > usualLevel + 2;
    });
    preferLastingNumbers(entries);

    QHash<int, ReleaseHeading> headings;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const OutlineEntry &entry = entries.at(i);
        if (i > 0 && i + 1 < entries.size() && isStray(entries.at(i - 1), entry, entries.at(i + 1)))
            file.report(entry.line, Message(Code::StrayRelease, shortened(titleOfHeading(lines, entry.line), 60)));
        else
            headings.insert(entry.line, entry.heading);
    }
    return headings;
}

} // namespace relscope
