#include "session/sourceloader.h"

#include "base/logging.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "query/notelist.h"
#include "sources/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QTimeZone>

namespace relscope {
namespace {

/// Editors and git write in several steps.
constexpr std::chrono::milliseconds settlingTime(250);

/// By then the views have let go of the changelog before, and the workers that read it have ended.
constexpr std::chrono::seconds tidyingDelay(1);

/// Freeing all notes would stall the window, and leave its thread holding on to their pages.
CatalogPtr sharedWithWindow(Changelog changelog)
{
    return {new Catalog(std::move(changelog)), [](const Catalog *catalog) {
                if (QThreadPool *pool = QCoreApplication::instance() ? QThreadPool::globalInstance() : nullptr)
                    pool->start([catalog] { delete catalog; });
                else
                    delete catalog;
            }};
}

void readFactsAndModel(const Profile &profile)
{
    runInParallel({[&profile] { profile.facts(); }, [] { RiskModel::shipped(); }});
}

bool prepareSearches(const Catalog &catalog, const Progress &progress)
{
    catalog.prepareSearch(progress);
    catalog.buildIndexes();
    for (NoteIndex note = 0; note < catalog.changelog().notes.size() && !progress.isCancelled(); ++note)
        catalog.breakage(note);
    return true;
}

/// Tells a change of the changelog from one of some other file in its folder.
SourceLoader::Fingerprint fingerprintOf(const Source &source)
{
    SourceLoader::Fingerprint print{source.location.isEmpty() || isStream(source.location) ? QStringList()
                                                                                           : filesOnDisk(source)};
    for (const QString &path : std::as_const(print.files)) {
        const QFileInfo info(path);
        print.states.append({info.size(), info.lastModified(QTimeZone::UTC)});
    }
    return print;
}

} // namespace

SourceLoader::SourceLoader(Driver driver)
    : m_driver(driver)
    , m_job(driver)
{
    if (driver == Driver::Command)
        return;
    m_watcher = new QFileSystemWatcher(this);
    m_tidyUp.setSingleShot(true);
    m_tidyUp.setInterval(tidyingDelay);
    connect(&m_tidyUp, &QTimer::timeout, this, [this] {
        m_tidying.start(
            [](const Progress &) {
                returnFreeMemory();
                return true;
            },
            [](bool) {});
    });
    m_settle.setSingleShot(true);
    m_settle.setInterval(settlingTime);
    connect(m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, &SourceLoader::lookForChanges);
}

void SourceLoader::read(const Source &source, Network network, const Done &done)
{
    m_job.start(
        [source, network, forWindow = m_driver == Driver::Window](const Progress &progress) -> Result<Loaded> {
            const Fingerprint fingerprint = forWindow ? fingerprintOf(source) : Fingerprint();
            auto changelog = load(source, progress, network, forWindow ? readFactsAndModel : nullptr);
            if (!changelog)
                return changelog.failure();
            const CatalogPtr catalog = forWindow ? sharedWithWindow(std::move(*changelog))
                                                 : std::make_shared<const Catalog>(std::move(*changelog));
            // Painting the first rows would otherwise wait for the facts, the names and every pattern.
            constexpr qsizetype firstRows = 64;
            if (forWindow)
                catalog->judgeAhead(allNotes(catalog->changelog()).mid(0, firstRows));
            return Loaded{source, catalog, fingerprint};
        },
        done);
}

void SourceLoader::follow(const Loaded &loaded)
{
    if (m_driver == Driver::Command)
        return;
    m_looking.cancel();
    m_source = loaded.source;
    m_fingerprint = loaded.fingerprint;
    watch();
    // Nothing was watching while it was read.
    m_settle.start();
    m_tidyUp.start();
}

void SourceLoader::warmUp(const CatalogPtr &catalog)
{
    if (m_driver == Driver::Command)
        return;
    m_warmUp.start([catalog](const Progress &progress) { return prepareSearches(*catalog, progress); },
                   [this](bool) { m_tidyUp.start(); });
}

void SourceLoader::close()
{
    m_job.cancel();
    m_warmUp.cancel();
    m_settle.stop();
    m_source = {};
    m_looking.cancel();
    m_fingerprint = {};
    if (m_driver == Driver::Window) {
        watch();
        m_tidyUp.start();
    }
}

void SourceLoader::lookForChanges()
{
    if (m_job.isRunning()) {
        m_settle.start();
        return;
    }
    // Searching a large checkout takes longer than the window may stall.
    m_looking.start([source = m_source](const Progress &) { return fingerprintOf(source); },
                    [this](const Fingerprint &now) {
                        if (m_job.isRunning()) {
                            m_settle.start();
                        } else if (std::exchange(m_fingerprint, now) != now) {
                            qCDebug(logSession) << "the source changed on disk";
                            watch();
                            Q_EMIT changedOnDisk();
                        }
                    });
}

void SourceLoader::watch()
{
    if (const QStringList old = m_watcher->files() + m_watcher->directories(); !old.isEmpty())
        m_watcher->removePaths(old);
    // The folders too: a file that is replaced or added gives no signal of its own.
    QStringList paths;
    for (const QString &file : std::as_const(m_fingerprint.files))
        paths << file << QFileInfo(file).absolutePath();
    paths.removeDuplicates();
    if (!paths.isEmpty())
        m_watcher->addPaths(paths);
}

} // namespace relscope
