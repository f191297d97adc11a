#include "review/reviewfile.h"

#include "base/literals.h"
#include "sources/files.h"

#include <QFileInfo>
#include <QLockFile>

namespace relscope {

ReviewFile::ReviewFile(const QString &path, QByteArray known)
    : m_path(QFileInfo(path).absoluteFilePath())
    , m_known(std::move(known))
{
}

bool ReviewFile::isReview(const QString &path)
{
    return path.endsWith(reviewEnding) || holdsReview(path);
}

bool ReviewFile::holdsReview(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.peek(64).trimmed().startsWith('{')
        && file.read(maxFileSize).contains("\"relscope_review\"");
}

Result<Review> ReviewFile::read()
{
    const auto bytes = readFile(m_path);
    auto review = bytes ? parseReview(*bytes, QFileInfo(m_path).path()) : bytes.failure();
    if (!review)
        return Failure(Code::CauseAt, m_path, review.error());
    m_known = *bytes;
    return review;
}

bool ReviewFile::changedOnDisk() const
{
    if (!QFileInfo(m_path).isFile())
        return false;
    const auto bytes = readFile(m_path);
    return !bytes || *bytes != m_known;
}

Status ReviewFile::save(const Review &review)
{
    // Another Relscope must not write between the look and the replacement. Where no lock can be made, the
    // write fails too, with the better message.
    QLockFile lock(m_path + ".lock"_L1);
    // A process that is killed while it locks leaves a file without an owner, which only its age shows to be stale.
    lock.setStaleLockTime(std::chrono::seconds(1));
    if (!lock.tryLock(std::chrono::seconds(3)) && lock.error() == QLockFile::LockFailedError)
        return Failure(Code::ReviewLocked, m_path);
    if (changedOnDisk())
        return Failure(Code::ReviewChangedOnDisk, m_path);
    const QByteArray bytes = serializeReview(review, QFileInfo(m_path).path());
    Status status = writeFile(m_path, bytes);
    if (status)
        m_known = bytes;
    return status;
}

Result<Review> ReviewFile::merge(const Review &ours)
{
    const auto base = parseReview(m_known, QFileInfo(m_path).path());
    const auto theirs = read();
    if (!theirs)
        return theirs.failure();
    return mergeReviews(base ? *base : Review(), ours, *theirs);
}

} // namespace relscope
