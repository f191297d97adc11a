#include "report/comparisonreport.h"

#include "analysis/notelist.h"
#include "changelog/tr.h"
#include "parse/markdown.h"
#include "render/richtext.h"
#include "report/notereport.h"
#include "report/phrases.h"

namespace relscope {
namespace {

using Blocks = QList<Report::Block>;

class ComparisonReporter
{
public:
    ComparisonReporter(const Comparison &comparison, const Query &query)
        : m_comparison(comparison)
        , m_catalog(*comparison.catalog)
        , m_changelog(comparison.changelog())
        , m_query(query)
    {
        for (const NoteIndex note : matching(Standing::New))
            m_new[urgencyOf(m_catalog, note)].append(note);
        for (const Change &change : comparison.changes) {
            if (change.supersededBy && change.standing == Standing::New)
                m_superseded[*change.supersededBy].append(change.note);
        }
    }

    Report build() const
    {
        Report report =
            startReport(m_comparison.catalog, Tr::tr("%1: %2").arg(m_changelog.name, headline(m_comparison)), m_query);
        report.add(Tr::tr("Summary"), summary());
        report.add(Tr::tr("Warnings"), warningBlocks(m_comparison.warnings));
        addByHop(report, Urgency::Action, true);
        addByHop(report, Urgency::KnownIssue, false);
        report.add(Tr::tr("Security"), security());
        addByHop(report, Urgency::Deprecation, false);
        report.add(Tr::tr("Dependencies"), dependencies());
        report.add(counted(urgencyLabel(Urgency::Rest), m_new.value(Urgency::Rest).size()), rest());
        for (const Standing standing : {Standing::LeftBehind, Standing::AlreadyHad}) {
            if (const QList<NoteIndex> notes = matching(standing); !notes.isEmpty()) {
                report.add(
                    counted(standingTitle(m_comparison, standing), notes.size()),
                    {Report::Paragraph{escapeMarkdown(standingExplanation(m_comparison, standing))}, listOf(notes)});
            }
        }
        return report;
    }

private:
    /// A superseded note is told of under the one that replaces it, unless the filter asks for it.
    QList<NoteIndex> matching(Standing standing) const
    {
        QList<NoteIndex> notes = filterNotes(m_catalog, m_comparison.notes(standing, true), m_query);
        notes.removeIf([&](NoteIndex note) {
            const auto &winner = m_comparison.changeOf(note)->supersededBy;
            return winner && m_query.matches(m_catalog, *winner);
        });
        return notes;
    }

    Report::List listOf(const QList<NoteIndex> &notes, bool checklist = false) const
    {
        Report::List list{{}, checklist};
        for (const NoteIndex note : notes) {
            Report::Item &item = list.items.emplace_back(noteItem(m_changelog, note));
            QStringList remarks =
                m_comparison.changeOf(note) ? remarksOn(m_comparison, *m_comparison.changeOf(note)) : QStringList();
            QStringList replaced;
            for (const NoteIndex older : m_superseded.value(note))
                replaced.append(noteReference(m_changelog, older));
            if (!replaced.isEmpty())
                remarks.append(Tr::tr("Supersedes %1").arg(replaced.join(", "_L1)));
            std::ranges::transform(remarks, std::back_inserter(item.remarks), escapeMarkdown);
        }
        return list;
    }

    Blocks summary() const
    {
        Report::Table counts{{Tr::tr("What"), Tr::tr("Count")}};
        const auto add = [&](const QString &label, qsizetype count, bool always = false) {
            if (count > 0 || always)
                counts.rows.append({escapeMarkdown(label), QLocale().toString(count)});
        };
        add(urgencyLabel(Urgency::Action), m_new.value(Urgency::Action).size(), true);
        add(urgencyLabel(Urgency::KnownIssue), m_new.value(Urgency::KnownIssue).size());
        add(Tr::tr("CVEs reopened"), m_comparison.reopenedCves().size());
        add(Tr::tr("CVEs still open"), m_comparison.count(CveStatus::Open));
        add(Tr::tr("CVEs fixed"), m_comparison.count(CveStatus::Fixed));
        for (const Standing standing : {Standing::New, Standing::AlreadyHad, Standing::LeftBehind})
            add(standingTitle(m_comparison, standing), matching(standing).size(), standing == Standing::New);

        Blocks blocks{counts};
        if (m_comparison.hops.size() > 1) {
            Report::List route;
            for (const Hop &hop : m_comparison.hops) {
                const QString setbacks = escapeMarkdown(hopSetbacks(m_changelog, hop));
                route.items.append({u"**%1** %2"_s.arg(escapeMarkdown(hopTitle(m_changelog, hop)), setbacks)});
            }
            blocks << Report::Heading{Tr::tr("Route, one line at a time")} << route;
        }
        if (m_comparison.betterTarget)
            blocks << Report::Heading{Tr::tr("A better target")}
                   << Report::Paragraph{escapeMarkdown(betterTargetAdvice(m_comparison))};
        return blocks;
    }

