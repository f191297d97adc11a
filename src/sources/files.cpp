#include "sources/files.h"

#include "base/literals.h"

#include <KCompressionDevice>

#include <QBuffer>
#include <QDir>
#include <QSaveFile>
#include <QtEndian>

#include <filesystem>

namespace relscope {
namespace {

Failure tooLarge(qint64 limit)
{
    return Failure(Code::FileTooLarge, limit / mebibyte);
}

} // namespace

bool isGzip(QByteArrayView bytes)
{
    return bytes.startsWith("\x1F\x8B");
}

Result<QByteArray> unpackGzip(QByteArray packed, qint64 limit)
{
    QBuffer buffer(&packed);
    KCompressionDevice device(&buffer, false, KCompressionDevice::GZip);
    device.open(QIODevice::ReadOnly);
    auto bytes = readBounded(device, limit);
    // gzip ends with the unpacked size, which shows a file that was cut off.
    if (bytes
        && (packed.size() < 18 || qFromLittleEndian<quint32>(packed.last(4).constData()) > quint32(bytes->size())))
        return Failure(Code::DamagedGzip);
    return bytes;
}

Result<QByteArray> readBounded(QIODevice &device, qint64 limit)
{
    constexpr qint64 smallestStep = 4096;
    QByteArray bytes;
    // The room to spare saves a parser that reads ahead a copy.
    const qint64 step = std::clamp(device.bytesAvailable() + smallestStep, smallestStep, limit + 1);
    bytes.reserve(step);
    while (bytes.size() <= limit) {
        const qsizetype filled = bytes.size();
        const qint64 wanted = std::max(step, std::min<qint64>(filled, mebibyte));
        bytes.resize(filled + wanted);
        const qint64 count = device.read(bytes.data() + filled, wanted);
        if (count < 0)
            return Failure(Code::Verbatim, device.errorString());
        bytes.resize(filled + count);
        if (bytes.size() <= limit && (count == 0 || (!device.isSequential() && count < wanted && device.atEnd())))
            return bytes;
    }
    return tooLarge(limit);
}

Failure sourceTooLarge(const QString &location)
{
    return Failure(Code::SourceTooLarge, location, maxSourceSize / mebibyte);
}

qint64 expectedSize(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return 0;
    const QByteArray trailer = file.read(2) == "\x1F\x8B" && file.seek(file.size() - 4) ? file.read(4) : QByteArray();
    return trailer.size() == 4 ? qFromLittleEndian<quint32>(trailer.constData()) : file.size();
}

Result<QByteArray> readFile(const QString &path)
{
    QFile file(path);
    if (!(path == "-"_L1 ? file.open(stdin, QIODevice::ReadOnly)
                         : file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))) {
        return Failure{file.exists() ? Message(Code::FileUnreadable, file.errorString()) : Message(Code::NoSuchFile)};
    }
    if (!file.isSequential() && file.size() > maxFileSize)
        return tooLarge(maxFileSize);
    auto bytes = readBounded(file);
    return bytes && isGzip(*bytes) ? unpackGzip(*bytes) : bytes;
}

QString realPath(const QString &path)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (const QString canonical = info.canonicalFilePath(); !canonical.isEmpty() || info.isRoot())
        return canonical;
    return QDir(realPath(info.path())).filePath(info.fileName());
}

bool liesWithin(const QString &path, const QString &root)
{
    return path == root || path.startsWith(root.endsWith(u'/') ? root : root + u'/');
}

bool isStream(const QString &path)
{
    const QFileInfo info(path);
    return path == "-"_L1 || path == "/dev/stdin"_L1 || path.startsWith("/dev/fd/"_L1)
        || (info.exists() && !info.isFile() && !info.isDir());
}

bool isSameFile(const QString &output, const QString &input)
{
    std::error_code unknown;
    const QFileInfo target(output);
    const QFileInfo read(input == "-"_L1 ? u"/dev/stdin"_s : input);
    return target.isFile()
        && std::filesystem::equivalent(target.filesystemFilePath(), read.filesystemFilePath(), unknown);
}

bool writeAll(QIODevice &device, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = device.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

Status writeFile(const QString &path, const QByteArray &bytes)
{
    const auto write = [&](auto &&file, auto finish) -> Status {
        if (file.open(QIODevice::WriteOnly) && writeAll(file, bytes) && finish(file))
            return std::monostate();
        return Failure(Code::CannotWrite, QDir::toNativeSeparators(path), file.errorString());
    };
    // A device or a pipe cannot be replaced, only written to.
    const QFileInfo target(path);
    if (target.exists() && !target.isFile())
        return write(QFile(path), [](QFile &file) { return file.flush(); });
    return write(QSaveFile(path), [](QSaveFile &file) { return file.commit(); });
}

} // namespace relscope
