#pragma once

#include "compare/comparison.h"
#include "inventory/inventory.h"

namespace relscope {

/// What an inventory can say about a comparison's notes.
struct Coverage {
    /// A name of a note, and a place where the user has it.
    struct Place {
        QString name;
        QString where;
    };
    /// The first few places for each note that names something in the inventory.
    QHash<NoteIndex, QList<Place>> places;
    /// The first place at which each of Kubernetes' programs is given a flag or a gate.
    QMap<QString, QString> programs;
    /// The first words, such as "apiserver", of the metrics that are queried.
    QSet<QString> metricFamilies;
    /// The first gate that the user sets, and the first place that shows kubeadm.
    std::optional<Place> firstGate;
    QString kubeadm;

    void add(NoteIndex note, const Place &place);
};

Coverage coverageOf(const Comparison &comparison, const Inventory &inventory);

} // namespace relscope
