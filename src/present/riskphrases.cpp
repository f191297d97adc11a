#include "present/riskphrases.h"

#include "present/messages.h"
#include "present/tr.h"

namespace relscope {

QString breakWayLabel(BreakWay way)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Removal"),
                                QT_TRANSLATE_NOOP("Tr", "New default"),
                                QT_TRANSLATE_NOOP("Tr", "Stricter validation"),
                                QT_TRANSLATE_NOOP("Tr", "Rename"),
                                QT_TRANSLATE_NOOP("Tr", "New minimum"),
                                QT_TRANSLATE_NOOP("Tr", "Instruction"),
                                QT_TRANSLATE_NOOP("Tr", "Other behaviour")};
    return Tr::tr(labels.at(size_t(way)));
}

QString breakReason(const Catalog &catalog, NoteIndex index)
{
    const Breakage &breakage = catalog.breakage(index);
    const QString words = evidenceWords(catalog.note(index), breakage);
    return words.isEmpty() ? breakWayLabel(breakage.way) : Tr::tr("%1: “%2”").arg(breakWayLabel(breakage.way), words);
}

QString worthALookExplanation()
{
    return Tr::tr("Less likely to break something. They need no review.");
}

QString clusterLabel(Setup::Cluster cluster)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "managed"), QT_TRANSLATE_NOOP("Tr", "kubeadm"),
                                QT_TRANSLATE_NOOP("Tr", "self-run")};
    return Tr::tr(labels.at(size_t(cluster)));
}

QString setupExtraLabel(Need extra)
{
    return extra == Need::Windows ? u"Windows"_s : extra == Need::Alpha ? Tr::tr("alpha features") : Tr::tr("Go code");
}

QString setupSummary(const Setup &setup)
{
    QStringList parts{clusterLabel(setup.cluster)};
    for (const Need extra : setupExtras) {
        if ((setup.extras & needBit(extra)) != 0)
            parts.append(setupExtraLabel(extra));
    }
    return parts.join(", "_L1);
}

QString setAsideTitle()
{
    return Tr::tr("Set aside");
}

QString relevanceRemark(const Plan &plan, const PlanItem &item)
{
    if (!item.setAside.isEmpty())
        return item.isFilteredOut() ? QString() : Tr::tr("Set aside: %1").arg(textOf(item.setAside));
    QMap<QString, QStringList> byName;
    for (const Coverage::Place &place : item.isNote() ? plan.placesOf(item.note()) : QList<Coverage::Place>())
        byName[place.name].append(place.where);
    QStringList places;
    for (const auto &[name, where] : std::as_const(byName).asKeyValueRange())
        places.append(Tr::tr("%1 in %2").arg(name, where.join(", "_L1)));
    return places.isEmpty() ? QString() : Tr::tr("You use %1").arg(places.join("; "_L1));
}

} // namespace relscope
