#include "inventory/watchlist.h"

#include "base/literals.h"
#include "extract/sentences.h"

namespace relscope {
namespace {

/// The kinds that a note names in the sentence about an API version.
QStringList kindsBeside(const Note &note, const Subject &api)
{
    static const QRegularExpression kind(uR"((?<=[\w,] )(?!API|Kubernetes\b)[A-Z]+[a-z]+[A-Za-z]*\b)"_s);
    QStringList kinds;
    for (const TextRange &range : sentencesOf(note.text)) {
        const QStringView sentence = QStringView(note.text).sliced(range.start, range.length);
        for (const auto &match : kind.globalMatchView(sentence.contains(api.written) ? sentence : QStringView()))
            kinds.append(match.captured());
    }
    return kinds;
}

/// Words that every manifest or every sentence has, whichever project it is about.
bool isEverydayName(const QString &name, const Profile &profile)
{
    static const QStringList names =
        u"apiVersion ConfigMap ConfigMaps DaemonSet DaemonSets StatefulSet StatefulSets ReplicaSet CronJob "
        u"ServiceAccount ClusterRole RoleBinding ClusterRoleBinding StorageClass PersistentVolume "
        u"PersistentVolumeClaim LoadBalancer NodePort ClusterIP NetworkPolicy CustomResourceDefinition NoSchedule "
        u"NoExecute securityContext featureGates extraArgs GitHub OpenAPI gRPC IPv4 IPv6 macOS"_s.split(u' ');
    return names.contains(name) || profile.everydayNames.contains(name);
}

std::optional<Event> labelChangeIn(const Catalog &catalog, const Impact &impact)
{
    for (const Event &event : impact.events) {
        if (event.subject.type == SubjectType::Metric && catalog.searchText(event.note).contains("label")
            && (catalog.breakage(event.note).mayBreak() || catalog.note(event.note).actionRequired())
            && event.subject.change == SubjectChange::Mentioned) {
            return event;
        }
    }
    return std::nullopt;
}

} // namespace

Watchlist::Watchlist(const Comparison &comparison)
    : m_profile(comparison.catalog->profile())
{
    addListedRemovals(comparison);
    for (const Impact &impact : impactOf(comparison, true))
        addImpact(comparison, impact);
}

void Watchlist::addImpact(const Comparison &comparison, const Impact &impact)
{
    const Catalog &catalog = *comparison.catalog;
    Event event = impact.undone.value_or(impact.net);
    const SubjectType type = event.subject.type;
    const bool turnsOn = event.subject.change == SubjectChange::Promoted && type == SubjectType::FeatureGate;
    Message doubt;
    if (!isGoing(event.subject.change) && !turnsOn) {
        const auto relabelled = labelChangeIn(catalog, impact);
        if (!relabelled)
            return;
        event = *relabelled;
        doubt = Message(Code::LabelMayNotMatter);
    } else if (type == SubjectType::Identifier) {
        if (isEverydayName(event.subject.name, m_profile) || !catalog.breakage(event.note).mayBreak()
            || catalog.breakage(event.note).sparesOperators)
            return;
        doubt = Message(Code::NameMayMeanOther);
    } else if (impact.undone) {
        doubt = Message(Code::BroughtBack, catalog.versionOf(impact.net.note).text());
    } else if (comparison.changeOf(event.note)->prereleaseOnly) {
        doubt = Message(Code::OnlyInPrerelease);
    } else if (event.subject.inexact) {
        doubt = Message(Code::FlagWithoutDashes);
    }

    const Note &note = catalog.note(event.note);
    m_watches[event.subject.name.toUtf8()].append(
        {event.subject, note.release, event.note,
         type == SubjectType::Api ? kindsBeside(note, event.subject) : QStringList(), false, doubt});
    if (!event.subject.program.isEmpty())
        m_programs.insert(event.subject.program);
}

void Watchlist::addListedRemovals(const Comparison &comparison)
{

    const Changelog &changelog = comparison.changelog();
    if (m_profile.apiRemovals.isEmpty())
        return;
    const Line from = changelog.version(comparison.from).line();
    const Line to = changelog.version(comparison.to).line();
    if (to > m_profile.apiRemovalsReach && to > from)
        m_warnings.append(Message(Code::ApiListEnds, m_profile.apiRemovalsReach.text()));

    const QList<NoteIndex> fresh = comparison.notes(ChangeStatus::New);
    for (const ApiRemoval &removal : m_profile.apiRemovals) {
        if (removal.line <= from || removal.line > to)
            continue;
        Watch watch{
            {SubjectType::Api, removal.apiVersion, SubjectChange::Removed, Stage::Unstated, removal.replacement},
            comparison.to,
            {},
            {removal.kind},
            true};
        // The first release of that line, or of the next that the source has.
        for (const ReleaseIndex release : comparison.gained) {
            if (changelog.version(release).line() >= removal.line && !changelog.version(release).isPrerelease())
                watch.release = release;
        }
        for (const NoteIndex note : fresh) {
            const QString &text = changelog.notes[note].text;
            const bool namesIt = text.contains(removal.kind) || text.contains(removal.apiVersion);
            if (changelog.notes[note].release == watch.release && namesIt
                && comparison.catalog->breakage(note).mayBreak()
                && (!watch.note
                    || comparison.catalog->breakage(note).gravity()
                        > comparison.catalog->breakage(*watch.note).gravity())) {
                watch.note = note;
            }
        }
        m_watches[removal.apiVersion.toUtf8()].append(watch);
    }
}

QSet<QString> Watchlist::names() const
{
    QSet<QString> names;
    for (auto name = m_watches.keyBegin(); name != m_watches.keyEnd(); ++name)
        names.insert(QString::fromUtf8(*name));
    return names;
}

const QList<Watch> &Watchlist::find(QByteArrayView name) const
{
    static const QList<Watch> none;
    const auto found = m_watches.constFind(name);
    return found == m_watches.cend() ? none : *found;
}

} // namespace relscope
