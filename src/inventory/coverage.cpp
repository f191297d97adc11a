#include "inventory/coverage.h"

#include "inventory/collect/owners.h"

namespace relscope {
namespace {

struct Named {
    NoteIndex note = 0;
    const Subject *subject = nullptr;
};

QHash<QString, QList<Named>> namesInNotes(const Comparison &comparison)
{
    QHash<QString, QList<Named>> names;
    for (const Change &change : comparison.changes) {
        if (change.status != ChangeStatus::New)
            continue;
        for (const Subject &subject : comparison.catalog->subjects(change.note)) {
            // Everyone has the stable APIs that a note recommends.
            if (subject.type != SubjectType::Api || isGoing(subject.change) || subject.name.contains("alpha"_L1)
                || subject.name.contains("beta"_L1))
                names[subject.name].append({change.note, &subject});
        }
    }
    return names;
}

bool mayBeOwnGate(const Use &use)
{
    return use.type == UseType::Gate && use.doubt != UseDoubt::NotAmongGates && !isForeignProgram(use.site->program);
}

bool isUseOf(const Use &use, const Subject &subject)
{
    const QString &program = use.site->program;
    switch (use.type) {
    case UseType::Flag:
        return program.isEmpty() || program == subject.program || (subject.program.isEmpty() && isOwnProgram(program));
    case UseType::Gate:
        return mayBeOwnGate(use);
    case UseType::Api:
        return use.scope.isEmpty() || subject.kinds.isEmpty() || subject.kinds.contains(use.scope);
    default:
        return true;
    }
}

} // namespace

void Coverage::add(NoteIndex note, const Place &place)
{
    constexpr qsizetype mostPlaces = 3;
    QList<Place> &known = places[note];
    if (known.size() < mostPlaces && std::ranges::count(std::as_const(known), place.where, &Place::where) == 0)
        known.append(place);
}

Coverage coverageOf(const Comparison &comparison, const Inventory &inventory)
{
    const QHash<QString, QList<Named>> names = namesInNotes(comparison);
    Coverage coverage;
    QSet<QString> seenPrograms;
    for (const Origin &origin : inventory.origins) {
        for (const Use &use : origin.uses) {
            const QString &program = use.site->program;
            const auto place = [&] { return origin.placeOf(use.line, use.site->object.get()); };
            // A server's metrics do not show its flags.
            const bool configures =
                (use.type == UseType::Flag || use.type == UseType::Gate) && use.doubt == UseDoubt::None;
            if (configures && !seenPrograms.contains(program)) {
                seenPrograms.insert(program);
                if (isOwnProgram(program))
                    coverage.programs.insert(program, place());
            }
            if (configures && !coverage.firstGate && mayBeOwnGate(use))
                coverage.firstGate = {use.name, place()};
            if (coverage.kubeadm.isEmpty()
                && (program == "kubeadm"_L1 || (use.type == UseType::Api && use.name.startsWith("kubeadm."_L1))))
                coverage.kubeadm = place();
            const bool isMetric = use.type == UseType::Metric;
            if (isMetric)
                coverage.metricFamilies.insert(use.name.section(u'_', 0, 0));
            auto found = names.constFind(use.name);
            if (found == names.cend() && isMetric)
                found = names.constFind(QString::fromUtf8(metricStem(use.name.toUtf8())));
            for (const Named &named : found == names.cend() ? QList<Named>() : *found) {
                if (isUseOf(use, *named.subject))
                    coverage.add(named.note, {named.subject->name, place()});
            }
        }
    }
    return coverage;
}

} // namespace relscope
