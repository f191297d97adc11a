#include "parse/decode.h"

#include "base/literals.h"

#include <QStringDecoder>

namespace relscope {
namespace {

constexpr qsizetype sniffLength = 4096;
/// Each may be a note, which takes a kilobyte however short it is.
constexpr qsizetype maxLines = 2000000;

/// UTF-16 without a byte order mark shows as a zero in nearly every other byte.
std::optional<QStringConverter::Encoding> unmarkedUtf16(QByteArrayView head)
{
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < head.size(); ++i)
        zeros.at(i % 2) += head[i] == 0 ? 1 : 0;
    const qsizetype most = head.size() / 4;
    if (zeros[1] > most && zeros[0] <= most / 16)
        return QStringConverter::Utf16LE;
    if (zeros[0] > most && zeros[1] <= most / 16)
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

bool looksBinary(QByteArrayView bytes)
{
    const QByteArrayView head = bytes.left(sniffLength);
    const auto controls = std::ranges::count_if(head, [](char c) { return uchar(c) < 9 || (c > 13 && c < 27); });
    return head.contains('\0') || controls * 20 > head.size();
}

QByteArray fromLegacyEncoding(const QByteArray &bytes)
{
    // A few damaged bytes in UTF-8 must not turn all its other accents into Windows-1252 debris.
    const QString asUtf8 = QString::fromUtf8(bytes);
    const qsizetype damaged = asUtf8.count(QChar::ReplacementCharacter);
    if (std::ranges::count_if(asUtf8, [](QChar c) { return c.unicode() > 127; }) > 2 * damaged)
        return asUtf8.toUtf8();
    QStringDecoder windows("windows-1252");
    return (windows.isValid() ? QString(windows(bytes)) : QString::fromLatin1(bytes)).toUtf8();
}

} // namespace

Result<QByteArray> decodeText(QByteArray bytes)
{
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        encoding = unmarkedUtf16(QByteArrayView(bytes).left(sniffLength));
    if (encoding)
        bytes = QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    if (looksBinary(bytes))
        return Failure(Code::BinaryFile);
    if (!bytes.isValidUtf8())
        bytes = fromLegacyEncoding(bytes);

    if (bytes.contains('\r'))
        bytes.replace("\r\n", "\n").replace('\r', '\n');
    if (bytes.contains('\xC2'))
        bytes.replace("\xC2\xA0", " ");
    if (bytes.contains('\0'))
        bytes.replace('\0', "\xEF\xBF\xBD");

    if (bytes.size() > maxLines && bytes.count('\n') > maxLines)
        return Failure(Code::TooManyLines, maxLines);

    const QByteArray start = QByteArrayView(bytes).trimmed().left(64).toByteArray().toLower();
    if (start.isEmpty())
        return Failure(Code::EmptyFile);
    if (start.startsWith("<!doctype html") || start.startsWith("<html"))
        return Failure(Code::SavedWebPage);
    if (start.startsWith("version https://git-lfs."))
        return Failure(Code::LfsPointer);
    return bytes;
}

} // namespace relscope
