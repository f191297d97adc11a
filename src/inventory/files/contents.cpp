#include "inventory/files/contents.h"

#include "inventory/collect/texts.h"
#include "inventory/files/filewalk.h"
#include "sources/files.h"

#include <KTar>
#include <QBuffer>
#include <QStringDecoder>

namespace relscope {
namespace {

bool isTar(QByteArrayView bytes)
{
    constexpr qsizetype magicAt = 257;
    return bytes.mid(magicAt).startsWith("ustar") && bytes.first(magicAt).contains('\0');
}

QByteArray asUtf8Lines(const QByteArray &bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    QByteArray text = encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
    if (!text.contains('\n') && text.contains('\r'))
        text.replace('\r', '\n');
    return text;
}

class Unpacker
{
public:
    explicit Unpacker(Inventory &inventory)
        : m_inventory(inventory)
    {
    }

    std::optional<SkipReason> read(const QByteArray &bytes, Origin origin, int depth)
    {
        constexpr int mostWrappings = 8;
        if (!isReadableStart(QByteArrayView(bytes).left(sniffedBytes)))
            return SkipReason::Binary;
        if (!isGzip(bytes) && !isTar(bytes)) {
            collectText(asUtf8Lines(bytes), origin, m_inventory);
            return std::nullopt;
        }
        if (depth >= mostWrappings)
            return SkipReason::TooLarge;
        origin.editable.clear();
        if (isTar(bytes))
            return readArchive(bytes, origin, depth + 1);
        const auto unpacked = unpackGzip(bytes, m_bytesLeft);
        if (!unpacked)
            return unpacked.error().code() == Code::FileTooLarge ? SkipReason::TooLarge : SkipReason::Damaged;
        m_bytesLeft -= unpacked->size();
        return read(*unpacked, origin, depth + 1);
    }

private:
    std::optional<SkipReason> readArchive(QByteArray bytes, const Origin &origin, int depth)
    {
        QBuffer buffer(&bytes);
        KTar archive(&buffer);
        if (!archive.open(QIODevice::ReadOnly) || archive.directory()->entries().isEmpty())
            return SkipReason::Damaged;
        QList<std::pair<const KArchiveEntry *, Origin>> pending{{archive.directory(), origin}};
        while (!pending.isEmpty()) {
            auto [entry, member] = pending.takeLast();
            if (const auto *folder = dynamic_cast<const KArchiveDirectory *>(entry))
                pending += membersOf(*folder, member);
            else if (const auto reason = readMember(*entry, member, bytes, depth))
                m_inventory.skipped.append({member.path, *reason});
        }
        return std::nullopt;
    }

    /// Last first.
    static QList<std::pair<const KArchiveEntry *, Origin>> membersOf(const KArchiveDirectory &folder,
                                                                     const Origin &origin)
    {
        QStringList names = folder.entries();
        const QString chart = names.contains("Chart.yaml"_L1) ? folder.name() : origin.chart;
        std::ranges::sort(names, std::greater());
        QList<std::pair<const KArchiveEntry *, Origin>> members;
        for (const QString &name : std::as_const(names))
            members.append(
                {folder.entry(name),
                 {origin.path + u'/' + name, {}, origin.place + u'/' + name, origin.portable + u'/' + name, chart}});
        return members;
    }

    std::optional<SkipReason> readMember(const KArchiveEntry &entry, const Origin &member, const QByteArray &archive,
                                         int depth)
    {
        const auto *file = dynamic_cast<const KArchiveFile *>(&entry);
        if (!file || !entry.symLinkTarget().isEmpty())
            return SkipReason::NoRegularFile;
        if (isDocumentation(entry.name()))
            return SkipReason::Documentation;
        if (file->position() < 0 || file->size() < 0 || file->size() > archive.size() - file->position())
            return SkipReason::Damaged;
        return read(archive.sliced(file->position(), file->size()), member, depth);
    }

    Inventory &m_inventory;
    /// For all that one file unpacks to.
    qint64 m_bytesLeft = maxInventoryInput;
};

} // namespace

bool isReadableStart(QByteArrayView head)
{
    return !head.contains('\0') || isGzip(head) || isTar(head) || QStringConverter::encodingForData(head);
}

std::optional<SkipReason> collectContents(const QByteArray &bytes, const Origin &origin, Inventory &inventory)
{
    return Unpacker(inventory).read(bytes, origin, 0);
}

} // namespace relscope
