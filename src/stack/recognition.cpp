#include "stack/recognition.h"

#include "base/text.h"
#include "inventory/lexicon.h"
#include "project/addoncatalogue.h"
#include "stack/support.h"

namespace relscope {
namespace {

using Type = Sighting::Type;

/// A mirror puts a path before the name, and one that cannot nest turns its slashes into dashes.
bool isImageOf(const QString &image, const QString &name)
{
    const auto endsIn = [](const QString &text, const QString &end, QChar before) {
        return text.endsWith(end) && (text.size() == end.size() || text.at(text.size() - end.size() - 1) == before);
    };
    return endsIn(image, name, u'/')
        || (name.contains(u'/') && endsIn(QString(image).replace(u'/', u'-'), QString(name).replace(u'/', u'-'), u'-'));
}

bool isRange(const QString &text)
{
    static const Pattern sign(uR"([~^<>*]|\.x)"_s);
    return occursIn(text, sign);
}

void readChartVersion(Evidence &evidence, const Addon::Chart &chart, bool isVersionedByChart)
{
    const Sighting &sighting = evidence.sighting;
    const auto own = sighting.isRepackaged ? std::nullopt : plainVersionIn(sighting.version);
    evidence.version = isVersionedByChart ? own : plainVersionIn(sighting.appVersion);
    evidence.isEstimate = isVersionedByChart && isRange(sighting.version);
    if (evidence.version || !own)
        return;
    evidence.isEstimate = isRange(sighting.version);
    if (chart.isInStep) {
        evidence.version = own;
        return;
    }
    for (const Addon::Chart::Span &span : chart.spans | std::views::reverse) {
        if (span.first > *own)
            continue;
        // A chart's patch seldom brings more than a patch. Beyond that there is no telling.
        if (*own <= span.last || own->line() == span.last.line()
            || (evidence.isEstimate && &span != &chart.spans.last()))
            evidence.version = span.installs;
        evidence.isEstimate = evidence.isEstimate || *own > span.last;
        return;
    }
}

/// A setting that names an add-on may hold the version of its chart.
void readPinnedVersion(Evidence &evidence, const Addon &addon)
{
    const auto pinned = plainVersionIn(evidence.sighting.version);
    const auto sharesMajor = [&pinned](const Addon::Row &row) {
        return row.version.line().majorNumber == pinned->line().majorNumber;
    };
    if (pinned && !addon.charts.isEmpty() && std::ranges::none_of(addon.rows, sharesMajor)) {
        readChartVersion(evidence, addon.charts.first(), false);
        evidence.isEstimate = true;
    } else {
        evidence.version = pinned;
        evidence.isEstimate = isRange(evidence.sighting.version);
    }
}

std::optional<Evidence> evidenceOf(const Addon &addon, const Sighting &sighting)
{
    Evidence evidence{sighting};
    const auto isImage = [&sighting](const QString &name) { return isImageOf(sighting.name, name); };
    const auto chart = std::ranges::find(addon.charts, sighting.name, &Addon::Chart::name);
    const bool isVersionedByChart = addon.package.startsWith("charts/"_L1);
    const bool isPinned = Lexicon::get().pinnedNames.value(sighting.name) == addon.name;
    if (sighting.type == Type::Chart && (chart != addon.charts.end() || (isPinned && !addon.charts.isEmpty())))
        readChartVersion(evidence, chart == addon.charts.end() ? addon.charts.first() : *chart, isVersionedByChart);
    else if (sighting.type == Type::Pin && isPinned)
        readPinnedVersion(evidence, addon);
    else if ((sighting.type == Type::Image && std::ranges::any_of(addon.images, isImage))
             || (sighting.type == Type::Label && addon.labels.contains(sighting.name))
             || (sighting.type == Type::Runtime && sighting.name == addon.runtime))
        evidence.version = plainVersionIn(sighting.version);
    else if (sighting.type != Type::Image || std::ranges::none_of(addon.companionImages, isImage))
        return std::nullopt;
    return evidence;
}

/// What runs counts before what was written down, and an image before what only describes it.
int rankOfEvidence(const Evidence &evidence)
{
    constexpr int kinds = 4;
    const Type type = evidence.sighting.type;
    const int kind = type == Type::Image || type == Type::Runtime ? 0 : type == Type::Label ? 2 : 1;
    return !evidence.version ? 4 * kinds
                             : (evidence.isEstimate ? 2 * kinds : 0) + (evidence.sighting.isRunning ? 0 : kinds) + kind;
}

void settleVersion(InstalledAddon &installed)
{
    std::ranges::stable_sort(installed.evidence, {}, [](const Evidence &each) {
        return std::pair(rankOfEvidence(each), each.version.value_or(Version()));
    });
    // A label may be that of a bundled part, with a version of its own.
    const auto isOlder = [](const Evidence &each, const Evidence &best) {
        return each.version && best.version && each.sighting.type != Type::Label
            && each.version->line() < best.version->line();
    };
    // Files may describe several clusters, or a bump that is not rolled out, so there the oldest counts.
    for (Evidence &each : installed.evidence) {
        Evidence &first = installed.evidence.first();
        if (!first.sighting.isRunning && !each.isEstimate && isOlder(each, first))
            std::swap(each, first);
    }
    const Evidence &best = installed.evidence.constFirst();
    installed.version = best.version;
    for (const Evidence &each : std::as_const(installed.evidence)) {
        const bool isRival = rankOfEvidence(each) <= rankOfEvidence(best) || isOlder(each, best);
        if (each.version && each.version != best.version && isRival)
            appendUnique(installed.otherVersions, each.version->text());
    }
}

class Recogniser
{
public:
    explicit Recogniser(const QString &platform)
        : m_addons(AddonCatalogue::get().addonsOf(platform))
    {
    }

