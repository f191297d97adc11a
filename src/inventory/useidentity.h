#pragma once

#include "inventory/userfile.h"

#include <QHash>

namespace relscope {

/// What tells one use of a name from every other. Nothing in it is a line number or a position in a list.
struct UseIdentity {
    /// Its real path, or "-" for a stream.
    QString file;
    QString name;
    /// What the name is set to, as a digest.
    QString value;
    /// "CronJob/shop/billing"; empty outside an object.
    QString object;
    /// The keys and the named items that hold it.
    QString keys;
    /// Digests of its line, and of its whole object or command.
    QString line;
    QString context;
    /// How many uses of the name share its object and keys, how many of those its line, and how many its context too.
    int neighbours = 1;
    int lookalikes = 1;
    int copies = 1;
    /// After the upgrade it fails or stops working, rather than being deprecated or working differently.
    bool gone = false;

    /// `object` as a person would name it: without the digest that tells namesakes apart.
    QString objectName() const { return object.section(QLatin1StringView("/#"), 0, 0); }
    /// Whether its line is a whole command, which says all that there is to know about it.
    bool standsAlone() const { return object.isEmpty() && keys.isEmpty() && line == context; }
    bool operator==(const UseIdentity &) const = default;
};

/// Works out where the lines of one file stand. Lines count from 0.
class UseLocator
{
public:
    explicit UseLocator(const UserFile &file)
        : m_file(file)
    {
    }

    /// Sets `object`, `keys`, `line` and `context`.
    void locate(int line, UseIdentity &use);

private:
    QString valueBeside(int line, QByteArrayView key) const;
    QString nameOfObject(int metadata) const;
    bool hasNamesake(const QString &object);
    QString stepAt(int line, bool isOwnLine) const;
    std::pair<int, int> commandAround(int line) const;
    QString digestOfLines(std::pair<int, int> range);

    const UserFile &m_file;
    QHash<std::pair<int, int>, QString> m_digests;
    /// How often the file has each kind and name.
    QHash<QString, int> m_objectCounts;
};

/// Sets the counts of the uses of one file.
void countLookalikes(const QList<UseIdentity *> &uses);

} // namespace relscope
