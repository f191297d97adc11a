#pragma once

#include "changelog/repository.h"
#include "support/fixtures.h"
#include "support/localserver.h"

#include <QJsonArray>

namespace relscope::test {

/// Texts by their paths. One that starts with "-> " is a symbolic link to the rest.
using Files = QMap<QString, QByteArray>;

void writeFiles(const Folder &folder, const Files &files);

/// The versions that `relscope list` gives, newest first, with spaces between them.
QString listedVersions(const QStringList &source);
/// The first lines of the new notes that `relscope compare` gives, with "|" between them and "!" before one that needs
/// action.
QString newNotes(const QStringList &arguments);
/// The warnings of a command, a line each.
QString warningsOf(const QStringList &arguments);

/// The repository "acme/widget" on a local server that answers as a forge's API does. The settings point to it.
class FakeForge
{
public:
    /// `apiPath` replaces the forge's usual one.
    explicit FakeForge(ForgeKind forge, const std::optional<QString> &apiPath = {});

    /// An empty `ref` is the default branch.
    void publish(const Files &files, const QString &ref = {});
    /// Each is a tag and a body. A tag that ends in "?" is flagged as a pre-release. Every page has two.
    void publishReleases(const QList<std::pair<QString, QString>> &releases);

    /// "github:acme/widget" and the like.
    QString name() const;
    /// Where the API has the repository.
    const QString &base() const { return m_base; }

    LocalServer server;

private:
    void publishFolder(const Files &files, const QString &ref, const QString &folder);

    ForgeKind m_forge;
    QString m_base;
    QJsonArray m_branches;
};

} // namespace relscope::test
