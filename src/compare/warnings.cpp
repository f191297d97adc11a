#include "compare/warnings.h"

#include "base/tr.h"

namespace relscope {
namespace {

QString listed(const QStringList &names)
{
    constexpr qsizetype most = 8;
    if (names.size() <= most)
        return names.join(", "_L1);
    return Tr::tr("%1 and %n more", nullptr, int(names.size() - most)).arg(names.first(most).join(", "_L1));
}

QString spanOf(const QString &first, const QString &last)
{
    return first == last ? first : Tr::tr("%1 to %2").arg(first, last);
}

/// Lines and patches that the numbers skip. Other projects skip patches on purpose, so those count only with branches.
QStringList gapsIn(const Comparison &comparison)
{
    const Changelog &changelog = comparison.changelog();
    QStringList gaps;
    const auto [newest, oldest] = std::minmax(comparison.from, comparison.to);
    for (ReleaseIndex release = oldest - 1; release >= newest && changelog.version(release).isNumbered(); --release) {
        const Line line = changelog.version(release).line();
        const Line before = changelog.version(release + 1).line();
        // Calendar versions such as 24.8 skip minors all the time.
        constexpr qint64 firstYear = 15;
        const bool counts = comparison.lineage == Lineage::Branching || line.majorNumber < firstYear;
        if (counts && line.sharesNumbering(before) && line.majorNumber == before.majorNumber
            && line.minorNumber > before.minorNumber + 1)
            gaps.append(spanOf(Line{line.majorNumber, before.minorNumber + 1}.text(),
                               Line{line.majorNumber, line.minorNumber - 1}.text()));
    }
    if (comparison.lineage != Lineage::Branching)
        return gaps;

    for (const ReleaseIndex release : comparison.gained + comparison.left) {
        const Version &version = changelog.version(release);
        if (!version.isNumbered() || version.isPrerelease())
            continue;
        ReleaseIndex older = release + 1;
        while (older < changelog.releases.size() && changelog.version(older).isPrerelease())
            ++older;
        const bool sameLine = older < changelog.releases.size() && changelog.version(older).line() == version.line();
        const qint64 firstMissing = sameLine ? changelog.version(older).patch() + 1 : 0;
        const QString line = version.line().text() + u'.';
        if (firstMissing < version.patch())
            gaps.append(spanOf(line + QString::number(firstMissing), line + QString::number(version.patch() - 1)));
    }
    return gaps;
}

QStringList releasesWithoutJson(const Comparison &comparison)
{
    QStringList names;
    for (const ReleaseIndex index : comparison.gained | std::views::reverse) {
        const Release &release = comparison.catalog->release(index);
        if (release.generated && !release.hasJsonNotes && release.version.opensLine()
            && !release.version.isPrerelease())
            names.append(release.version.text());
    }
    return names;
}

} // namespace

QStringList warningsFor(const Comparison &comparison)
{
    const Changelog &changelog = comparison.changelog();
    const QString &from = changelog.versionText(comparison.from);
    const QString &to = changelog.versionText(comparison.to);
    QStringList warnings;

    if (comparison.direction() == Comparison::Direction::Same)
        warnings.append(Tr::tr("Both ends are %1, so nothing changes.").arg(from));
    if (comparison.direction() == Comparison::Direction::Downgrade)
        warnings.append(
            Tr::tr(
                "This is a downgrade: %1 is older than %2. What you would give up is under “Not found in %1's notes”.")
                .arg(to, from));
    if (const QStringList gaps = gapsIn(comparison); !gaps.isEmpty())
        warnings.append(
            Tr::tr("The source has no notes for %1, so the result lacks whatever changed there.").arg(listed(gaps)));
    for (const QString &file : changelog.skippedFiles())
        warnings.append(Tr::tr("Skipped %1.").arg(file));

    const Version &target = changelog.version(comparison.to);
    if (target.isNumbered() && changelog.version(comparison.from).isNumbered()
        && target.package() != changelog.version(comparison.from).package())
        warnings.append(Tr::tr("%1 and %2 are different packages, so neither contains the other.").arg(from, to));
    if (const Support support = changelog.support.value(target.line()); support.hasEnded()) {
        warnings.append(
            support.end.isValid()
                ? Tr::tr("Line %1 is out of support since %2.").arg(target.line().text(), dateText(support.end))
                : Tr::tr("Line %1 is out of support.").arg(target.line().text()));
    }
    if (const ReleaseStatus status = changelog.releases[comparison.to].status;
        status != ReleaseStatus::Released && target.isNumbered())
        warnings.append(
            (status == ReleaseStatus::Yanked ? Tr::tr("%1 was withdrawn.") : Tr::tr("%1 is not released yet."))
                .arg(to));
    warnings += changelog.fetchWarnings();
    for (const ReleaseIndex end : {comparison.from, comparison.to}) {
        if (changelog.version(end).isPrerelease())
            appendUnique(warnings, Tr::tr("%1 is a pre-release.").arg(changelog.versionText(end)));
    }
    if (comparison.from != comparison.to && changelog.releases[comparison.to].noteCount == 0
        && changelog.releases[comparison.to].advisories.isEmpty())
        warnings.append(Tr::tr("%1 has no notes of its own.").arg(to));
    if (const QStringList names = releasesWithoutJson(comparison); !names.isEmpty())
        warnings.append(
            Tr::tr("No JSON notes are loaded for %1, so the list of what needs action may be short.").arg(listed(names))
            + u' ' + Tr::tr("Add them with File › Add JSON Notes or --with."));

    for (const CveOutcome &outcome : comparison.advisories) {
        for (const auto &[verdict, version] : {std::pair(outcome.from, from), std::pair(outcome.to, to)}) {
            if (verdict.conflict)
                appendUnique(
                    warnings,
                    Tr::tr("The advisory for %1 lists %2 as both affected and fixed.").arg(outcome.id, version));
        }
    }
    return warnings;
}

} // namespace relscope
