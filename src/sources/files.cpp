#include "sources/files.h"

#include "base/literals.h"
#include "base/text.h"

#include <KCompressionDevice>

#include <QBuffer>
#include <QDir>
#include <QSaveFile>
#include <QtEndian>

#include <filesystem>

namespace relscope {
namespace {

bool hasTextEnding(const QString &name)
{
    static const QRegularExpression pattern =
        caseless(uR"((?:\A[^.]+|\d|\.(?:md|markdown|txt|rst|json))(?:\.gz)?\z)"_s);
    return pattern.match(name).hasMatch();
}

QString naturalKey(const QString &name)
{
    static const QRegularExpression part(uR"(\d+|\D+)"_s);
    QString key;
    for (const auto &match : part.globalMatch(name))
        key += match.capturedView().front().isDigit() ? match.captured().rightJustified(12, u'0') : match.captured();
    return key;
}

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

bool isNamedLikeChangelog(const QString &name)
{
    static const QRegularExpression pattern = caseless(
        uR"(change[-_]?logs?|\A(?:changes|history|news|releases?)(?:\z|\.)|release[-_ ]?notes|releases\.json\z)"_s);
    return pattern.match(name).hasMatch();
}

QStringList changelogNamesAmong(QStringList names, bool byNameOnly)
{
    static const QRegularExpression versioned(uR"(\d\.\d)"_s);
    names.removeIf([](const QString &name) { return !hasTextEnding(name) || name.endsWith(".relscope.json"_L1); });
    byNameOnly = byNameOnly || std::ranges::any_of(names, isNamedLikeChangelog);
    names.removeIf([&](const QString &name) {
        return byNameOnly ? !isNamedLikeChangelog(name) : !versioned.match(name).hasMatch();
    });
    std::ranges::sort(names, {}, naturalKey);
    return names;
}

QStringList changelogFilesIn(const QString &folder)
{
    // A checkout keeps its changelogs in a folder, and at most a pointer to them at its top.
    const QDir directory(folder);
    QStringList paths;
    for (const QString &child : directory.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (isNamedLikeChangelog(child))
            paths += changelogFilesIn(directory.filePath(child));
    }
    const bool hasSubfolder = !paths.isEmpty();
    for (const QString &name : changelogNamesAmong(directory.entryList(QDir::Files | QDir::System), hasSubfolder)) {
        if (!hasSubfolder || !QFileInfo(directory, name).isSymLink())
            paths.append(directory.filePath(name));
    }
    return paths;
}

QStringList packageFoldersIn(const QString &folder)
{
    QStringList found;
    for (const QString &parent : {u"packages"_s, u"crates"_s, u"libs"_s, u"modules"_s, u"apps"_s, u"charts"_s}) {
        const QDir directory(folder + u'/' + parent);
        for (const QString &child : directory.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (!changelogNamesAmong(QDir(directory.filePath(child)).entryList(QDir::Files), true).isEmpty())
                found.append(parent + u'/' + child);
        }
    }
    return found;
}

QString gitRemoteOf(const QString &path)
{
    static const QRegularExpression origin(
        uR"(\[remote .origin.\][^\[]*?url *= *(?:\w+://)?(?:[^@/\s]+@)?([\w-]+(?:\.[\w-]+)+)[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?\s)"_s);
    for (QString folder = QFileInfo(path).absoluteFilePath(); !folder.isEmpty(); folder = folder.section(u'/', 0, -2)) {
        if (const auto config = readFile(folder + u"/.git/config"_s)) {
            const auto match = origin.match(QString::fromUtf8(*config));
            return match.hasMatch() ? u"https://%1/%2"_s.arg(match.captured(1), match.captured(2)) : QString();
        }
    }
    return {};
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
