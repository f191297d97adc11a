#include "sources/cache.h"

#include "base/literals.h"
#include "sources/files.h"
#include "sources/http.h"
#include "sources/storedmessages.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTimeZone>
#include <QUrl>

namespace relscope {
namespace {

constexpr int cacheFormat = 1;

QString blobIdOf(const QByteArray &content)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData("blob " + QByteArray::number(content.size()) + '\0');
    hash.addData(content);
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace

QString safeFileName(const QString &name)
{
    static const QRegularExpression unsafe(uR"(\A.*[/\\]|[^\w.+@ -])"_s,
                                           QRegularExpression::DotMatchesEverythingOption);
    constexpr qsizetype longest = 150;
    const QString safe = QString(name).remove(unsafe).right(longest);
    return safe.isEmpty() || safe.startsWith(u'.') ? u"CHANGELOG"_s + safe : safe;
}

CachedFile Snapshot::fileFrom(const QString &url) const
{
    const auto found = std::ranges::find(files, url, &CachedFile::url);
    return found == files.end() ? CachedFile() : *found;
}

SourceCache::SourceCache(const QString &location)
    : m_location(location)
    , m_folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/relscope/sources/"_s
               + blobIdOf(location.toUtf8()))
{
}

QString SourceCache::pathOf(const QString &blob) const
{
    return m_folder + u"/blobs/"_s + safeFileName(blob);
}

bool SourceCache::has(const QString &blob) const
{
    QFile file(pathOf(blob));
    return file.open(QIODevice::ReadOnly) && blobIdOf(file.readAll()) == blob;
}

Result<QString> SourceCache::store(const QByteArray &content) const
{
    const QString blob = blobIdOf(content);
    QDir().mkpath(m_folder + u"/blobs"_s);
    const Status status = writeFile(pathOf(blob), content);
    return status ? Result<QString>(blob) : status.failure();
}

std::optional<Snapshot> SourceCache::read() const
{
    const auto bytes = readFile(m_folder + u"/manifest.json"_s);
    const QJsonObject manifest = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    Snapshot snapshot{QDateTime::fromString(manifest["fetched"_L1].toString(), Qt::ISODate),
                      manifest["repository"_L1].toString(),
                      {},
                      messagesFromJson(manifest["warnings"_L1].toArray())};
    for (const auto &value : manifest["files"_L1].toArray()) {
        const QJsonObject file = value.toObject();
        snapshot.files.append({safeFileName(file["name"_L1].toString()), file["blob"_L1].toString(),
                               file["url"_L1].toString(), file["etag"_L1].toString()});
        if (!QFileInfo::exists(pathOf(snapshot.files.last().blob)))
            return std::nullopt;
    }
    return manifest["format"_L1].toInt() == cacheFormat && !snapshot.files.isEmpty() ? std::optional(snapshot)
                                                                                     : std::nullopt;
}

Status SourceCache::write(const Snapshot &snapshot) const
{
    constexpr int graceDays = 7;
    QJsonArray files;
    // The state before stays too: another Relscope may be reading it.
    QSet<QString> used;
    for (const CachedFile &file : snapshot.files + read().value_or(Snapshot()).files)
        used.insert(file.blob);
    for (const CachedFile &file : snapshot.files)
        files.append(
            QJsonObject{{u"name"_s, file.name}, {u"blob"_s, file.blob}, {u"url"_s, file.url}, {u"etag"_s, file.etag}});
    const QJsonObject manifest{{u"format"_s, cacheFormat},
                               {u"location"_s, withoutSecrets(QUrl(m_location))},
                               {u"fetched"_s, snapshot.fetched.toString(Qt::ISODate)},
                               {u"repository"_s, snapshot.repository},
                               {u"files"_s, files},
                               {u"warnings"_s, messagesToJson(snapshot.warnings)}};
    Status status = writeFile(m_folder + u"/manifest.json"_s, QJsonDocument(manifest).toJson());
    for (const QFileInfo &blob :
         status ? QDir(m_folder + u"/blobs"_s).entryInfoList(QDir::Files) : QList<QFileInfo>()) {
        if (!used.contains(blob.fileName()) && blob.lastModified(QTimeZone::UTC).daysTo(snapshot.fetched) > graceDays)
            QFile::remove(blob.filePath());
    }
    return status;
}

} // namespace relscope
