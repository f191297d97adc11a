#include "gui/core/sourceloader.h"

#include "base/tr.h"
#include "present/messages.h"
#include "present/syntax.h"
#include "sources/files.h"

#include <QDateTime>
#include <QDir>

namespace relscope {
namespace {

/// Does in the background what the first searches and the first code block would otherwise wait for.
bool warmUp(const Catalog &catalog, const Progress &progress)
{
    for (NoteIndex note = 0; note < catalog.changelog().notes.size() && !progress.isCancelled(); ++note)
        catalog.searchText(note);
    catalog.buildIndexes();
    syntaxColor(0, false);
    for (NoteIndex note = 0; note < catalog.changelog().notes.size() && !progress.isCancelled(); ++note)
        catalog.breakage(note);
    return true;
}

} // namespace

SourceLoader::SourceLoader(QObject *parent)
    : QObject(parent)
{
    // Editors and git write in several steps.
    m_settle.setSingleShot(true);
    m_settle.setInterval(std::chrono::milliseconds(250));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, [this] {
        if (m_job.isRunning()) {
            m_settle.start();
        } else if (fingerprint() != m_fingerprint) {
            watch();
            open(m_source);
        }
    });
}

void SourceLoader::open(const Source &source, Network network)
{
    network = m_offline ? Network::Never : network;
    const bool again = source.location == m_source.location && source.package == m_source.package;
    m_job.start(
        [source, network](const Progress &progress) -> Result<CatalogPtr> {
            auto changelog = load(source, progress, network);
            if (!changelog)
                return changelog.failure();
            auto catalog = std::make_shared<const Catalog>(std::move(*changelog));
            // The first row to be painted would otherwise wait for the names to be learnt.
            if (!catalog->changelog().notes.isEmpty())
                catalog->subjects(0);
            return catalog;
        },
        [this, source, again](const Result<CatalogPtr> &result) {
            if (!result) {
                Q_EMIT failed(textOf(result.error()), again);
                return;
            }
            m_source = source;
            watch();
            Q_EMIT loaded(*result, again);
            m_warmUp.start([catalog = *result](const Progress &progress) { return warmUp(*catalog, progress); },
                           [](bool) {});
        });
}

void SourceLoader::reload()
{
    if (!m_source.location.isEmpty() && m_source.location != "-"_L1)
        open(m_source, Network::Refresh);
}

void SourceLoader::close()
{
    m_job.cancel();
    m_settle.stop();
    m_source = {};
    watch();
}

QStringList SourceLoader::filesOnDisk() const
{
    QStringList files;
    for (const QString &location : QStringList{m_source.location} + m_source.additions) {
        if (QDir::isAbsolutePath(location) && !Source{location}.isSample())
            files += QFileInfo(location).isDir() ? changelogFilesIn(location) : QStringList{location};
    }
    return files;
}

void SourceLoader::watch()
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    // The folders too: a file that is replaced or added gives no signal of its own.
    QStringList paths;
    for (const QString &file : filesOnDisk())
        paths << file << QFileInfo(file).absolutePath();
    paths.removeDuplicates();
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
    m_fingerprint = fingerprint();
}

/// Tells a change of the changelog from one of some other file in its folder.
QByteArray SourceLoader::fingerprint() const
{
    QByteArray state;
    for (const QString &path : filesOnDisk()) {
        const QFileInfo info(path);
        state += path.toUtf8() + ' ' + QByteArray::number(info.size()) + ' '
            + QByteArray::number(info.lastModified(QTimeZone::UTC).toMSecsSinceEpoch());
    }
    return state;
}

} // namespace relscope
