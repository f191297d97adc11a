#pragma once

#include "extract/catalog.h"
#include "session/job.h"
#include "sources/loader.h"

#include <QFileSystemWatcher>

namespace relscope {

/// Loads a source in the background, and again whenever its files change on disk.
class SourceLoader : public QObject
{
    Q_OBJECT

public:
    explicit SourceLoader(QObject *parent = nullptr);

    /// The last source that loaded. A failed or cancelled load leaves it as it was.
    const Source &source() const { return m_source; }
    Job &job() { return m_job; }

    void open(const Source &source, Network network = Network::IfNotCached);
    /// Keeps every later load from the network.
    void stayOffline() { m_offline = true; }
    /// For a remote source, from the network.
    void reload();
    void close();

Q_SIGNALS:
    void loaded(const relscope::CatalogPtr &catalog, bool again);
    void failed(const QString &message, bool again);

private:
    void watch();
    QStringList filesOnDisk() const;
    QByteArray fingerprint() const;

    Source m_source;
    Job m_job;
    Job m_warmUp;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;

    QByteArray m_fingerprint;
    bool m_offline = false;
};

} // namespace relscope
