#include "review/review.h"

#include "base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace relscope {
namespace {

constexpr int reviewFormat = 1;
constexpr auto formatKey = "relscope_review"_L1;
constexpr std::array stateIds{"unreviewed"_L1, "todo"_L1, "done"_L1, "not_relevant"_L1};

/// A stored path always starts with "./", "../" or its root, which tells it from a name such as "sample".
QString storedLocation(const QString &location, const QString &folder)
{
    if (Source{location}.isSample())
        return u"sample"_s;
    if (!QDir::isAbsolutePath(location) || folder.isEmpty())
        return location;
    const QString relative = QDir(folder).relativeFilePath(location);
    const bool sharesOnlyRoot =
        QDir::cleanPath(location).section(u'/', 1, 1) != QDir::cleanPath(folder).section(u'/', 1, 1);
    if (sharesOnlyRoot || QDir::isAbsolutePath(relative))
        return location;
    return relative.startsWith("../"_L1) ? relative : u"./"_s + relative;
}

QString loadedLocation(const QString &stored, const QString &folder)
{
    if (stored == "sample"_L1)
        return Source::sample().location;
    return stored.startsWith(u'.') ? QDir::cleanPath(QDir(folder).absoluteFilePath(stored)) : stored;
}

QJsonArray storedLocations(const QStringList &locations, const QString &folder)
{
    QJsonArray array;
    for (const QString &location : locations)
        array.append(storedLocation(location, folder));
    return array;
}

QStringList loadedLocations(const QJsonValue &stored, const QString &folder)
{
    QStringList locations;
    for (const auto &value : stored.toArray())
        locations.append(loadedLocation(value.toString(), folder));
    return locations;
}

QJsonObject markToJson(const Mark &mark)
{
    QJsonObject object{{u"state"_s, reviewStateId(mark.state)}, {u"text"_s, mark.text}};
    QJsonArray pulls;
    std::ranges::copy(mark.pulls, std::back_inserter(pulls));
    if (!mark.comment.isEmpty())
        object.insert("comment"_L1, mark.comment);
    if (!mark.release.isEmpty())
        object.insert("release"_L1, mark.release);
    if (!pulls.isEmpty())
        object.insert("pulls"_L1, pulls);
    return object;
}

std::optional<Mark> markFromJson(const QString &key, const QJsonValue &value)
{
    const auto *const state = std::ranges::find(stateIds, value["state"_L1].toString());
    if (state == stateIds.end() || !(value["comment"_L1].isString() || value["comment"_L1].isUndefined()))
        return std::nullopt;
    Mark mark{key, ReviewState(state - stateIds.begin()), value["comment"_L1].toString(), value["text"_L1].toString(),
              value["release"_L1].toString()};
    for (const auto &pull : value["pulls"_L1].toArray())
        mark.pulls.append(pull.toInt());
    return mark;
}

Mark joinedMark(Mark ours, const Mark &theirs)
{
    if (ours.isBlank() || theirs.isBlank())
        return ours.isBlank() ? theirs : ours;
    QStringList differences;
    if (theirs.state != ours.state)
        differences.append(reviewStateLabel(theirs.state));
    if (!ours.comment.contains(theirs.comment))
        differences.append(theirs.comment);
    if (!differences.isEmpty())
        ours.comment =
            (ours.comment + u'\n' + Tr::tr("In the other copy: %1").arg(differences.join(". "_L1))).trimmed();
    return ours;
}

} // namespace

QString reviewStateId(ReviewState state)
{
    return stateIds.at(size_t(state));
}

QString reviewStateLabel(ReviewState state)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Unreviewed"), QT_TRANSLATE_NOOP("Tr", "To do"),
                                QT_TRANSLATE_NOOP("Tr", "Done"), QT_TRANSLATE_NOOP("Tr", "Not relevant")};
    return Tr::tr(labels.at(size_t(state)));
}

QByteArray serializeReview(const Review &review, const QString &folder)
{
    QJsonObject marks;
    for (const Mark &mark : review.marks)
        marks.insert(mark.key, markToJson(mark));
    QJsonObject object = review.extras;
    object.insert(formatKey, reviewFormat);
    object.insert("source"_L1, storedLocation(review.source.location, folder));
    object.insert("with"_L1, storedLocations(review.source.additions, folder));
    object.insert("repository"_L1, review.source.repository);
    if (!review.source.package.isEmpty())
        object.insert("package"_L1, review.source.package);
    object.insert("from"_L1, review.from);
    object.insert("to"_L1, review.to);
    object.insert("filter"_L1, review.filter);
    object.insert("affecting"_L1, storedLocations(review.affecting, folder));
    object.insert("marks"_L1, marks);
    return QJsonDocument(object).toJson();
}

Result<Review> parseReview(const QByteArray &bytes, const QString &folder)
{
    QJsonParseError error;
    QJsonObject object = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        if (bytes.contains("\n<<<<<<< "))
            return Failure(Code::ReviewHasConflicts);
        return Failure(Code::ReviewDamagedAt, bytes.left(error.offset).count('\n') + 1, error.errorString());
    }
    const int format = object.take(formatKey).toInt();
    if (format > reviewFormat)
        return Failure(Code::ReviewTooNew, format, reviewFormat);
    if (format < 1)
        return Failure(Code::NotAReview);
    if (!object.value("marks"_L1).isObject() || object.value("source"_L1).toString().isEmpty())
        return Failure(Code::ReviewIncomplete);

    Review review;
    review.source.location = loadedLocation(object.take("source"_L1).toString(), folder);
    review.source.additions = loadedLocations(object.take("with"_L1), folder);
    review.source.repository = object.take("repository"_L1).toString();
    review.source.package = object.take("package"_L1).toString();
    review.from = object.take("from"_L1).toString();
    review.to = object.take("to"_L1).toString();
    review.filter = object.take("filter"_L1).toString();
    review.affecting = loadedLocations(object.take("affecting"_L1), folder);
    const QJsonObject marks = object.take("marks"_L1).toObject();
    for (auto entry = marks.begin(); entry != marks.end(); ++entry) {
        const auto mark = markFromJson(entry.key(), entry.value());
        if (!mark)
            return Failure(Code::MarkDamaged, entry.key());
        review.marks.insert(mark->key, *mark);
    }
    review.extras = object;
    return review;
}

Review mergeReviews(const Review &base, const Review &ours, const Review &theirs)
{
    Review merged = ours;
    const auto takeIfUntouched = [&](auto Review::*field) {
        if (ours.*field == base.*field)
            merged.*field = theirs.*field;
    };
    takeIfUntouched(&Review::filter);
    takeIfUntouched(&Review::affecting);
    takeIfUntouched(&Review::extras);
    QStringList keys = base.marks.keys();
    keys += theirs.marks.keys();
    for (const QString &key : std::as_const(keys)) {
        const Mark before = base.marks.value(key);
        const Mark mine = ours.marks.value(key);
        const Mark other = theirs.marks.value(key);
        const Mark result = mine == before ? other : other == before ? mine : joinedMark(mine, other);
        if (result.isBlank())
            merged.marks.remove(key);
        else
            merged.marks.insert(key, result);
    }
    return merged;
}

} // namespace relscope
