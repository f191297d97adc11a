#include "sources/forge/remotetree.h"

#include "sources/discovery.h"

namespace relscope {
namespace {

void addEntries(RemoteTree &tree, const QList<TreeEntry> &entries)
{
    const QString prefix = tree.root.isEmpty() ? tree.root : tree.root + u'/';
    for (const TreeEntry &entry : entries) {
        if (entry.type != TreeEntry::Type::Folder && entry.path.startsWith(prefix))
            tree.files.insert(entry.path.sliced(prefix.size()), entry);
    }
}

/// True when a folder had more entries than the server lists.
Result<bool> walkLikelyFolders(const Forge &forge, RemoteTree &tree)
{
    constexpr int mostFolders = 12;
    QStringList waiting{tree.root};
    bool overflows = false;
    for (int count = 0; count < mostFolders && !waiting.isEmpty(); ++count) {
        const QString path = waiting.takeFirst();
        const auto listing = forge.folder(tree.ref, path);
        if (!listing)
            return listing.failure();
        overflows = overflows || listing->isCutShort;
        if (count == 0) {
            tree.isMissing = listing->isMissing;
            tree.isOneFile = listing->entries.size() == 1 && listing->entries.first().path == path;
            tree.root = tree.isOneFile ? path.section(u'/', 0, -2) : path;
        }
        addEntries(tree, listing->entries);
        for (const TreeEntry &entry : listing->entries) {
            if (entry.type == TreeEntry::Type::Folder && isPromisingFolder(entry.path.section(u'/', -1)))
                waiting.append(entry.path);
        }
    }
    tree.isCutShort = !waiting.isEmpty();
    return overflows;
}

} // namespace

Result<RemoteTree> listTree(const Forge &forge, const QString &ref, const QString &path)
{
    RemoteTree tree{ref, path};
    if (!path.isEmpty()) {
        const auto overflows = walkLikelyFolders(forge, tree);
        if (!overflows)
            return overflows.failure();
        if (!*overflows && !tree.isCutShort)
            return tree;
    }
    const auto whole = forge.tree(ref);
    if (!whole)
        return whole.failure();
    addEntries(tree, whole->entries);
    if (path.isEmpty() && (whole->isMissing || whole->isCutShort)) {
        const auto overflows = walkLikelyFolders(forge, tree);
        if (!overflows)
            return overflows.failure();
        tree.isCutShort = tree.isCutShort || *overflows || whole->isCutShort;
    } else {
        tree.isCutShort = whole->isMissing || whole->isCutShort;
    }
    return tree;
}

Result<RemoteTree> listPlace(const Forge &forge, const ForgePlace &place)
{
    constexpr qsizetype mostPartsOfARef = 4;
    const QStringList parts = place.refAndPath.split(u'/', Qt::SkipEmptyParts);
    if (parts.isEmpty())
        return listTree(forge, {}, place.folder);
    for (qsizetype split = 1;; ++split) {
        auto tree = listTree(forge, parts.first(split).join(u'/'), parts.sliced(split).join(u'/'));
        if (!tree || !tree->isMissing || split == std::min(parts.size(), mostPartsOfARef))
            return tree;
    }
}

} // namespace relscope
