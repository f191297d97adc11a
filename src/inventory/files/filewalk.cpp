#include "inventory/files/filewalk.h"

#include "inventory/files/ignorerules.h"
#include "sources/files.h"

#include <QDir>
#include <QSet>

namespace relscope {
namespace {

QString withSlash(const QString &folder)
{
    return folder.endsWith(u'/') ? folder : folder + u'/';
}

struct Pending {
    QFileInfo entry;
    QString real;
    /// From the checked folder's own name on.
    QString portable;
    QString chart;
    IgnoreRules ignored;
};

void addGitignore(IgnoreRules &rules, const QString &folder)
{
    if (const QString path = folder + "/.gitignore"_L1; QFileInfo(path).isFile()) {
        if (const auto text = readFile(path))
            rules.add(QString::fromUtf8(*text).split(u'\n'), withSlash(folder));
    }
}

bool isChart(const QString &folder)
{
    return QFileInfo::exists(folder + "/Chart.yaml"_L1);
}

/// A named path takes the rules and the chart of the checkout above it.
Pending startAt(const QString &path)
{
    const QString real = isStream(path) ? path : realPath(path);
    Pending start{QFileInfo(path), real, isStream(path) ? u"-"_s : real.section(u'/', -1)};
    QStringList above;
    bool isInCheckout = QFileInfo::exists(real + "/.git"_L1);
    for (QString folder = real.section(u'/', 0, -2); !isInCheckout && !folder.isEmpty() && !isStream(path);
         folder = folder.section(u'/', 0, -2)) {
        above.prepend(folder);
        isInCheckout = QFileInfo::exists(folder + "/.git"_L1);
    }
    for (const QString &folder : std::as_const(above)) {
        if (isInCheckout)
            addGitignore(start.ignored, folder);
        if (isChart(folder))
            start.chart = folder.section(u'/', -1);
    }
    // The user wants a folder read even though git ignores all that is in it.
    if (start.ignored.ignores(real + "/any"_L1, false))
        start.ignored = {};
    return start;
}

class Walker
{
public:
    Walker(const QStringList &paths, const QStringList &exclusions)
    {
        m_exclusions.add(exclusions);
        for (const QString &path : paths) {
            m_pending.prepend(startAt(path));
            m_named.insert(m_pending.constFirst().real);
        }
    }

    FileWalk walk(const Progress &progress)
    {
        while (!m_pending.isEmpty() && !progress.isCancelled())
            visit(m_pending.takeLast());
        return m_walk;
    }

private:
    std::optional<SkipReason> whyPassedOver(const Pending &next, const QString &path) const
    {
        static const QStringList thirdParty{u"vendor"_s, u"node_modules"_s, u".terraform"_s};
        const bool isFolder = next.entry.isDir();
        if (m_named.contains(next.real))
            return std::nullopt;
        // A pattern may start within the checked folder, at its name, or as the path was typed.
        for (const QString &form : {next.portable.section(u'/', 1), next.portable, path}) {
            if (m_exclusions.ignores(form, isFolder))
                return SkipReason::Excluded;
        }
        if (isFolder && thirdParty.contains(next.entry.fileName()))
            return SkipReason::ThirdParty;
        if (next.ignored.ignores(next.real, isFolder))
            return SkipReason::Ignored;
        if (!isFolder && !next.entry.isFile())
            return SkipReason::NoRegularFile;
        return !isFolder && isDocumentation(path) ? std::optional(SkipReason::Documentation) : std::nullopt;
    }

    void visit(const Pending &next)
    {
        const QString path = QDir::cleanPath(next.entry.filePath());
        // Links may lead to a place twice, or in a circle.
        if (m_seen.contains(next.real)) {
            if (next.entry.isDir() && next.entry.isSymLink() && liesWithin(realPath(next.entry.path()), next.real))
                m_walk.skipped.append({path, SkipReason::LinkLoop});
            return;
        }
        if (const auto reason = whyPassedOver(next, path)) {
            m_walk.skipped.append({path, *reason});
            return;
        }
        m_seen.insert(next.real);
        const bool named = m_named.contains(next.real);
        if (!next.entry.isDir())
            m_walk.files.append({path, named && isStream(path) ? u"-"_s : next.real, next.portable, next.chart, named});
        else if (next.entry.isReadable())
            enter(next, path);
        else
            m_walk.skipped.append({path, SkipReason::Unreadable});
    }

    void enter(Pending folder, const QString &path)
    {
        m_walk.folders.append(path);
        addGitignore(folder.ignored, folder.real);
        if (isChart(folder.real))
            folder.chart = folder.real.section(u'/', -1);
        const QList<QFileInfo> children =
            QDir(folder.entry.filePath())
                .entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                               QDir::Name | QDir::Reversed);
        for (const QFileInfo &child : children) {
            const QString name = child.fileName();
            if (name != ".git"_L1)
                m_pending.append({child, child.isSymLink() ? realPath(child.filePath()) : withSlash(folder.real) + name,
                                  folder.portable + u'/' + name, folder.chart, folder.ignored});
        }
    }

    IgnoreRules m_exclusions;
    QList<Pending> m_pending;
    QSet<QString> m_named;
    QSet<QString> m_seen;
    FileWalk m_walk;
};

} // namespace

bool isDocumentation(const QString &name)
{
    return std::ranges::any_of(
        std::array{".md"_L1, ".markdown"_L1, ".rst"_L1, ".adoc"_L1},
        [&name](QLatin1StringView ending) { return name.endsWith(ending, Qt::CaseInsensitive); });
}

FileWalk walkFiles(const QStringList &paths, const QStringList &exclusions, const Progress &progress)
{
    return Walker(paths, exclusions).walk(progress);
}

} // namespace relscope
