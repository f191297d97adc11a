#include "present/inventoryphrases.h"

#include "present/phrases.h"
#include "present/tr.h"

#include <QDir>

namespace relscope {

QString clusterSummary(const Inventory &inventory)
{
    if (inventory.server.isEmpty())
        return {};
    const QString vendor = vendorOf(inventory.server);
    QStringList parts{vendor.isEmpty() ? inventory.server : Tr::tr("%1 (%2)").arg(inventory.server, vendor)};
    if (!inventory.nodes.isEmpty())
        parts << Tr::tr("%Ln node(s)", nullptr, int(inventory.nodes.size()));
    if (const auto windows = std::ranges::count(inventory.nodes, "windows"_L1, &ClusterNode::os); windows > 0)
        parts << Tr::tr("%Ln with Windows", nullptr, int(windows));
    parts << Tr::tr("%Ln object(s)", nullptr, inventory.objectCount);
    if (const qsizetype releases = inventory.releases().size(); releases > 0)
        parts << Tr::tr("%Ln Helm release(s)", nullptr, int(releases));
    return Tr::tr("Cluster “%1”, read %2: %3")
        .arg(inventory.context, QLocale().toString(inventory.readAt.toLocalTime(), QLocale::ShortFormat),
             parts.join(", "_L1));
}

QString inventoryExtent(const Inventory &inventory)
{
    QStringList parts;
    if (!inventory.server.isEmpty())
        parts << Tr::tr("%Ln object(s)", nullptr, inventory.objectCount);
    if (!inventory.paths.isEmpty() || parts.isEmpty())
        parts << Tr::tr("%Ln file(s) read", nullptr, int(inventory.filesRead.size()))
              << Tr::tr("%Ln skipped", nullptr, int(inventory.skipped.size()));
    if (!inventory.gaps.isEmpty())
        parts << Tr::tr("not all could be read");
    return parts.join(", "_L1);
}

QString auditSummary(const Audit &audit)
{
    const Inventory &inventory = *audit.inventory;
    const QString extent = inventoryExtent(inventory);
    const bool hasCluster = !inventory.server.isEmpty();
    const int names = int(audit.namesSought.size());
    const int count = int(audit.findings.size());
    const auto isUnread = [&inventory](const QString &path) { return inventory.unreadPaths.contains(path); };
    if (count == 0 && inventory.objectCount == 0 && std::ranges::all_of(inventory.paths, isUnread))
        return inventory.paths.isEmpty() ? Tr::tr("Only the notes so far.")
                                         : Tr::tr("Nothing was checked (%1).").arg(extent);
    if (count == 0)
        return (hasCluster ? Tr::tr("None of the %Ln name(s) that this upgrade changes is in what was read (%1).",
                                    nullptr, names)
                           : Tr::tr("None of the %Ln name(s) that this upgrade changes is in your files (%1).", nullptr,
                                    names))
            .arg(extent);
    const int certain = int(std::ranges::count_if(audit.findings, &Finding::isCertain));
    const QString summary =
        (hasCluster ? Tr::tr("%Ln finding(s) in what you run: %1 certain, %2 possible (%3).", nullptr, count)
                    : Tr::tr("%Ln finding(s) in your files: %1 certain, %2 possible (%3).", nullptr, count))
            .arg(QString::number(certain), QString::number(count - certain), extent);
    const int failing = int(std::ranges::count_if(audit.findings, [](const Finding &finding) {
        return finding.isCertain() && finding.what.effect == Effect::Fails;
    }));
    return failing == 0 ? summary : summary + u' ' + Tr::tr("%Ln will fail.", nullptr, failing);
}

QString withRelativePaths(QString text, const Inventory &inventory)
{
    for (const QString &path : inventory.paths) {
        if (const QString whole = QDir::cleanPath(path); QDir::isAbsolutePath(whole) && whole.size() > 1)
            text.replace(whole, whole.section(u'/', -1));
    }
    return text;
}

QString skewTitle()
{
    return Tr::tr("Version skew");
}

QString skewSubject(const SkewConflict &conflict)
{
    const QString name = conflict.program + u' ' + conflict.line.text();
    return conflict.program == "kubelet"_L1 ? Tr::tr("%1 on %Ln node(s)", nullptr, int(conflict.where.size())).arg(name)
                                            : name;
}

QString skewAdvice(const Comparison &comparison, const SkewConflict &conflict)
{
    const Changelog &changelog = comparison.changelog();
    const Hop &hop = comparison.hops[conflict.hop];
    if (conflict.isTooNew())
        return Tr::tr("%1 is newer than the API server at %2, which is not supported.")
            .arg(skewSubject(conflict), changelog.versionText(hop.to));
    QStringList again;
    for (const int later : conflict.again)
        again.append(changelog.versionText(comparison.hops[later].to));
    const QString advice = Tr::tr("Upgrade %1 to %2 or later before the hop %3.")
                               .arg(skewSubject(conflict), conflict.oldest.text(), hopTitle(changelog, hop));
    return again.isEmpty() ? advice
                           : advice + u' '
            + Tr::tr("If you go to %1, upgrade again before: %2.")
                  .arg(changelog.version(hop.from).line().text(), again.join(", "_L1));
}

QString firstSkewAdvice(const Comparison &comparison, const Audit &audit)
{
    return audit.conflicts.isEmpty() || audit.conflicts.first().isClient
        ? QString()
        : skewAdvice(comparison, audit.conflicts.first());
}

} // namespace relscope
