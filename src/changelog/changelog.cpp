#include "changelog/changelog.h"

#include "base/literals.h"

namespace relscope {

QString SourceFile::lines(int firstLine, int lastLine) const
{
    QByteArrayView part = afterLines(text, firstLine - 1);
    part.chop(afterLines(part, lastLine - firstLine + 1).size());
    if (part.endsWith('\n'))
        part.chop(1);
    return QString::fromUtf8(part);
}

Message Diagnostic::located() const
{
    return Message(Code::CauseAt, line > 0 ? file + u':' + QString::number(line) : file, message);
}

std::optional<ReleaseIndex> Changelog::find(const Version &version) const
{
    const auto [first, last] = std::ranges::equal_range(
        releases, version, [](const Version &a, const Version &b) { return a.compareWithoutBuild(b) > 0; },
        &Release::version);
    if (first == last)
        return aliases.contains(version) ? std::optional(aliases.value(version)) : std::nullopt;
    const auto exact =
        std::next(first) == last ? first : std::ranges::find(first, last, version.withBuild(), &Release::version);
    return ReleaseIndex((exact == last ? first : exact) - releases.begin());
}

QStringList Changelog::versionTexts(const QList<ReleaseIndex> &indexes) const
{
    QStringList texts;
    texts.reserve(indexes.size());
    for (const ReleaseIndex release : indexes)
        texts.append(versionText(release));
    return texts;
}

QString Changelog::idOf(NoteIndex index) const
{
    const Note &note = notes[index];
    const Release &release = releases[note.release];
    QString id = release.version.text();
    if (!note.pulls.isEmpty())
        id += u'#' + QString::number(note.pulls.first());
    else if (!note.sections.isEmpty())
        id += u'/' + toLabel(release.sections.at(note.sections.first()).title);
    return note.ordinal > 1 || note.pulls.isEmpty() ? id + u':' + QString::number(note.ordinal) : id;
}

QStringList Changelog::headings(const Note &note) const
{
    const QList<Section> &sections = releases[note.release].sections;
    QStringList titles;
    for (const int innermost : note.sections) {
        const qsizetype position = titles.size();
        for (int section = innermost; section >= 0; section = sections[section].parent) {
            if (!titles.contains(sections[section].title))
                titles.insert(position, sections[section].title);
        }
    }
    return titles;
}

QString Changelog::sectionPath(ReleaseIndex release, int section) const
{
    const QList<Section> &sections = releases[release].sections;
    QStringList titles;
    for (; section >= 0; section = sections[section].parent) {
        if (!sections[section].wrapper)
            titles.prepend(sections[section].title);
    }
    return titles.join(u" › "_s);
}

QString Changelog::position(const SourceSpan &span) const
{
    const QString &file = files[span.file].name;
    return u"%1:%2"_s.arg(file.sliced(file.lastIndexOf(u'/') + 1), QString::number(span.firstLine));
}

Messages Changelog::fetchWarnings() const
{
    Messages warnings;
    for (const Message &problem : fetchProblems)
        warnings.append(Message(Code::IncompleteDownload, problem));
    return warnings;
}

Messages Changelog::skippedFiles() const
{
    Messages messages;
    for (const Diagnostic &diagnostic : diagnostics) {
        if (diagnostic.fileSkipped)
            messages.append(diagnostic.located());
    }
    return messages;
}

} // namespace relscope
