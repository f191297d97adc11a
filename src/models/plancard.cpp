#include "models/plancard.h"

#include "models/notetext.h"
#include "present/addonphrases.h"
#include "present/entryphrases.h"
#include "present/findingphrases.h"
#include "present/labels.h"
#include "present/phrases.h"
#include "present/reviewphrases.h"
#include "present/sourcephrases.h"
#include "present/tr.h"

namespace relscope {
namespace {

using LinkAction = AppLink::Action;

void addLine(StyledText &text, const StyledText &line)
{
    if (!text.text.isEmpty() && !line.text.isEmpty())
        text.append({u"\n"_s});
    text.append(line);
}

void addLink(StyledText &text, const QString &label, const QString &url)
{
    if (!text.text.isEmpty())
        text.append({u" · "_s});
    text.append(StyledText::link(label, url));
}

void addCommand(StyledText &text, const QString &label, const QString &action)
{
    addLink(text, label, AppLink::to(LinkAction::Command, action));
}

StyledText inBold(const QString &text)
{
    return {text, {{{0, int(text.size())}, StyledText::Style::Strong}}};
}

StyledText remarksOfUser(const Mark &mark)
{
    StyledText text = mark.owner.isEmpty() ? StyledText() : inBold(Tr::tr("Owner: %1").arg(mark.owner));
    addLine(text, {commentText(mark)});
    return text;
}

Tone toneOfEntry(const PlanEntry &entry)
{
    using enum Tone;
    constexpr std::array byGravity{Info,   Danger,  Danger,  Danger, Danger, Danger,
                                   Danger, Warning, Warning, Info,   Muted,  Muted};
    return entry.isOpen() && entry.first().setAside.isEmpty() ? byGravity.at(size_t(entry.gravity)) : Muted;
}

/// "deploy/job.yaml:3 · CronJob/billing · --old". It has nothing of the file but names, since any line may hold a
/// password.
StyledText placeLine(const Plan &plan, const PlanItem &item)
{
    const Finding &finding = plan.finding(item);
    const QString place = relativePlace(plan, finding);
    StyledText line = plan.audit->originOf(finding).editable.isEmpty()
        ? StyledText{place}
        : StyledText::link(place, AppLink::to(LinkAction::Editor, QString::number(item.ref.position)));
    if (const QString object = findingObjectText(finding); !object.isEmpty())
        line.append({u" · "_s + object});
    line.append({u" · "_s});
    line.append(Cell::code(finding.excerpt).content);
    return line;
}

StyledText placeLines(const Plan &plan, const PlanEntry &entry, bool listsPlaces)
{
    const qsizetype mostShown = entry.items.size() == 3 ? 3 : 2;
    const QString toggle = AppLink::to(LinkAction::Places);
    if (listsPlaces)
        return StyledText::link(Tr::tr("Fold the %Ln place(s)", nullptr, int(entry.items.size())), toggle);
    PlanItems items = entry.items;
    std::ranges::stable_sort(items, {}, &PlanItem::state);
    StyledText lines;
    for (const PlanItem &item : items.mid(0, mostShown)) {
        addLine(lines, placeLine(plan, item));
        if (item.state != entry.state())
            lines.append(inBold(u" · "_s + reviewStateLabel(item.state)));
    }
    if (entry.items.size() > 1)
        addLine(lines,
                StyledText::link(entry.items.size() > mostShown
                                     ? Tr::tr("and %Ln more", nullptr, int(entry.items.size() - mostShown))
                                     : Tr::tr("Mark them one by one"),
                                 toggle));
    const auto marked =
        std::ranges::count_if(entry.items, [&](const PlanItem &item) { return item.state != ReviewState::Unreviewed; });
    if (marked > 0 && marked < items.size())
        lines.append({u" · "_s + Tr::tr("%L1 of %L2 reviewed").arg(marked).arg(items.size())});
    return lines;
}

PlanCard notice(const QString &label, Tone tone, const StyledText &text)
{
    return {.label = Cell::label(label, tone), .text = text};
}

/// The links of a member's card lead into that project, and its anchors nowhere.
PlanCard withinProject(PlanCard card, const Plan &whole, const PlanItem &item)
{
    if (item.member < 0)
        return card;
    for (StyledText *text : {&card.text, &card.details}) {
        text->spans.removeIf([](const StyledText::Span &span) { return classifyLink(span.url) == LinkTarget::Anchor; });
        for (StyledText::Span &span : text->spans) {
            if (const auto link = AppLink::parse(span.url))
                span.url = AppLink::to(link->action, link->argument, whole.members[item.member].key);
        }
    }
    return card;
}

void addLinksOfAddon(StyledText &line, const AddonOutcome &outcome)
{
    const QString &name = outcome.addon->name;
    addLink(line, outcome.installed ? Tr::tr("Change versions…") : Tr::tr("Name its version…"),
            AppLink::to(LinkAction::ChangeProject, name));
    if (outcome.verdict() == AddonOutcome::Verdict::ShouldMove)
        addLink(line, Tr::tr("Keep this version"), AppLink::to(LinkAction::KeepProject, name));
    addLink(line, Tr::tr("Not installed"), AppLink::to(LinkAction::RemoveProject, name));
}

PlanCard cardOfReview(const ReviewDetails &details)
{
    StyledText text = inBold(details.title);
    for (const auto &[form, value] :
         {std::pair(Tr::tr("Cluster %1"), details.cluster), std::pair(Tr::tr("Reviewed by %1"), details.reviewer)}) {
        if (!value.isEmpty())
            text.append({(text.text.isEmpty() ? QString() : u" · "_s) + form.arg(value)});
    }
    addCommand(text, text.text.isEmpty() ? Tr::tr("Give it a title, a cluster and a reviewer…") : Tr::tr("Change…"),
               u"actionReviewDetails"_s);
    return notice(Tr::tr("Review"), Tone::Muted, text);
}

PlanCard cardOfSource(const Comparison &comparison)
{
    StyledText text{filesSummary(comparison.changelog())};
    if (!comparison.changelog().choices.isEmpty())
        addCommand(text, Tr::tr("Choose files…"), u"actionSourceFiles"_s);
    addLine(text, {Tr::tr("%1: %2").arg(Tr::tr("Lineage"), lineageText(comparison))});
    return notice(Tr::tr("Source"), Tone::Muted, text);
}

PlanCard cardOfChecks(const Plan &plan)
{
    StyledText text{plan.audit ? checkedLines(plan).join(u'\n') : Tr::tr("Only the notes so far.")};
    if (!plan.audit) {
        const bool isSample = plan.comparison->catalog->profile().hasSampleFiles;
        if (isSample)
            addCommand(text, Tr::tr("Check the sample's files"), u"actionSampleFiles"_s);
        addCommand(text, Tr::tr("Check my files…"), u"actionCheckFiles"_s);
        if (!isSample)
            addCommand(text, Tr::tr("Check a cluster…"), u"actionCluster"_s);
    }
    return notice(Tr::tr("Checked"), Tone::Muted, text);
}

} // namespace

QString PlanCard::summary() const
{
    QStringList parts{label.content.text,
                      qualifier,
                      isNew ? Tr::tr("New") : QString(),
                      text.text,
                      details.text,
                      state.value_or(ReviewState::Unreviewed) == ReviewState::Unreviewed
                          ? QString()
                          : reviewStateLabel(state.value_or(ReviewState::Unreviewed)),
                      remarksOfUser.text};
    return joinedParts(parts);
}

PlanCard cardOfEntry(const Plan &whole, const PlanEntry &entry, bool listsPlaces)
{
    const Plan &plan = whole.planOf(entry.first());
    const Catalog &catalog = *plan.comparison->catalog;
    const PlanItem &item = entry.first();
    const EntryWords words = wordsOf(plan, entry);
    const RichText plain(Linker(catalog.changelog()));
    RichText rich = item.isNote() ? richTextFor(catalog, item.note()) : plain;
    PlanCard card{Cell::label(words.label, toneOfEntry(entry)), words.qualifier, entry.isNew()};
    if (item.ref.type == ItemRef::Type::Finding) {
        const QString &name = plan.finding(item).what.subject.name;
        rich.setNameLinks({{name, AppLink::to(LinkAction::Trace, name)}});
        card.details = placeLines(plan, entry, listsPlaces);
    }
    card.text = item.isTask() ? StyledText{plan.markOn(item).text} : rich.styled(words.text);
    for (const QString &remark : words.remarks) {
        const bool isUse = item.isNote() && card.details.text.isEmpty() && !plan.placesOf(item.note()).isEmpty();
        addLine(card.details, isUse ? inBold(plainText(remark)) : plain.styled(remark));
    }
    StyledText last = plain.styled(words.credit);
    if (item.isNote()) {
        card.evidence = evidenceIn(card.text, catalog, item.note());
        last.spans.prepend({{0, int(catalog.versionOf(item.note()).text().size())},
                            StyledText::Style::Link,
                            AppLink::to(LinkAction::Note, QString::number(item.note()))});
    } else if (item.isTask()) {
        addCommand(last, Tr::tr("Change…"), u"actionEditTask"_s);
        addCommand(last, Tr::tr("Remove"), u"actionRemoveMark"_s);
    } else if (item.ref.type == ItemRef::Type::Addon) {
        addLinksOfAddon(last, plan.addon(item));
    }
    if (item.member >= 0) {
        const StyledText own = std::exchange(last, {whole.members[item.member].title + u" · "_s});
        last.append(own);
    }
    addLine(card.details, last);
    const Mark shared = sharedMark(plan, entry);
    card.remarksOfUser = remarksOfUser(shared);
    const auto hasMore = [&](const PlanItem &each) {
        return !remarksOfUser(beyondShared(plan.markOn(each), shared)).text.isEmpty();
    };
    if (!listsPlaces && std::ranges::any_of(entry.items, hasMore))
        addLine(card.remarksOfUser, {Tr::tr("Some of its places have a comment or an owner.")});
    card.state = entry.state();
    return withinProject(card, whole, item);
}

PlanCard cardOfAddon(const Plan &plan, const AddonOutcome &outcome)
{
    const EntryWords words = wordsOfAddon(plan, outcome);
    const RichText rich((Linker()));
    PlanCard card{.label = Cell::label(words.label,
                                       outcome.verdict() == AddonOutcome::Verdict::MustMove ? Tone::Danger
                                           : outcome.moves()                                ? Tone::Warning
                                                                                            : Tone::Good),
                  .qualifier = words.qualifier,
                  .text = rich.styled(words.text)};
    for (const QString &remark : words.remarks)
        addLine(card.details, rich.styled(remark));
    StyledText last = rich.styled(words.credit);
    addLinksOfAddon(last, outcome);
    addLine(card.details, last);
    return card;
}

PlanCard cardOfDismissed(const Addon &addon)
{
    StyledText text{dismissalText(addon)};
    addLink(text, Tr::tr("Add it again…"), AppLink::to(LinkAction::ChangeProject, addon.name));
    return notice(Tr::tr("Left out"), Tone::Muted, text);
}

PlanCard cardOfPlace(const Plan &whole, const PlanItem &item, const Mark &ofEntry)
{
    const Plan &plan = whole.planOf(item);
    return withinProject({.isNew = item.isNew,
                          .text = placeLine(plan, item),
                          .details = {plan.finding(item).identity.keys},
                          .remarksOfUser = remarksOfUser(beyondShared(plan.markOn(item), ofEntry)),
                          .state = item.state,
                          .isPlace = true},
                         whole, item);
}

PlanCard cardOfStray(const Mark &mark)
{
    StyledText place{markPlace(mark)};
    addCommand(place, Tr::tr("Remove"), u"actionRemoveMark"_s);
    return {.label = Cell::label(Tr::tr("Mark"), Tone::Muted),
            .text = {mark.text},
            .details = place,
            .remarksOfUser = remarksOfUser(mark),
            .state = mark.state};
}

PlanCard cardOfNote(const Catalog &catalog, NoteIndex note)
{
    return {.label = Cell::label(Tr::tr("Note"), Tone::Muted),
            .text = richTextFor(catalog, note).styled(displayMarkdown(catalog.note(note))),
            .details = StyledText::link(noteReference(catalog.changelog(), note),
                                        AppLink::to(LinkAction::Note, QString::number(note)))};
}

PlanCard cardOfWarning(const Plan &plan, const Message &warning)
{
    StyledText text{warningText(plan, warning)};
    if (warning.code() == Code::NotesBeingRead)
        return notice(Tr::tr("Reading"), Tone::Info, text);
    if (warning.code() == Code::NotesNotDownloaded || warning.code() == Code::NotesNotRead)
        addCommand(text, warning.code() == Code::NotesNotRead ? Tr::tr("Try again") : Tr::tr("Download them"),
                   u"actionDownloadNotes"_s);
    if (warning.code() == Code::ClusterOfReview)
        addCommand(text, Tr::tr("Check a cluster…"), u"actionCluster"_s);
    return notice(Tr::tr("Warning"), Tone::Warning, text);
}

QList<PlanCard> overviewCards(const Plan &plan)
{
    QList<PlanCard> cards{cardOfReview(plan.details), cardOfSource(*plan.comparison), cardOfChecks(plan)};
    for (const Message &warning : plan.warnings)
        cards.append(cardOfWarning(plan, warning));
    if (const auto &better = plan.comparison->betterTarget) {
        const QString &version = plan.comparison->changelog().versionText(better->release);
        StyledText text{betterTargetAdvice(*plan.comparison)};
        addLink(text, Tr::tr("Go to %1 instead").arg(version), AppLink::to(LinkAction::Target, version));
        cards.append(notice(Tr::tr("Advice"), Tone::Info, text));
    }
    return cards;
}

} // namespace relscope
