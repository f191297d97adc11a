#pragma once

#include "sources/downloads.h"
#include "sources/forge/remotetree.h"
#include "sources/releasebranches.h"
#include "sources/remote.h"

namespace relscope {

/// Collects the notes that a place on a forge has: its files, its releases and the files of its release branches.
class ForgeNotes
{
public:
    ForgeNotes(const RemoteRequest &request, const ForgePlace &place, const SourceCache &cache, Downloads &downloads,
               Snapshot &snapshot, const Progress &progress);

    /// `before` is the last snapshot, which stands in for extras that cannot be had now.
    Status collect(const Snapshot &before);

private:
    Status addFiles(RemoteTree &tree, const Snapshot &before);
    Status followLink(RemoteTree &tree, FileChoice &choice, const QList<FileChoice> &all);
    Wanted wantedOf(const RemoteTree &tree, const FileChoice &choice) const;
    Status addReleases();
    Status addBranches();
    Result<bool> addBranch(const QString &branch, const Line &line, const KnownLines &known);
    Result<ParsedFile> parsed(const CachedFile &file) const;
    Failure notFound() const;

    const RemoteRequest &m_request;
    ForgePlace m_place;
    std::unique_ptr<Forge> m_forge;
    const SourceCache &m_cache;
    Downloads &m_downloads;
    Snapshot &m_snapshot;
};

} // namespace relscope
