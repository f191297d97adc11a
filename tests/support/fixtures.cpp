#include "support/fixtures.h"

#include "cli/cli.h"
#include "compare/versionlookup.h"
#include "inventory/files/userfiles.h"
#include "parse/assemble.h"
#include "parse/parsefile.h"
#include "present/translations.h"

#include <KCompressionDevice>

#include <QBuffer>
#include <QDir>
#include <QJsonDocument>

namespace relscope::test {

void isolate()
{
    static const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, home.filePath(QString::fromLatin1(variable)).toLocal8Bit());
    qputenv("KUBECONFIG", home.filePath(u"kubeconfig"_s).toLocal8Bit());
    // An address without a scheme is refused before any connection is made.
    for (const char *variable : {"GITHUB_API_URL", "RELSCOPE_GITHUB_COM_API_URL", "GITLAB_API_URL", "GITEA_API_URL",
                                 "RELSCOPE_K8S_NOTES_INDEX", "RELSCOPE_EOL_URL"})
        qputenv(variable, "nowhere");
    qputenv("RELSCOPE_LONGEST_WAIT", "0");
    for (const char *variable : {"GH_TOKEN",
                                 "GITHUB_TOKEN",
                                 "http_proxy",
                                 "https_proxy",
                                 "HTTP_PROXY",
                                 "HTTPS_PROXY",
                                 "all_proxy",
                                 "ALL_PROXY",
                                 "no_proxy",
                                 "NO_PROXY",
                                 "GH_HOST",
                                 "GH_ENTERPRISE_TOKEN",
                                 "GITHUB_ENTERPRISE_TOKEN",
                                 "GITLAB_TOKEN",
                                 "CI_JOB_TOKEN",
                                 "CI_API_V4_URL",
                                 "GITEA_TOKEN",
                                 "FORGEJO_TOKEN",
                                 "RELSCOPE_GITHUB_RAW_URL",
                                 "SSL_CERT_FILE",
                                 "SSL_CERT_DIR"})
        qunsetenv(variable);
    installTranslations(u"en"_s);
}

QString item(const QString &text, int pull, const QString &author)
{
    return u"- %1 ([#%2](https://github.com/acme/widget/pull/%2), [@%3](https://github.com/%3))\n"_s.arg(
        text, QString::number(pull), author);
}

QByteArray jobManifest(const QByteArray &name, const QByteArray &version)
{
    return "---\napiVersion: jobs.lantern.dev/" + version + "\nkind: Job\nmetadata:\n  name: " + name + "\n";
}

QString heading(const QString &version)
{
    const Version parsed = Version::parse(version).value_or(Version());
    const Line before{parsed.line().majorNumber, std::max<qint64>(parsed.line().minorNumber - 1, 0)};
    return u"\n# %1\n\n"_s.arg(version)
        + (parsed.opensLine() ? u"## Changelog since v%1.0\n\n"_s.arg(before.text()) : QString());
}

Changelog parseFiles(const QList<std::pair<QString, QString>> &namedTexts)
{
    QList<ParsedFile> files;
    for (const auto &[name, text] : namedTexts) {
        auto file = parseFile({name, {}, text.toUtf8()});
        if (!file)
            qFatal("the fixture does not parse: %s", qPrintable(textOf(file.error())));
        files.append(*file);
    }
    return assemble(files);
}

CatalogPtr catalogOf(const QString &markdown)
{
    return std::make_shared<const Catalog>(parse(markdown));
}

CatalogPtr kubernetesCatalogOf(const QString &markdown)
{
    Changelog changelog = parse(markdown);
    changelog.profile = u"kubernetes"_s;
    return std::make_shared<const Catalog>(changelog);
}

QString kubernetesLines(const QMap<int, QString> &notes, int lastMinor)
{
    constexpr int firstMinor = 18;
    QString markdown;
    for (int minor = lastMinor; minor >= firstMinor; --minor)
        markdown += heading(u"v1.%1.0"_s.arg(minor)) + item(notes.value(minor, u"A small fix."_s), minor);
    return markdown.replace("acme/widget"_L1, "kubernetes/kubernetes"_L1);
}

CatalogPtr sample()
{
    static const auto catalog = std::make_shared<const Catalog>(*load(Source::sample()));
    return catalog;
}

Comparison compareVersions(const CatalogPtr &catalog, const QString &from, const QString &to,
                           std::optional<Lineage> lineage)
{
    return compare(catalog, lookUpVersion(catalog->changelog(), from)->release,
                   lookUpVersion(catalog->changelog(), to)->release, lineage);
}

AuditPtr auditFiles(const Comparison &comparison, const QStringList &paths, const QStringList &exclusions)
{
    return std::make_shared<const Audit>(
        auditOf(comparison, std::make_shared<const Inventory>(*readUserFiles(paths, exclusions))));
}

Plan planOf(const Comparison &comparison, const Marks &marks, const AuditPtr &audit)
{
    return Plan::of({std::make_shared<const Comparison>(comparison), audit, marks});
}

Marks marking(const Plan &plan, ItemRef item, ReviewState state, const QString &comment)
{
    Mark mark = plan.marks->toStore(item).value();
    mark.state = state;
    mark.comment = comment;
    Marks marks = plan.marks->marks();
    marks.insert(mark.key, mark);
    return marks;
}

Review reviewOf(const Source &source, const QList<Mark> &marks)
{
    ProjectReview project{source};
    for (const Mark &mark : marks)
        project.marks.insert(mark.key, mark);
    return {{project}};
}

QStringList noteTexts(const Changelog &changelog)
{
    QStringList texts;
    std::ranges::transform(changelog.notes, std::back_inserter(texts), &Note::text);
    return texts;
}

QList<int> pullsOf(const Catalog &catalog, const QList<NoteIndex> &notes)
{
    QList<int> pulls;
    for (const NoteIndex note : notes)
        pulls.append(catalog.note(note).pulls.value(0));
    std::ranges::sort(pulls);
    return pulls;
}

QString Folder::write(const QString &name, const QByteArray &bytes) const
{
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(name));
    return file.fileName();
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray gzipped(const QByteArray &bytes)
{
    QBuffer packed;
    KCompressionDevice device(&packed, false, KCompressionDevice::GZip);
    device.open(QIODevice::WriteOnly);
    device.write(bytes);
    device.close();
    return packed.data();
}

QJsonObject Outcome::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Outcome run(const QStringList &arguments)
{
    QBuffer out;
    QBuffer err;
    out.open(QIODevice::WriteOnly);
    err.open(QIODevice::WriteOnly);
    const ExitCode code = runCommandLine(Arguments(QStringList{u"relscope"_s} + arguments), {out, err, {}});
    return {int(code), QString::fromUtf8(out.data()), QString::fromUtf8(err.data())};
}

QString corpus(const QString &name)
{
    const QString path = qEnvironmentVariable("RELSCOPE_CORPUS") + u'/' + name;
    return !qEnvironmentVariableIsEmpty("RELSCOPE_CORPUS") && QFileInfo::exists(path) ? path : QString();
}

} // namespace relscope::test
