#pragma once

#include "extract/catalog.h"

namespace relscope::test {

enum class Label : quint8 { No, Unsure, Breaks };

/// A labelled note of the corpus.
struct Example {
    CatalogPtr catalog;
    NoteIndex note = 0;
    /// What is left out of training together: a release of Kubernetes, or another project.
    QString group;
    bool isOfKubernetes = false;
    Label label = Label::No;
    /// For an unsure one: 1 where one of two readings said that it breaks, and -1 where one said that it does not.
    int leaning = 0;
    std::optional<BreakWay> way;
    /// The bits of what all whom it concerns need. Nothing where that was not labelled.
    std::optional<uint> needs;
    std::vector<Feature> features;
};

struct Examples {
    std::vector<Example> all;
    QHash<quint64, QByteArray> featureNames;
    /// Labels whose note was not found, because it is read differently now.
    int lost = 0;
};

/// Finds the notes of the tables in `labels` among the changelogs in `corpus`.
Examples loadExamples(const QString &labels, const QString &corpus);

} // namespace relscope::test
