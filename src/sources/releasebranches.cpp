#include "sources/releasebranches.h"

#include "parse/filenames.h"
#include "sources/discovery.h"

#include <map>

namespace relscope {

void addLinesOf(const ParsedFile &file, KnownLines &lines)
{
    for (const ReleaseDraft &draft : file.releases) {
        if (const Version &version = draft.release.version; version.isNumbered() && !draft.release.onlyGuide)
            lines[version.line()] |= !version.opensLine();
    }
}

std::optional<Line> lineOfBranch(const QString &branch)
{
    static const QRegularExpression form = caseless(
        uR"(\A(?:(?:releases?|stable|branch|maint\w*|support)[-/_]?)?v?(\d{1,4})\.(\d{1,4})(?:\.x)?(?:[-_](?:stable|branch|lts))?\z)"_s);
    const auto match = form.match(branch);
    return match.hasMatch() ? std::optional(Line{match.capturedView(1).toInt(), match.capturedView(2).toInt()})
                            : std::nullopt;
}

bool mayBeOfLine(const FileChoice &file, const Line &line)
{
    const auto version = versionInFileName(file.path);
    return file.passedOver.isEmpty() && (file.role == FileRole::Notes || file.role == FileRole::Candidate)
        && (version ? version->line() == line : isNamedLikeChangelog(file.path.section(u'/', -1)));
}

bool addsToLine(const ParsedFile &file, const Line &line, const KnownLines &known)
{
    KnownLines own;
    addLinesOf(file, own);
    return own.contains(line) && (own.value(line) || !known.contains(line));
}

Status joinReleaseBranches(const QStringList &branches, const KnownLines &known, const BranchReader &read)
{
    constexpr int mostBranches = 8;
    constexpr int mostMisses = 2;
    std::map<Line, QString, std::greater<>> lacking;
    for (const QString &branch : branches) {
        if (const auto line = lineOfBranch(branch); line && !known.value(*line))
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
