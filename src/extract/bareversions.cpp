#include "extract/bareversions.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "extract/clauses.h"

namespace relscope {
namespace {

/// Capitalised words that stand right at the version, or that have two humps.
QStringList kindsAround(const Clause &clause)
{
    constexpr qsizetype reach = 90;
    static const Pattern kind(
        uR"(\b(?!APIs?\b|The\b|Remov|Deprecat|Drop)(?:[A-Z]+[a-z]+[A-Z]\w+|[A-Z]{2,}[a-z]{2,}\w*|[A-Z][a-z]{2,}(?=,? (?:API )?§))"
        uR"(|(?<=§ |§ API of |§ version of )[A-Z][a-z]{2,})\b(?!\.\w))"_s);
    QStringList kinds;
    for (const auto &match : kind.globalMatch(clause.before.right(reach) + nameSign + clause.after.left(reach)))
        appendUnique(kinds, match.captured());
    return kinds;
}

QList<const Fact *> apisOfVersion(const Facts &facts, const QString &version,
                                  const std::function<bool(const Fact &)> &isMeant)
{
    const QString ending = u'/' + version;
    QList<const Fact *> apis;
    for (const Fact &fact : facts.all()) {
        if (fact.name.endsWith(ending) && isMeant(fact))
            apis.append(&fact);
    }
    return apis;
}

/// By a kind in the sentence or, less surely, by a word such as "kubeadm" with which the group begins.
void findGroup(Subject &subject, QStringView sentence, const Note &note, const Facts &facts)
{
    QList<const Fact *> meant =
        apisOfVersion(facts, subject.name, [&](const Fact &api) { return hasWord(sentence, api.scope); });
    const bool byKind = !meant.isEmpty();
    if (!byKind) {
        meant = apisOfVersion(facts, subject.name, [&](const Fact &api) {
            const QString word = api.name.section(u'/', 0, 0).section(u'.', 0, 0);
            return hasWord(sentence, word) || word == QString(note.component).remove(u'-');
        });
    }
    if (meant.isEmpty() || std::ranges::any_of(std::as_const(meant), [&](const Fact *api) {
            return api->name != meant.constFirst()->name;
        }))
        return;
    subject.name = meant.constFirst()->name;
    subject.inexact = !byKind;
    std::ranges::transform(std::as_const(meant), std::back_inserter(subject.kinds), &Fact::scope);
}

} // namespace

QList<Subject> findBareVersions(QStringView sentence, const Note &note, const Profile &profile)
{
    constexpr qsizetype reach = 220;
    constexpr qsizetype most = 8;
    static const Pattern bare(uR"((?<![\w/.-])v\d+(?:alpha|beta)\d+(?![\w/]|\.\w))"_s);
    static const Pattern aboutAPart = caseless(
        uR"(\A[^,]{0,60}?\b(?:fields?|options?|plugins?|flags?|types?|sub-?structures?|support for \w+ in)\b)"_s);
    QList<Subject> subjects;
    if (!holds(sentence, "alpha"_L1) && !holds(sentence, "beta"_L1))
        return subjects;
    qsizetype count = 0;
    for (const Match &match : bare.globalMatchView(sentence)) {
        if (++count > most)
            break;
        const QString version = match.captured();
        const Clause clause{sentence.first(match.capturedStart()).right(reach).toString(),
                            sentence.sliced(match.capturedEnd()).left(reach).toString()};
        const SubjectChange change = changeIn(clause, SubjectType::Api);
        if (!isGoing(change) || change == SubjectChange::Renamed || sentence.contains(u'/' + version)
            || occursIn(clause.after, aboutAPart))
            continue;
        Subject subject{.type = SubjectType::Api, .name = version, .change = change, .written = version};
        findGroup(subject, sentence, note, profile.facts());
        if (subject.kinds.isEmpty())
            subject.kinds = kindsAround(clause);
        if (!subject.kinds.isEmpty())
            subjects.append(subject);
    }
    return subjects;
}

} // namespace relscope
