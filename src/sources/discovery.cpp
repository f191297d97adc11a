#include "sources/discovery.h"

#include "base/pattern.h"
#include "parse/filenames.h"
#include "sources/source.h"

namespace relscope {
namespace {

bool isName(const Pattern &pattern, const QString &name)
{
    return occursIn(name, pattern);
}

bool isNotesFolder(const QString &name)
{
    static const Pattern pattern = caseless(uR"(\A(?:notes|relnotes|whats[-_]?new|change[-_]?notes)\z)"_s);
    return isName(pattern, name) || isNamedLikeChangelog(name);
}

bool isGuideName(const QString &name)
{
    static const Pattern pattern = caseless(
        uR"((?:\A|[-_. ])(?:upgrad(?:e|es|ing)|migrat(?:e|ing|ions?)|breaking[-_ ]?changes)(?:\z|[-_. ])|\A(?:upgrad(?:e|ing)|migration)(?:guide|notes|to)|\A(?:breaking|updating|porting|deprecations)(?:\z|\.))"_s);
    return isName(pattern, name);
}

/// A folder of notes or of guides, unlike a repository that is called "changelog-generator".
bool isOwnFolder(const QString &rootName)
{
    static const Pattern plain = caseless(uR"(\A[a-z]+(?:[-_ ]?(?:notes|guides?|logs?|changes))?\z)"_s);
    return isName(plain, rootName) && (isNotesFolder(rootName) || isGuideName(rootName));
}

bool isDocsFolder(const QString &name)
{
    static const Pattern pattern = caseless(
        uR"(\A(?:docs?|documentation|(?:web|doc)?site|content|www|book|guides?|manual|versioned_docs|\.github|docs[-_]\w+)\z)"_s);
    return isName(pattern, name);
}

bool isProse(const QString &name)
{
    static const Pattern pattern =
        caseless(uR"((?:\A[^.]+|\d|\.(?:mdx?|markdown|txt|rst|adoc|asciidoc))(?:\.gz)?\z)"_s);
    // Sphinx keeps the parts that a page includes in such files.
    return isName(pattern, name) || (name.endsWith(".inc"_L1) && isGuideName(name));
}

QString naturalKey(const QString &name)
{
    static const Pattern part(uR"(\d+|\D+)"_s);
    QString key;
    for (const auto &match : part.globalMatch(name))
        key += match.capturedView().front().isDigit() ? match.captured().rightJustified(12, u'0') : match.captured();
    return key;
}

struct Found {
    FileChoice choice;
    /// The folder of the package that it belongs to; empty for the root.
    QString home;
    /// It is enough to make its folder a package.
    bool makesHome = true;
};

/// `folders` lead from the file's home to it. The first is one of notes, of guides or of documentation.
std::optional<FileChoice> judgeNested(const QString &path, const QStringList &folders, const QString &name)
{
    const bool isVersioned = versionInFileName(path).has_value();
    const auto nearest = folders | std::views::reverse | std::views::take(3);
    const bool inNotes = std::ranges::any_of(nearest, isNotesFolder);
    const bool isDated = name.size() > 10 && QDate::fromString(name.first(10), Qt::ISODate).isValid();
    const bool isNamedSo = isNamedLikeChangelog(name);
    if (isProse(name) && !isNamedSo && !isDated
        && (isGuideName(name) || isGuideName(folders.last())
            || ((isIndexPage(name) || folders.size() == 2) && isGuideName(folders.value(folders.size() - 2)))))
        return FileChoice{path, FileRole::Guide};
    const bool atHome = std::ranges::all_of(folders, isNotesFolder);
    if (atHome && (isNamedSo || isVersioned))
        return FileChoice{path, isNamedSo ? FileRole::Notes : FileRole::Candidate};
    const bool isIndex = isNotesFolder(folders.last()) && isIndexPage(name) && !atHome;
    if (isProse(name) && !isDated && (isNamedSo || isIndex || (inNotes && isVersioned)))
        return FileChoice{path, FileRole::Candidate};
    if (inNotes && isProse(name))
        return FileChoice{path, FileRole::Candidate, Message(Code::PassedNoVersion)};
    return std::nullopt;
}

std::optional<Found> judge(const QString &path, const QString &rootName)
{
    static const Pattern process = caseless(uR"(\Areleases?(?:\.(?!json)[a-z.]+)?\z)"_s);
    // Outside the documentation, "upgrade" in a longer name is a design paper.
    static const Pattern plainGuide =
        caseless(uR"(\A(?:upgrad(?:e|ing)|migrati(?:on|ng))(?:[-_]guide|[-_]v?[\d.]+)?\.(?:md|rst|txt)\z)"_s);
    QStringList folders = path.split(u'/');
    const QString name = folders.takeLast();
    if (!mayHoldNotes(name) || !std::ranges::all_of(std::as_const(folders), isWorthSearching))
        return std::nullopt;
    // In a folder of notes that was opened itself, every folder is one of its own.
    const bool rootIsOfNotes = isOwnFolder(rootName);
    const auto inner =
        rootIsOfNotes ? folders.cbegin() : std::ranges::find_if(std::as_const(folders), [](const QString &folder) {
            return isNotesFolder(folder) || isDocsFolder(folder) || (isGuideName(folder) && !folder.contains(u'-'));
        });
    const QString home = QStringList(folders.cbegin(), inner).join(u'/');
    if (inner != folders.cend()) {
        const auto choice = judgeNested(path,
                                        QStringList(rootIsOfNotes ? QStringList{rootName} : QStringList())
                                            + QStringList(inner, folders.cend()),
                                        name);
        return choice
            ? std::optional(Found{*choice, home, choice->passedOver.isEmpty() && choice->role != FileRole::Guide})
            : std::nullopt;
    }
    const bool isData = !isProse(name) && !name.contains(".json"_L1);
    if (isName(process, name))
        return home.isEmpty() && !isData ? std::optional(Found{{path, FileRole::Candidate}, home, false})
                                         : std::nullopt;
    if (isNamedLikeChangelog(name) && !isData)
        return Found{{path}, home};
    if (home.isEmpty()
            ? isProse(name) && (isGuideName(name) || (rootIsOfNotes && isGuideName(rootName)) || stepInFileName(name))
            : isName(plainGuide, name))
        return Found{{path, FileRole::Guide}, home};
    if (name == "Chart.yaml"_L1)
        return Found{{path, FileRole::Supplement}, home};
    return std::nullopt;
}

/// Versioned documentation and translations repeat a page in folders such as "v1.2" and "zh".
void passOverCopies(QList<Found> &found)
{
    static const Pattern edition =
        caseless(uR"(\A(?:(?:version-|v)?\d+\.\d+(?:\.\w+)?|main|master|latest|next|dev|preview|docs)\z)"_s);
    static const Pattern language =
        caseless(uR"((?:\A|[/._-])(?:zh|ja|ko|ru|fr|es|de|pt|uk|vi|tr|cn|i18n)(?:[-_][a-z]{2,4})?(?=[/.]))"_s);
    QHash<QString, FileChoice *> newest;
    for (Found &each : found | std::views::reverse) {
        FileChoice &choice = each.choice;
        if (!choice.passedOver.isEmpty() || choice.role == FileRole::Notes)
            continue;
        QStringList parts = choice.path.split(u'/');
        // Below a folder of notes or guides, a version is what the page is about.
        const auto own =
            std::ranges::find_if(parts, [](const QString &part) { return isNotesFolder(part) || isGuideName(part); });
        parts.erase(std::remove_if(parts.begin(), own,
                                   [](const QString &part) { return isName(edition, part) || part == "en"_L1; }),
                    own);
        FileChoice *&kept = newest[language.removeFrom(u'/' + parts.join(u'/'))];
        FileChoice *copy = &choice;
        if (!kept || (isName(language, kept->path) && !isName(language, choice.path)))
            std::swap(kept, copy);
        if (copy)
            copy->passedOver = Message(Code::PassedCopy, kept->path);
    }
}

/// A folder of notes, and one in which nothing is named like notes, has them in the files with a version in their name.
QList<Found> versionedFilesAmong(const QStringList &paths, const QList<Found> &found, const QString &rootName)
{
    const auto isOwn = [](const Found &each) {
        return each.home.isEmpty() && !each.choice.path.contains(u'/') && each.choice.role == FileRole::Notes;
    };
    QSet<QString> listed;
    for (const Found &each : found)
        listed.insert(each.choice.path);
    QList<Found> versioned;
    const bool hasOwn = std::ranges::any_of(found, isOwn);
    for (const QString &path : hasOwn && !isOwnFolder(rootName) ? QStringList() : paths) {
        if (!path.contains(u'/') && mayHoldNotes(path) && versionInFileName(path) && !listed.contains(path))
            versioned.append(Found{{path, hasOwn ? FileRole::Candidate : FileRole::Notes}});
    }
    return versioned;
}

/// The one that the repository is named after, or else the first in the usual folders of a monorepo.
QString likeliestPackage(const QStringList &packages, const QString &rootName)
{
    static const QStringList usual = u"packages crates libs modules apps charts"_s.split(u' ');
    if (QString namesake = packageFolderNamed(packages, rootName); !namesake.isEmpty())
        return namesake;
    return std::ranges::min(packages, {}, [&](const QString &package) {
        const QString name = package.section(u'/', -1);
        const qsizetype rank = package.count(u'/') == 1 ? usual.indexOf(package.section(u'/', 0, 0)) : -1;
        return rank >= 0 ? std::pair(rank, qsizetype(0))
                         : std::pair(usual.size(), rootName.contains(name) ? -name.size() : package.count(u'/'));
    });
}

bool isSureOfRoot(const Found &each)
{
    const FileChoice &file = each.choice;
    return each.home.isEmpty() && file.passedOver.isEmpty()
        && (file.role == FileRole::Notes
            || (file.role == FileRole::Candidate
                && (versionInFileName(file.path) || file.path.contains("changelog"_L1, Qt::CaseInsensitive))));
}

/// Empty where the root has notes of its own. Its guides and stray pages yield only to a namesake with a changelog.
QString packageForRoot(const QList<Found> &found, const QStringList &packages, const QString &rootName)
{
    if (packages.isEmpty() || std::ranges::any_of(found, isSureOfRoot))
        return {};
    QString likeliest = likeliestPackage(packages, rootName);
    const bool rootHasAny = std::ranges::any_of(found, [](const Found &each) {
        return each.home.isEmpty() && each.choice.passedOver.isEmpty()
            && (each.makesHome || each.choice.role == FileRole::Guide);
    });
    const bool hasChangelog = std::ranges::any_of(
        found, [&](const Found &each) { return each.home == likeliest && each.choice.role == FileRole::Notes; });
    return !rootHasAny || (hasChangelog && !likeliest.startsWith("chart"_L1)) ? likeliest : QString();
}

bool liesIn(const QStringList &places, const QString &path)
{
    return std::ranges::any_of(places, [&path](const QString &place) {
        return path == place || (path.startsWith(place) && (place.endsWith(u'/') || path.at(place.size()) == u'/'));
    });
}

} // namespace

bool isNamedLikeChangelog(const QString &name)
{
    static const Pattern pattern = caseless(
        uR"(change[-_]?logs?|\A(?:changes|history|news|releases?)(?:\z|\.)|release[-_ ]?notes|releases\.json\z)"_s);
    return isName(pattern, name);
}

bool mayHoldNotes(const QString &fileName)
{
    static const Pattern data = caseless(uR"(\.(?:json|ya?ml|toml)(?:\.gz)?\z)"_s);
    return (isProse(fileName) || isName(data, fileName)) && !fileName.startsWith(u'.')
        && !fileName.endsWith(reviewEnding);
}

bool isWorthSearching(const QString &folderName)
{
    static const QStringList foreign =
        u"vendor node_modules third_party third-party thirdparty testdata test tests fixtures "
        u"__fixtures__ __tests__ examples target build dist _output _build venv site-packages templates"_s.split(u' ');
    return (!folderName.startsWith(u'.') || folderName == ".github"_L1) && !foreign.contains(folderName);
}

bool isPromisingFolder(const QString &folderName)
{
    return isNotesFolder(folderName) || isGuideName(folderName) || isDocsFolder(folderName);
}

QString packageFolderNamed(const QStringList &packages, const QString &name)
{
    const auto found =
        std::ranges::find_if(packages, [&](const QString &each) { return each.section(u'/', -1) == name; });
    return packages.contains(name) ? name : found == packages.end() ? QString() : *found;
}

Discovery discoverNotes(const QStringList &paths, const QString &rootName, const QString &package)
{
    QList<Found> found;
    for (const QString &path : paths) {
        if (const auto each = judge(path, rootName))
            found.append(*each);
    }
    found += versionedFilesAmong(paths, found, rootName);
    // A chart's README often has its notes for upgrading.
    const QSet<QString> all(paths.begin(), paths.end());
    for (qsizetype i = found.size() - 1; i >= 0; --i) {
        const QString readme = QString(found.at(i).choice.path).replace("Chart.yaml"_L1, "README.md"_L1);
        if (found.at(i).choice.role == FileRole::Supplement && all.contains(readme))
            found.append({{readme, FileRole::Guide}, found.at(i).home});
    }
    QHash<QString, QString> keys;
    for (const Found &each : std::as_const(found))
        keys.insert(each.choice.path, naturalKey(each.choice.path));
    std::ranges::sort(found, {}, [&keys](const Found &each) { return keys.value(each.choice.path); });
    passOverCopies(found);

    Discovery discovery;
    for (const Found &each : std::as_const(found)) {
        if (!each.home.isEmpty() && each.makesHome)
            discovery.packages.append(each.home);
    }
    discovery.packages.removeDuplicates();
    discovery.package = package.isEmpty() ? packageForRoot(found, discovery.packages, rootName)
                                          : packageFolderNamed(discovery.packages, package);
    // The guides at the root are about the package that the repository is named after.
    const bool sharesGuides =
        discovery.package.section(u'/', -1) == rootName && !std::ranges::any_of(std::as_const(found), isSureOfRoot);
    const bool hasReadme =
        std::ranges::any_of(std::as_const(found), [](const Found &each) { return each.choice.path == "README.md"_L1; });
    if (all.contains(u"README.md"_s) && !hasReadme && std::ranges::any_of(std::as_const(found), isSureOfRoot))
        found.append(Found{{u"README.md"_s, FileRole::Guide}});
    for (Found &each : found) {
        const bool isShared = sharesGuides && each.home.isEmpty() && each.choice.role == FileRole::Guide;
        if (each.home != discovery.package && !isShared && each.choice.passedOver.isEmpty())
            each.choice.passedOver = Message(Code::PassedPackage, each.home.isEmpty() ? rootName : each.home);
        discovery.files.append(each.choice);
    }
    return discovery;
}

bool FileOverrides::takes(const QString &path) const
{
    return liesIn(take, path) && !skip.contains(path);
}

bool FileOverrides::skips(const QString &path) const
{
    return liesIn(skip, path) && !takes(path);
}

void applyOverrides(QList<FileChoice> &files, const FileOverrides &overrides, const QStringList &paths)
{
    for (const QString &path : overrides.take.isEmpty() ? QStringList() : paths) {
        const bool isWanted =
            overrides.take.contains(path) || (overrides.takes(path) && isProse(path.section(u'/', -1)));
        if (isWanted && std::ranges::count(std::as_const(files), path, &FileChoice::path) == 0)
            files.append({path});
    }
    for (FileChoice &file : files) {
        if (overrides.takes(file.path))
            file.passedOver = {};
        else if (overrides.skips(file.path) && file.passedOver.isEmpty())
            file.passedOver = Message(Code::PassedByUser);
    }
}

} // namespace relscope
