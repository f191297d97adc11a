#include "compare/impact.h"

#include "base/literals.h"
#include "base/parallel.h"
#include "compare/mentions.h"
#include "compare/replacements.h"

namespace relscope {
namespace {

Impact impactOfNotes(const Catalog &catalog, const QList<Event> &events)
{
    const NoteImpact said = netOf(catalog, events);
    Impact impact{said.net.subject, catalog.note(said.net.note).release, said.net.note, events};
    if (said.undone)
        impact.undone = {said.undone->subject, catalog.note(said.undone->note).release, said.undone->note};
    return impact;
}

/// Whether a note is wrong to call it gone. A flag that is ignored still does not stop its program.
bool isStillThere(const FactChange &change)
{
    const SubjectType type = subjectTypeOf(change.fact.type);
    return type == SubjectType::Metric || type == SubjectType::Identifier ? change.after().works()
                                                                          : change.after().exists();
}

/// Most people use APIs and flags, and few set gates.
qsizetype placeOfType(SubjectType type)
{
    constexpr std::array order{SubjectType::Api, SubjectType::Flag, SubjectType::Identifier, SubjectType::Metric,
                               SubjectType::FeatureGate};
    return std::ranges::find(order, type) - order.begin();
}

template <typename Predicate>
void preferWhere(QList<const Fact *> &facts, Predicate preferred)
{
    if (std::ranges::any_of(std::as_const(facts), preferred))
        facts.removeIf(std::not_fn(preferred));
}

class ImpactMerger
{
public:
    ImpactMerger(const Comparison &comparison, ImpactUse use)
        : m_comparison(comparison)
        , m_catalog(*comparison.catalog)
        , m_facts(m_catalog.facts())
        , m_use(use)
        , m_from(firstLineOf(comparison, use))
        , m_target(comparison.changelog().version(comparison.to))
        , m_mentions(m_catalog, notesWithinFacts())
    {
    }

    QList<Impact> merge()
    {
        QList<Impact> impacts;
        for (const QList<Event> &events : eventsBySubject(m_comparison)) {
            if (const QList<Event> left = withoutThoseOfFacts(events); !left.isEmpty())
                impacts.append(impactOfNotes(m_catalog, left));
        }
        if (m_use == ImpactUse::Reading)
            impacts.removeIf([](const Impact &impact) { return impact.subject.type == SubjectType::Identifier; });
        constexpr qsizetype batch = 32;
        const QList<FactChange> changes = changesWorthARow();
        impacts.resize(impacts.size() + changes.size());
        Impact *const ofFacts = impacts.data() + impacts.size() - changes.size();
        forEachInParallel(changes.size(), batch, [&](qsizetype i) { ofFacts[i] = impactOfFact(changes[i]); });
        for (Impact &impact : impacts)
            finish(impact);
        std::ranges::stable_sort(impacts, {}, [](const Impact &impact) {
            return std::tuple<int, bool, bool, qsizetype, const QString &>(
                -gravityOf(impact.gravestChange()), impact.isIdle(), impact.contradicted.has_value(),
                placeOfType(impact.subject.type), impact.subject.name);
        });
        return impacts;
    }

private:
    bool factsApply() const
    {
        return !m_facts.isEmpty() && m_comparison.direction() == Comparison::Direction::Upgrade
            && m_target.isNumbered();
    }

    QList<NoteIndex> notesWithinFacts() const
    {
        QList<NoteIndex> notes;
        for (const Change &change : factsApply() ? m_comparison.changes : QList<Change>()) {
            if (change.status != ChangeStatus::LeftBehind
                && m_catalog.versionOf(change.note).line() >= m_facts.lines().first().line)
                notes.append(change.note);
        }
        return notes;
    }

