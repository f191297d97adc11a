#include "present/sourcephrases.h"

#include "present/messages.h"
#include "present/tr.h"

namespace relscope {

QList<FileChoice> fileChoicesOf(const Changelog &changelog)
{
    QList<FileChoice> files = changelog.choices;
    for (const SourceFile &file : files.isEmpty() ? changelog.files : QList<SourceFile>())
        files.append({file.name, file.role});
    return files;
}

QString fileFateText(const FileChoice &file)
{
    if (!file.passedOver.isEmpty())
        return Tr::tr("Passed over: %1").arg(textOf(file.passedOver));
    if (file.role == FileRole::Guide)
        return Tr::tr("Upgrade guide");
    return file.role == FileRole::Supplement ? Tr::tr("Notes that the other files lack") : Tr::tr("Release notes");
}

QString filesSummary(const Changelog &changelog)
{
    const auto guides = std::ranges::count(changelog.files, FileRole::Guide, &SourceFile::role);
    const auto passedOver =
        std::ranges::count_if(changelog.choices, [](const FileChoice &file) { return !file.passedOver.isEmpty(); });
    QStringList parts;
    if (guides < changelog.files.size())
        parts.append(Tr::tr("%Ln file(s) of notes", nullptr, int(changelog.files.size() - guides)));
    if (guides > 0)
        parts.append(Tr::tr("%Ln upgrade guide(s)", nullptr, int(guides)));
    if (passedOver > 0)
        parts.append(Tr::tr("%Ln passed over", nullptr, int(passedOver)));
    return parts.join(u" · "_s);
}

QString lineageText(const Comparison &comparison)
{
    return (comparison.lineage == Lineage::Branching ? Tr::tr("Branching, since %1") : Tr::tr("Linear, since %1"))
        .arg(textOf(comparison.lineageReason));
}

} // namespace relscope
