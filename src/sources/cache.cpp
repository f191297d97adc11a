#include "sources/cache.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "sources/files.h"
#include "sources/forge/place.h"
#include "sources/http.h"
#include "sources/storedmessages.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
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

QString folderFor(const QString &key)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/relscope/sources/"_s
        + blobIdOf(key.toUtf8());
}

QJsonObject manifestIn(const QString &folder)
{
    const auto bytes = readFile(folder + u"/manifest.json"_s);
    return bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
}

/// In the order of their enums.
constexpr std::array roleNames{"notes"_L1, "candidate"_L1, "supplement"_L1, "guide"_L1};
constexpr std::array forgeNames{"github"_L1, "gitlab"_L1, "gitea"_L1};

/// The first for a name that is not there.
template <typename Enum, typename Names>
Enum enumNamed(const Names &names, const QJsonValue &name)
{
    return Enum(size_t(std::ranges::find(names, name.toString()) - names.begin()) % names.size());
}

} // namespace

QString safeFileName(const QString &name)
{
    static const Pattern unsafe(uR"(\A.*[/\\]|[^\w.+@ -])"_s, Pattern::DotAll);
    constexpr qsizetype longest = 150;
    const QString safe = unsafe.removeFrom(name).right(longest);
    return safe.isEmpty() || safe.startsWith(u'.') ? u"CHANGELOG"_s + safe : safe;
}

CachedFile Snapshot::fileFrom(const QString &url) const
{
    const auto found = std::ranges::find(files, url, &CachedFile::url);
    return found == files.end() ? CachedFile() : *found;
}

SourceCache::SourceCache(const QString &location, const QString &package)
    : m_location(location)
    , m_server(forgePlaceOf(location).value_or(ForgePlace()).service.web)
{
    const QString key = package.isEmpty() ? location : location + u'\n' + package;
    m_folder = folderFor(key);
    // The first server to be asked for a name keeps the plain folder. A manifest without a server serves any.
    if (manifestIn(m_folder).value("server"_L1).toString(m_server) != m_server
        || QFileInfo::exists(folderFor(key + u'\n' + m_server)))
        m_folder = folderFor(key + u'\n' + m_server);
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
    const QJsonObject manifest = manifestIn(m_folder);
    Snapshot snapshot{
        .fetched = QDateTime::fromString(manifest["fetched"_L1].toString(), Qt::ISODate),
        .repository = {manifest["repository"_L1].toString(), enumNamed<ForgeKind>(forgeNames, manifest["forge"_L1])},
        .packages = manifest["packages"_L1].toVariant().toStringList(),
        .package = manifest["package"_L1].toString(),
        .warnings = messagesFromJson(manifest["warnings"_L1].toArray())};
    for (const auto &value : manifest["choices"_L1].toArray()) {
        const QJsonObject choice = value.toObject();
        snapshot.choices.append({choice["path"_L1].toString(), enumNamed<FileRole>(roleNames, choice["role"_L1]),
                                 messagesFromJson(choice["passed_over"_L1].toArray()).value(0)});
    }
    for (const auto &value : manifest["files"_L1].toArray()) {
        const QJsonObject file = value.toObject();
        snapshot.files.append({safeFileName(file["name"_L1].toString()), file["blob"_L1].toString(),
                               file["url"_L1].toString(), file["etag"_L1].toString(), file["path"_L1].toString(),
                               enumNamed<FileRole>(roleNames, file["role"_L1]), file["branch"_L1].toString()});
        if (!QFileInfo::exists(pathOf(snapshot.files.last().blob)))
            return std::nullopt;
    }
    return manifest["format"_L1].toInt() == cacheFormat && (!snapshot.files.isEmpty() || !snapshot.packages.isEmpty())
        ? std::optional(snapshot)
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
        files.append(QJsonObject{{u"name"_s, file.name},
                                 {u"blob"_s, file.blob},
                                 {u"url"_s, file.url},
                                 {u"etag"_s, file.etag},
                                 {u"path"_s, file.path},
                                 {u"role"_s, roleNames.at(size_t(file.role))},
                                 {u"branch"_s, file.branch}});
    QJsonArray choices;
    for (const FileChoice &choice : snapshot.choices)
        choices.append(
            QJsonObject{{u"path"_s, choice.path},
                        {u"role"_s, roleNames.at(size_t(choice.role))},
                        {u"passed_over"_s,
                         messagesToJson(choice.passedOver.isEmpty() ? Messages() : Messages{choice.passedOver})}});
    const QJsonObject manifest{{u"format"_s, cacheFormat},
                               {u"location"_s, withoutSecrets(QUrl(m_location))},
                               {u"fetched"_s, snapshot.fetched.toString(Qt::ISODate)},
                               {u"repository"_s, snapshot.repository.address},
                               {u"forge"_s, forgeNames.at(size_t(snapshot.repository.forge))},
                               {u"server"_s, m_server},
                               {u"choices"_s, choices},
                               {u"packages"_s, QJsonArray::fromStringList(snapshot.packages)},
                               {u"package"_s, snapshot.package},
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
