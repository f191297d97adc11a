#include "review/reviewformat.h"

#include "base/json.h"
#include "review/markformat.h"
#include "review/migration.h"
#include "review/storedpaths.h"
#include "sources/files.h"

#include <QJsonDocument>

namespace relscope {
namespace {

constexpr int reviewFormat = 2;
constexpr auto formatKey = "relscope_review"_L1;

/// A mark has its file's real path, which is near the folder's real path.
QString folderOfMarks(const QString &folder)
{
    return folder.isEmpty() ? folder : realPath(folder);
}

QJsonObject projectToJson(const ProjectReview &project, const QString &folder)
{
    const QString real = folderOfMarks(folder);
    QJsonObject marks;
    for (const Mark &mark : project.marks)
        marks.insert(mark.key, markToJson(mark, real));
    QJsonObject object = project.extras;
    const auto insertIfAny = [&object](QLatin1StringView key, const QString &text) {
        if (!text.isEmpty())
            object.insert(key, text);
    };
    object.insert("source"_L1, storedLocation(project.source.location, folder));
    object.insert("with"_L1, storedLocations(project.source.additions, folder));
    insertIfAny("repository"_L1, project.source.repository);
    insertIfAny("package"_L1, project.source.package);
    if (!project.source.files.isEmpty()) {
        object.insert("take"_L1, QJsonArray::fromStringList(project.source.files.take));
        object.insert("skip"_L1, QJsonArray::fromStringList(project.source.files.skip));
    }
    insertIfAny("about"_L1, project.about);
    insertIfAny("addon"_L1, project.addon);
    if (project.recognised)
        object.insert("recognised"_L1, *project.recognised);
    insertIfAny("lineage"_L1, project.lineage ? lineageId(*project.lineage) : QString());
    object.insert("from"_L1, project.from);
    object.insert("to"_L1, project.to);
    object.insert("filter"_L1, project.filter);
    object.insert("marks"_L1, marks);
    if (project.seen)
        object.insert("seen"_L1, QJsonArray::fromStringList(*project.seen));
    return object;
}

Result<ProjectReview> projectFromJson(QJsonObject object, const QString &folder)
{
    if (!object.value("marks"_L1).isObject() || object.value("source"_L1).toString().isEmpty())
        return Failure(Code::ReviewIncomplete);
    const auto take = [&object](QLatin1StringView key) { return object.take(key).toString(); };
    ProjectReview project;
    project.source = {loadedLocation(take("source"_L1), folder), loadedLocations(object.take("with"_L1), folder),
                      take("repository"_L1), take("package"_L1)};
    project.source.files = {object.take("take"_L1).toVariant().toStringList(),
                            object.take("skip"_L1).toVariant().toStringList()};
    project.about = take("about"_L1);
    project.addon = take("addon"_L1);
    if (project.source.name().isEmpty())
        project.source.copyOf = project.addon;
    if (const QJsonValue recognised = object.take("recognised"_L1); recognised.isString())
        project.recognised = recognised.toString();
    project.lineage = lineageFromId(take("lineage"_L1));
    project.from = take("from"_L1);
    project.to = take("to"_L1);
    project.filter = take("filter"_L1);
    const QString real = folderOfMarks(folder);
    const QJsonObject marks = object.take("marks"_L1).toObject();
    for (auto entry = marks.begin(); entry != marks.end(); ++entry) {
        const auto mark = markFromJson(entry.key(), entry.value(), real);
        if (!mark)
            return Failure(Code::MarkDamaged, entry.key());
        project.marks.insert(mark->key, *mark);
    }
    if (const QJsonValue seen = object.take("seen"_L1); seen.isArray())
        project.seen = seen.toVariant().toStringList();
    project.extras = object;
    return project;
}

} // namespace

QByteArray serializeReview(const Review &review, const QString &folder)
{
    QJsonArray projects;
    for (const ProjectReview &project : review.projects)
        projects.append(projectToJson(project, folder));
    QJsonObject object = review.extras;
    object.insert(formatKey, reviewFormat);
    object.insert("affecting"_L1, storedLocations(review.affecting, folder));
    if (!review.exclude.isEmpty())
        object.insert("exclude"_L1, QJsonArray::fromStringList(review.exclude));
    if (!review.dismissed.isEmpty())
        object.insert("not_installed"_L1, QJsonArray::fromStringList(review.dismissed));
    for (const auto &[key, text] :
         {std::pair("context"_L1, review.context), std::pair("setup"_L1, review.setup),
          std::pair("title"_L1, review.details.title), std::pair("cluster"_L1, review.details.cluster),
          std::pair("reviewer"_L1, review.details.reviewer)}) {
        if (!text.isEmpty())
            object.insert(key, text);
    }
    object.insert("projects"_L1, projects);
    return QJsonDocument(object).toJson();
}

Result<Review> parseReview(const QByteArray &bytes, const QString &folder)
{
    const auto document = parseJsonDocument(bytes, Code::ReviewDamagedAt);
    if (!document)
        return bytes.contains("\n<<<<<<< ") ? Failure(Code::ReviewHasConflicts) : document.failure();
    QJsonObject object = document->object();
    const int format = object.take(formatKey).toInt();
    if (format > reviewFormat)
        return Failure(Code::ReviewTooNew, format, reviewFormat);
    if (format < 1)
        return Failure(Code::NotAReview);
    if (format == 1)
        object = secondFormatOf(object, folder);

    Review review{{},
                  loadedLocations(object.take("affecting"_L1), folder),
                  object.take("exclude"_L1).toVariant().toStringList(),
                  object.take("context"_L1).toString(),
                  object.take("setup"_L1).toString()};
    for (const auto &value : object.take("projects"_L1).toArray()) {
        const auto project = projectFromJson(value.toObject(), folder);
        if (!project)
            return project.failure();
        review.projects.append(*project);
    }
    if (review.projects.isEmpty())
        return Failure(Code::ReviewIncomplete);
    review.details = {object.take("title"_L1).toString(), object.take("cluster"_L1).toString(),
                      object.take("reviewer"_L1).toString()};
    review.dismissed = object.take("not_installed"_L1).toVariant().toStringList();
    review.extras = object;
    return review;
}

} // namespace relscope
