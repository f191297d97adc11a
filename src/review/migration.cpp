#include "review/migration.h"

#include "base/pattern.h"
#include "review/storedpaths.h"
#include "sources/files.h"

#include <QFileInfo>

namespace relscope {
namespace {

/// Format 1 names a file from its checked folder on, with that folder's name in front where there are several.
QString wholePathOf(const QString &relative, const QStringList &roots)
{
    for (const QString &root : roots) {
        const QFileInfo info(root);
        const bool namesRoot = relative.section(u'/', 0, 0) == info.fileName();
        if (namesRoot && (roots.size() > 1 || (relative == info.fileName() && !info.isDir())))
            return realPath(info.path() + u'/' + relative);
    }
    return roots.size() == 1 ? realPath(roots.first() + u'/' + relative) : relative;
}

QJsonObject migratedMark(const QString &key, QJsonObject mark, const QStringList &roots)
{
    static const Pattern finding(uR"(\Afinding:(\S+) in (.+) \((\d+)\)\z)"_s);
    static const Pattern laterNoteOfAPull(uR"(#\d+:\d+\+*\z)"_s);
    if (const auto match = finding.match(key); match.hasMatch()) {
        mark.insert("numbered_use"_L1,
                    QJsonObject{{u"name"_s, match.captured(1)},
                                {u"file"_s, wholePathOf(match.captured(2), roots)},
                                {u"number"_s, match.captured(3).toInt()}});
    } else if (key.startsWith("note:"_L1)) {
        mark.insert("note"_L1,
                    QJsonObject{{u"release"_s, mark.take("release"_L1).toString()},
                                {u"pulls"_s, mark.take("pulls"_L1).toArray()},
                                {u"alone"_s, !occursIn(key, laterNoteOfAPull)}});
    }
    return mark;
}

} // namespace

QJsonObject secondFormatOf(QJsonObject first, const QString &folder)
{
    QJsonObject project;
    for (const auto key : {"source"_L1, "with"_L1, "repository"_L1, "package"_L1, "from"_L1, "to"_L1, "filter"_L1})
        project.insert(key, first.take(key));
    if (const QJsonValue stored = first.take("marks"_L1); stored.isObject()) {
        const QStringList roots = loadedLocations(first.value("affecting"_L1), folder);
        QJsonObject marks = stored.toObject();
        for (auto entry = marks.begin(); entry != marks.end(); ++entry)
            entry.value() = migratedMark(entry.key(), entry.value().toObject(), roots);
        project.insert("marks"_L1, marks);
    }
    first.insert("projects"_L1, QJsonArray{project});
    return first;
}

} // namespace relscope
