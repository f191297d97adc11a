#include "review/markformat.h"

#include "base/literals.h"
#include "inventory/use.h"
#include "review/storedpaths.h"

namespace relscope {
namespace {

QJsonObject withoutEmptyTexts(QJsonObject object)
{
    for (auto entry = object.begin(); entry != object.end();)
        entry = entry.value() == ""_L1 ? object.erase(entry) : std::next(entry);
    return object;
}

QJsonObject noteIdentityToJson(const NoteIdentity &note)
{
    QJsonArray pulls;
    std::ranges::copy(note.pulls, std::back_inserter(pulls));
    return withoutEmptyTexts({{u"release"_s, note.release},
                              {u"pulls"_s, pulls},
                              {u"digest"_s, note.digest},
                              {u"alone"_s, note.alone},
                              {u"needs_action"_s, note.needsAction}});
}

NoteIdentity noteIdentityFromJson(const QJsonValue &stored)
{
    NoteIdentity note{stored["release"_L1].toString(),
                      {},
                      stored["digest"_L1].toString(),
                      stored["alone"_L1].toBool(),
                      stored["needs_action"_L1].toBool()};
    for (const auto &pull : stored["pulls"_L1].toArray())
        note.pulls.append(pull.toInt());
    return note;
}

QJsonObject useToJson(const UseIdentity &use, const QString &folder)
{
    return withoutEmptyTexts({{u"file"_s, isClusterPlace(use.file) ? use.file : storedLocation(use.file, folder)},
                              {u"name"_s, use.name},
                              {u"value"_s, use.value},
                              {u"object"_s, use.object},
                              {u"keys"_s, use.keys},
                              {u"line"_s, use.line},
                              {u"context"_s, use.context},
                              {u"neighbours"_s, use.neighbours},
                              {u"lookalikes"_s, use.lookalikes},
                              {u"copies"_s, use.copies},
                              {u"gone"_s, use.gone}});
}

UseIdentity useFromJson(const QJsonValue &stored, const QString &folder)
{
    const auto text = [&stored](QLatin1StringView key) { return stored[key].toString(); };
    return {loadedLocation(text("file"_L1), folder),
            text("name"_L1),
            text("value"_L1),
            text("object"_L1),
            text("keys"_L1),
            text("line"_L1),
            text("context"_L1),
            stored["neighbours"_L1].toInt(),
            stored["lookalikes"_L1].toInt(),
            stored["copies"_L1].toInt(),
            stored["gone"_L1].toBool()};
}

std::optional<Opinion> takeOpinion(QJsonObject &object)
{
    const auto state = reviewStateFromId(object.take("state"_L1).toString());
    const QJsonValue comment = object.take("comment"_L1);
    const QString owner = object.take("owner"_L1).toString();
    return state && (comment.isString() || comment.isUndefined())
        ? std::optional(Opinion{*state, comment.toString(), owner})
        : std::nullopt;
}

QJsonObject withOpinion(QJsonObject object, const Opinion &opinion)
{
    object.insert("state"_L1, reviewStateId(opinion.state));
    if (!opinion.comment.isEmpty())
        object.insert("comment"_L1, opinion.comment);
    if (!opinion.owner.isEmpty())
        object.insert("owner"_L1, opinion.owner);
    return object;
}

} // namespace

QJsonObject markToJson(const Mark &mark, const QString &folder)
{
    QJsonObject object = withOpinion(mark.extras, {mark.state, mark.comment, mark.owner});
    object.insert("text"_L1, mark.text);
    QJsonArray dissent;
    for (const Opinion &opinion : mark.dissent)
        dissent.append(withOpinion({}, opinion));
    if (!dissent.isEmpty())
        object.insert("other_copies"_L1, dissent);
    if (const auto *note = std::get_if<NoteIdentity>(&mark.identity))
        object.insert("note"_L1, noteIdentityToJson(*note));
    else if (const auto *use = std::get_if<UseIdentity>(&mark.identity))
        object.insert("use"_L1, useToJson(*use, folder));
    else if (const auto *task = std::get_if<Task>(&mark.identity))
        object.insert("task"_L1,
                      withoutEmptyTexts({{u"before"_s, task->before}, {u"after_upgrade"_s, task->isAfterUpgrade}}));
    else if (const auto *numbered = std::get_if<NumberedUse>(&mark.identity))
        object.insert("numbered_use"_L1,
                      QJsonObject{{u"file"_s, storedLocation(numbered->file, folder)},
                                  {u"name"_s, numbered->name},
                                  {u"number"_s, numbered->number}});
    return object;
}

std::optional<Mark> markFromJson(const QString &key, const QJsonValue &value, const QString &folder)
{
    QJsonObject object = value.toObject();
    const auto own = takeOpinion(object);
    if (!own)
        return std::nullopt;
    Mark mark{key, own->state, own->comment, object.take("text"_L1).toString()};
    for (const auto &each : object.take("other_copies"_L1).toArray()) {
        QJsonObject fields = each.toObject();
        const auto opinion = takeOpinion(fields);
        if (!opinion)
            return std::nullopt;
        mark.dissent.append(*opinion);
    }
    if (const QJsonValue numbered = object.take("numbered_use"_L1); numbered.isObject())
        mark.identity = NumberedUse{loadedLocation(numbered["file"_L1].toString(), folder),
                                    numbered["name"_L1].toString(), numbered["number"_L1].toInt()};
    if (const QJsonValue use = object.take("use"_L1); use.isObject())
        mark.identity = useFromJson(use, folder);
    if (const QJsonValue note = object.take("note"_L1); note.isObject())
        mark.identity = noteIdentityFromJson(note);
    if (const QJsonValue task = object.take("task"_L1); task.isObject())
        mark.identity = Task{task["before"_L1].toString(), task["after_upgrade"_L1].toBool()};
    mark.owner = own->owner;
    mark.extras = object;
    return mark;
}

} // namespace relscope
