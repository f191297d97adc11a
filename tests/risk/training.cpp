#include "risk/training.h"

#include "extract/risk/audiencesigns.h"

#include <QRandomGenerator>
#include <cmath>

namespace relscope::test {
namespace {

/// The features of the examples, by column instead of by id.
struct Matrix {
    struct Entry {
        size_t column = 0;
        double value = 0;
    };
    QByteArrayList names;
    std::vector<std::vector<Entry>> rows;
    std::vector<const Example *> examples;
};

/// A feature that only a few notes have would only stand for those notes.
Matrix matrixOf(const Examples &examples, const QStringList &leftOut)
{
    constexpr int fewestNotes = 3;
    Matrix matrix;
    QHash<quint64, int> counts;
    for (const Example &example : examples.all) {
        if (leftOut.contains(example.group))
            continue;
        matrix.examples.push_back(&example);
        for (const Feature &feature : example.features)
            ++counts[feature.id];
    }
    QHash<quint64, size_t> columns;
    for (const Example *example : matrix.examples) {
        auto &row = matrix.rows.emplace_back();
        for (const Feature &feature : example->features) {
            if (counts.value(feature.id) < fewestNotes)
                continue;
            if (!columns.contains(feature.id)) {
                columns.insert(feature.id, size_t(matrix.names.size()));
                matrix.names.append(examples.featureNames.value(feature.id));
            }
            row.push_back({columns.value(feature.id), feature.value});
        }
    }
    return matrix;
}

/// One row as evidence for (1) or against (-1). A higher cost makes the model follow it more closely.
struct Case {
    size_t row = 0;
    double sign = 1;
    double cost = 1;
    double dual = 0;
};

/// How well each feature tells the two sides apart by itself, as in Wang and Manning's NBSVM. Scaling by it holds the
/// many words that say nothing close to zero.
std::vector<double> scalesOf(const Matrix &matrix, const std::vector<Case> &cases)
{
    constexpr double smoothing = 10;
    std::array<double, 2> totals{};
    std::vector<std::array<double, 2>> counts(size_t(matrix.names.size()));
    for (const Case &each : cases) {
        const size_t side = each.sign > 0 ? 1 : 0;
        totals.at(side) += each.cost;
        for (const Matrix::Entry &entry : matrix.rows[each.row])
            counts[entry.column].at(side) += each.cost;
    }
    const double prior = smoothing / double(cases.size());
    std::vector<double> scales;
    scales.reserve(counts.size());
    for (const auto &[against, inFavour] : counts)
        scales.push_back(std::abs(std::log(((inFavour / totals[1]) + prior) / ((against / totals[0]) + prior))));
    // The one feature that every note has is the model's bias.
    scales.at(size_t(matrix.names.indexOf("always"))) = 3;
    return scales;
}

/// Logistic regression with an L2 penalty, by coordinate descent on its dual (Yu, Huang and Lin, 2011).
std::vector<double> fit(const Matrix &matrix, std::vector<Case> cases, bool isOfAudience)
{
    constexpr int epochs = 25;
    constexpr int halvings = 20;
    std::vector<double> scales = scalesOf(matrix, cases);
    for (qsizetype column = 0; !isOfAudience && column < matrix.names.size(); ++column)
        scales[size_t(column)] *= matrix.names[column].startsWith(audienceSignPrefix) ? 0 : 1;
    std::vector<double> weights(scales.size());
    QRandomGenerator random(15);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        // std::shuffle differs between libraries.
        for (size_t last = cases.size(); last > 1; --last)
            std::swap(cases[last - 1], cases[random.bounded(quint32(last))]);
        for (auto &[row, sign, cost, dual] : cases) {
            double margin = 0;
            double norm = 0;
            for (const auto &[column, value] : matrix.rows[row]) {
                margin += sign * weights[column] * value;
                norm += std::pow(value * scales[column], 2);
            }
            double low = 0;
            double high = cost;
            for (int step = 0; step < halvings; ++step) {
                const double middle = (low + high) / 2;
                const double slope = margin + (norm * (middle - dual)) + std::log(middle / (cost - middle));
                (slope > 0 ? high : low) = middle;
            }
            const double change = ((low + high) / 2) - dual;
            dual += change;
            for (const auto &[column, value] : matrix.rows[row])
                weights[column] += change * sign * value * scales[column] * scales[column];
        }
    }
    return weights;
}

bool hasAudience(const Example &example, int output)
{
    if (output >= RiskModel::firstClusterOutput)
        return example.concerns(needsOfClusters.at(size_t(output - RiskModel::firstClusterOutput)));
    const uint need = needBit(Need(output - RiskModel::outputOf(Need::ControlPlane)));
    return std::ranges::any_of(example.audiences, [need](uint needs) { return (needs & need) != 0; });
}

std::vector<Case> casesFor(const Matrix &matrix, int output)
{
    constexpr double riskCost = 1;
    constexpr double needCost = 3;
    constexpr double wayCost = 0.5;
    // An unsure note counts a little on both sides, by its leaning.
    constexpr std::array unsureFor{0.03, 0.06, 0.8};
    constexpr std::array unsureAgainst{0.7, 0.25, 0.1};
    std::vector<Case> cases;
    for (size_t row = 0; row < matrix.rows.size(); ++row) {
        const Example &example = *matrix.examples[row];
        const size_t leaning = example.leaning < 0 ? 0 : example.leaning > 0 ? 2 : 1;
        const int need = output - RiskModel::outputOf(Need::ControlPlane);
        if (output == RiskModel::riskOutput && example.label == Label::Unsure)
            cases.insert(cases.end(),
                         {{row, 1, riskCost * unsureFor.at(leaning)}, {row, -1, riskCost * unsureAgainst.at(leaning)}});
        else if (output == RiskModel::riskOutput)
            cases.push_back({row, example.label == Label::Breaks ? 1.0 : -1.0, riskCost});
        else if (need < 0 && example.way)
            cases.push_back({row, RiskModel::outputOf(*example.way) == output ? 1.0 : -1.0, wayCost});
        else if (need >= 0 && !example.audiences.isEmpty())
            cases.push_back({row, hasAudience(example, output) ? 1.0 : -1.0, needCost});
    }
    return cases;
}

} // namespace

QByteArray trainedTable(const Examples &examples, const QStringList &leftOut)
{
    constexpr int smallestWeight = 4;
    const Matrix matrix = matrixOf(examples, leftOut);
    QByteArrayList lines = matrix.names;
    for (int output = 0; output < RiskModel::outputCount; ++output) {
        const std::vector<double> weights =
            fit(matrix, casesFor(matrix, output), output >= RiskModel::outputOf(Need::ControlPlane));
        for (qsizetype column = 0; column < lines.size(); ++column) {
            const int hundredths = qRound(weights[size_t(column)] * 100);
            lines[column] +=
                '\t' + (std::abs(hundredths) < smallestWeight ? QByteArray() : QByteArray::number(hundredths));
        }
    }
    std::ranges::transform(lines, lines.begin(), [](const QByteArray &line) { return line.trimmed(); });
    lines.removeIf([](const QByteArray &line) { return !line.contains('\t'); });
    std::ranges::sort(lines);
    return "# Written by scripts/train-risk. src/extract/risk/model.h explains the columns.\n" + lines.join('\n')
        + '\n';
}

} // namespace relscope::test
