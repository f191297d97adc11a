#include "session/relevance.h"

#include "inventory/lexicon.h"

namespace relscope {
namespace {

Message reasonOfUnmet(Need need)
{
    constexpr std::array codes{Code::OnlyForControlPlane, Code::OnlyForKubeadm, Code::OnlyForWindows,
                               Code::OnlyForAlpha, Code::OnlyForDevelopers};
    return Message(codes.at(size_t(need)));
}

} // namespace

SetupProposal proposeSetup(const QString &version, const Audit *audit)
{
    SetupProposal proposal;
    const QString running = audit && !audit->inventory->server.isEmpty() ? audit->inventory->server : version;
    if (const QString vendor = vendorOf(running); !vendor.isEmpty()) {
        proposal.cluster =
            Lexicon::get().managedVendors.contains(vendor) ? Setup::Cluster::Managed : Setup::Cluster::SelfRun;
        proposal.whyCluster = Message(Code::VersionIsOfVendor, shortened(running, 40), vendor);
    }
    if (!audit)
        return proposal;
    const Coverage &coverage = audit->coverage;
    if (!proposal.cluster && !coverage.kubeadm.isEmpty()) {
        proposal.cluster = Setup::Cluster::Kubeadm;
        proposal.whyCluster = Message(Code::FoundKubeadm, coverage.kubeadm);
    }
    if (coverage.firstGate)
        proposal.extras.insert(Need::Alpha,
                               Message(Code::FoundGate, coverage.firstGate->name, coverage.firstGate->where));
    if (const QString server = u"kube-apiserver"_s; !proposal.cluster && audit->coverage.programs.contains(server)) {
        proposal.cluster = Setup::Cluster::SelfRun;
        proposal.whyCluster = Message(Code::FoundControlPlane, server, audit->coverage.programs.value(server));
    }
    const QList<ClusterNode> &nodes = audit->inventory->nodes;
    if (const auto node = std::ranges::find(nodes, "windows"_L1, &ClusterNode::os); node != nodes.end())
        proposal.extras.insert(Need::Windows, Message(Code::FoundWindows, node->name));
    return proposal;
}

Relevance::Relevance(const Comparison &comparison, const Audit *audit, std::optional<Setup> setup)
    : m_catalog(*comparison.catalog)
    , m_audit(audit)
    , m_setup(setup)
{
    if (!setup)
        return;
    if (!m_catalog.profile().hasSetups) {
        m_warnings.append(Message(Code::SetupOfOtherProject, setup->text()));
        m_setup.reset();
        return;
    }
    const SetupProposal found = proposeSetup({}, audit);
    if (found.cluster && (Setup{*found.cluster}.needsMet() & ~setup->needsMet()) != 0)
        m_warnings.append(Message(Code::SetupContradicted, Setup{*found.cluster}.text(), found.whyCluster));
    for (const auto &[need, evidence] : found.extras.asKeyValueRange()) {
        if ((setup->extras & needBit(need)) == 0)
            m_warnings.append(Message(Code::SetupContradicted, needId(need), evidence));
    }
}

Message Relevance::whySetAside(NoteIndex index) const
{
    if (!m_setup || (m_audit && m_audit->coverage.places.contains(index)))
        return {};
    const Note &note = m_catalog.note(index);
    // Whom a vulnerability reaches is judged by its advisory, and a known issue hits where nobody meant it to.
    if (!note.cves().isEmpty() || note.knownIssue)
        return {};
    const auto unmet = m_catalog.breakage(index).unmetNeed(m_setup->needsMet());
    return unmet ? reasonOfUnmet(*unmet) : whyNotInInventory(index);
}

/// A hole in a managed control plane is still the user's risk, so only the lack of a platform or a tool counts.
Message Relevance::whySetAside(const CveOutcome &outcome) const
{
    if (!m_setup || !outcome.advisory)
        return {};
    const Advisory &advisory = *outcome.advisory;
    const uint met = m_setup->needsMet();
    if ((met & needBit(Need::Windows)) == 0 && advisory.title.contains("Windows"_L1)
        && !advisory.title.contains("Linux"_L1)
        // kubectl on a Windows laptop needs no Windows node.
        && !(advisory.title + advisory.component).contains("kubectl"_L1))
        return reasonOfUnmet(Need::Windows);
    return (met & needBit(Need::Kubeadm)) == 0 && advisory.component == "kubeadm"_L1 ? reasonOfUnmet(Need::Kubeadm)
                                                                                     : Message();
}

/// An API is never covered, since any program may call it.
bool Relevance::wouldBeInInventory(const Subject &subject) const
{
    const Coverage &coverage = m_audit->coverage;
    switch (subject.type) {
    case SubjectType::Flag:
        return !subject.inexact && coverage.programs.contains(subject.program);
    case SubjectType::FeatureGate:
        return subject.program.isEmpty() ? coverage.programs.contains(u"kubelet"_s)
                && (m_setup->cluster == Setup::Cluster::Managed || coverage.programs.contains(u"kube-apiserver"_s))
                                         : coverage.programs.contains(subject.program);
    case SubjectType::Metric:
        return m_catalog.facts().knows(subject.name)
            && coverage.metricFamilies.contains(subject.name.section(u'_', 0, 0));
    default:
        return false;
    }
}

Message Relevance::whyNotInInventory(NoteIndex index) const
{
    const Breakage &breakage = m_catalog.breakage(index);
    if (!m_audit || !m_audit->inventory->gaps.isEmpty() || !m_audit->inventory->unreadPaths.isEmpty()
        || !breakage.onlyRemoves || m_catalog.note(index).actionRequired())
        return {};
    QStringList names;
    for (const Subject &subject : m_catalog.subjects(index)) {
        if (isGone(subject.change) && !wouldBeInInventory(subject))
            return {};
        if (isGone(subject.change))
            names.append(subject.name);
    }
    return Message(Code::NotInInventory, abridged(names));
}

} // namespace relscope
