#include "session/projectsession.h"

#include "compare/lineage.h"
#include "compare/versionlookup.h"
#include "review/numberedmarks.h"

namespace relscope {
namespace {

/// An add-on that the review only remembers counts until a whole inventory lacks it.
QList<AddonChoice> addonChoicesOf(const Review &review, bool isInventoryWhole)
{
    QList<AddonChoice> choices;
    for (const ProjectReview &project : review.projects) {
        if (!project.addon.isEmpty() && !review.dismissed.contains(project.addon)
            && !(project.isDerived() && isInventoryWhole))
            choices.append({project.addon, project.from, project.to, project.recognised.value_or(QString())});
    }
    return choices;
}

} // namespace

ProjectSession::ProjectSession(ReviewDocument &document, InventorySession &inventory, Driver driver, QString key)
    : m_document(document)
    , m_inventory(inventory)
    , m_driver(driver)
    , m_key(std::move(key))
    , m_loader(driver)
    , m_comparing(driver)
    , m_checking(driver)
    , m_recognising(driver)
{
    connect(&document, &ReviewDocument::changed, this, &ProjectSession::followReview);
    connect(&inventory, &InventorySession::changed, this, &ProjectSession::checkFiles);
    connect(&m_comparing, &Job::abandoned, this, [this] {
        m_endProblems = {Message(Code::ComparisonCancelled)};
        Q_EMIT endsChanged();
    });
    connect(&m_checking, &Job::abandoned, this, [this] { finishFileCheck(nullptr, Message(Code::CheckCancelled)); });
}

void ProjectSession::show(const SourceLoader::Loaded &loaded, qsizetype position, const Messages &caveats)
{
    Q_EMIT catalogAboutToChange();
    dropComparison();
    m_source = loaded.source;
    m_catalog = loaded.catalog;
    m_position = position;
    m_caveats = caveats;
    readFilter();
    if (m_catalog)
        m_loader.follow(loaded);
    // Most members are never searched by themselves.
    if (m_catalog && !isMember())
        m_loader.warmUp(m_catalog);
    Q_EMIT catalogChanged();
}

void ProjectSession::close()
{
    m_wanted = false;
    m_loader.close();
    show({}, 0, {});
    followEnds({});
}

qsizetype ProjectSession::positionIn(const Review &review) const
{
    return isMember() ? review.positionOf(m_key) : m_position < review.projects.size() ? m_position : -1;
}

void ProjectSession::setEnds(const Ends &ends)
{
    if (!isMember()) {
        followEnds(ends);
        return;
    }
    const auto choose = [&](ProjectReview &own) {
        own.from = ends.from == m_ends.from ? own.from : ends.from;
        own.to = ends.to == m_ends.to ? own.to : ends.to;
        own.lineage = ends.lineage;
    };
    m_document.edit(reviewWith(choose), tr("Change Versions"));
}

void ProjectSession::followEnds(const Ends &ends)
{
    if (std::exchange(m_ends, ends) != ends)
        dropComparison();
    if (m_wanted && m_stale)
        compare();
    else
        Q_EMIT endsChanged();
}

void ProjectSession::setComparisonWanted(bool wanted)
{
    m_wanted = wanted;
    if (m_wanted && m_stale)
        compare();
}

void ProjectSession::dropComparison()
{
    m_stale = true;
    m_endRemarks.clear();
    m_endProblems.clear();
    m_comparing.cancel();
    if (m_comparison)
        takeComparison(nullptr);
}

/// The latest release, coming from the line before it.
void ProjectSession::fillDefaultEnds()
{
    const Changelog &changelog = m_catalog->changelog();
    const auto target = lookUpVersion(changelog, m_ends.to.isEmpty() ? u"latest"_s : m_ends.to);
    if (m_ends.to.isEmpty())
        m_ends.to = changelog.versionText(target ? target->release : 0);
    if (!m_ends.from.isEmpty() || !target)
        return;
    ReleaseIndex start = target->release;
    const Line line = changelog.version(start).line();
    while (start + 1 < changelog.releases.size()
           && (changelog.version(start).line() == line || changelog.releases[start].status != ReleaseStatus::Released))
        ++start;
    m_ends.from = changelog.versionText(start);
}

void ProjectSession::compare()
{
    if (!m_catalog)
        return;
    dropComparison();
    m_stale = false;
    // In a script, an empty version is a variable that was never set.
    if (m_driver == Driver::Window)
        fillDefaultEnds();
    const Changelog &changelog = m_catalog->changelog();
    auto start = lookUpVersion(changelog, m_ends.from);
    // Guessing the lineage takes a while, and matters here only for a version that is not simply a release's name.
    if (!start || !start->remark.isEmpty())
        start = lookUpStart(changelog, m_ends.from, m_ends.lineage ? *m_ends.lineage : guessLineage(changelog).lineage);
    const auto target = lookUpVersion(changelog, m_ends.to);
    for (const auto *end : {&std::as_const(start), &target}) {
        if (!*end)
            m_endProblems.append(end->error());
        else if (!(*end)->remark.isEmpty())
            m_endRemarks.append((*end)->remark);
    }
    Q_EMIT endsChanged();
    if (!start || !target)
        return;
    m_comparing.start(
        [catalog = m_catalog, from = *start, to = target->release, lineage = m_ends.lineage](const Progress &progress) {
            return std::make_shared<const Comparison>(
                relscope::compare(catalog, from.release, to, lineage, progress, from.missing));
        },
        [this](const ComparisonPtr &comparison) {
            if (!isMember()) {
                m_document.apply(reviewWith([this](ProjectReview &own) {
                    own.from = m_ends.from;
                    own.to = m_ends.to;
                    own.lineage = m_ends.lineage;
                }));
            }
            takeComparison(comparison);
        });
}

void ProjectSession::takeComparison(const ComparisonPtr &comparison)
{
    m_comparison.reset();
    if (comparison)
        m_inventory.want();
    m_comparison = comparison;
    m_audit.reset();
    m_recognition.reset();
    m_addonInputs = {};
    m_addons.reset();
    m_checkProblem = {};
    rebuildPlan();
    Q_EMIT comparisonChanged();
    checkFiles();
}

void ProjectSession::checkFiles()
{
    m_checking.cancel();
    recogniseAddons();
    if (!m_comparison || !m_inventory.inventory()) {
        finishFileCheck(nullptr, m_comparison ? m_inventory.problem() : Message());
        return;
    }
    // The last findings stay until the new ones are there, so that saving a file does not blank the list.
    if (!m_audit)
        finishFileCheck(nullptr, Message(Code::CheckRunning));
    m_checking.start([comparison = m_comparison, inventory = m_inventory.inventory()](
                         const Progress &) { return std::make_shared<const Audit>(auditOf(*comparison, inventory)); },
                     [this](const AuditPtr &audit) { finishFileCheck(audit, {}); });
}

/// Apart from the check, which takes longer, so that the notes of the add-ons are read meanwhile.
void ProjectSession::recogniseAddons()
{
    m_recognising.cancel();
    const QString platform = m_comparison && !isMember() ? m_catalog->profile().name : QString();
    if (platform.isEmpty() || !m_inventory.inventory()) {
        if (std::exchange(m_recognition, nullptr))
            rebuildPlan();
        return;
    }
    m_recognising.start(
        [platform, inventory = m_inventory.inventory()](const Progress &) {
            return std::make_shared<const Recognition>(recognise(*inventory, platform));
        },
        [this](const std::shared_ptr<const Recognition> &recognition) {
            m_recognition = recognition;
            rebuildPlan();
        });
}

void ProjectSession::finishFileCheck(const AuditPtr &audit, const Message &problem)
{
    if (audit != m_audit || problem != m_checkProblem) {
        m_audit = audit;
        m_checkProblem = problem;
        rebuildPlan();
    }
    Q_EMIT fileCheckChanged();
}

bool ProjectSession::isInventoryWhole() const
{
    if (m_recognition)
        return m_recognition->isWhole;
    return m_document.review().affecting.isEmpty() && m_document.review().context.isEmpty();
}

void ProjectSession::followReview()
{
    // A mark on one project of twenty is no reason to plan the others again.
    const auto partThatCounts = [this](const Review &whole) {
        return std::tuple(whole.projects.value(positionIn(whole)), whole.setup, whole.details, whole.dismissed,
                          whole.affecting, whole.context,
                          isMember() ? QList<AddonChoice>() : addonChoicesOf(whole, isInventoryWhole()));
    };
    if (partThatCounts(m_document.review()) == partThatCounts(m_followed))
        return;
    const bool filterChanged = review().filter != m_filter.text();
    if (filterChanged)
        readFilter();

    const std::optional<Setup> setupBefore = m_plan.setup;
    rebuildPlan();
    if (filterChanged || m_plan.setup != setupBefore || m_plan.query().dependsOnReview())
        Q_EMIT queryChanged();
}

void ProjectSession::readFilter()
{
    m_filter = Query(review().filter);
    m_filterProblems = m_catalog ? m_filter.problemsAsFilterOf(*m_catalog) : Messages();
}

void ProjectSession::planAddons()
{
    const Review &whole = m_document.review();
    AddonPlan::Inputs inputs;
    if (m_comparison && !isMember() && m_position == 0 && m_comparison->direction() != Comparison::Direction::Downgrade)
        inputs = {m_recognition, addonChoicesOf(whole, isInventoryWhole()), whole.dismissed};
    if (!inputs.recognition && inputs.choices.isEmpty())
        m_addons.reset();
    else if (inputs != m_addonInputs)
        m_addons = std::make_shared<const AddonPlan>(AddonPlan::of(*m_comparison, inputs, QDate::currentDate()));
    m_addonInputs = inputs;
}

void ProjectSession::rebuildPlan()
{
    const auto isNumbered = [](const Mark &mark) { return std::holds_alternative<NumberedUse>(mark.identity); };
    if (const Marks marks = review().marks; m_audit && std::ranges::any_of(marks, isNumbered)) {
        m_document.upgrade([this](Review &whole) {
            if (const qsizetype own = positionIn(whole); own >= 0)
                whole.projects[own].marks = settleNumberedMarks(whole.projects.at(own).marks, *m_audit);
        });
    }
    m_followed = m_document.review();
    planAddons();
    Messages warnings = m_caveats;
    if (!m_checkProblem.isEmpty())
        warnings.prepend(Message(Code::FilesNotChecked, m_checkProblem));
    for (const Message &problem : std::as_const(m_filterProblems))
        warnings.append(Message(Code::FilterHasError, m_filter.text(), problem));
    // The set-up is about the first project's cluster.
    const QString setupText = isMember() ? QString() : m_document.review().setup;
    const std::optional<Setup> setup = Setup::parse(setupText);
    if (!setup && !setupText.isEmpty())
        warnings.append(Message(Code::SetupUnknown, setupText));
    const Query filter = m_filterProblems.isEmpty() ? m_filter : Query();
    m_plan = Plan::of({m_comparison, m_audit, review().marks, filter, warnings, m_plan.grouping, setup,
                       m_document.review().details, review().seen, m_plan.marks, m_addons})
                 .searchedFor(m_plan.search);
    Q_EMIT planChanged();
}

void ProjectSession::setSearch(const Query &query)
{
    if (query.text() == m_plan.search.text())
        return;
    m_plan = m_plan.searchedFor(query);
    Q_EMIT queryChanged();
}

void ProjectSession::setGrouping(FindingGrouping grouping)
{
    m_plan.grouping = grouping;
    Q_EMIT planChanged();
    Q_EMIT fileCheckChanged();
}

Review ProjectSession::reviewWith(const std::function<void(ProjectReview &)> &change) const
{
    Review whole = m_document.review();
    if (const qsizetype own = positionIn(whole); own >= 0)
        change(whole.projects[own]);
    return whole;
}

void ProjectSession::store(const QList<Mark> &marks, const QString &undoText)
{
    Review whole = m_document.review();
    for (const Mark &given : marks) {
        Mark mark = given;
        const qsizetype home = mark.project.isEmpty() ? positionIn(whole) : whole.positionOf(mark.project);
        mark.project.clear();
        if (home >= 0 && mark.isBlank())
            whole.projects[home].marks.remove(mark.key);
        else if (home >= 0)
            whole.projects[home].marks.insert(mark.key, mark);
    }
    m_document.edit(whole, undoText);
}

void ProjectSession::setState(QList<Mark> marks, ReviewState state, const QString &undoText)
{
    for (Mark &mark : marks)
        mark.state = mark.isTask() && state == ReviewState::Unreviewed ? ReviewState::Todo : state;
    store(marks, undoText);
}

Status ProjectSession::setFilter(const QString &text, const QString &undoText)
{
    if (const Messages problems = Query(text).problemsAsFilterOf(*m_catalog); !problems.isEmpty())
        return Failure(Code::Lines, problems);
    m_document.edit(reviewWith([&text](ProjectReview &own) { own.filter = text.trimmed(); }), undoText);
    return std::monostate();
}

void ProjectSession::noteWhatWasSeen(Review &review) const
{
    const qsizetype own = positionIn(review);
    if (!m_comparison || own < 0)
        return;
    std::optional<QStringList> &seen = review.projects[own].seen;
    // Findings that are missing only because something could not be read will not be new when they are back.
    const bool isWhole =
        !isBusy() && m_checkProblem.isEmpty() && (!m_audit || m_audit->inventory->unreadPaths.isEmpty());
    QStringList prints = isWhole ? QStringList() : seen.value_or(QStringList());
    for (const PlanItem &item : m_plan.work(&PlanItem::isRisk))
        prints.append(m_plan.marks->fingerprintOf(item.ref));
    prints.sort();
    prints.removeDuplicates();
    seen = prints;
}

void ProjectSession::clearReview(const QString &undoText)
{
    Review cleared = reviewWith([](ProjectReview &own) {
        own.marks.clear();
        own.filter.clear();
    });
    cleared.projects.resize(m_position + 1);
    cleared.dismissed.clear();
    cleared.affecting.clear();
    cleared.exclude.clear();
    cleared.context.clear();
    cleared.setup.clear();
    cleared.details = {};
    m_document.edit(cleared, undoText);
    m_inventory.setCluster(nullptr);
}

} // namespace relscope
