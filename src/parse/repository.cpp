#include "parse/repository.h"

#include "base/literals.h"
#include "base/text.h"

#include <QByteArrayMatcher>
#include <QMap>

namespace relscope {
namespace {

struct LinkTally {
    /// Labelled "#12", as a project refers to itself.
    int plain = 0;
    /// Labelled "owner/name#12", as it refers to another.
    int spelledOut = 0;
    /// One link stands where only a project's own do: behind a bare number, in a heading, or as a version's definition.
    bool isTelling = false;
};

using LinkTallies = QMap<QByteArray, LinkTally>;

/// `before` ends in a link's scheme.
bool standsAsOwn(QByteArrayView before)
{
    static const Pattern own = caseless(
        uR"((?m)(?:\[(?:PR ?|GH-)?\\?[#!]?\d+\](?:\(|: )|\[`?[0-9a-f]{7,40}`?\]\(|^#.*|^\[[^\]]*\]: |full changelog\W*|by @\S+ in <?)https?\z)"_s);
    return occursIn(QString::fromUtf8(before), own);
}

/// Counts the links of one kind by "host/owner/name".
LinkTallies tallyLinks(QByteArrayView text, QByteArrayView kind)
{
    constexpr int clearLead = 100;
    constexpr qsizetype longestAddress = 200;
    constexpr QByteArrayView scheme = "://";
    const auto fitsPath = [](char c) { return std::isalnum(uchar(c)) || isOneOf(QLatin1Char(c), "/-_."); };
    const QByteArrayMatcher matcher(kind);
    LinkTallies tallies;
    for (qsizetype at = matcher.indexIn(text); at >= 0; at = matcher.indexIn(text, at + 1)) {
        const QByteArrayView before = text.first(at).right(longestAddress);
        const qsizetype start = before.lastIndexOf(scheme);
        const QByteArrayView path = start < 0 ? QByteArrayView() : before.sliced(start + scheme.size());
        if (path.count('/') < 2 || (path.count('/') > 2 && !kind.startsWith("/-/"))
            || !std::ranges::all_of(path, fitsPath))
            continue;
        const QByteArray label = path.sliced(path.indexOf('/') + 1).toByteArray() + '#';
        LinkTally &tally = tallies[path.toByteArray()];
        ++(before.first(start).right(label.size() + 24).contains(label) ? tally.spelledOut : tally.plain);
        tally.isTelling = tally.isTelling || standsAsOwn(before.first(start));
        if (tally.plain > tally.spelledOut + clearLead)
            break;
    }
    return tallies;
}

qsizetype linkCount(const LinkTallies &tallies)
{
    qsizetype count = 0;
    for (const LinkTally &tally : tallies)
        count += tally.plain + tally.spelledOut;
    return count;
}

QString ownAmong(const LinkTallies &tallies)
{
    const auto lead = [](const LinkTally &tally) { return tally.plain - tally.spelledOut; };
    const auto best = std::ranges::max_element(tallies, {}, lead);
    // One link in a sentence is as likely to lead to a library.
    return best == tallies.end() || lead(*best) < (best->isTelling ? 1 : 2)
        ? QString()
        : u"https://"_s + QString::fromUtf8(best.key());
}

/// A project that writes its own numbers bare links only to what is not its own.
bool linksAreAsides(QByteArrayView text, const QString &repository)
{
    constexpr qsizetype barePerLink = 50;
    constexpr qsizetype newestPart = 65536;
    return text.left(newestPart).count(" #") > barePerLink
        && text.count(" #") > barePerLink * text.count(QString(repository + u'/').toUtf8());
}

/// A checkout is called "widget", or by some tools "acme__widget".
QString repositoryNamedLike(QByteArrayView text, const QString &folder)
{
    static const Pattern link(
        uR"(https://[\w.-]+/[\w.-]+/([\w.-]+)(?=/(?:pull|issues|blob|commit|releases|compare|security)/))"_s);
    const QString whole = folder.isEmpty() ? QString() : QString::fromUtf8(text);
    for (const auto &match : link.globalMatch(whole)) {
        if (folder.section(u"__"_s, -1) == match.capturedView(1))
            return match.captured();
    }
    return {};
}

Repository byLinksAlone(QByteArrayView text)
{
    // A project links to other projects' issues far more often than it compares their releases.
    const LinkTallies pulls = tallyLinks(text, "/pull/");
    const bool fewPulls = linkCount(pulls) < 100 && linkCount(pulls) * 4 < text.count("/issues/");
    QString repository = fewPulls ? QString() : ownAmong(pulls);
    for (const auto &[kind, forge] :
         {std::pair("/-/merge_requests/", ForgeKind::GitLab), std::pair("/pulls/", ForgeKind::Gitea),
          std::pair("/-/compare/", ForgeKind::GitLab), std::pair("/-/commit/", ForgeKind::GitLab)}) {
        if (const QString other = repository.isEmpty() ? ownAmong(tallyLinks(text, kind)) : QString(); !other.isEmpty())
            return {other, forge};
    }
    for (const QByteArrayView kind : {"/compare/", "/releases/tag/", "/issues/", "/commit/"}) {
        if (repository.isEmpty() && (fewPulls || pulls.size() < 2))
            repository = ownAmong(tallyLinks(text, kind));
    }
    return {repository};
}

} // namespace

Repository mostLinkedRepository(QByteArrayView text, const QString &folder)
{
    Repository linked = byLinksAlone(text);
    if (linked.address.isEmpty() || linksAreAsides(text, linked.address))
        return {repositoryNamedLike(text, folder)};
    return linked;
}

} // namespace relscope
