#pragma once

#include "risk/examples.h"

namespace relscope::test {

struct Share {
    int part = 0;
    int whole = 0;

    void count(bool isPart)
    {
        part += isPart ? 1 : 0;
        ++whole;
    }
    double value() const { return whole == 0 ? 0 : double(part) / whole; }
};

/// A note counts as marked when it needs action or may break. Unsure notes are not scored.
struct Accuracy {
    Share precision;
    Share recall;
    /// With the notes that are worth a look.
    Share widerRecall;
};

/// How models do on what they were not trained on.
struct Evaluation {
    /// Each release from 1.20 on is left out in turn.
    Accuracy kubernetes;
    /// What breaks among the riskiest fifth of its release, with the unsure notes in the ranking and without.
    Share inRiskiestFifth;
    Share inRiskiestFifthOfSure;
    /// A quarter of the projects is left out in turn.
    Accuracy others;
    Share rightWay;
    /// For a managed and a kubeadm cluster: what concerns it and stays, and what does not and is set aside.
    std::array<Share, 2> kept;
    std::array<Share, 2> spared;
};

Evaluation evaluate(const Examples &examples);

} // namespace relscope::test
