#include "inventory/watchlist.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "compare/mentions.h"
#include "compare/replacements.h"
#include "extract/sentences.h"
#include "inventory/factwatches.h"
#include "inventory/notewatches.h"

namespace relscope {
namespace {

/// The kinds that a note names in the sentence about an API version.
QStringList kindsBeside(const Note &note, const Subject &api)
{
    static const Pattern kind(uR"((?<=[\w,] )(?!API|Kubernetes\b)[A-Z]+[a-z]+[A-Za-z]*\b)"_s);
    QStringList kinds;
    for (const TextRange &range : sentencesOf(note.text)) {
        const QStringView sentence = QStringView(note.text).sliced(range.start, range.length);
        for (const auto &match : kind.globalMatchView(sentence.contains(api.written) ? sentence : QStringView()))
            kinds.append(match.captured());
    }
    return kinds;
}

/// Words that every manifest or every sentence has, whichever project it is about.
bool isEverydayName(const QString &name, const Profile &profile)
{
    static const QStringList names =
        u"apiVersion ConfigMap ConfigMaps DaemonSet DaemonSets StatefulSet StatefulSets ReplicaSet CronJob "
        u"ServiceAccount ClusterRole RoleBinding ClusterRoleBinding StorageClass PersistentVolume "
        u"PersistentVolumeClaim LoadBalancer NodePort ClusterIP NetworkPolicy CustomResourceDefinition NoSchedule "
        u"NoExecute securityContext featureGates extraArgs GitHub OpenAPI gRPC IPv4 IPv6 macOS"_s.split(u' ');
    return names.contains(name) || profile.everydayNames.contains(name);
}

/// A note about the gate RunAsGroup may spell it as the field runAsGroup, which stays.
bool meansGate(const Catalog &catalog, const Event &event)
{
    const QString &name = event.subject.name;
    return catalog.searchText(event.note).contains("gate")
        && std::ranges::any_of(catalog.facts().named(capitalised(name)),
                               [](const Fact *fact) { return fact->type == FactType::Gate; });
}

std::optional<Event> labelChangeIn(const Catalog &catalog, const Impact &impact)
{
    for (const Event &event : impact.events) {
        if (event.subject.type == SubjectType::Metric && catalog.searchText(event.note).contains("label")
            && (catalog.breakage(event.note).mayBreak() || catalog.note(event.note).actionRequired())
            && event.subject.change == SubjectChange::Mentioned) {
            return event;
        }
    }
    return std::nullopt;
}

std::optional<Watch> watchOfNotes(const Comparison &comparison, const Impact &impact)
{
    const Catalog &catalog = *comparison.catalog;
    const auto decisive = impact.undone ? impact.undone->note : impact.note;
    if (!decisive)
        return std::nullopt;
    Event event{*decisive, impact.undone ? impact.undone->subject : impact.subject};
    const SubjectType type = event.subject.type;
    const bool turnsOn = event.subject.change == SubjectChange::Promoted && type == SubjectType::FeatureGate;
    Message doubt;
    if (!isGoing(event.subject.change) && !turnsOn) {
        const auto relabelled = labelChangeIn(catalog, impact);
        if (!relabelled)
            return std::nullopt;
        event = *relabelled;
        doubt = Message(Code::LabelMayNotMatter);
    } else if (type == SubjectType::Identifier) {
        if (isEverydayName(event.subject.name, catalog.profile()) || meansGate(catalog, event)
            || !catalog.breakage(event.note).mayBreak() || catalog.breakage(event.note).sparesOperators)
            return std::nullopt;
        doubt = Message(Code::NameMayMeanOther);
    } else if (impact.undone) {
        doubt = Message(Code::BroughtBack, catalog.changelog().versionText(impact.release));
    } else if (comparison.changeOf(event.note)->prereleaseOnly) {
        doubt = Message(Code::OnlyInPrerelease);
    } else if (event.subject.inexact) {
        doubt = Message(type == SubjectType::Api ? Code::GroupUnclear : Code::FlagWithoutDashes);
    }
    const Note &note = catalog.note(event.note);
    if (type == SubjectType::Api && event.subject.kinds.isEmpty())
        event.subject.kinds = kindsBeside(note, event.subject);
    return Watch{.subject = event.subject, .release = note.release, .note = event.note, .doubt = doubt};
}

/// The notes of the releases that opened the lines up to the start, which tell how a deprecation began.
QList<NoteIndex> notesBefore(const Comparison &comparison)
{
    const Catalog &catalog = *comparison.catalog;
    QList<NoteIndex> notes;
    for (const Release &release : catalog.changelog().releases | std::views::drop(comparison.from)) {
        if (release.version.opensLine() && !release.version.isPrerelease()
            && catalog.facts().about(release.version.line()))
            std::ranges::copy(release.notes(), std::back_inserter(notes));
    }
    return notes;
}

} // namespace

Watchlist::Watchlist(const Comparison &comparison)
    : m_profile(comparison.catalog->profile())
    , m_facts(comparison.catalog->facts())
{
    const QList<Impact> impacts = impactOf(comparison, ImpactUse::Checking);
    for (const Impact &impact : impacts)
        addImpact(comparison, impact);
    for (const Watch &watch : m_profile.name.isEmpty() ? watchesOfRiskyNotes(comparison) : QList<Watch>()) {
        if (!m_watches.contains(watch.subject.name) && !isEverydayName(watch.subject.name, m_profile))
            add(watch);
    }
    addCarriedForward(comparison, impacts);
    addLostCommands(comparison);
    findLostKinds(comparison.changelog().version(comparison.to).line());
    for (QList<Watch> &watches : m_watches)
        std::ranges::stable_sort(watches, {}, [](const Watch &watch) {
            return std::tuple(-gravityOf(watch.effect), !watch.doubt.isEmpty(), !watch.fact, -watch.release);
        });
    for (const Fact &fact : m_facts.all()) {
        if (fact.type == FactType::Flag)
            m_commands.insert(fact.scope);
    }
}

void Watchlist::add(const Watch &watch)
{
    m_watches[watch.subject.name].append(watch);
    if (m_profile.name.isEmpty())
        m_spellings.insert(watch.subject.name.toLower(), watch.subject.name);
    if (!watch.subject.program.isEmpty())
        m_programs.insert(watch.subject.program);
}

void Watchlist::addImpact(const Comparison &comparison, const Impact &impact)
{
    // Only the parsing of flags is measured, and a program may refuse one afterwards.
    if (const auto &said = impact.contradicted;
        said && said->subject.type == SubjectType::Flag && !comparison.changeOf(said->note)->prereleaseOnly) {
        Watch watch{impact.subject, Effect::Fails, comparison.catalog->note(said->note).release, said->note};
        watch.subject.change = said->subject.change;
        watch.doubt = Message(Code::FlagStillParsed);
        add(watch);
    }
    // A note that is newer than the facts adds to them. It does not undo a lock or a removal that they know of.
    if (impact.fact && (impact.byFact || !impact.fact->steps.isEmpty())) {
        for (Watch watch : watchesOfFact(comparison, *impact.fact, impact.notes)) {
            watch.subject.replacement = impact.subject.replacement;
            if (isGone(watch.subject.change) && isGone(impact.subject.change))
                watch.subject.change = impact.subject.change;
            if (impact.contradicted)
                watch.contradicted = impact.contradicted->note;
            add(watch);
        }
    }
    if (auto watch = impact.byFact && impact.fact ? std::nullopt : watchOfNotes(comparison, impact)) {
        using Values = QList<std::optional<bool>>;
        for (const auto value : watch->subject.lockedTo ? Values{true, false} : Values{std::nullopt}) {
            watch->value = value;
            watch->effect = effectOfNote(watch->subject, value);
            add(*watch);
        }
    }
}

void Watchlist::addCarriedForward(const Comparison &comparison, const QList<Impact> &impacts)
{
    const Line target = comparison.changelog().version(comparison.to).line();
    const Line start = std::min(firstLineOf(comparison, ImpactUse::Checking), target);
    const Mentions mentions(*comparison.catalog, notesBefore(comparison));
    QHash<std::pair<QString, QString>, NoteIndex> contradicted;
    for (const Impact &impact : impacts) {
        if (impact.fact && impact.contradicted)
            contradicted.insert({impact.fact->fact.name, impact.fact->fact.scope}, impact.contradicted->note);
    }
    for (const Fact &fact : m_facts.all()) {
        const FactChange change = changeOfFact(m_facts, fact, start, target);
        const FactState state = change.after();
        const bool isGoing = state.standing != Standing::Present || state.locked || state.stage == "ga"_L1;
        if (fact.name.isEmpty() || !change.before || !change.steps.isEmpty() || !isGoing)
            continue;
        for (Watch watch : watchesOfFact(comparison, change, mentions.of(change))) {
            watch.subject.replacement = replacementIn(m_facts, target, watch.subject, change);
            if (contradicted.contains({fact.name, fact.scope}))
                watch.contradicted = contradicted.value({fact.name, fact.scope});
            add(watch);
        }
    }
}

/// The subcommands of one that goes need no watch of their own.
void Watchlist::addLostCommands(const Comparison &comparison)
{
    const Line start = firstLineOf(comparison, ImpactUse::Checking);
    const Line target = comparison.changelog().version(comparison.to).line();
    QSet<QString> lost;
    for (const Fact *command : m_facts.named({})) {
        const FactChange change = changeOfFact(m_facts, *command, start, target);
        if (change.steps.isEmpty() || change.after().exists())
            continue;
        lost.insert(command->scope);
        if (lost.contains(command->scope.section(u' ', 0, -2)))
            continue;
        QList<NoteIndex> notes = comparison.notes(ChangeStatus::New, true);
        notes.removeIf([&](NoteIndex note) { return !comparison.catalog->note(note).text.contains(command->scope); });
        QList<Watch> watches = watchesOfFact(comparison, change, notes);
        for (Watch &watch : watches)
            watch.subject = {SubjectType::Identifier, command->scope, SubjectChange::Removed};
        m_watches[command->scope] += watches;
    }
}

QString Watchlist::programWithNamesake(const QString &gate) const
{
    QStringList owners;
    for (const Fact *fact : m_facts.named(gate)) {
        if (fact->type == FactType::Gate)
            owners.append(fact->scope);
    }
    return owners.removeAll(QString()) > 0 ? owners.value(0) : QString();
}

bool Watchlist::isOwnFlagOf(const QString &command, const QString &flag) const
{
    return std::ranges::any_of(m_facts.named(flag), [&](const Fact *fact) { return fact->scope == command; });
}

void Watchlist::findLostKinds(const Line &target)
{
    QSet<QString> lasting;
    for (const Fact &fact : m_facts.all()) {
        const auto state = fact.type == FactType::Api ? fact.stateIn(target) : std::nullopt;
        if (state && state->standing == Standing::Present)
            lasting.insert(fact.scope);
        else if (state)
            m_lostKinds[fact.scope].append(fact.name);
    }
    m_lostKinds.removeIf([&lasting](const auto &entry) { return lasting.contains(entry.key()); });
}

QSet<QString> Watchlist::names() const
{
    return {m_watches.keyBegin(), m_watches.keyEnd()};
}

const QList<Watch> &Watchlist::find(const QString &name) const
{
    static const QList<Watch> none;
    const auto found = m_watches.constFind(name);
    return found == m_watches.cend() ? none : *found;
}

} // namespace relscope
