#include "models/diffrows.h"

#include "base/pattern.h"
#include "compare/sidebyside.h"
#include "markdown/markdown.h"
#include "models/impacttables.h"
#include "models/notetext.h"
#include "present/factphrases.h"
#include "present/phrases.h"
#include "present/richtext.h"
#include "present/tr.h"

namespace relscope {
namespace {

using State = AlignedRow::State;

void markChangedWords(DiffRow &row)
{
    auto &[left, right] = row.sides;
    if (row.state != State::Changed || !left || !right)
        return;
    const WordChanges changes = changedWords(left->content.text, right->content.text);
    left->changed = changes.left;
    right->changed = changes.right;
}

void appendCredit(std::optional<DiffSide> &side, const Catalog &catalog, const Linker &linker, bool withRelease)
{
    if (!side || !side->note)
        return;
    if (withRelease)
        side->content.append({u"  · "_s + catalog.versionOf(*side->note).text()});
    for (const int pull : catalog.note(*side->note).pulls) {
        side->content.append({u" "_s});
        side->content.append(StyledText::link(linker.pullLabel(pull), linker.pull(pull)));
    }
}

QList<DiffRow> noteRows(const Catalog &catalog, const QList<AlignedSection> &sections, const Query &query,
                        bool withReleases)
{
    const Linker linker(catalog.changelog());

    const auto sideOf = [&](NoteIndex note) -> std::optional<DiffSide> {
        if (note < 0)
            return std::nullopt;
        return DiffSide{richTextFor(catalog, note).styled(displayMarkdown(catalog.note(note))),
                        {},
                        {},
                        note,
                        catalog.note(note).source};
    };
    const auto matches = [&](NoteIndex note) { return note >= 0 && query.matches(catalog, note); };

    QList<DiffRow> rows;
    for (const AlignedSection &section : sections) {
        const qsizetype start = rows.size();
        for (const AlignedRow &aligned : section.rows) {
            if (!matches(aligned.left) && !matches(aligned.right))
                continue;
            if (rows.size() == start)
                rows.append({State::Equal, {}, section.title.isEmpty() ? Tr::tr("Notes") : section.title});
            DiffRow row{aligned.state, {sideOf(aligned.left), sideOf(aligned.right)}};
            markChangedWords(row);
            for (auto &side : row.sides)
                appendCredit(side, catalog, linker, withReleases);
            rows.append(std::move(row));
        }
    }
    return rows;
}

QList<AlignedSection> historySections(const Comparison &comparison)
{
    const Changelog &changelog = comparison.changelog();
    const AlignedHistories histories = alignHistories(comparison);
    QList<AlignedSection> sections{{changeStatusTitle(comparison, ChangeStatus::LeftBehind), histories.missing},
                                   {Tr::tr("In both, as a backport or with a higher version"), histories.shared}};
    for (const AlignedRow &row : histories.gained) {
        const QString title = Tr::tr("New in %1").arg(changelog.versionText(changelog.notes[row.right].release));
        if (sections.constLast().title != title)
            sections.append({title});
        sections.last().rows.append(row);
    }
    return sections;
}

/// Addresses in source text are live too.
StyledText withAddresses(const QString &line)
{
    static const Pattern address(uR"(\bhttps?://[^\s<>"`)\]]+(?<![.,;:]))"_s);
    StyledText text{line};
    for (const auto &match : address.globalMatch(line))
        text.spans.append({TextRange::between(match.capturedStart(), match.capturedEnd()), StyledText::Style::Link,
                           match.captured()});
    return text;
}

QList<DiffRow> sourceRows(const Changelog &changelog, ReleaseIndex left, ReleaseIndex right, bool withDownloads)
{
    const std::array texts{releaseTextOf(changelog, left, withDownloads),
                           releaseTextOf(changelog, right, withDownloads)};
    const std::array syntax{highlightLines(texts[0].lines, u"Markdown"_s),
                            highlightLines(texts[1].lines, u"Markdown"_s)};
    const auto sideOf = [&](size_t side, int line) -> std::optional<DiffSide> {
        if (line < 0)
            return std::nullopt;
        return DiffSide{
            withAddresses(texts.at(side).lines[line]), syntax.at(side)[line], {}, {}, texts.at(side).places[line]};
    };
    QList<DiffRow> rows;
    for (const AlignedRow &aligned : alignLines(texts[0].lines, texts[1].lines))
        markChangedWords(
            rows.emplace_back(DiffRow{aligned.state, {sideOf(0, aligned.left), sideOf(1, aligned.right)}}));
    return rows;
}

/// Each run of differences becomes its removed lines, then its added ones.
QList<DiffRow> unified(const QList<DiffRow> &split)
{
    QList<DiffRow> rows;
    QList<DiffRow> added;
    for (const DiffRow &row : split) {
        if (!row.isDifference()) {
            rows << std::exchange(added, {}) << row;
            continue;
        }
        if (row.sides[0])
            rows.append({State::Removed, {row.sides[0], std::nullopt}});
        if (row.sides[1])
            added.append({State::Added, {std::nullopt, row.sides[1]}});
    }
    return rows + added;
}

std::optional<DiffSide> offerSide(const Offer &offer, size_t side)
{
    if (!offer.states.at(side))
        return std::nullopt;
    const QString name = offerName(offer.fact);
    const qsizetype start = name.lastIndexOf(offer.fact.name);
    StyledText text{name.first(start)};
    text.append(traceCell(offer.fact.name).content);
    text.append({name.sliced(start + offer.fact.name.size()) + u"   "_s + offerText(offer, side)});
    return DiffSide{text};
}

} // namespace

QList<DiffRow> diffRows(const Comparison &comparison, DiffMode mode, const Query &query, bool withDownloads)
{
    const Catalog &catalog = *comparison.catalog;
    if (mode == DiffMode::Histories)
        return noteRows(catalog, historySections(comparison), query, true);
    if (mode == DiffMode::Notes)
        return noteRows(catalog, alignNotes(catalog, comparison.from, comparison.to), query, false);
    const QList<DiffRow> rows = sourceRows(catalog.changelog(), comparison.from, comparison.to, withDownloads);
    return mode == DiffMode::UnifiedSource ? unified(rows) : rows;
}

QList<DiffRow> offerRows(const Catalog &catalog, const Offers &offers)
{
    QList<DiffRow> rows;
    for (const OfferSection &section : offers.sections) {
        rows.append({State::Equal, {}, offerSectionTitle(section)});
        for (const Offer &offer : section.offers) {
            DiffRow &row = rows.emplace_back(DiffRow{offer.state, {offerSide(offer, 0), offerSide(offer, 1)}});
            markChangedWords(row);
            const FactChange life{offer.fact, {offer.fact.scope}, {}, offer.fact.states};
            row.markdown = markdownCode(offer.fact.name) + u" – "_s + escapeMarkdown(kindText(subjectOf(life), life))
                + u"\n\n"_s + stepsMarkdown(catalog.facts(), life);
        }
    }
    return rows;
}

} // namespace relscope
