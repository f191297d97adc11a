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
    /// For each group of people whom it concerns, the bits of their needs. Empty where that was not labelled.
    QList<uint> audiences;
    std::vector<Feature> features;

    bool concerns(uint met) const
    {
        return std::ranges::any_of(audiences, [met](uint needs) { return (needs & ~met) == 0; });
    }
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
