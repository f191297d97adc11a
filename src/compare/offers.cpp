#include "compare/offers.h"

#include "base/literals.h"

namespace relscope {
namespace {

using RowState = AlignedRow::State;

bool matchesOffer(const Query &query, const Offer &offer)
{
    const Fact &fact = offer.fact;
    QStringList words{fact.name, fact.scope};
    for (const auto &state : offer.states) {
        if (state)
            words << state->stage << state->labels.value_or(QString()) << state->defaultValue.value_or(QString())
                  << (state->standing == Standing::Present ? QString() : standingId(state->standing))
                  << (state->locked ? u"locked"_s : QString());
    }
    return query.matchesSubject(subjectTypeOf(fact.type), fact.name, words.join(u'\n'));
}

std::optional<Offer> offerOf(const Fact &fact, const std::array<Line, 2> &lines)
{
    Offer offer{fact};
    for (size_t side = 0; side < lines.size(); ++side) {
        const auto state = fact.stateIn(lines.at(side));
        const auto pending = fact.pendingIn(lines.at(side));
        offer.states.at(side) = state && state->exists() ? state
            : pending && pending->exists()               ? pending
                                                         : std::nullopt;
        // Where it may not be there yet, it may still be gone.
        offer.pending.at(side) = pending && offer.states.at(side) == pending
            ? FactState{pending->line, pending->earliest, Standing::Gone}
            : pending;
    }
    const auto &[left, right] = offer.states;
    if (!left && !right)
        return std::nullopt;
    offer.state = !left                                                     ? RowState::Added
        : !right                                                            ? RowState::Removed
        : left->differsFrom(*right) || offer.pending[0] != offer.pending[1] ? RowState::Changed
                                                                            : RowState::Equal;
    return offer;
}

} // namespace

qsizetype Offers::count(AlignedRow::State state) const
{
    qsizetype total = 0;
    for (const OfferSection &section : sections)
        total += std::ranges::count(section.offers, state, &Offer::state);
    return total;
}

Result<Offers> offersOf(const Catalog &catalog, ReleaseIndex left, ReleaseIndex right, const Query &query)
{
    const Facts &facts = catalog.facts();
    const Changelog &changelog = catalog.changelog();
    if (facts.isEmpty())
        return Failure(Code::NoFactsForProject, changelog.name);
    Offers offers{left, right, {}, facts.problems()};
    const std::array lines{changelog.version(left).line(), changelog.version(right).line()};
    for (const ReleaseIndex end : {left, right}) {
        const Version &version = changelog.version(end);
        const FactLine *known = facts.about(version.line());
        if (!known)
            return Failure(Code::NoFactsForLine, version.line().text(), facts.lines().first().line.text(),
                           facts.lines().last().line.text());
        if (!known->downloaded.isEmpty())
            appendUnique(offers.warnings, Message(Code::OffersOnlyListed, known->line.text()));
        if (version.isPrerelease())
            appendUnique(offers.warnings, Message(Code::FactsOfFinal, version.text()));
    }
    if (lines[0] == lines[1])
        offers.warnings.append(Message(Code::FactsOfOneLine, lines[0].text()));

    QMap<std::pair<FactType, QString>, QList<Offer>> bySection;
    for (const Fact &fact : facts.all()) {
        if (fact.name.isEmpty() || subjectTypeOf(fact.type) == SubjectType::Identifier || !facts.covers(fact, lines[0])
            || !facts.covers(fact, lines[1]))
            continue;
        if (const auto offer = offerOf(fact, lines); offer && (query.isEmpty() || matchesOffer(query, *offer)))
            bySection[{fact.type, fact.program()}].append(*offer);
    }
    for (const auto &[key, rows] : bySection.asKeyValueRange()) {
        std::ranges::stable_sort(rows, {}, [](const Offer &offer) {
            const Fact &fact = offer.fact;
            const bool byScope = fact.type == FactType::Flag;
            // What is equal stands together, so that it folds into one row.
            constexpr std::array order{RowState::Removed, RowState::Changed, RowState::Added, RowState::Equal};
            return std::tuple<qsizetype, const QString &, const QString &>(
                std::ranges::find(order, offer.state) - order.begin(), byScope ? fact.scope : fact.name,
                byScope ? fact.name : fact.scope);
        });
        offers.sections.append({key.first, key.second, rows});
    }
    return offers;
}

} // namespace relscope