    void see(const Sighting &sighting, const QString &where)
    {
        const auto key = std::pair(int(sighting.type), sighting.name);
        if (m_foreign.contains(key))
            return;
        bool isKnown = false;
        for (const Addon *addon : std::as_const(m_addons)) {
            if (auto evidence = evidenceOf(*addon, sighting)) {
                evidence->where = where;
                m_found[addon->name].addon = addon;
                m_found[addon->name].evidence.append(*evidence);
                isKnown = true;
            }
        }
        if (!isKnown)
            m_foreign.insert(key);
    }

    Recognition finish()
    {
        Recognition recognition{m_found.values()};
        std::ranges::for_each(recognition.addons, settleVersion);
        for (const auto &[type, name] : std::as_const(m_foreign)) {
            const bool isOfPlatform = Lexicon::get().profile.controlPlane.contains(name.section(u'/', -1));
            if (Type(type) != Type::Label && !isOfPlatform)
                (Type(type) == Type::Chart ? recognition.otherCharts : recognition.otherImages).append(name);
        }
        recognition.otherImages.sort();
        recognition.otherCharts.sort();
        return recognition;
    }

private:
    QList<const Addon *> m_addons;
    QMap<QString, InstalledAddon> m_found;
    QSet<std::pair<int, QString>> m_foreign;
};

} // namespace

const InstalledAddon *Recognition::find(const QString &name) const
{
    const auto found =
        std::ranges::find_if(addons, [&name](const InstalledAddon &each) { return each.addon->name == name; });
    return found == addons.end() ? nullptr : &*found;
}

Recognition recognise(const Inventory &inventory, const QString &platform)
{
    Recogniser recogniser(platform);
    for (const Origin &origin : inventory.origins) {
        if (const auto &release = origin.release)
            recogniser.see({.type = Type::Chart,
                            .name = release->chart,
                            .version = release->chartVersion,
                            .appVersion = release->appVersion,
                            .isRunning = true},
                           origin.path);
        for (const Sighting &sighting : origin.sightings) {
            const bool hasLines = !origin.isOfCluster() && !origin.release;
            recogniser.see(sighting,
                           hasLines                        ? pathAndLine(origin.path, sighting.line)
                               : sighting.object.isEmpty() ? origin.path
                                                           : sighting.object);
        }
    }
    QSet<QString> runtimes;
    for (const ClusterNode &node : inventory.nodes) {
        if (node.runtime.contains("://"_L1) && !runtimes.contains(node.runtime))
            recogniser.see({.type = Type::Runtime,
                            .name = node.runtime.section(u':', 0, 0),
                            .version = node.runtime.section(u'/', -1),
                            .isRunning = true},
                           "Node/"_L1 + node.name);
        runtimes.insert(node.runtime);
    }
    Recognition recognition = recogniser.finish();
    recognition.isWhole = inventory.unreadPaths.isEmpty() && inventory.gaps.isEmpty();
    return recognition;
}

} // namespace relscope
