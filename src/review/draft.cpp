#include "review/draft.h"

#include "base/logging.h"
#include "sources/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace relscope {
namespace {

constexpr auto baseKey = "draft_base"_L1;
constexpr qsizetype stemLength = 20;

QDir draftFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/relscope/drafts"_s};
}

QString stemFor(const QString &subject)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(subject.toUtf8(), QCryptographicHash::Sha256).toHex().left(stemLength));
}

/// Null while another window holds it. Where no lock can be made at all, writing fails too, with the better message.
std::unique_ptr<QLockFile> lockOn(const QString &path)
{
    auto lock = std::make_unique<QLockFile>(path + u".owner"_s);
    // Age alone frees only a lock without an owner: a living one also holds the system's lock on the file.
    lock->setStaleLockTime(std::chrono::seconds(1));
    return lock->tryLock(0) || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
}

} // namespace

Draft::Draft(const Source &source, const QString &reviewPath)
    : m_source(source)
    , m_reviewPath(reviewPath)
{
    if (!reviewPath.isEmpty())
        m_stem = stemFor(realPath(reviewPath));
    else if (!isStream(source.location))
        m_stem = stemFor(source.place() + source.package);
}

/// Format 1 named a draft after its source as that was typed, so only its content shows that "DIR/" is "DIR".
bool Draft::isOurs(const QString &path) const
{
    const QString name = QFileInfo(path).fileName();
    if (name.startsWith(m_stem)
        || name.startsWith(stemFor(m_reviewPath.isEmpty() ? m_source.location + m_source.package : m_reviewPath)))
        return true;
    if (!m_reviewPath.isEmpty() || name.size() != stemLength + reviewEnding.size())
        return false;
    const auto stored = ReviewFile(path).read();
    return stored && stored->extras.value(baseKey).toString().isEmpty()
        && stored->projects.first().source.place() == m_source.place()
        && stored->projects.first().source.package == m_source.package;
}

Draft::Content Draft::contentOf(Review stored) const
{
    const auto base = parseReview(stored.extras.take(baseKey).toString().toUtf8(), QFileInfo(m_reviewPath).path());
    return {stored, base ? *base : Review()};
}

Draft::Found Draft::resume()
{
    Found found;
    if (m_stem.isEmpty())
        return found;
    QList<std::pair<ReviewFile, Content>> left;
    std::vector<std::unique_ptr<QLockFile>> locks;
    for (const QFileInfo &info : draftFolder().entryInfoList({u'*' + reviewEnding}, QDir::Files, QDir::Time)) {
        if (!isOurs(info.filePath()))
            continue;
        ReviewFile file(info.filePath());
        auto lock = lockOn(file.path());
        const auto stored = file.read();
        if (!lock) {
            found.openElsewhere = found.openElsewhere || (stored && stored->hasWork());
        } else if (stored) {
            left.append({file, contentOf(*stored)});
            locks.push_back(std::move(lock));
        } else {
            const QString aside = file.path() + QDateTime::currentDateTimeUtc().toString(u".yyyyMMdd-hhmmss"_s);
            found.problems << Message(Code::DraftDamaged, stored.error())
                           << Message(Code::DraftKeptAs, QFile::rename(file.path(), aside) ? aside : file.path());
        }
    }
    if (left.isEmpty())
        return found;
    // A draft that only remembers a folder must not hide one with marks.
    const auto hasWork = [](const std::pair<ReviewFile, Content> &draft) { return draft.second.review.hasWork(); };
    const qsizetype chosen = (std::ranges::find_if(std::as_const(left), hasWork) - left.cbegin()) % left.size();
    m_file = left.at(chosen).first;
    m_lock = std::move(locks[size_t(chosen)]);
    found.content = left.takeAt(chosen).second;
    found.waiting = int(std::ranges::count_if(std::as_const(left), hasWork));
    qCDebug(logReview) << "resumed the draft" << m_file.path();
    return found;
}

Status Draft::write(const Content &content)
{
    if (m_stem.isEmpty())
        return Failure(Code::NoDraftForStream);
    if (m_file.path().isEmpty() || m_file.changedOnDisk()) {
        draftFolder().mkpath(u"."_s);
        m_file = ReviewFile(
            draftFolder().filePath(m_stem + u'-' + QUuid::createUuid().toString(QUuid::Id128) + reviewEnding));
        m_lock = lockOn(m_file.path());
    }
    Review stored = content.review;
    stored.extras.insert(baseKey,
                         m_reviewPath.isEmpty()
                             ? QString()
                             : QString::fromUtf8(serializeReview(content.base, QFileInfo(m_reviewPath).path())));
    Status status = m_file.save(stored);
    // The next attempt starts afresh, with a folder and a lock that this one may have lacked.
    if (!status && !QFileInfo::exists(m_file.path()))
        m_file = {};
    return status;
}

void Draft::remove()
{
    if (!m_file.path().isEmpty() && !m_file.changedOnDisk())
        QFile::remove(m_file.path());
    m_file = {};
    m_lock.reset();
}

} // namespace relscope
