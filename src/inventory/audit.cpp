#include "inventory/audit.h"

#include "base/logging.h"
#include "base/parallel.h"
#include "base/text.h"
#include "inventory/collect/secrecy.h"
#include "inventory/matcher.h"

namespace relscope {
namespace {

Finding findingOf(const Watch &watch, const Use &use, const Origin &origin)
{
    const Site &site = *use.site;
    const UsedObject object = site.object ? *site.object : UsedObject();
    const UseIdentity identity{.file = origin.place,
                               .name = watch.subject.name,
                               .value = digestText(use.valueDigest),
                               .object =
                                   object.title() + (object.digest.isEmpty() ? QString() : "/#"_L1 + object.digest),
                               .keys = site.keys,
                               .line = digestText(use.lineDigest),
                               .context = digestText(site.context),
                               .gone = gravityOf(watch.effect) > gravityOf(Effect::Changes)};
    return {watch, origin.path, origin.lineShown(use.line), use.excerpt, identity, {}, 0, object, use.scope};
}

QList<Finding> findingsIn(const Origin &origin, const Matcher &matcher)
{
    QList<Finding> findings;
    // A query may name a metric twice, which is one thing to mend.
    QSet<std::pair<const Site *, QString>> seen;
    for (const Use &use : origin.uses) {
        const auto watch = matcher.watchOf(use, origin);
        if (!watch)
            continue;
        const std::pair key(use.site.get(), watch->subject.name + QString::number(use.line) + use.scope + use.value);
        if (!seen.contains(key))
            findings.append(findingOf(*watch, use, origin));
        seen.insert(key);
    }
    for (const BareName &name : origin.names) {
        if (const auto watch = matcher.watchOf(name))
            findings.append(
                findingOf(*watch, {.line = name.line, .excerpt = watch->subject.name, .site = name.site}, origin));
    }
    std::ranges::stable_sort(findings, {}, &Finding::line);
    QList<UseIdentity *> uses;
    for (Finding &finding : findings)
        uses.append(&finding.identity);
    countLookalikes(uses);
    for (Finding &finding : findings) {
        const UseIdentity &use = finding.identity;
        const QStringList traits{use.object, use.keys, use.line, use.lookalikes > 1 ? use.context : QString()};
        finding.id = u"%1 in %2 %3"_s.arg(use.name, origin.portable, digestOf(traits.join(u'\n').toUtf8()));
    }
    return findings;
}

/// A cluster has an object both as it runs and as Helm applied it. The release is what must be mended.
void dropLiveTwins(Audit &audit)
{
    const auto placeOf = [](const Finding &finding) {
        return QStringList{finding.identity.file, finding.identity.name, finding.object.title(), finding.identity.keys};
    };
    QSet<QStringList> inReleases;
    for (const Finding &finding : std::as_const(audit.findings)) {
        if (audit.originOf(finding).release)
            inReleases.insert(placeOf(finding));
    }
    audit.findings.removeIf(
        [&](const Finding &finding) { return finding.object.isLive && inReleases.contains(placeOf(finding)); });
}

} // namespace

Audit auditOf(const Comparison &comparison, const InventoryPtr &inventory)
{
    constexpr qsizetype batch = 8;
    const Matcher matcher(comparison);
    std::vector<QList<Finding>> found(size_t(inventory->origins.size()));
    forEachInParallel(inventory->origins.size(), batch, [&](qsizetype position) {
        found[size_t(position)] = findingsIn(inventory->origins[position], matcher);
        for (Finding &finding : found[size_t(position)])
            finding.origin = int(position);
    });
    Audit audit{inventory,
                {},
                skewConflicts(comparison, *inventory),
                matcher.watchlist().names(),
                inventory->warnings() + skewWarnings(comparison, *inventory),
                coverageOf(comparison, *inventory)};
    if (audit.namesSought.isEmpty() && comparison.direction() == Comparison::Direction::Upgrade)
        audit.warnings.append(Message(Code::NoNamesToSeek));
    for (QList<Finding> &findings : found)
        audit.findings.append(std::move(findings));
    dropLiveTwins(audit);
    for (const Finding &finding : std::as_const(audit.findings)) {
        if (finding.what.note && !finding.what.isCarriedForward())
            audit.coverage.add(
                *finding.what.note,
                {finding.what.subject.name, audit.originOf(finding).placeOf(finding.line, &finding.object)});
    }
    std::ranges::stable_sort(audit.findings, {}, [](const Finding &finding) {
        return std::tuple(finding.what.isCarriedForward(), !finding.isCertain(), -gravityOf(finding.what.effect),
                          -gravityOf(finding.what.subject.change));
    });
    qCDebug(logInventory) << "found" << audit.findings.size() << "in" << inventory->origins.size() << "origins";
    return audit;
}

} // namespace relscope
