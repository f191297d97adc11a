#include "risk/evaluation.h"

#include "base/parallel.h"
#include "risk/training.h"

namespace relscope::test {
namespace {

struct Judged {
    const Example *example = nullptr;
    Breakage breakage;
};

QList<QStringList> foldsOf(const Examples &examples)
{
    constexpr qsizetype foldsOfOthers = 4;
    const Line firstScored{1, 20};
    QList<QStringList> folds(foldsOfOthers);
    QStringList seen;
    for (const Example &example : examples.all) {
        if (seen.contains(example.group))
            continue;
        seen.append(example.group);
        if (!example.isOfKubernetes)
            folds[seen.size() % foldsOfOthers].append(example.group);
        else if (example.catalog->versionOf(example.note).line() >= firstScored)
            folds.append({example.group});
    }
    return folds;
}

void countRiskiestFifth(std::vector<Judged> release, bool withUnsure, Share &share)
{
    const size_t fifth = release.size() / 5;
    std::erase_if(release, [=](const Judged &each) { return !withUnsure && each.example->label == Label::Unsure; });

    std::ranges::stable_sort(release, std::greater(), [](const Judged &each) { return each.breakage.risk; });
    for (size_t position = 0; position < release.size(); ++position) {
        if (release[position].example->label == Label::Breaks)
            share.count(position < fifth);
    }
}

void countNote(const Example &example, const Breakage &breakage, Evaluation &evaluation)
{
    Accuracy &accuracy = example.isOfKubernetes ? evaluation.kubernetes : evaluation.others;
    const bool isMarked = breakage.mayBreak() || example.catalog->note(example.note).actionRequired();
    if (isMarked && example.label != Label::Unsure)
        accuracy.precision.count(example.label == Label::Breaks);
    if (example.label == Label::Breaks) {
        accuracy.recall.count(isMarked);
        accuracy.widerRecall.count(isMarked || breakage.tier == Breakage::Tier::WorthALook);
    }
    if (example.label == Label::Breaks && breakage.mayBreak())
        evaluation.rightWay.count(example.way == breakage.way);
    constexpr std::array owned{needsOfClusters.front(), needsOfClusters.back()};
    for (size_t setup = 0;
         setup < owned.size() && !example.audiences.isEmpty() && (isMarked || example.label == Label::Breaks);
         ++setup) {
        const bool isSetAside = breakage.unmetNeed(owned.at(setup)).has_value();
        if (example.concerns(owned.at(setup)))
            evaluation.kept.at(setup).count(!isSetAside);
        else
            evaluation.spared.at(setup).count(isSetAside);
    }
}

} // namespace

Evaluation evaluate(const Examples &examples)
{
    const QList<QStringList> folds = foldsOf(examples);
    std::vector<std::vector<Judged>> judged(size_t(folds.size()));
    forEachInParallel(folds.size(), 1, [&](qsizetype fold) {
        const RiskModel model(trainedTable(examples, folds[fold]));
        for (const Example &example : examples.all) {
            if (folds[fold].contains(example.group))
                judged[size_t(fold)].push_back({&example, judgeBreakage(*example.catalog, example.note, model)});
        }
    });
    Evaluation evaluation;
    for (const std::vector<Judged> &fold : judged) {
        for (const Judged &each : fold)
            countNote(*each.example, each.breakage, evaluation);
        if (!fold.empty() && fold.front().example->isOfKubernetes) {
            countRiskiestFifth(fold, true, evaluation.inRiskiestFifth);
            countRiskiestFifth(fold, false, evaluation.inRiskiestFifthOfSure);
        }
    }
    return evaluation;
}

} // namespace relscope::test
