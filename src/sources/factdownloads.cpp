#include "sources/factdownloads.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "parse/upstreamlists.h"
#include "sources/files.h"
#include "sources/forge/services.h"
#include "sources/http.h"

#include <QJsonDocument>

namespace relscope {
namespace {

/// The releases that open a line beyond the shipped facts, oldest first.
QList<Version> linesBeyondFacts(const Facts &shipped, const SourceCache &cache, const Snapshot &snapshot)
{
    // Each line takes up to four of the 60 requests that GitHub allows in an hour without a token.
    constexpr qsizetype mostLines = 10;
    static const Pattern lineInName(uR"((\d+\.\d+)\.md\z)"_s);
    QList<Version> releases;
    for (const CachedFile &file : shipped.isEmpty() ? QList<CachedFile>() : snapshot.files) {
        const auto release = Version::parse(u"v%1.0"_s.arg(lineInName.match(file.name).captured(1)));
        if (!release || release->line() <= shipped.lines().last().line)
            continue;
        // A line that has only pre-releases has no such tag yet.
        const Pattern heading(uR"((?m)^#+ %1\s*$)"_s.arg(Pattern::escape(release->text())));
        if (const auto text = readFile(cache.pathOf(file.blob)); text && occursIn(QString::fromUtf8(*text), heading))
            releases.append(*release);
    }
    std::ranges::sort(releases);
    return releases.mid(0, mostLines);
}

Result<QByteArray> fileAtTag(const Profile &profile, const QStringList &paths, const Version &tag,
                             const Progress &progress)
{
    for (const QString &path : paths) {
        const QUrl url(u"%1/repos/%2/contents/%3?ref=%4"_s.arg(usualService(ForgeKind::GitHub).api, profile.repository,
                                                               path, tag.text()));
        const auto listing = httpGet({url, {}, {statusNotFound}}, progress);
        if (!listing)
            return listing.failure();
        if (listing->status == statusNotFound)
            continue;
        const QJsonDocument entry = QJsonDocument::fromJson(listing->body);
        if (!entry["download_url"_L1].isString())
            return Failure(Code::UnexpectedJson, withoutSecrets(url));
        const auto file = httpGet({QUrl(entry["download_url"_L1].toString())}, progress);
        if (!file)
            return file.failure();
        if (entry["size"_L1].toInteger() > file->body.size())
            return Failure(Code::CauseAt, path, Message(Code::DownloadCutOff));
        return file->body;
    }
    return Failure(Code::ListNotInRepository, tag.text(), paths);
}

Result<QString> storeList(const Profile &profile, FactType type, const QStringList &paths, const Version &release,
                          const SourceCache &cache, const Progress &progress)
{
    const auto text = fileAtTag(profile, paths, release, progress);
    if (!text)
        return text.failure();
    const auto list = readUpstreamList(type, release, *text, profile.facts());
    return list ? cache.store(writeFactList(*list)) : Failure(Code::ListDamaged, paths.first().section(u'/', -1));
}

bool isRateLimit(const Message &failure)
{
    return failure.code() == Code::RateLimit || failure.code() == Code::RateLimitUntil
        || std::ranges::any_of(failure.arguments(), [](const Message::Argument &argument) {
               const auto *causes = std::get_if<std::vector<Message>>(&argument);
               return causes && std::ranges::any_of(*causes, isRateLimit);
           });
}

} // namespace

void addFactLists(const Profile &profile, const SourceCache &cache, const Snapshot &before, Snapshot &after,
                  const Progress &progress)
{
    if (!profile.remote)
        return;
    bool mayAsk = true;
    for (const Version &release : linesBeyondFacts(profile.facts(), cache, after)) {
        for (const auto &[type, paths] : profile.remote->lists.asKeyValueRange()) {
            const QString name = factListName(type, release);
            if (const auto kept = std::ranges::find(before.files, name, &CachedFile::name);
                kept != before.files.end() && cache.has(kept->blob)) {
                after.files.append(*kept);
            } else if (!mayAsk) {
                continue;
            } else if (const auto blob = storeList(profile, type, paths, release, cache, progress)) {
                after.files.append({name, *blob});
            } else {
                after.warnings.append(Message(Code::FactsNotFetched, release.line().text(), blob.error()));
                mayAsk = !isRateLimit(blob.error());
            }
        }
    }
}

} // namespace relscope
