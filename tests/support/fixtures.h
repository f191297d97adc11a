#pragma once

#include "present/inventoryphrases.h"
#include "present/labels.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/tr.h"
#include "review/review.h"
#include "session/plan.h"

#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace relscope::test {

/// Settings, data and caches go to a temporary folder, no service can be reached, and English plurals are installed.
/// Call it first.
void isolate();

/// "- text ([#12](…), [@author](…))", with a line break.
QString item(const QString &text, int pull, const QString &author = u"dev"_s);
/// A document of a kind that the sample stops serving in v2.2.0, unless another version is given.
QByteArray jobManifest(const QByteArray &name, const QByteArray &version = "v1beta1");
/// A release's heading; for one that opens a line, with the heading that makes the history branch.
QString heading(const QString &version);

Changelog parseFiles(const QList<std::pair<QString, QString>> &namedTexts);
inline Changelog parse(const QString &markdown)
{
    return parseFiles({{u"CHANGELOG.md"_s, markdown}});
}
CatalogPtr catalogOf(const QString &markdown);
/// The same, with Kubernetes' profile.
CatalogPtr kubernetesCatalogOf(const QString &markdown);
/// A changelog that links to Kubernetes, with the first release of each line from 1.18 to `lastMinor`. `notes` are by
/// minor.
QString kubernetesLines(const QMap<int, QString> &notes = {}, int lastMinor = 36);
CatalogPtr sample();
Comparison compareVersions(const CatalogPtr &catalog, const QString &from, const QString &to,
                           std::optional<Lineage> lineage = {});

/// The files must be readable.
AuditPtr auditFiles(const Comparison &comparison, const QStringList &paths, const QStringList &exclusions = {});
Plan planOf(const Comparison &comparison, const Marks &marks = {}, const AuditPtr &audit = {});
/// The marks of a plan after one more item is marked.
Marks marking(const Plan &plan, ItemRef item, ReviewState state, const QString &comment = {});
/// A review of one project, with each mark under its key.
Review reviewOf(const Source &source, const QList<Mark> &marks = {});
QStringList noteTexts(const Changelog &changelog);
/// The first pull request of each note, sorted.
QList<int> pullsOf(const Catalog &catalog, const QList<NoteIndex> &notes);

class Folder
{
public:
    QString path(const QString &name = {}) const
    {
        return name.isEmpty() ? m_directory.path() : m_directory.filePath(name);
    }
    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &bytes) const;

private:
    QTemporaryDir m_directory;
};

QByteArray contentsOf(const QString &path);
QByteArray gzipped(const QByteArray &bytes);

struct Outcome {
    int exitCode = 0;
    QString out;
    QString err;

    QJsonObject json() const;
};

/// Runs a command line in this process.
Outcome run(const QStringList &arguments);

/// A folder of the corpus of real changelogs; empty when there is none.
QString corpus(const QString &name);

} // namespace relscope::test

#define NEEDS_CORPUS()                                                                                                 \
    do {                                                                                                               \
        if (relscope::test::corpus(u"kubernetes"_s).isEmpty()) {                                                       \
            QVERIFY2(qEnvironmentVariableIsEmpty("CI"), "CI must have the corpus: set RELSCOPE_CORPUS");               \
            QSKIP("RELSCOPE_CORPUS does not name the corpus");                                                         \
        }                                                                                                              \
    } while (false)
