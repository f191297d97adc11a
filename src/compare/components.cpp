#include "compare/components.h"

#include "base/literals.h"
#include "base/pattern.h"

namespace relscope {
namespace {

/// The components that a project's notes may speak of. Go is any project's.
struct KnownComponents {
    explicit KnownComponents(const Profile &project)
        : profile(project)
        , names(QStringList{u"Go"_s} + project.components)
    {
        const QStringList spellings = QStringList{u"golang"_s} + names + project.componentSpellings.keys();
        pattern = caseless(uR"((?<![\w/.-])(%1)(?=\d|[^\w/-]))"_s.arg(spellings.join(u'|')));
        asides =
            caseless(uR"((?:,? (?:as )?compared (?:to|with)|,? up from| since | as of | (?:for|in|from) %1)"
                     uR"(| in v?\d| it will ).*|(?:same as|unchanged from)[^:]*:|from \S+ (?=to))"
                     uR"(|[\d., and]+ have been removed)"_s.arg(project.name.isEmpty() ? u"(*FAIL)"_s : project.name));
    }

    const Profile &profile;
    QStringList names;
    Pattern pattern;
    /// Where a sentence turns to other versions than the one that it states.
    Pattern asides;
};

struct Statement {
    QString thing;
    Version version;
    /// A rollback, or a release's own list: what older releases say no longer counts.
    bool settles = false;
    NoteIndex note = 0;
};

/// "The Go version is go1.9.3, as compared to go1.9.2 in v1.9", below "External Dependencies".
std::optional<Statement> listedVersion(const Note &note, NoteIndex index, const KnownComponents &components)
{
    static const Pattern number(uR"((?<![\d.])\d+(?:\.\d+)+)"_s);
    constexpr qsizetype nameReach = 45;

    QString line = note.ownText().left(note.ownText().indexOf(u'\n')).toString();
    const auto name = components.pattern.match(line);
    if (!name.hasMatch() || name.capturedStart() > nameReach || line.contains("minimum"_L1)
        || line.contains(name.captured() + " client"_L1))
        return std::nullopt;
    // A number before the name is something else's, as in "Foo 1.33 is now built with Go 1.25".
    line.remove(0, name.capturedStart());
    std::optional<Version> highest;
    for (const auto &match : number.globalMatch(components.asides.removeFrom(line)))
        highest = std::max(highest, Version::parse(match.capturedView()));
    if (!highest)
        return std::nullopt;
    return Statement{thingNamed(name.captured(), components.profile), *highest, true, index};
}

std::optional<Statement> statementIn(const Catalog &catalog, NoteIndex index, const KnownComponents &components)
{
    const Note &note = catalog.note(index);
    if (note.kind == Kind::Dependency && note.kindBasis == Basis::Heading) {
        if (auto listed = listedVersion(note, index, components))
            return listed;
    }
    const auto &bump = catalog.bump(index);
    return bump ? std::optional(Statement{bump->thing, bump->version, bump->downgrade, index}) : std::nullopt;
}

/// The highest version stated for each thing, going back in time until a statement settles it.
QHash<QString, Statement> versionsIn(const Catalog &catalog, const ReleaseSet &history, const QSet<QString> &wanted,
                                     const KnownComponents &components)
{
    QHash<QString, Statement> highest;
    QHash<QString, QList<Line>> foundIn;
    QSet<QString> open = wanted;
    for (const ReleaseIndex release : membersOf(history)) {
        const Line line = catalog.changelog().version(release).line();
        // A patch may bump an older series for older control planes, so the two newest lines that speak of it count.
        open.removeIf([&](const QString &thing) {
            return foundIn.value(thing).size() > 1 && foundIn.value(thing).constLast() != line;
        });
        if (open.isEmpty())
            break;
        for (const NoteIndex note : catalog.release(release).notes()) {
            const auto statement = statementIn(catalog, note, components);
            if (!statement || !open.contains(statement->thing))
                continue;
            appendUnique(foundIn[statement->thing], line);
            if (!highest.contains(statement->thing) || statement->version > highest[statement->thing].version)
                highest.insert(statement->thing, *statement);
            if (statement->settles)
                open.remove(statement->thing);
        }
    }
    return highest;
}

} // namespace

QList<DependencyDelta> compareComponents(const Catalog &catalog, const ReleaseSet &from, const ReleaseSet &to)
{
    const KnownComponents components(catalog.profile());
    QSet<QString> known;
    for (const QString &name : components.names)
        known.insert(thingNamed(name, catalog.profile()));
    QSet<QString> spokenOf;
    for (const ReleaseIndex release : membersOf(from ^ to)) {
        for (const NoteIndex note : catalog.release(release).notes()) {
            if (const auto statement = statementIn(catalog, note, components);
                statement && known.contains(statement->thing))
                spokenOf.insert(statement->thing);
        }
    }

    const auto before = versionsIn(catalog, from, spokenOf, components);
    const auto after = versionsIn(catalog, to, spokenOf, components);
    QList<DependencyDelta> deltas;
    for (const QString &name : components.names) {
        const QString thing = thingNamed(name, catalog.profile());
        if (!spokenOf.contains(thing))
            continue;
        DependencyDelta delta{name, before.value(thing).version.text(), after.value(thing).version.text()};
        // Silence about a component is not its absence, and "17.03" is not below "17.03.2".
        const bool comparable = !delta.from.isEmpty() && !delta.to.isEmpty() && !delta.from.startsWith(delta.to + u'.');
        delta.direction = comparable ? directionOf(delta.from, delta.to) : DependencyDelta::Direction::Changed;
        delta.source = catalog.note(after.value(thing, before.value(thing)).note).source;
        deltas.append(delta);
    }
    return deltas;
}

} // namespace relscope
