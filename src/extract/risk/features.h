#pragma once

#include "extract/risk/rules.h"
#include "extract/subjects.h"

namespace relscope {

class Catalog;

/// Something about a note that the models weigh.
struct Feature {
    /// featureId() of its name.
    quint64 id = 0;
    float value = 0;
    /// The words that it stands for; empty when it is about the whole note.
    TextRange place;
};

/// A rule that a sentence fits.
struct RuleMatch {
    const BreakRule *rule = nullptr;
    TextRange evidence;
};

struct NoteFeatures {
    std::vector<Feature> features;
    /// Without those in a fix, or with a harmless meaning.
    QList<RuleMatch> matches;
    /// It is only for those who write code against the project.
    bool isForDevelopers = false;
};

quint64 featureId(QByteArrayView name);

/// Its words and phrases, the rules that it fits, its section, its subjects and what the facts know of those. No
/// feature tells which release or pull request it is. Training passes `names` to learn what the ids stand for.
NoteFeatures featuresOf(const Catalog &catalog, NoteIndex index, QHash<quint64, QByteArray> *names = nullptr);

} // namespace relscope
