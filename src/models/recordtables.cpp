#include "models/recordtables.h"

#include "markdown/markdown.h"
#include "parse/tablereader.h"
#include "present/labels.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/richtext.h"
#include "present/riskphrases.h"
#include "present/tr.h"

namespace relscope {
namespace {

using Direction = DependencyDelta::Direction;

QString titled(const QString &title, const QString &markdown)
{
    return u"**%1**\n\n%2"_s.arg(escapeMarkdown(title), markdown);
}

/// A link from a changelog, which must pass the policy before it is shown as one.
Cell webLink(const QString &label, const QString &url)
{
    return Cell::link(label, classifyLink(url) == LinkTarget::Web ? url : QString());
}

Cell severityCell(const Advisory &advisory)
{
    const bool grave = advisory.severity == "high"_L1 || advisory.severity == "critical"_L1;
    return Cell::plain(severityText(advisory), grave ? Tone::Danger : Tone::Plain);
}

Record deltaRecord(const DependencyDelta &delta, const QString &missing)
{
    const Tone tone = delta.direction == Direction::Downgraded ? Tone::Danger
        : delta.direction == Direction::Added                  ? Tone::Good
        : delta.direction == Direction::Removed                ? Tone::Warning
        : delta.direction == Direction::Upgraded               ? Tone::Info
                                                               : Tone::Muted;
    const auto version = [&](const QString &text) {
        return text.isEmpty() ? Cell::plain(missing, Tone::Muted) : Cell::plain(text);
    };
    const QString linkLabel = delta.url.contains("/compare/"_L1) ? Tr::tr("Compare") : Tr::tr("View");
    const QString change = u"%1: %2 → %3"_s.arg(directionLabel(delta.direction), version(delta.from).content.text,
                                                version(delta.to).content.text);
    Record record{{Cell::plain(delta.name), version(delta.from), version(delta.to),
                   Cell::label(directionLabel(delta.direction), tone),
                   delta.url.isEmpty() ? Cell() : webLink(linkLabel, delta.url)},
                  titled(delta.name, escapeMarkdown(change) + u"\n\n"_s + markdownLink(delta.url, delta.url)),
                  delta.source};
    record.sortKeys.insert(3, int(delta.direction));
    return record;
}

QList<GroupedTableModel::Column> deltaColumns(const QString &from, const QString &to)
{
    return {{Tr::tr("Name"), 0}, {from, 22}, {to, 22}, {Tr::tr("Change"), 16}, {Tr::tr("Upstream"), 12}};
}

RecordTable advisoriesOf(const Release &release)
{
    RecordTable table{{{Tr::tr("CVE"), 18},
                       {Tr::tr("Severity"), 14},
                       {Tr::tr("Component"), 16},
                       {Tr::tr("Title"), 0},
                       {Tr::tr("Fixed in"), 30}}};
    for (const Advisory &advisory : release.advisories) {
        Record record{{Cell::link(advisory.id, Linker::cve(advisory.id)), severityCell(advisory),
                       Cell::plain(advisory.component), Cell::plain(advisory.title),
                       Cell::plain(fixedVersionsText(advisory))},
                      titled(advisory.id + u": "_s + advisory.title, advisory.markdown),
                      advisory.source};
        record.sortKeys.insert(1, advisory.score.value_or(0));
        table.add({}, record);
    }
    return table;
}

RecordTable modulesOf(const Release &release)
{
    RecordTable table{deltaColumns(Tr::tr("From"), Tr::tr("To"))};
    for (const DependencyChange &change : release.dependencies)
        table.add({}, deltaRecord(deltaOf(change), u"–"_s));
    return table;
}

RecordTable downloadRecords(const Release &release)
{
    RecordTable table{{{Tr::tr("File"), 44}, {Tr::tr("Algorithm"), 11}, {Tr::tr("Hash, as listed (not verified)"), 0}}};
    for (const Download &download : downloadsOf(release)) {
        const Hash first = download.hashes.value(0);
        Record record{{webLink(download.file.label, download.file.url), Cell::plain(first.algorithm, Tone::Muted),
                       Cell::code(first.value)},
                      titled(download.file.label, markdownLink(download.file.url, download.file.url)),
                      download.source};
        for (const Hash &hash : download.hashes) {
            record.markdown +=
                u"\n\n"_s + Tr::tr("%1, as listed: %2").arg(escapeMarkdown(hash.algorithm), markdownCode(hash.value));
            record.copyable.append({Tr::tr("Copy %1 Hash").arg(hash.algorithm), hash.value});
        }
        table.add(download.group, record);
    }
    return table;
}

RecordTable imageRecords(const Release &release)
{
    RecordTable table{{{Tr::tr("Image"), 56}, {Tr::tr("Architectures"), 0}}};
    for (const Image &image : imagesOf(release)) {
        const QString architectures = image.architectures.join(", "_L1);
        table.add({},
                  {{webLink(image.name.label, image.name.url), Cell::plain(architectures)},
                   titled(image.name.label, escapeMarkdown(architectures)),
                   image.source,
                   {},
                   {{Tr::tr("Copy Image Name"), image.name.label}}});
    }
    return table;
}

Tone toneOf(CveStatus status)
{
    if (isSetback(status))
        return Tone::Danger;
    return status == CveStatus::Open     ? Tone::Warning
        : status == CveStatus::Fixed     ? Tone::Good
        : status == CveStatus::Mentioned ? Tone::Info
                                         : Tone::Muted;
}

} // namespace

RecordTable releaseTable(const Changelog &changelog, ReleaseIndex index, Content content)
{
    const Release &release = changelog.releases[index];
    switch (content) {
    case Content::Advisories:
        return advisoriesOf(release);
    case Content::Dependencies:
        return modulesOf(release);
    case Content::Downloads:
        return downloadRecords(release);
    default:
        return imageRecords(release);
    }
}

RecordTable diagnosticTable(const Changelog &changelog)
{
    RecordTable table{{{Tr::tr("File"), 28}, {Tr::tr("Line"), 8}, {Tr::tr("Problem"), 0}}};
    for (const Diagnostic &diagnostic : changelog.diagnostics) {
        Record record{{Cell::plain(diagnostic.file.section(u'/', -1)),
                       Cell::plain(diagnostic.line > 0 ? QString::number(diagnostic.line) : QString()),
                       Cell::plain(textOf(diagnostic.message), diagnostic.fileSkipped ? Tone::Danger : Tone::Plain)},
                      escapeMarkdown(textOf(diagnostic.located()))};
        const auto file = std::ranges::find(changelog.files, diagnostic.file, &SourceFile::name);
        if (file != changelog.files.end() && diagnostic.line > 0)
            record.source = {int(file - changelog.files.begin()), diagnostic.line, diagnostic.line};
        table.add({}, record);
    }
    return table;
}

RecordTable securityTable(const Plan &plan)
{
    const Comparison &comparison = *plan.comparison;
    RecordTable table{{{Tr::tr("CVE"), 18},
                       {Tr::tr("Status"), 15},
                       {Tr::tr("Severity"), 14},
                       {Tr::tr("Component"), 15},
                       {Tr::tr("Title"), 0},
                       {Tr::tr("Nearest safe"), 13},
                       {Tr::tr("Fixed in"), 24},
                       {Tr::tr("Review"), 14}}};
    // Rows without a heading must come before all that have one.
    PlanItems items = plan.cves();
    std::ranges::stable_sort(items, {}, [&plan](const PlanItem &item) {
        return plan.cve(item).status == CveStatus::Unaffected ? 2 : item.setAside.isEmpty() ? 0 : 1;
    });
    for (const PlanItem &item : std::as_const(items)) {
        const CveOutcome &outcome = plan.cve(item);
        const Advisory advisory = outcome.advisory.value_or(Advisory());
        const QString title = cveTitle(comparison, outcome);
        QString reasons;
        if (!item.setAside.isEmpty())
            reasons = u"- "_s + escapeMarkdown(relevanceRemark(plan, item)) + u'\n';
        for (const QString &reason : cveReasons(comparison, outcome))
            reasons += u"- "_s + escapeMarkdown(reason) + u'\n';
        const bool conflict = outcome.from.conflict || outcome.to.conflict;
        const QString status =
            conflict ? Tr::tr("%1?", "a disputed status").arg(cveStatusLabel(outcome)) : cveStatusLabel(outcome);

        Record record{
            {Cell::link(outcome.id, Linker::cve(outcome.id)),
             Cell::label(status, conflict ? Tone::Warning : toneOf(outcome.status)), severityCell(advisory),
             Cell::plain(advisory.component), Cell::plain(title),
             Cell::plain(outcome.nearestSafe.value_or(Version()).text()),
             Cell::plain(fixedVersionsText(advisory), Tone::Muted)},
            titled(outcome.advisory ? outcome.id + u": "_s + title : outcome.id, reasons + u'\n' + advisory.markdown),
            outcome.advisory ? advisory.source : comparison.catalog->note(outcome.notes.first()).source,
            outcome.notes};
        record.sortKeys = {{1, int(outcome.status)}, {2, advisory.score.value_or(0)}};
        record.item = item.ref;
        const bool folded = outcome.status == CveStatus::Unaffected;
        const QString group = !folded   ? QString()
            : outcome.isSilentOnStart() ? silentAdvisoriesTitle(comparison)
                                        : cveStatusLabel(outcome);
        item.setAside.isEmpty() || folded ? table.add(group, record, !folded)
                                          : table.add(relevanceRemark(plan, item), record, false);
    }
    return table;
}

RecordTable dependencyTable(const Comparison &comparison)
{
    RecordTable table{deltaColumns(comparison.changelog().versionText(comparison.from),
                                   comparison.changelog().versionText(comparison.to))};
    for (const DependencyDelta &delta : comparison.components)
        table.add(Tr::tr("Components"), deltaRecord(delta, Tr::tr("not stated")));
    if (!table.groups.isEmpty())
        table.groups.last().remark =
            Cell::plain(Tr::tr("The highest version that the notes state at each end"), Tone::Muted);

    QList<DependencyDelta> modules = comparison.dependencies;
    std::ranges::stable_partition(
        modules, [](const DependencyDelta &delta) { return delta.direction == Direction::Downgraded; });
    for (const DependencyDelta &delta : std::as_const(modules))
        table.add(Tr::tr("Modules"), deltaRecord(delta, u"–"_s));
    return table;
}

} // namespace relscope
