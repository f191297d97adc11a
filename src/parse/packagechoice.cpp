#include "parse/packagechoice.h"

#include "base/pattern.h"

namespace relscope {
namespace {

/// "charts/widget" is tagged "widget-1.0.0", "widget-helm-chart-1.0.0" or "helm-chart-1.0.0".
bool isTagOfFolder(const QString &prefix, const QString &folder)
{
    static const Pattern chart(uR"((?:\A|-)(?:helm-chart|chart|helm)\z)"_s);
    const QString name = folder.section(u'/', -1);
    const QString bare = folder.contains("chart"_L1) ? chart.removeFrom(prefix) : prefix;
    return !prefix.isEmpty() && (prefix == folder || bare == name || bare.isEmpty());
}

/// A release of several packages lists each note below the names of those that it changes.
void dropNotesOfOthers(ReleaseDraft &draft, const QStringList &packages, const QString &wanted)
{
    draft.notes.removeIf([&](const Note &note) {
        const QStringList named = note.context().section(u" › "_s, 0, 0).split(", "_L1);
        return !named.contains(wanted) && packages.contains(named.first());
    });
}

/// Gives the release the version of the wanted package.
bool isWanted(ReleaseDraft &draft, const QString &package, const QStringList &packages)
{
    if (package.isEmpty() || !draft.release.version.isNumbered())
        return true;
    for (const Version &version : QList{draft.release.version} + draft.others) {
        if (version.package() == package) {
            draft.release.version = version;
            dropNotesOfOthers(draft, packages, package);
            return true;
        }
    }
    return false;
}

} // namespace

QStringList keepPackage(ParsedFile &file, const WantedPackage &package)
{
    QStringList packages;
    for (const ReleaseDraft &draft : std::as_const(file.releases)) {
        for (const Version &version : QList{draft.release.version} + draft.others) {
            if (!version.package().isEmpty())
                packages.append(version.package());
        }
    }
    packages.removeDuplicates();
    const bool hasRoot = std::ranges::any_of(std::as_const(file.releases), [](const ReleaseDraft &draft) {
        return draft.release.version.isNumbered() && draft.release.version.package().isEmpty();
    });
    QList<ReleaseDraft> kept;
    for (ReleaseDraft &draft : file.releases) {
        if (package.name.isEmpty() && draft.others.size() == 1 && draft.others.first().package().isEmpty())
            kept.emplace_back(draft).release.version = draft.others.first();
        const QString prefix = draft.release.version.package();
        if (file.fromTags && package.isFolder) {
            draft.release.version = draft.release.version.inPackage({});
            if (isTagOfFolder(prefix, package.name) || (prefix.isEmpty() && file.rootProduct == package.name))
                kept.append(std::move(draft));
        } else if (file.fromTags && hasRoot && package.name.isEmpty()
                       ? prefix.isEmpty()
                       : isWanted(draft, package.isFolder ? QString() : package.name, packages)) {
            kept.append(std::move(draft));
        }
    }
    file.releases = std::move(kept);
    return packages;
}

} // namespace relscope