    void addByHop(Report &report, Urgency urgency, bool checklist) const
    {
        QMap<qsizetype, QList<NoteIndex>> byHop;
        for (const NoteIndex note : m_new.value(urgency))
            byHop[m_comparison.hopOf(note)].append(note);
        Blocks blocks;
        for (const auto &[hop, notes] : byHop.asKeyValueRange()) {
            if (m_comparison.hops.size() > 1)
                blocks << Report::Heading{counted(hopTitle(m_changelog, m_comparison.hops[hop]), notes.size())};
            blocks << listOf(notes, checklist);
        }
        report.add(counted(urgencyLabel(urgency), m_new.value(urgency).size()), blocks);
    }

    Blocks security() const
    {
        Report::Table table{{Tr::tr("CVE"), Tr::tr("Status"), Tr::tr("Severity"), Tr::tr("Component"),
                             Tr::tr("Nearest safe"), Tr::tr("Title")}};
        for (const CveOutcome &outcome : m_comparison.advisories) {
            if (outcome.status == CveStatus::Unaffected)
                continue;
            const Advisory advisory = outcome.advisory.value_or(Advisory());
            const QString status = cveStatusLabel(outcome.status);
            table.rows.append({outcome.id, isSetback(outcome.status) ? u"**%1**"_s.arg(status) : status,
                               severityText(advisory), escapeMarkdown(advisory.component),
                               outcome.nearestSafe.value_or(Version()).text(),
                               escapeMarkdown(cveTitle(m_comparison, outcome))});
        }
        Blocks blocks;
        if (!table.rows.isEmpty())
            blocks << table;
        if (const qsizetype unaffected = m_comparison.count(CveStatus::Unaffected); unaffected > 0)
            blocks << Report::Paragraph{
                Tr::tr("%Ln other CVE(s) in the changelog concern neither version, as far as it says.", nullptr,
                       int(unaffected))};
        if (m_new.contains(Urgency::Security))
            blocks << Report::Heading{Tr::tr("Notes on security")} << listOf(m_new.value(Urgency::Security));
        if (!blocks.isEmpty())
            blocks.prepend(Report::Paragraph{securityDisclaimer()});
        return blocks;
    }

    Blocks dependencies() const
    {
        Blocks blocks;
        const auto add = [&](const QString &title, const QList<DependencyDelta> &deltas, const QString &missing) {
            Report::Table table{{Tr::tr("Name"), m_changelog.versionText(m_comparison.from),
                                 m_changelog.versionText(m_comparison.to), Tr::tr("Change")}};
            for (const DependencyDelta &delta : deltas) {
                const QString change = markdownLink(directionLabel(delta.direction), delta.url);
                table.rows.append(
                    {escapeMarkdown(delta.name), delta.from.isEmpty() ? missing : escapeMarkdown(delta.from),
                     delta.to.isEmpty() ? missing : escapeMarkdown(delta.to),
                     delta.direction == DependencyDelta::Direction::Downgraded ? u"**%1**"_s.arg(change) : change});
            }
            if (!deltas.isEmpty())
                blocks << Report::Heading{counted(title, deltas.size())} << table;
        };
        add(Tr::tr("Components"), m_comparison.components, Tr::tr("not stated"));
        add(Tr::tr("Modules"), m_comparison.dependencies, u"–"_s);
        return blocks;
    }

    Blocks rest() const
    {
        Blocks blocks;
        for (const NoteGroup &group : groupNotes(m_catalog, m_new.value(Urgency::Rest), Grouping::Kind))
            blocks << Report::Heading{counted(group.title, group.notes.size())} << listOf(group.notes);
        return blocks;
    }

    const Comparison &m_comparison;
    const Catalog &m_catalog;
    const Changelog &m_changelog;
    const Query &m_query;
    QMap<Urgency, QList<NoteIndex>> m_new;
    QHash<NoteIndex, QList<NoteIndex>> m_superseded;
};

} // namespace

Report comparisonReport(const Comparison &comparison, const Query &query)
{
    return ComparisonReporter(comparison, query).build();
}

} // namespace relscope
