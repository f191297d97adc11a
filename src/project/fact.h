#pragma once

#include "changelog/version.h"

#include <QStringList>

namespace relscope {

enum class FactType : quint8 { Flag, Gate, Api, ConfigApi, Metric, AdmissionPlugin, VolumeType, Field, Value, Label };

/// Whether a release accepts a thing.
enum class Standing : quint8 {
    Present,
    Deprecated,
    /// It works only where its replacement, such as a driver, is installed.
    Delegated,
    /// Accepted, but without any effect.
    Ignored,
    /// A metric that is no longer shown.
    Hidden,
    Gone,
};

/// How a fact is known.
enum class Known : quint8 { Measured, Data, Source, Note, Guide };

// The words of the tables, which JSON uses too.
QString factTypeId(FactType type);
QString standingId(Standing standing);
QString knownId(Known known);
std::optional<FactType> factTypeFromId(QStringView id);
std::optional<Standing> standingFromId(QStringView id);
std::optional<Known> knownFromId(QStringView id);

/// What a thing is like from some line on.
struct FactState {
    /// The first line that is known to have this state, and the first that may have it.
    Line line;
    Line earliest;
    Standing standing = Standing::Present;
    Known known = Known::Measured;
    /// A note's pull request, a path in the source, or a guide's address.
    QString reference;
    /// "alpha", "beta" or "ga"; for a metric also "stable" and "internal".
    QString stage;
    /// A flag's default, or "true" or "false" for whether anything else is on by default. Nothing when unknown.
    std::optional<QString> defaultValue;
    bool locked = false;
    /// A metric's, with commas between them. Nothing when unknown.
    std::optional<QString> labels;
    QString replacement;

    /// It was already so where the facts begin.
    bool isBaseline() const { return earliest == Line(); }
    bool exists() const { return standing != Standing::Gone; }
    /// It exists and does something.
    bool works() const { return exists() && standing != Standing::Ignored && standing != Standing::Hidden; }
    bool isOffByDefault() const { return defaultValue == QLatin1StringView("false"); }
    /// Whether a user could tell the two apart.
    bool differsFrom(const FactState &other) const;
    bool changesDefaultOf(const FactState &other) const;
    bool changesLabelsOf(const FactState &other) const;
    bool operator==(const FactState &) const = default;
};

/// One flag, gate, API, metric or other name, through the lines of a project.
struct Fact {
    FactType type = FactType::Flag;
    QString name;
    /// What it belongs to: a program and its subcommands, a kind, or the words that stand around a field or a value.
    QString scope;
    /// Oldest first.
    QList<FactState> states;
    /// The project's own list of such things lacks it or has it wrong, so a downloaded list says nothing about it.
    bool unlisted = false;

    /// For a flag, and for a gate that only one program has.
    QString program() const;
    /// The last state that a line is known to have reached. Nothing before the first.
    std::optional<FactState> stateIn(const Line &line) const;
    /// The state that a line may have reached already, where the facts have a gap.
    std::optional<FactState> pendingIn(const Line &line) const;
};

} // namespace relscope