    QList<const Fact *> factsMeantBy(const Event &event) const
    {
        const Subject &subject = event.subject;
        QList<const Fact *> meant = m_facts.named(subject.name);
        const bool mayBeShort =
            subject.type == SubjectType::Api || (subject.type == SubjectType::Metric && subject.name.count(u'_') > 1);
        if (meant.isEmpty() && mayBeShort) {
            for (const Fact &fact : m_facts.all()) {
                if (fact.type != FactType::Flag && QStringView(fact.name).endsWith(subject.name.back())
                    && mayMean(subject, fact))
                    meant.append(&fact);
            }
        }
        const Line line = m_catalog.versionOf(event.note).line();
        meant.removeIf([&](const Fact *fact) {
            if (!mayMean(subject, *fact))
                return true;
            const FactChange change = changeOf(*fact);
            const bool isLongGone =
                !change.after().exists() && change.after().line < Line{line.majorNumber, line.minorNumber - 1};
            return (!change.before && change.steps.isEmpty()) || isLongGone
                || (subject.type == SubjectType::Api
                    && speaksOfOtherKinds(m_catalog, event.note, fact->name, {fact->scope}));
        });
        // Where a note could mean several things, it means those of its own program, and those that change.
        if (const QString &component = m_catalog.note(event.note).component; !component.isEmpty())
            preferWhere(meant, [&](const Fact *fact) { return fact->program() == component; });
        if (subject.change != SubjectChange::Mentioned)
            preferWhere(meant, [this](const Fact *fact) { return !changeOf(*fact).steps.isEmpty(); });
        return meant;
    }

    /// Hands the events to the facts that they are about.
    QList<Event> withoutThoseOfFacts(const QList<Event> &events)
    {
        QList<Event> left;
        for (const Event &event : events) {
            const QList<const Fact *> meant = factsApply() ? factsMeantBy(event) : QList<const Fact *>();
            for (const Fact *fact : meant)
                m_events[{fact->type, fact->name, fact->scope}].append(event);
            // It may also be a flag of a program that has no facts.
            const bool isUnowned = event.subject.type == SubjectType::Flag && event.subject.program.isEmpty();
            if (meant.isEmpty() || (isUnowned && m_use == ImpactUse::Checking))
                left.append(event);
        }
        return left;
    }

    FactChange changeOf(const Fact &fact) const { return changeOfFact(m_facts, fact, m_from, m_target.line()); }

    QList<FactChange> changesWorthARow() const
    {
        QList<FactChange> changes;
        for (const Fact &fact : factsApply() ? m_facts.all() : QList<Fact>()) {
            const bool isNamed = m_events.contains({fact.type, fact.name, fact.scope});
            if (fact.name.isEmpty() || (!isNamed && fact.states.last().line <= m_from))
                continue;
            if (FactChange change = changeOf(fact); isNamed || !change.steps.isEmpty())
                changes.append(std::move(change));
        }
        return m_use == ImpactUse::Reading ? joinAlike(changes) : changes;
    }

    QList<Event> eventsOf(const FactChange &change) const
    {
        QList<Event> events;
        for (const QString &scope : change.scopes) {
            for (const Event &event : m_events.value({change.fact.type, change.fact.name, scope})) {
                if (std::ranges::find(std::as_const(events), event.note, &Event::note) == events.cend())
                    events.append(event);
            }
        }
        std::ranges::stable_sort(events, std::greater<>(),
                                 [this](const Event &event) { return m_catalog.note(event.note).release; });
        return events;
    }

    /// Whether the facts were learnt from a release that already has what a note tells, and that is on the way.
    bool factsOverrule(const Fact &fact, const Event &event) const
    {
        const Version &version = m_catalog.versionOf(event.note);
        return std::ranges::any_of(m_facts.lines(), [&](const FactLine &known) {
            const bool isReached =
                known.line < m_target.line() || (known.line == m_target.line() && !m_target.isPrerelease());
            return isReached && known.covers(fact) && known.release >= version;
        });
    }

