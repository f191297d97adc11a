#include "inventory/collect/sightings.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "inventory/collect/ascii.h"
#include "inventory/lexicon.h"

namespace relscope {
namespace {

using SightingType = Sighting::Type;

/// Empty for a template's expression, and for all else that is neither a name nor a range of versions.
QString literal(QByteArrayView text, QByteArrayView alsoAllowed = {})
{
    constexpr qsizetype longest = 300;
    const auto fits = [alsoAllowed](char c) {
        return isLetterOrDigit(c) || QByteArrayView("-_./:@+").contains(c) || alsoAllowed.contains(c);
    };
    return text.size() <= longest && std::ranges::all_of(text, fits) ? QString::fromLatin1(text) : QString();
}

/// Only what starts as a version or a range does is kept, since any other value may be a password.
QString versionOrRange(QByteArrayView text)
{
    constexpr qsizetype longest = 64;
    const QByteArrayView number = text.sliced(
        std::ranges::find_if(text, [](char c) { return !QByteArrayView("v^~<>= ").contains(c); }) - text.begin());
    const bool isNumbered =
        !number.isEmpty() && std::isdigit(uchar(number.front())) && (number.contains('.') || number.size() < 4);
    return isNumbered && text.size() <= longest ? literal(text, "^~<>= *,|") : QString();
}

QByteArrayView firstText(const Node &map, std::initializer_list<std::string_view> keys)
{
    for (const std::string_view key : keys) {
        if (const QByteArrayView text = map[key].text; !text.isEmpty())
            return text;
    }
    return {};
}

/// `reference` is as in "registry:5000/team/name:tag@digest". A `tag` wins over its own.
void logImage(QByteArrayView reference, QByteArrayView tag, const Node &node, UseLog &log)
{
    if (const qsizetype digest = reference.indexOf("@sha"); digest >= 0)
        reference.truncate(digest);
    // A template often fills in the registry or the tag, and leaves the rest as it is.
    for (const QByteArrayView end : {"}}/", "}/"}) {
        if (const qsizetype last = reference.lastIndexOf(end); last >= 0)
            reference = reference.sliced(last + end.size());
    }
    const qsizetype colon = reference.indexOf(':', reference.lastIndexOf('/') + 1);
    const QString name = literal(colon < 0 ? reference : reference.first(colon));
    if (tag.isEmpty() && colon >= 0)
        tag = reference.sliced(colon + 1);
    // A web address is a picture's, and may hold a login. A word with a dot, as in "var.image", is an expression.
    const bool isImage = !name.contains("//"_L1) && !name.contains(u'@') && !name.startsWith(u'/')
        && !name.startsWith(u'.') && name == name.toLower() && (name.contains(u'/') || !tag.isEmpty());
    if (isImage)
        log.addSighting({SightingType::Image, name, literal(tag).section(u'@', 0, 0)}, node);
}

void logImageMember(const Node &image, const Node &map, UseLog &log)
{
    if (!image.first) {
        logImage(image.text, firstText(map, {"tag", "imageTag"}), image, log);
        return;
    }
    // A chart's values, where an empty tag means the chart's own version.
    if (const QByteArrayView name = firstText(image, {"repository", "image", "name"});
        !name.isEmpty() && !image["tag"].text.isEmpty())
        logImage(name, image["tag"].text, image, log);
}

void logChart(QByteArrayView reference, QByteArrayView version, QByteArrayView repository, const Node &node,
              UseLog &log)
{
    const auto isFrom = [&](const QString &publisher) {
        return QLatin1StringView(reference).contains(publisher) || QLatin1StringView(repository).contains(publisher);
    };
    const QString name = literal(reference.sliced(reference.lastIndexOf('/') + 1));
    if (!name.contains(u'.') && !name.contains(u':'))
        log.addSighting({.type = SightingType::Chart,
                         .name = name,
                         .version = versionOrRange(version),
                         .isRepackaged = std::ranges::any_of(Lexicon::get().repackagers, isFrom)},
                        node);
}

/// Flux, Argo CD, Helmfile, k3s and Terraform all put a version or a repository beside the chart's name.
void logChartMember(const Node &chart, const Node &map, UseLog &log)
{
    const QByteArrayView version = firstText(map, {"version", "targetRevision"});
    const QByteArrayView repository =
        map.child("sourceRef") ? map["sourceRef"]["name"].text : firstText(map, {"repoURL", "repository", "repo"});
    const bool isLabel = map.key.endsWith("abels") || map.key == "selector";
    if (!chart.first && !isLabel && !(version.isEmpty() && repository.isEmpty()))
        logChart(chart.text, version, repository, chart, log);
}

void logLabels(const Node &labels, UseLog &log)
{
    if (const Node *version = labels.child("app.kubernetes.io/version")) {
        const QString name = literal(labels["app.kubernetes.io/name"].text);
        const QString whole = literal(labels["app.kubernetes.io/part-of"].text);
        for (const QString &label : {name, whole == name ? QString() : whole})
            log.addSighting({SightingType::Label, label, versionOrRange(version->text)}, *version);
    }
    // Argo CD leaves no Helm release, but the chart's label.
    static const Pattern nameAndVersion(uR"(\A([\w-]+?)-(v?\d+\.\d+\.\d[\w.+-]*)\z)"_s);
    const Node *chart = labels.child("helm.sh/chart");
    if (const auto match = chart && !log.origin().release ? nameAndVersion.match(literal(chart->text)) : Match();
        match.hasMatch())
        log.addSighting({SightingType::Chart, match.captured(1), match.captured(2),
                         versionOrRange(labels["app.kubernetes.io/version"].text)},
                        *chart);
}

/// What Flux and Argo CD last installed, which may differ from the range that they were given.
void logStatus(const Node &status, UseLog &log)
{
    if (const Node *release = status["history"].first; release && release->child("chartName"))
        log.addSighting({.type = SightingType::Chart,
                         .name = literal((*release)["chartName"].text),
                         .version = versionOrRange((*release)["chartVersion"].text),
                         .appVersion = versionOrRange((*release)["appVersion"].text),
                         .isRunning = true},
                        *release);
    for (const Node &image : status["summary"]["images"])
        logImage(image.text, {}, image, log);
}

/// "addon_vpc_cni_version", "coredns_image_tag" and "certManagerChartVersion" name what they pin.
void logPin(const Node &member, const Node &map, UseLog &log)
{
    static const Pattern wordStart(uR"((?<=[a-z0-9])(?=[A-Z])|_)"_s);
    static const Pattern fillers(
        uR"(\A(?:(?:eks|cluster|addons?|default)-)*?(?:addons?-)?|(?:-(?:addon|app|image|helm|chart))*-(?:version|tag)\z)"_s);
    const QString version = versionOrRange(member.text);
    if (version.isEmpty())
        return;
    const QString key = wordStart.replaceIn(literal(member.key), u"-"_s).toLower();
    const QByteArrayView own = firstText(map, {"addon_name", "addonName", "AddonName"});
    const QString name = key == "addon-version"_L1 ? literal(own.isEmpty() ? map.key : own) : fillers.removeFrom(key);
    if (Lexicon::get().pinnedNames.contains(name) || key == "addon-version"_L1)
        log.addSighting({key.contains("chart"_L1) ? SightingType::Chart : SightingType::Pin, name, version}, member);
}

/// An item of a list that names each thing: a chart's dependencies, and the lists of Kustomize and eksctl.
void logItem(const Node &item, UseLog &log)
{
    const QByteArrayView list = item.holder();
    const QByteArrayView name = item["name"].text;
    if ((list == "dependencies" && item.child("repository") && item.child("version")) || list == "helmCharts")
        logChart(name, item["version"].text, firstText(item, {"repository", "repo"}), item, log);
    else if (list == "images" && item.child("newTag"))
        logImage(name, item["newTag"].text, item, log);
    else if (list == "addons" && log.object() && log.object()->kind == "ClusterConfig"_L1)
        log.addSighting({SightingType::Pin, literal(name), versionOrRange(item["version"].text)}, item);
}

/// A Chart.yaml says that the chart is at hand, and an OCIRepository that Flux pulls it.
void logChartDocument(const Node &map, UseLog &log)
{
    if (map.child("appVersion") && log.origin().path.endsWith("Chart.yaml"_L1))
        log.addSighting({SightingType::Chart, literal(map["name"].text), versionOrRange(map["version"].text),
                         versionOrRange(map["appVersion"].text)},
                        map);
    const Node &spec = map["spec"];
    // Values can give a chart another image than its own.
    for (const Node *values : {&spec["values"], &spec["values"]["controller"]}) {
        const Node &tag = (*values)["image"]["tag"];
        if (const QString version = versionOrRange(tag.text); !version.isEmpty() && map["kind"].text == "HelmRelease")
            log.addSighting({.type = SightingType::Chart,
                             .name = literal(spec["chart"]["spec"]["chart"].text),
                             .appVersion = version},
                            tag);
    }
    if (map["kind"].text == "OCIRepository")
        logChart(spec["url"].text, firstText(spec["ref"], {"tag", "semver"}), {}, map, log);
}

} // namespace

void logSightingsOf(const Node &map, UseLog &log)
{
    const bool isObject = &map == log.objectRoot();
    if (isObject || map.isDocument)
        logChartDocument(map, log);
    for (const Node &member : map) {
        const QByteArrayView key = member.key;
        if (key == "image")
            logImageMember(member, map, log);
        else if (key == "chart")
            logChartMember(member, map, log);
        else if (key == "name" && map.key.isEmpty())
            logItem(map, log);
        else if (key == "labels" && map.key == "metadata" && map.parent == log.objectRoot())
            logLabels(member, log);
        else if (key == "status" && isObject)
            logStatus(member, log);
        else if ((key.endsWith("ersion") || key.endsWith("_tag")) && key.size() > 7 && !key.startsWith("api")
                 && !key.startsWith("resource"))
            logPin(member, map, log);
    }
}

} // namespace relscope
