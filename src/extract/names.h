#pragma once

#include "changelog/changelog.h"
#include "project/profile.h"

namespace relscope {

enum class SubjectType : quint8 {
    FeatureGate,
    Flag,
    Metric,
    Api,
    /// A configuration key, a plugin, a label or the like. Only the check of the user's files looks for these.
    Identifier,
};

/// The name in JSON, such as "feature_gate".
QString subjectTypeId(SubjectType type);

/// Gates and metrics that some note calls so. Other notes then need not.
struct Vocabulary {
    QSet<QString> gates;
    QSet<QString> metrics;
    const Profile *profile = nullptr;
};

Vocabulary learnVocabulary(const Changelog &changelog);

struct Name {
    SubjectType type = SubjectType::Identifier;
    QString text;
    TextRange range;
    /// A flag that was written without its dashes.
    bool inexact = false;
};

/// Names of one type that stand in a row, such as "--a, --b and --c". What is said of one is said of all.
using NameList = QList<Name>;

/// `lead` is the line that introduces this one, such as "Added the following metrics:".
QList<NameList> findNames(QStringView sentence, QStringView lead, const Vocabulary &vocabulary);

} // namespace relscope
