#include "compare/versionlookup.h"

#include "base/literals.h"
#include "base/pattern.h"

namespace relscope {
namespace {

constexpr int longestQuote = 60;

/// In a monorepo, the package with the most releases; it is meant where none is named.
QString mainPackage(const Changelog &changelog)
{
    QMap<QString, int> counts{{{}, 0}};
    for (const Release &release : changelog.releases)
        counts[release.version.package()] += release.version.isNumbered() ? 1 : 0;
    return std::max_element(counts.cbegin(), counts.cend()).key();
}

std::optional<ReleaseIndex> latestOf(const Changelog &changelog)
{
    const QString package = mainPackage(changelog);
    std::optional<ReleaseIndex> prerelease;
    for (ReleaseIndex release = 0; release < changelog.releases.size(); ++release) {
        const Version &version = changelog.version(release);
        if (version.package() != package || changelog.releases[release].status != ReleaseStatus::Released)
            continue;
        if (version.isNumbered() && !changelog.releases[release].isPrerelease())
            return release;
        if (version.isNumbered() && !prerelease)
            prerelease = release;
    }
    for (ReleaseIndex release = 0; release < changelog.releases.size() && !prerelease; ++release) {
        if (changelog.version(release).isNumbered())
            prerelease = release;
    }
    return prerelease;
}

/// For a project that counts in major versions, as many charts do. Elsewhere a bare "1" is a slip.
std::optional<ReleaseIndex> newestOfMajor(const Changelog &changelog, qint64 major)
{
    constexpr qint64 fewestMajors = 10;
    const auto latest = latestOf(changelog);
    for (ReleaseIndex release = latest.value_or(0);
         latest && changelog.version(*latest).line().majorNumber >= fewestMajors && release < changelog.releases.size();
         ++release) {
        if (changelog.version(release).line().majorNumber == major && !changelog.releases[release].isPrerelease())
            return release;
    }
    return std::nullopt;
}

/// "v1.30.3" for "v1.30.3-gke.1639000". Pre-release tags are no vendor's and stay.
std::optional<Version> withoutVendorSuffix(const QString &text)
{
    static const Pattern form = caseless(
        uR"(\A(v?\d+\.\d+\.\d+(?:-(?:alpha|beta|rc)\.?\d+)?+)(?:[-+_](?!alpha|beta|rc\b|rc\d)|\.\d+\+)[\w.+-]+\z)"_s);
    const QString base = form.match(text).captured(1);
    return Version::parse(base);
}

Failure unknown(const Changelog &changelog, const QString &text, const std::optional<Version> &version)
{
    const QString quoted = shortened(text, longestQuote);
    const auto latest = latestOf(changelog);
    if (!latest)
        return Failure(Code::NoNumberedReleases, quoted);
    if (!version)
        return Failure(Code::NotAVersion, quoted, changelog.versionText(*latest));

    QStringList nearest;
    const auto place = std::ranges::lower_bound(changelog.releases, *version, std::greater<>(), &Release::version);
    const auto suits = [&](const Release &release) {
        return release.version.isNumbered() && (version->isPrerelease() || !release.version.isPrerelease());
    };
    if (const auto older = std::find_if(place, changelog.releases.end(), suits); older != changelog.releases.end())
        nearest.append(older->version.text());
    if (const auto newer = std::find_if(std::reverse_iterator(place), changelog.releases.rend(), suits);
        newer != changelog.releases.rend())
        nearest.append(newer->version.text());
    if (nearest.isEmpty())
        nearest.append(changelog.versionText(*latest));
    return Failure(Code::UnknownVersion, quoted, nearest);
}

/// The nearest older release whose changes a version that the source lacks is sure to have.
std::optional<ReleaseIndex> standInFor(const Changelog &changelog, const Version &version, Lineage lineage)
{
    const auto place = std::ranges::lower_bound(changelog.releases, version, std::greater<>(), &Release::version);
    // Beyond the newest line there is no telling a typing error from a release, and nothing to upgrade to.
    const bool liesInAGap = place != changelog.releases.begin() && std::prev(place)->version.isNumbered()
        && std::prev(place)->version.line().sharesNumbering(version.line());
    for (auto older = place; older != changelog.releases.end(); ++older) {
        const Version &candidate = older->version;
        if (older->status == ReleaseStatus::Unreleased)
            continue;
        const bool isAncestor = !candidate.isPrerelease() && (lineage == Lineage::Linear || candidate.opensLine());
        if (candidate.line() == version.line()
            || (liesInAGap && isAncestor && candidate.line().sharesNumbering(version.line())))
            return ReleaseIndex(older - changelog.releases.begin());
    }
    return std::nullopt;
}

/// With a lineage, an older release may stand in.
Result<FoundVersion> lookUp(const Changelog &changelog, const QString &untrimmed, std::optional<Lineage> lineage);

/// The output of a command such as "kubectl version".
Result<FoundVersion> lookUpServerVersion(const Changelog &changelog, const QString &text,
                                         std::optional<Lineage> lineage)
{
    static const Pattern server = caseless(uR"((?s)server ?version.*?\b(v?\d+\.\d+\.\d+[\w.+-]*))"_s);
    // OpenShift's "oc version" calls its own number the server's.
    static const Pattern kubernetes = caseless(uR"(kubernetes version: *(v?\d+\.\d+\.\d+[\w.+-]*))"_s);
    const QString version = (occursIn(text, kubernetes) ? kubernetes : server).match(text).captured(1);
    if (version.isEmpty())
        return Failure(Code::NoServerVersion);
    auto found = lookUp(changelog, version, lineage);
    if (found)
        found->remark = Message(Code::ServerVersionReadAs, version, changelog.versionText(found->release));
    return found;
}

Result<FoundVersion> lookUp(const Changelog &changelog, const QString &untrimmed, std::optional<Lineage> lineage)
{
    static const Pattern commandOutput = caseless(uR"((?:client|server|kubernetes) ?version)"_s);
    static const Pattern wildcard = caseless(uR"((?<=\d)(?:\.[x*]|\+)\z)"_s);
    const QString text = untrimmed.trimmed();
    if (occursIn(text, commandOutput))
        return lookUpServerVersion(changelog, text, lineage);

    const auto readAs = [&](ReleaseIndex release) {
        return FoundVersion{release, Message(Code::VersionReadAs, text, changelog.versionText(release))};
    };
    if (const auto latest = text.compare("latest"_L1, Qt::CaseInsensitive) == 0 ? latestOf(changelog) : std::nullopt)
        return readAs(*latest);
    for (ReleaseIndex release = 0; release < changelog.releases.size(); ++release) {
        if (changelog.versionText(release).compare(text, Qt::CaseInsensitive) == 0)
            return FoundVersion{release, {}};
    }

    static const Pattern onlyMajor = caseless(uR"(\Av?(\d{1,9})(?:\.[x*])?\z)"_s);
    if (const auto major = onlyMajor.match(text); major.hasMatch()) {
        if (const auto newest = newestOfMajor(changelog, major.capturedView(1).toLongLong()))
            return readAs(*newest);
    }

    auto version = Version::parse(wildcard.removeFrom(text));
    if (const QString package = mainPackage(changelog);
        version && !package.isEmpty() && version->package().isEmpty() && !changelog.find(*version))
        version = Version::parse(QString(package + u'@' + version->text()));
    const ReleaseIndex exact = version ? changelog.find(*version).value_or(-1) : -1;
    const bool namesLine = version && version->precision() == 2 && !version->isPrerelease()
        && !(exact >= 0 && changelog.version(exact).precision() == 2);
    if (const auto newest = namesLine ? newestOfLine(changelog, version->line()) : std::nullopt) {
        return FoundVersion{*newest, Message(Code::LineReadAs, text, changelog.versionText(*newest))};
    }
    if (exact >= 0)
        return text.contains(u'+') ? readAs(exact) : FoundVersion{exact, {}};

    const auto upstream = withoutVendorSuffix(text);
    if (const auto release = upstream ? changelog.find(*upstream) : std::nullopt)
        return readAs(*release);
    // A vendor's long-term support counts its own patches, from 100 on.
    if (const auto newest =
            upstream && upstream->patch() >= 100 ? newestOfLine(changelog, upstream->line()) : std::nullopt)
        return readAs(*newest);
    const auto wanted = upstream ? upstream : version;
    if (const auto older = wanted && lineage ? standInFor(changelog, *wanted, *lineage) : std::nullopt)
        return FoundVersion{*older, readAs(*older).remark, wanted};
    // A guide lists only the versions that ask for a step, so any between them is a fair target.
    const auto guided = wanted
        ? std::ranges::lower_bound(changelog.releases, *wanted, std::greater<>(), &Release::version)
        : changelog.releases.end();
    if (guided != changelog.releases.end() && guided->onlyGuide
        && (guided != changelog.releases.begin() || guided->version.line().majorNumber == wanted->line().majorNumber))
        return readAs(ReleaseIndex(guided - changelog.releases.begin()));
    return unknown(changelog, text, wanted);
}

} // namespace

Result<FoundVersion> lookUpVersion(const Changelog &changelog, const QString &untrimmed)
{
    return lookUp(changelog, untrimmed, std::nullopt);
}

Result<FoundVersion> lookUpStart(const Changelog &changelog, const QString &text, Lineage lineage)
{
    return lookUp(changelog, text, lineage);
}

} // namespace relscope
