#include "review/numberedmarks.h"

#include "base/logging.h"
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

/// An object of the same kind above it that lacks the name may be the marked one, mended.
bool mayFollowAMendedUse(const QList<const Finding *> &uses)
{
    const Finding &last = *uses.last();
    const QString kind = last.identity.object.section(u'/', 0, 0);
    const auto text = kind.isEmpty() ? QByteArray() : readUserFile({last.file});
    const auto *bytes = std::get_if<QByteArray>(&text);
    const UserFile file(last.file, bytes ? *bytes : QByteArray());
    qsizetype objectsAbove = 0;
    const int end = last.line > file.lineCount() ? 0 : std::max(last.line, file.sibling(last.line - 1, "kind") + 1);
    for (int line = 0; line < end; ++line)
        objectsAbove += file.entry(line).key == "kind" && file.entry(line).value == kind.toUtf8() ? 1 : 0;
    QSet<QString> withTheName;
    for (const Finding *use : uses)
        withTheName.insert(use->identity.object);
    return !bytes || objectsAbove > withTheName.size();
}

/// `uses` are those of the mark's name in its file, from the top.
const Finding *certainFindingOf(const Mark &mark, int number, const QList<const Finding *> &uses)
{
    QList<const Finding *> alike = uses;
    alike.removeIf([&](const Finding *use) { return use->excerpt != mark.text; });
    if (alike.size() == 1 && alike.first()->identity.standsAlone() && number <= uses.size())
        return alike.first();
    // Otherwise the line says too little, and only the number is left. It proves nothing once a use was added or may
    // have gone. What was marked Done has probably gone.
    const bool isStillLast = number == uses.size() && !uses.isEmpty() && alike.contains(uses.last());
    return isStillLast && mark.state != ReviewState::Done && !mayFollowAMendedUse(uses) ? uses.last() : nullptr;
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
            std::ranges::transform(audit.filesRead, std::back_inserter(realPaths), realPath);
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
        if (const Finding *finding = certainFindingOf(mark, numbered->number, uses))
            settled[mark.key].identity = finding->identity;
        else
            qCDebug(logReview) << "a mark of format 1 on" << numbered->name << "becomes a stray";
    }
    return settled;
}

} // namespace relscope
