#include "review/numberedmarks.h"

#include "base/logging.h"
#include "base/pattern.h"
#include "sources/files.h"

namespace relscope {
namespace {

/// The real path of the file that a mark means; empty unless the audit read exactly one such file.
QString fileMeantBy(const NumberedUse &use, const QStringList &realPaths)
{
    QStringList fitting = realPaths;
    fitting.removeIf([&](const QString &path) { return path != use.file && !path.endsWith(u'/' + use.file); });
    return fitting.size() == 1 ? fitting.first() : QString();
}

QStringList linesOfFile(const QString &path)
{
    const auto bytes = isStream(path) ? Failure() : readFile(path);
    return bytes ? QString::fromUtf8(*bytes).split(u'\n') : QStringList();
}

/// Format 1 kept the start of the line, without its comment.
bool isMarkedLine(const Mark &mark, const QString &line)
{
    static const Pattern comment(uR"(\s#.*)"_s);
    const QString text = line.simplified();
    if (mark.text.endsWith(u'…'))
        return text.contains(mark.text.chopped(1));
    return text == mark.text || comment.removeFrom(text) == mark.text;
}

/// An object of the same kind above it that lacks the name may be the marked one, mended.
bool mayFollowAMendedUse(const QList<const Finding *> &uses, const QStringList &lines)
{
    const Finding &last = *uses.last();
    if (last.object.kind.isEmpty())
        return false;
    const Pattern kind(uR"(\A[\s-]*"?kind"?: *["']?%1\b)"_s.arg(Pattern::escape(last.object.kind)));
    // Its own kind may stand just below its apiVersion.
    const auto objectsAbove = std::ranges::count_if(lines.mid(0, last.line + 1),
                                                    [&kind](const QString &line) { return occursIn(line, kind); });
    QSet<QString> withTheName;
    for (const Finding *use : uses)
        withTheName.insert(use->identity.object);
    return objectsAbove > withTheName.size();
}

/// `uses` are those of the mark's name in its file, from the top.
const Finding *certainFindingOf(const Mark &mark, int number, const QList<const Finding *> &uses,
                                const QStringList &lines)
{
    QList<const Finding *> alike = uses;
    alike.removeIf([&](const Finding *use) { return !isMarkedLine(mark, lines.value(use->line - 1)); });
    if (alike.size() == 1 && alike.first()->identity.standsAlone() && number <= uses.size())
        return alike.first();
    // Otherwise the line says too little, and only the number is left. It proves nothing once a use was added or may
    // have gone. What was marked Done has probably gone.
    const bool isStillLast = number == uses.size() && !uses.isEmpty() && alike.contains(uses.last());
    return isStillLast && mark.state != ReviewState::Done && !mayFollowAMendedUse(uses, lines) ? uses.last() : nullptr;
}

} // namespace

Marks settleNumberedMarks(const Marks &marks, const Audit &audit)
{
    Marks settled = marks;
    QStringList realPaths;
    for (const Mark &mark : marks) {
        const auto *numbered = std::get_if<NumberedUse>(&mark.identity);
        if (!numbered || !audit.namesSought.contains(numbered->name))
            continue;
        if (realPaths.isEmpty())
            std::ranges::transform(audit.inventory->filesRead, std::back_inserter(realPaths), realPath);
        const QString file = fileMeantBy(*numbered, realPaths);
        if (file.isEmpty())
            continue;
        QList<const Finding *> uses;
        for (const Finding &finding : audit.findings) {
            if (finding.identity.file == file && finding.identity.name == numbered->name)
                uses.append(&finding);
        }
        std::ranges::sort(uses, {}, &Finding::line);
        settled[mark.key].identity = std::monostate();
        if (const Finding *finding = certainFindingOf(mark, numbered->number, uses, linesOfFile(file)))
            settled[mark.key].identity = finding->identity;
        else
            qCDebug(logReview) << "a mark of format 1 on" << numbered->name << "becomes a stray";
    }
    return settled;
}

} // namespace relscope
