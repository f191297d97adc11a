#include "inventory/surroundings.h"

#include "base/literals.h"
#include "inventory/flagowner.h"

namespace relscope {
namespace {

QByteArrayView wordAt(const WordPlace &place)
{
    return place.file.line(place.line).sliced(place.start, place.end - place.start);
}

/// The keys that hold a line, innermost first.
QStringList keysAbove(const UserFile &file, int line)
{
    QStringList keys;
    for (const int ancestor : file.ancestors(line)) {
        if (const QByteArrayView key = file.entry(ancestor).key; !key.isEmpty())
            keys.append(QString::fromUtf8(key));
    }
    return keys;
}

/// What stands beside a line, or beside a key that holds it, under a key such as "kind".
QStringList valuesAround(const UserFile &file, int line, QByteArrayView key)
{
    QStringList values;
    for (const int level : QList{line} + file.ancestors(line)) {
        if (const int found = file.entry(level).key.isEmpty() ? -1 : file.sibling(level, key); found >= 0)
            values.append(QString::fromUtf8(file.entry(found).value));
    }
    return values;
}

/// The key or the flag, without dashes, whose value a word is or is part of.
QString holderOf(const WordPlace &place)
{
    constexpr qsizetype reach = 2000;
    static const QRegularExpression assigned(
        uR"(([\w-]+)\\?["']?(?:=|: +| +|["'], *)[\\"'\[]*(?:[\w./-]+["']?, *["']?|\w+://)*\z)"_s);
    const QString before = QString::fromUtf8(place.file.line(place.line).first(place.start).right(reach));
    QString holder = assigned.match(before).captured(1);
    if (holder == "value"_L1)
        holder = valuesAround(place.file, place.line, "name").value(0);
    while (holder.startsWith(u'-'))
        holder.remove(0, 1);
    if (!holder.isEmpty())
        return holder;
    // An item of a list: the flag is the item before it, or the key of the list.
    const QByteArrayView above = place.line > 0 ? place.file.entry(place.line - 1).value : QByteArrayView();
    return above.startsWith("--") && !above.contains('=') ? QString::fromUtf8(above.sliced(2))
                                                          : keysAbove(place.file, place.line).value(0);
}

bool fitsScope(const Fact &fact, const WordPlace &place, const Watchlist &watchlist)
{
    const QStringList scope = fact.scope.split(u' ', Qt::SkipEmptyParts);
    // A value such as "true" is everywhere, and few files have the last word of its scope.
    if (!scope.isEmpty() && !place.file.mentions(scope.last().mid(scope.last().startsWith("--"_L1) ? 2 : 0).toUtf8()))
        return false;
    const QString holder = fact.type == FactType::Value ? holderOf(place) : QString();
    const QStringList around =
        keysAbove(place.file, place.line) + valuesAround(place.file, place.line, "kind") + QStringList{holder};
    return std::ranges::all_of(scope, [&](const QString &word) {
        if (word.startsWith("--"_L1))
            return word.sliced(2) == holder;
        return around.contains(word)
            || (fact.type == FactType::Field && place.file.sibling(place.line, word.toUtf8()) >= 0)
            || (watchlist.profile().programs.called(word) == word
                && findFlagOwner(place.file, place.line, place.start, watchlist).program == word);
    });
}

} // namespace

bool standsAs(const Fact &fact, const WordPlace &place, const Watchlist &watchlist)
{
    const bool isKey = place.file.entry(place.line).key == wordAt(place);
    switch (fact.type) {
    case FactType::Flag: {
        const FlagOwner owner = findFlagOwner(place.file, place.line, place.start, watchlist);
        const QString command =
            watchlist.commandIn(owner.program, owner.words + QStringList{QString::fromUtf8(wordAt(place))});
        return fact.scope == owner.program + u' ' + command;
    }
    case FactType::AdmissionPlugin:
        return holderOf(place).contains("admission"_L1, Qt::CaseInsensitive);
    case FactType::VolumeType: {
        const QString parent = keysAbove(place.file, place.line).value(0);
        return isKey
            && (parent.endsWith("volumes"_L1, Qt::CaseInsensitive)
                || (parent == "spec"_L1
                    && valuesAround(place.file, place.line, "kind").contains("PersistentVolume"_L1)));
    }
    case FactType::Field:
        return isKey && fitsScope(fact, place, watchlist);
    case FactType::Value:
        return !isKey && fitsScope(fact, place, watchlist);
    default:
        return true;
    }
}

bool isGateOf(const QString &program, const WordPlace &place, const Watchlist &watchlist)
{
    const QString owner = findFlagOwner(place.file, place.line, place.start, watchlist).program;
    const QStringList keys = keysAbove(place.file, place.line);
    const QString version = valuesAround(place.file, place.line, "apiVersion").value(0);
    return version.isEmpty() ? owner == program : version.startsWith(program + u'.') && keys.size() == 1;
}

} // namespace relscope
