#include "review/kinship.h"

#include "review/reviewfile.h"
#include "sources/files.h"
#include "sources/remote.h"

#include <QDir>
#include <QTimeZone>

namespace relscope {
namespace {

QString repositoryOf(const ProjectReview &review)
{
    if (!review.about.isEmpty())
        return review.about;
    if (const QString named = review.source.isRemote() ? repositoryOfRemote(review.source.location) : QString();
        !named.isEmpty())
        return named;
    if (isStream(review.source.location))
        return {};
    const auto changelog =
        load({review.source.location, {}, review.source.repository, review.source.package}, {}, Network::Never);
    return changelog ? changelog->repository : QString();
}

bool isSamePackage(const QString &a, const QString &b)
{
    return a.section(u'/', -1) == b.section(u'/', -1);
}

} // namespace

Kinship kinshipOf(const ProjectReview &review, const Source &source, const Changelog &changelog)
{
    if (!review.source.package.isEmpty() && !source.package.isEmpty()
        && !isSamePackage(review.source.package, source.package))
        return Kinship::Other;
    if (review.source.place() == source.place() && !isStream(source.location))
        return Kinship::Same;
    const QString own = repositoryOf(review).toLower();
    const QString open = changelog.repository.toLower();
    if (own.isEmpty() || open.isEmpty())
        return Kinship::Unsure;
    if (own.section(u'/', -2) == open.section(u'/', -2)
        || (!changelog.profile.isEmpty() && profileOfRepository(own).name == changelog.profile))
        return Kinship::Same;
    // A fork or a new owner keeps the name, but so do many unrelated "charts".
    return own.section(u'/', -1) == open.section(u'/', -1) ? Kinship::Unsure : Kinship::Other;
}

QStringList savedReviewsOf(const Source &source, const QStringList &known)
{
    if (isStream(source.location))
        return {};
    QStringList folders{QDir::currentPath()};
    if (!source.isSample() && !source.isRemote())
        folders << source.location << QFileInfo(source.location).path();
    QStringList paths = known;
    for (const QString &folder : std::as_const(folders)) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({u"*"_s + reviewEnding}, QDir::Files))
            paths.append(file.filePath());
    }
    std::ranges::transform(paths, paths.begin(), realPath);
    paths.removeDuplicates();
    paths.removeIf([&](const QString &path) {
        const auto review = ReviewFile(path).read();
        return !review || review->projects.first().source.place() != source.place()
            || !isSamePackage(review->projects.first().source.package, source.package);
    });
    std::ranges::stable_sort(paths, std::greater<>(),
                             [](const QString &path) { return QFileInfo(path).lastModified(QTimeZone::UTC); });
    return paths;
}

} // namespace relscope
