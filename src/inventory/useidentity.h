#pragma once

#include <QList>
#include <QString>

namespace relscope {

/// What tells one use of a name from every other. Nothing in it is a line number or a position in a list.
struct UseIdentity {
    /// Origin::place.
    QString file;
    QString name;
    /// What the name is set to, as a digest.
    QString value;
    /// "CronJob/shop/billing"; empty outside an object.
    QString object;
    /// The keys and the named items that hold it.
    QString keys;
    /// Digests of its line, and of its whole command.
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

/// Sets the counts of the uses of one file.
void countLookalikes(const QList<UseIdentity *> &uses);

} // namespace relscope
