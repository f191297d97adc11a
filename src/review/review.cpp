#include "review/review.h"

#include "base/literals.h"
#include "sources/files.h"

#include <QFileInfo>

namespace relscope {
namespace {

Mark joinedMark(Mark ours, const Mark &theirs)
{
    if (ours.owner.isEmpty())
        ours.owner = theirs.owner;
    const Opinion other{theirs.state, ours.comment.contains(theirs.comment) ? QString() : theirs.comment,
                        ours.owner == theirs.owner ? QString() : theirs.owner};
    if (other.state != ours.state || !other.comment.isEmpty() || !other.owner.isEmpty())
        appendUnique(ours.dissent, other);
    for (const Opinion &opinion : theirs.dissent)
        appendUnique(ours.dissent, opinion);
    return ours;
}

template <typename Whole, typename Field>
void takeIfUntouched(Whole &ours, const Whole &base, const Whole &theirs, Field Whole::*field)
{
    if (ours.*field == base.*field)
        ours.*field = theirs.*field;
}

/// Gives each of two copies what only the other changed, so that only true conflicts are left.
void shareChanges(Mark &ours, const Mark &base, Mark &theirs)
{
    const auto share = [&](auto field) {
        takeIfUntouched(ours, base, theirs, field);
        takeIfUntouched(theirs, base, ours, field);
    };
    share(&Mark::owner);
    if (!base.isTask())
        return;
    share(&Mark::text);
    share(&Mark::identity);
    share(&Mark::state);
    share(&Mark::comment);
}

Marks mergeMarks(const Marks &base, const Marks &ours, const Marks &theirs)
{
    Marks merged = ours;
    Marks known = base;
    known.insert(theirs);
    for (auto entry = known.cbegin(); entry != known.cend(); ++entry) {
        const QString &key = entry.key();
        const Mark before = base.value(key);
        Mark mine = ours.value(key);
        Mark other = theirs.value(key);
        if (other.decidesAs(before) || (other.isBlank() && !mine.decidesAs(before)))
            continue;
        if (!mine.isBlank() && !other.isBlank() && !mine.decidesAs(before)
            && (before.isTask() || mine.isOfSameThing(other)))
            shareChanges(mine, before, other);
        if (other.isBlank()) {
            merged.remove(key);
        } else if (mine.isBlank() || mine.decidesAs(before)) {
            merged.insert(key, other);
        } else if (mine.isOfSameThing(other)) {
            merged.insert(key, joinedMark(mine, other));
        } else {
            // One key for two things: each keeps its own mark.
            merged.insert(key, mine);
            Mark apart = other;
            apart.key = unusedKey(merged, unusedKey(theirs, key));
            merged.insert(apart.key, apart);
        }
    }
    return merged;
}

/// A lone project stays the same one when its source is pointed elsewhere.
const ProjectReview *counterpartOf(const ProjectReview &project, const Review &own, const Review &other)
{
    if (own.projects.size() == 1 && other.projects.size() == 1)
        return &other.projects.first();
    const auto found = std::ranges::find_if(other.projects, [&](const ProjectReview &each) {
        return each.source.package == project.source.package
            && (each.source.place() == project.source.place()
                || (!each.about.isEmpty() && each.about == project.about));
    });
    return found == other.projects.end() ? nullptr : &*found;
}

QString *fileOf(Mark &mark)
{
    if (auto *use = std::get_if<UseIdentity>(&mark.identity))
        return &use->file;
    auto *numbered = std::get_if<NumberedUse>(&mark.identity);
    return numbered ? &numbered->file : nullptr;
}

void moveMarkedFiles(Review &review, const QString &from, const QString &to)
{
    for (ProjectReview &project : review.projects) {
        for (Mark &mark : project.marks) {
            if (QString *file = fileOf(mark); file && (*file == from || file->startsWith(from + u'/')))
                file->replace(0, from.size(), to);
        }
    }
}

} // namespace

bool Review::hasWork() const
{
    return !exclude.isEmpty() || !setup.isEmpty() || details != ReviewDetails()
        || std::ranges::any_of(projects, [](const ProjectReview &project) {
               return !project.marks.isEmpty() || !project.filter.isEmpty();
           });
}

Review mergeReviews(const Review &base, const Review &ours, const Review &theirs)
{
    Review merged = ours;
    takeIfUntouched(merged, base, theirs, &Review::affecting);
    takeIfUntouched(merged, base, theirs, &Review::exclude);
    takeIfUntouched(merged, base, theirs, &Review::context);
    takeIfUntouched(merged, base, theirs, &Review::setup);
    takeIfUntouched(merged, base, theirs, &Review::extras);
    for (const auto field : {&ReviewDetails::title, &ReviewDetails::cluster, &ReviewDetails::reviewer})
        takeIfUntouched(merged.details, base.details, theirs.details, field);
    for (ProjectReview &project : merged.projects) {
        const ProjectReview *other = counterpartOf(project, ours, theirs);
        if (!other)
            continue;
        const ProjectReview *known = counterpartOf(project, ours, base);
        const ProjectReview before = known ? *known : ProjectReview();
        takeIfUntouched(project, before, *other, &ProjectReview::filter);
        takeIfUntouched(project, before, *other, &ProjectReview::extras);
        takeIfUntouched(project, before, *other, &ProjectReview::seen);
        takeIfUntouched(project.source, before.source, other->source, &Source::files);
        project.marks = mergeMarks(before.marks, project.marks, other->marks);
        for (const QString &addition : other->source.additions) {
            if (!before.source.additions.contains(addition))
                appendUnique(project.source.additions, addition);
        }
    }
    for (const ProjectReview &project : theirs.projects) {
        if (!counterpartOf(project, theirs, ours))
            merged.projects.append(project);
    }
    return merged;
}

void keepChangedMarks(Review &before, Review &after)
{
    for (qsizetype position = 0; before.projects.size() == after.projects.size() && position < before.projects.size();
         ++position) {
        const Marks old = std::exchange(before.projects[position].marks, {});
        const Marks now = std::exchange(after.projects[position].marks, {});
        auto one = old.begin();
        auto other = now.begin();
        while (one != old.end() || other != now.end()) {
            const int order = one == old.end() ? 1 : other == now.end() ? -1 : one.key().compare(other.key());
            const bool differs = order != 0 || *one != *other;
            if (differs && order <= 0)
                before.projects[position].marks.insert(one.key(), *one);
            if (differs && order >= 0)
                after.projects[position].marks.insert(other.key(), *other);
            std::advance(one, order <= 0 ? 1 : 0);
            std::advance(other, order >= 0 ? 1 : 0);
        }
    }
}

Review withFilesAt(Review review, const QStringList &paths)
{
    for (const QString &old : std::exchange(review.affecting, paths)) {
        QStringList namesakes;
        for (const QString &path : paths) {
            if (QFileInfo(realPath(path)).fileName() == QFileInfo(realPath(old)).fileName())
                namesakes.append(realPath(path));
        }
        if (!QFileInfo::exists(old) && namesakes.size() == 1)
            moveMarkedFiles(review, realPath(old), namesakes.first());
    }
    return review;
}

} // namespace relscope
