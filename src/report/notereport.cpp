#include "report/notereport.h"

#include "analysis/dependencies.h"
#include "changelog/tr.h"
#include "parse/markdown.h"
#include "render/richtext.h"
#include "report/phrases.h"

namespace relscope {
namespace {

/// Calls add(title, notes) for each run of notes with the same title.
template <typename TitleOf, typename Add>
void forEachRun(const QList<NoteIndex> &notes, TitleOf titleOf, Add add)
{
    for (auto start = notes.begin(); start != notes.end();) {
        const QString title = titleOf(*start);
        const auto end = std::find_if(start, notes.end(), [&](NoteIndex note) { return titleOf(note) != title; });
        add(title, QList<NoteIndex>(start, end));
        start = end;
    }
}

Report::List listOf(const Changelog &changelog, const QList<NoteIndex> &notes)
{
    Report::List list;
    for (const NoteIndex note : notes) {
        Report::Item &item = list.items.emplace_back(noteItem(changelog, note));
        if (changelog.notes[note].actionRequired())
            item.credit.prepend(u"**%1** · "_s.arg(Tr::tr("Action required")));
    }
    return list;
}

QList<Report::Block> advisoryBlocks(const Release &release)
{
    QList<Report::Block> blocks;
    for (const Advisory &advisory : release.advisories)
        blocks << Report::Heading{advisory.id + u": "_s + advisory.title} << Report::Paragraph{advisory.markdown};
    return blocks;
}

QList<Report::Block> tableBlocks(const Report::Table &table)
{
    return table.rows.isEmpty() ? QList<Report::Block>() : QList<Report::Block>{table};
}

QList<Report::Block> moduleBlocks(const Release &release)
{
    Report::Table table{{Tr::tr("Module"), Tr::tr("From"), Tr::tr("To"), Tr::tr("Change")}};
    for (const DependencyChange &change : release.dependencies) {
        table.rows.append({markdownLink(change.name, change.url), escapeMarkdown(change.from),
                           escapeMarkdown(change.to), directionLabel(directionOf(change.from, change.to))});
    }
    return tableBlocks(table);
}

QList<Report::Block> downloadBlocks(const Release &release)
{
    Report::Table table{{Tr::tr("File"), Tr::tr("Hash, as listed")}};
    for (const Download &download : release.downloads) {
        QStringList hashes;
        for (const Hash &hash : download.hashes)
            hashes.append(escapeMarkdown(hash.algorithm) + u' ' + markdownCode(hash.value));
        table.rows.append({markdownLink(download.file.label, download.file.url), hashes.join(u' ')});
    }
    return tableBlocks(table);
}

QList<Report::Block> imageBlocks(const Release &release)
{
    Report::Table table{{Tr::tr("Image"), Tr::tr("Architectures")}};
    for (const Image &image : release.images)
        table.rows.append(
            {markdownLink(image.name.label, image.name.url), escapeMarkdown(image.architectures.join(", "_L1))});
    return tableBlocks(table);
}

} // namespace

QString counted(const QString &title, qsizetype count)
{
    return Tr::tr("%1 (%2)").arg(title, QLocale().toString(count));
}

Report startReport(const CatalogPtr &catalog, const QString &title, const Query &query)
{
    const Changelog &changelog = catalog->changelog();
    const QString extent = Tr::tr("%1, %Ln release(s)", nullptr, int(changelog.releases.size()))
                               .arg(markdownLink(changelog.name, changelog.repository));
    Report report{catalog, title, {{Tr::tr("Source"), extent}}};
    if (!query.isEmpty())
        report.facts.append({Tr::tr("Filter"), markdownCode(query.text())});
    return report;
}

Report::Item noteItem(const Changelog &changelog, NoteIndex index)
{
    const Note &note = changelog.notes[index];
    const Linker linker(changelog.repository);
    QStringList credit{escapeMarkdown(changelog.versionText(note.release))};
    for (const int pull : note.pulls)
        credit.append(markdownLink(u'#' + QString::number(pull), linker.pull(pull)));
    for (const QString &author : note.authors)
        credit.append(markdownLink(u'@' + author, linker.author(author)));
    for (const Link &link : note.documentation)
        credit.append(markdownLink(link.label, link.url));
    return {displayMarkdown(note), credit.join(u" · "_s), {}, index};
}

QList<Report::Block> warningBlocks(const QStringList &warnings)
{
    QList<Report::Block> blocks;
    for (const QString &warning : warnings)
        blocks.append(Report::Paragraph{escapeMarkdown(warning), true});
    return blocks;
}

Report releaseListReport(const CatalogPtr &catalog)
{
    const Changelog &changelog = catalog->changelog();
    const bool dated =
        std::ranges::any_of(changelog.releases, [](const Release &release) { return release.date.isValid(); });
    Report::Table table{{Tr::tr("Release"), Tr::tr("Notes"), Tr::tr("Need action"), Tr::tr("Advisories")}};
    if (dated)
        table.headers.insert(1, Tr::tr("Date"));
    const auto number = [](qsizetype count) { return count > 0 ? QString::number(count) : QString(); };
    for (const Release &release : changelog.releases) {
        const auto actions = std::ranges::count_if(
            release.notes(), [&](NoteIndex note) { return catalog->note(note).actionRequired(); });
        table.rows.append({escapeMarkdown(release.version.text()), QString::number(release.noteCount), number(actions),
                           number(release.advisories.size())});
        if (dated)
            table.rows.last().insert(1, release.date.toString(Qt::ISODate));
    }
    Report report = startReport(catalog, Tr::tr("Releases of %1").arg(changelog.name));
    report.add({}, {table});
    return report;
}

Report releaseReport(const CatalogPtr &catalog, ReleaseIndex index)
{
    const Changelog &changelog = catalog->changelog();
    const Release &release = changelog.releases[index];
    Report report = startReport(catalog, changelog.name + u' ' + release.version.text());
    if (release.date.isValid())
        report.facts.append({Tr::tr("Date"), release.date.toString(Qt::ISODate)});
    if (!release.since.isEmpty())
        report.facts.append({Tr::tr("Changes since"), escapeMarkdown(release.since)});
    report.add(Tr::tr("Warnings"), warningBlocks(changelog.skippedFiles()));
    report.add(Tr::tr("Security advisories"), advisoryBlocks(release));
    if (release.noteCount == 0)
        report.add({}, {Report::Paragraph{Tr::tr("This release has no notes.")}});
    forEachRun(
        QList<NoteIndex>(release.notes().begin(), release.notes().end()),
        [&](NoteIndex note) { return changelog.sectionPath(changelog.notes[note]); },
        [&](const QString &title, const QList<NoteIndex> &run) {
            report.add(counted(title.isEmpty() ? Tr::tr("Notes") : title, run.size()), {listOf(changelog, run)});
        });
    report.add(counted(Tr::tr("Dependencies"), release.dependencies.size()), moduleBlocks(release));
    report.add(Tr::tr("Downloads"), downloadBlocks(release));
    report.add(Tr::tr("Container images"), imageBlocks(release));
    return report;
}

Report noteListReport(const CatalogPtr &catalog, const QList<NoteIndex> &notes, const Query &query,
                      const QString &scope)
{
    const Changelog &changelog = catalog->changelog();
    Report report =
        startReport(catalog, Tr::tr("%Ln note(s) of %1", nullptr, int(notes.size())).arg(changelog.name), query);
    if (!scope.isEmpty())
        report.facts.append({Tr::tr("Scope"), escapeMarkdown(scope)});
    report.add(Tr::tr("Warnings"), warningBlocks(changelog.skippedFiles()));
    // A list in another order would get a heading for nearly every note.
    const bool byRelease =
        std::ranges::is_sorted(notes, {}, [&](NoteIndex note) { return changelog.notes[note].release; });
    forEachRun(
        notes, [&](NoteIndex note) { return byRelease ? catalog->versionOf(note).text() : QString(); },
        [&](const QString &title, const QList<NoteIndex> &run) { report.add(title, {listOf(changelog, run)}); });
    return report;
}

} // namespace relscope
