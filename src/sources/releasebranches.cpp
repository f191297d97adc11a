#include "sources/releasebranches.h"

#include "base/pattern.h"
#include "parse/filenames.h"
#include "sources/discovery.h"

#include <map>

namespace relscope {
namespace {

bool mayBeOfLine(const FileChoice &file, const Line &line, const KnownLines &known)
{
    const auto step = file.role == FileRole::Guide ? stepInFileName(file.path) : std::nullopt;
    const auto version = step ? step->to : versionInFileName(file.path);
    if (!file.passedOver.isEmpty() || file.role == FileRole::Supplement || (version && version->line() != line))
        return false;
    if (file.role == FileRole::Guide)
        return !known.value(line).hasGuide && !isIndexPage(file.path);
    return version || isNamedLikeChangelog(file.path.section(u'/', -1));
}

} // namespace

void addLinesOf(const ParsedFile &file, KnownLines &lines)
{
    for (const ReleaseDraft &draft : file.releases) {
        if (const Version &version = draft.release.version; version.isNumbered()) {
            KnownLine &line = lines[version.line()];
            (draft.release.onlyGuide ? line.hasGuide : line.hasNotes) = true;
            line.hasPatches |= !draft.release.onlyGuide && !version.opensLine();
        }
    }
}

FileRole roleOnBranch(const FileChoice &file)
{
    return file.role == FileRole::Guide ? FileRole::Guide : FileRole::Supplement;
}

void keepLineOfGuide(ParsedFile &file, const Line &line)
{
    if (file.source.role == FileRole::Supplement)
        return;
    for (ReleaseDraft &draft : file.releases) {
        if (Version &version = draft.release.version; draft.step && !version.isNumbered())
            version = guideVersion(line.text()).value_or(version);
    }
    file.releases.removeIf([&line](const ReleaseDraft &draft) {
        return !draft.release.onlyGuide || draft.release.version.line() != line;
    });
    file.diagnostics.clear();
}

std::optional<Line> lineOfBranch(const QString &branch)
{
    static const Pattern form = caseless(
        uR"(\A(?:(?:releases?|stable|branch|maint\w*|support)[-/_]?)?v?(\d{1,4})\.(\d{1,4})(?:\.x)?(?:[-_](?:stable|branch|lts))?\z)"_s);
    const auto match = form.match(branch);
    return match.hasMatch() ? std::optional(Line{match.capturedView(1).toInt(), match.capturedView(2).toInt()})
                            : std::nullopt;
}

QList<FileChoice> filesForLine(const QStringList &paths, const Line &line, const KnownLines &known)
{
    QList<FileChoice> files;
    for (const FileChoice &file : discoverNotes(paths, {}, rootPackage).files) {
        if (mayBeOfLine(file, line, known))
            files.append(FileChoice{file.path, roleOnBranch(file)});
    }
    return files;
}

bool trimForLine(ParsedFile &file, const Line &line, const KnownLines &known)
{
    keepLineOfGuide(file, line);
    KnownLines lines;
    addLinesOf(file, lines);
    const KnownLine own = lines.value(line);
    return own.hasGuide || own.hasPatches || (own.hasNotes && !known.value(line).hasNotes);
}

Status joinReleaseBranches(const QStringList &branches, const KnownLines &known, const BranchReader &read)
{
    constexpr int mostBranches = 8;
    constexpr int mostMisses = 2;
    std::map<Line, QString, std::greater<>> lacking;
    for (const QString &branch : branches) {
        if (const auto line = lineOfBranch(branch); line && !known.value(*line).hasPatches)
            lacking.emplace(*line, branch);
    }
    int misses = 0;
    for (const auto &[line, branch] : lacking | std::views::take(mostBranches)) {
        const auto found = read(branch, line);
        if (!found)
            return found.failure();
        misses = *found ? 0 : misses + 1;
        if (misses == mostMisses)
            break;
    }
    return std::monostate();
}

QString tagLinesBeyond(const QStringList &tags, const Version &version)
{
    QMap<Line, Version> beyond;
    for (const QString &tag : tags) {
        const auto tagged = Version::parse(tag);
        if (tagged && !tagged->isPrerelease() && tagged->line().sharesNumbering(version.line())
            && tagged->line() > version.line())
            beyond[tagged->line()] = std::max(beyond.value(tagged->line(), *tagged), *tagged);
    }
    return beyond.size() < 2 ? QString() : beyond.last().text();
}

} // namespace relscope