    Impact impactOfFact(const FactChange &change) const
    {
        QList<Event> events = eventsOf(change);
        for (Event &event : events) {
            SubjectChange &said = event.subject.change;
            // What had no effect at the start cannot be lost again.
            if (subjectTypeOf(change.fact.type) == SubjectType::Identifier && change.steps.isEmpty()
                && !change.after().works())
                said = SubjectChange::Mentioned;
            if (!isStillThere(change) || !factsOverrule(change.fact, event))
                continue;
            if (event.subject.inexact && change.after().standing == Standing::Present)
                said = SubjectChange::Mentioned;
            // A thing that is renamed often keeps its old name for a while.
            else if (said == SubjectChange::Renamed)
                said = SubjectChange::Deprecated;
        }
        QList<Event> newer = events;
        newer.removeIf([&](const Event &event) { return factsOverrule(change.fact, event); });
        const Subject byFact = subjectOf(change);
        const auto said = [&](const QList<Event> &some) {
            return some.isEmpty() ? std::nullopt : std::optional(impactOfNotes(m_catalog, some));
        };

        Impact impact;
        if (const auto later = said(newer); later && gravityOf(later->gravestChange()) > gravityOf(byFact.change)
            && (change.steps.isEmpty() || isGoing(later->gravestChange()))) {
            impact = *later;
        } else if (const auto all = said(events);
                   all && change.steps.isEmpty() && !(isGone(all->subject.change) && isStillThere(change))) {
            impact = *all;
            impact.subject.lockedTo.reset();
            if (newer.isEmpty())
                impact.undone.reset();
        } else {
            impact = {.subject = byFact, .byFact = !change.steps.isEmpty()};
            describeByFact(impact, change, events, all);
        }
        impact.subject.name = byFact.name;
        impact.subject.type = byFact.type;
        impact.subject.program = byFact.program;
        impact.subject.commands = byFact.commands;
        impact.subject.kinds = byFact.kinds;
        impact.subject.inexact = impact.subject.inexact && byFact.type == SubjectType::Api;
        impact.events = events;
        impact.fact = change;
        return impact;
    }

    void describeByFact(Impact &impact, const FactChange &change, const QList<Event> &events,
                        const std::optional<Impact> &said) const
    {
        impact.notes = m_mentions.of(change);
        std::ranges::transform(events, std::back_inserter(impact.notes), &Event::note);
        if (said && said->note && isGone(said->subject.change) && isStillThere(change) && !change.undoneLoss())
            impact.contradicted = {*said->note, said->subject};
        if (said && isGoing(said->subject.change))
            impact.subject.replacement = said->subject.replacement;
        if (said && said->subject.change == SubjectChange::Renamed && impact.subject.change == SubjectChange::Removed)
            impact.subject.change = SubjectChange::Renamed;
        if (!impact.byFact) {
            impact.release = said ? said->release : m_comparison.to;
            return;
        }
        const auto loss = change.undoneLoss();
        const FactState step = loss ? change.after() : change.decisiveStep();
        impact.release = releaseBringing(m_comparison, step);
        impact.note = noteTelling(m_catalog, change, step, impact.notes);
        if (loss) {
            impact.undone = {impact.subject, releaseBringing(m_comparison, *loss),
                             noteTelling(m_catalog, change, *loss, impact.notes)};
            impact.undone->subject.change = SubjectChange::Removed;
        }
    }

    void finish(Impact &impact) const
    {
        QList<NoteIndex> first = impact.note ? QList{*impact.note} : QList<NoteIndex>();
        std::ranges::transform(std::as_const(impact.events) | std::views::reverse, std::back_inserter(first),
                               &Event::note);
        impact.notes = first + impact.notes;
        removeRepeats(impact.notes);
        const bool goes = isGoing(impact.subject.change)
            || (impact.byFact && impact.fact && impact.fact->after().standing != Standing::Present);
        if (goes && factsApply())
            impact.subject.replacement = replacementIn(m_facts, m_target.line(), impact.subject, impact.fact);
    }

    const Comparison &m_comparison;
    const Catalog &m_catalog;
    const Facts &m_facts;
    ImpactUse m_use;
    Line m_from;
    const Version &m_target;
    Mentions m_mentions;
    /// By a fact's type, name and scope.
    QMap<std::tuple<FactType, QString, QString>, QList<Event>> m_events;
};

} // namespace

bool Impact::matches(const Catalog &catalog, const Query &query) const
{
    if (notes.isEmpty())
        return query.matchesSubject(subject.type, subject.name,
                                    subject.name + u' ' + (fact ? fact->scopes : QStringList()).join(u' '));
    return std::ranges::any_of(notes, [&](NoteIndex each) { return query.matches(catalog, each); });
}

Line firstLineOf(const Comparison &comparison, ImpactUse use)
{
    const Version &start = comparison.changelog().version(comparison.from);
    Line line = start.line();
    line.minorNumber -= use == ImpactUse::Checking && start.isPrerelease() && start.opensLine() ? 1 : 0;
    return line;
}

QList<Impact> impactOf(const Comparison &comparison, ImpactUse use)
{
    return ImpactMerger(comparison, use).merge();
}

} // namespace relscope
