#include "present/labels.h"

#include "present/tr.h"

#include <QLocale>

namespace relscope {

QString subjectTypeLabel(SubjectType type)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Feature gate"), QT_TRANSLATE_NOOP("Tr", "Flag"),
                                QT_TRANSLATE_NOOP("Tr", "Metric"), QT_TRANSLATE_NOOP("Tr", "API"),
                                QT_TRANSLATE_NOOP("Tr", "Name")};
    return Tr::tr(labels.at(size_t(type)));
}

QString subjectChangeLabel(SubjectChange change, Stage stage)
{
    if (change == SubjectChange::Promoted && stage >= Stage::Beta)
        return stage == Stage::Beta ? Tr::tr("Promoted to beta") : Tr::tr("Promoted to GA");
    if (change == SubjectChange::Added && stage != Stage::Unstated)
        return stage == Stage::Alpha ? Tr::tr("Added as alpha")
            : stage == Stage::Beta   ? Tr::tr("Added as beta")
                                     : Tr::tr("Added as GA");
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Removed"),    QT_TRANSLATE_NOOP("Tr", "Renamed"),
                                QT_TRANSLATE_NOOP("Tr", "Deprecated"), QT_TRANSLATE_NOOP("Tr", "Promoted"),
                                QT_TRANSLATE_NOOP("Tr", "Added"),      QT_TRANSLATE_NOOP("Tr", "Mentioned")};
    return Tr::tr(labels.at(size_t(change)));
}

QString urgencyLabel(Urgency urgency)
{
    switch (urgency) {
    case Urgency::Action:
        return Tr::tr("Action required");
    case Urgency::MayBreak:
        return Tr::tr("May break");
    case Urgency::WorthALook:
        return Tr::tr("Worth a look");
    case Urgency::KnownIssue:
        return Tr::tr("Known issues");
    case Urgency::Security:
        return Tr::tr("Security");
    case Urgency::Deprecation:
        return Tr::tr("Deprecations and removals");
    case Urgency::Rest:
        break;
    }
    return Tr::tr("Other changes");
}

QString reviewStateLabel(ReviewState state)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Unreviewed"), QT_TRANSLATE_NOOP("Tr", "To do"),
                                QT_TRANSLATE_NOOP("Tr", "Done"), QT_TRANSLATE_NOOP("Tr", "Not relevant")};
    return Tr::tr(labels.at(size_t(state)));
}

QString kindLabel(Kind kind)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Security"),    QT_TRANSLATE_NOOP("Tr", "Removal"),
                                QT_TRANSLATE_NOOP("Tr", "Deprecation"), QT_TRANSLATE_NOOP("Tr", "API change"),
                                QT_TRANSLATE_NOOP("Tr", "Feature"),     QT_TRANSLATE_NOOP("Tr", "Bug fix"),
                                QT_TRANSLATE_NOOP("Tr", "Dependency"),  QT_TRANSLATE_NOOP("Tr", "Documentation"),
                                QT_TRANSLATE_NOOP("Tr", "Test"),        QT_TRANSLATE_NOOP("Tr", "Cleanup"),
                                QT_TRANSLATE_NOOP("Tr", "Other")};
    return Tr::tr(labels.at(size_t(kind)));
}

QString cveStatusLabel(const CveOutcome &outcome)
{
    if (outcome.status == CveStatus::Unaffected && outcome.isSilentOnStart())
        return Tr::tr("Target safe");
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Reopened"),      QT_TRANSLATE_NOOP("Tr", "Target affected"),
                                QT_TRANSLATE_NOOP("Tr", "Fix not found"), QT_TRANSLATE_NOOP("Tr", "Still open"),
                                QT_TRANSLATE_NOOP("Tr", "Fixed"),         QT_TRANSLATE_NOOP("Tr", "Mentioned"),
                                QT_TRANSLATE_NOOP("Tr", "Not stated"),    QT_TRANSLATE_NOOP("Tr", "Unaffected")};
    return Tr::tr(labels.at(size_t(outcome.status)));
}

QString directionLabel(DependencyDelta::Direction direction)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Downgraded"), QT_TRANSLATE_NOOP("Tr", "Upgraded"),
                                QT_TRANSLATE_NOOP("Tr", "Changed"),    QT_TRANSLATE_NOOP("Tr", "Added"),
                                QT_TRANSLATE_NOOP("Tr", "Removed"),    QT_TRANSLATE_NOOP("Tr", "Unchanged")};
    return Tr::tr(labels.at(size_t(direction)));
}

QString groupTitle(const Catalog &catalog, const NoteGroup &group, Grouping grouping)
{
    switch (grouping) {
    case Grouping::Urgency:
        return urgencyLabel(urgencyOf(catalog, group.notes.first()));
    case Grouping::Kind:
        return kindLabel(catalog.note(group.notes.first()).kind);
    case Grouping::Sig:
        return group.name.isEmpty() ? Tr::tr("No SIG") : group.name;
    case Grouping::Component:
        return group.name.isEmpty() ? Tr::tr("No component") : group.name;
    case Grouping::Release:
        return catalog.versionOf(group.notes.first()).text();
    case Grouping::None:
        break;
    }
    return {};
}

QString facetLabel(Field field, const QString &value)
{
    return field == Field::Kind ? kindLabel(kindFromId(value).value_or(Kind::Other)) : value;
}

QString shownName(const QString &name)
{
    return name == standardInputName ? Tr::tr("(standard input)") : name;
}

QString counted(const QString &title, qsizetype count)
{
    return Tr::tr("%1 (%2)").arg(title, QLocale().toString(count));
}

} // namespace relscope
