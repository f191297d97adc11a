// trainrisk LABELS CORPUS MODEL: writes the model, and prints how such models do on notes that they have not seen.
#include "risk/evaluation.h"
#include "risk/training.h"

#include <QCoreApplication>
#include <QSaveFile>

using namespace relscope;
using namespace relscope::test;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const Examples examples = loadExamples(arguments.value(1), arguments.value(2));
    if (examples.lost > 0 || examples.all.empty()) {
        qCritical("%d labelled notes are not in the corpus, or are read differently now", examples.lost);
        return 1;
    }
    QSaveFile model(arguments.value(3));
    if (!model.open(QIODevice::WriteOnly) || model.write(trainedTable(examples)) < 0 || !model.commit()) {
        qCritical("%s", qPrintable(model.errorString()));
        return 1;
    }
    const Evaluation figures = evaluate(examples);
    const auto print = [](const char *what, const Share &share) {
        std::puts(qPrintable(QStringLiteral("%1: %2 of %3, %4")
                                 .arg(what)
                                 .arg(share.part)
                                 .arg(share.whole)
                                 .arg(share.value(), 0, 'f', 3)));
    };
    print("Kubernetes, precision", figures.kubernetes.precision);
    print("Kubernetes, recall", figures.kubernetes.recall);
    print("Kubernetes, recall with what is worth a look", figures.kubernetes.widerRecall);
    print("In the riskiest fifth", figures.inRiskiestFifth);
    print("The same without the unsure notes", figures.inRiskiestFifthOfSure);
    print("Other projects, precision", figures.others.precision);
    print("Other projects, recall", figures.others.recall);
    print("Other projects, recall with what is worth a look", figures.others.widerRecall);
    print("The right way", figures.rightWay);
    print("Managed, kept", figures.kept[0]);
    print("Managed, spared", figures.spared[0]);
    print("kubeadm, kept", figures.kept[1]);
    print("kubeadm, spared", figures.spared[1]);
    return 0;
}
