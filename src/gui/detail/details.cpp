#include "gui/detail/details.h"

#include "models/notetext.h"
#include "present/labels.h"
#include "present/phrases.h"
#include "present/reviewphrases.h"
#include "present/riskphrases.h"
#include "present/syntax.h"
#include "present/tr.h"

namespace relscope {
namespace {

using Action = AppLink::Action;

// The pane lays out all that it is given.
constexpr qsizetype longestText = 50000;
constexpr qsizetype mostCredits = 200;

QString mutedLine(const QStringList &parts)
{
    return parts.isEmpty() ? QString() : u"<p class=muted>%1</p>"_s.arg(parts.join(u" · "_s));
}

QString outsideLink(const QString &label, const QString &url)
{
    return htmlLink(label, classifyLink(url) == LinkTarget::Web ? url : QString());
}

QString noteLink(const QString &label, NoteIndex note)
{
    return htmlLink(label, AppLink::to(Action::Note, QString::number(note)));
}

QString queryLink(const QString &label, Field field, const QString &value)
{
    return htmlLink(label, AppLink::to(Action::Query, Query().withValues(field, {value}).text()));
}

QString bodyHtml(const Catalog &catalog, NoteIndex index)
{
    const QString markdown = displayMarkdown(catalog.note(index));
    return richTextFor(catalog, index).html(markdown.left(longestText), isHighlighterReady())
        + (markdown.size() > longestText ? mutedLine({Tr::tr("The note goes on; an export has all of it.")})
                                         : QString());
}

/// Other notes, each below a link to it.
QString quotedNotes(const Catalog &catalog, const QString &title, const QList<NoteIndex> &notes)
{
    constexpr qsizetype most = 40;
    if (notes.isEmpty())
        return {};
    QString html = u"<p><b>%1</b></p>"_s.arg(title.toHtmlEscaped());
    for (const NoteIndex note : notes.mid(0, most)) {
        html += u"<div style='margin-left:16px'><p style='margin-bottom:0'>%1</p>%2</div>"_s.arg(
            noteLink(noteReference(catalog.changelog(), note), note), bodyHtml(catalog, note));
    }
    return html;
}

QString markHtml(const Mark &mark)
{
    return mark.isBlank() ? QString()
                          : u"<p class=mark>%1</p>"_s.arg(RichText(Linker()).inlineHtml(markMarkdown(mark)));
}

QString statusLine(const Note &note, const Breakage &breakage)
{
    QStringList parts;
    if (note.actionRequired()) {
        const QString why = note.actionBasis == Basis::Heading ? Tr::tr("by its heading")
            : note.actionBasis == Basis::Guide                 ? Tr::tr("as a section of the upgrade guide")
            : note.actionBasis == Basis::Wording               ? Tr::tr("as its text says")
                                                               : Tr::tr("as the JSON notes flag it");
        parts.append(u"<span class=danger>%1</span> %2"_s.arg(Tr::tr("Action required"), why));
    }
    if (breakage.tier != Breakage::Tier::Unlikely) {
        const QString tier = breakage.mayBreak()
            ? u"<span class=warning>%1</span>"_s.arg(urgencyLabel(Urgency::MayBreak))
            : urgencyLabel(Urgency::WorthALook);
        parts.append(Tr::tr("%1, inferred from the wording").arg(tier));
        parts.append(breakWayLabel(breakage.way));
    }
    if (note.knownIssue)
        parts.append(u"<span class=warning>%1</span>"_s.arg(Tr::tr("Known issue")));
    if (!note.context().isEmpty() && note.prefixLength < note.context().size())
        parts.append(Tr::tr("Part of: %1").arg(shortened(note.context(), 300).toHtmlEscaped()));
    return mutedLine(parts);
}

QString creditLine(const Changelog &changelog, const Note &note)
{
    QStringList parts;
    for (const Link &link : Linker(changelog).credits(note).mid(0, mostCredits))
        parts.append(outsideLink(link.label, link.url));
    if (note.kindBasis != Basis::None) {
        const QString kind = queryLink(kindLabel(note.kind), Field::Kind, kindId(note.kind));
        parts.append(note.kindBasis == Basis::Wording ? Tr::tr("%1, guessed from the wording").arg(kind) : kind);
    }
    if (!note.component.isEmpty())
        parts.append(queryLink(note.component, Field::Component, note.component));
    const auto addLabels = [&](const QString &form, Field field, const QStringList &values) {
        QStringList links;
        for (const QString &value : values)
            links.append(queryLink(value, field, value));
        if (!links.isEmpty())
            parts.append(form.arg(links.join(", "_L1)));
    };
    addLabels(Tr::tr("SIG %1"), Field::Sig, note.sigs);
    addLabels(Tr::tr("area %1"), Field::Area, note.areas());
    return mutedLine(parts);
}

QString placeLine(const Catalog &catalog, NoteIndex index)
{
    constexpr qsizetype mostRelatives = 8;
    const Changelog &changelog = catalog.changelog();
    const Note &note = catalog.note(index);
    const QString section = changelog.sectionPath(note);
    QStringList parts{
        noteLink(changelog.versionText(note.release) + (section.isEmpty() ? section : u" › "_s + section), index)};
    QStringList others;
    for (const NoteIndex other : catalog.sameChangeElsewhere(index).mid(0, mostRelatives))
        others.append(noteLink(catalog.versionOf(other).text(), other));
    if (!others.isEmpty())
        parts.append(Tr::tr("also in %1").arg(others.join(", "_L1)));
    parts.append(htmlLink(changelog.position(note.source), AppLink::to(Action::Source)));
    return mutedLine(parts);
}

QString comparisonPart(const Comparison &comparison, const Change &change)
{
    const Catalog &catalog = *comparison.catalog;
    const QStringList remarks = remarksOn(comparison, change);
    QString html;
    for (qsizetype i = 0; i < remarks.size(); ++i) {
        if (i < change.twins.size())
            html += quotedNotes(catalog, remarks[i], {change.twins[i].note});
        else if (i == change.twins.size() && change.supersededBy)
            html += quotedNotes(catalog, remarks[i], {*change.supersededBy});
        else
            html += u"<p><b>%1</b></p>"_s.arg(remarks[i].toHtmlEscaped());
    }
    QList<NoteIndex> replaced;
    for (const Change &other : comparison.changes) {
        if (other.supersededBy == change.note)
            replaced.append(other.note);
    }
    return html + quotedNotes(catalog, Tr::tr("Supersedes"), replaced);
}

} // namespace

QString htmlLink(const QString &label, const QString &url)
{
    return url.isEmpty() ? label.toHtmlEscaped()
                         : u"<a href=\"%1\">%2</a>"_s.arg(url.toHtmlEscaped(), label.toHtmlEscaped());
}

Detail noteDetail(const Catalog &catalog, NoteIndex index, const Plan *plan)
{
    const Note &note = catalog.note(index);
    QString html = statusLine(note, catalog.breakage(index)) + bodyHtml(catalog, index)
        + creditLine(catalog.changelog(), note) + placeLine(catalog, index);
    const PlanItem *item = plan ? plan->itemOf(index) : nullptr;
    if (const QString remark = item ? relevanceRemark(*plan, *item) : QString(); !remark.isEmpty())
        html.prepend(u"<p><b>%1</b></p>"_s.arg(remark.toHtmlEscaped()));
    const QString reworded = plan ? rewordingRemark(*plan->marks, ItemRef::note(index)) : QString();
    if (const Change *change = plan && plan->comparison ? plan->comparison->changeOf(index) : nullptr)
        html = markHtml(plan->marks->on(ItemRef::note(index)))
            + (reworded.isEmpty() ? reworded : mutedLine({reworded.toHtmlEscaped()})) + html
            + comparisonPart(*plan->comparison, *change);
    return {html, note.source, true, evidenceTexts(note, catalog.breakage(index))};
}

Detail recordDetail(const Catalog &catalog, const Record &record, const Mark &mark)
{
    QString html = markHtml(mark)
        + RichText(Linker(catalog.changelog()), RichText::Anchors::Keep)
              .html(record.markdown.left(longestText), isHighlighterReady());
    if (record.source)
        html += mutedLine({htmlLink(catalog.changelog().position(*record.source), AppLink::to(Action::Source))});
    return {html + quotedNotes(catalog, Tr::tr("%Ln note(s)", nullptr, int(record.notes.size())), record.notes),
            record.source};
}

Detail scopeDetail(const Catalog &catalog, const Scope &scope)
{
    const Changelog &changelog = catalog.changelog();
    const QString hint = mutedLine({Tr::tr("Select a row to read all of it.")});
    if (scope.level == Scope::Level::Everything || scope.level == Scope::Level::Line) {
        const QStringList facts{Tr::tr("%Ln release(s)", nullptr, int(changelog.releases.size())),
                                Tr::tr("%Ln file(s)", nullptr, int(changelog.files.size())),
                                outsideLink(changelog.repository, changelog.repository)};
        return {u"<h3>%1</h3>"_s.arg(shownName(changelog.name).toHtmlEscaped())
                    + mutedLine(facts.first(changelog.repository.isEmpty() ? 2 : 3))
                    + RichText(Linker(changelog)).html(changelog.introduction.left(20000), isHighlighterReady()) + hint,
                {}};
    }

    const Release &release = catalog.release(scope.release);
    QStringList facts;
    if (release.date.isValid())
        facts.append(QLocale().toString(release.date, QLocale::LongFormat).toHtmlEscaped());
    if (!release.since.isEmpty())
        facts.append(
            Tr::tr("Changes since %1").arg(htmlLink(release.since, AppLink::to(Action::Release, release.since))));
    for (const Link &link : release.links)
        facts.append(outsideLink(link.label, link.url));
    if (const QString page = Linker(changelog).release(release.version); !page.isEmpty())
        facts.append(htmlLink(Tr::tr("Release page"), page));
    facts.append(htmlLink(changelog.position(release.sources.first()), AppLink::to(Action::Source)));
    return {u"<h3>%1</h3>"_s.arg(release.version.text().toHtmlEscaped()) + mutedLine(facts) + hint,
            release.sources.first(), false};
}

} // namespace relscope
