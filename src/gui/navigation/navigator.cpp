#include "gui/navigation/navigator.h"

#include "compare/versionlookup.h"
#include "gui/browse/browsepage.h"
#include "gui/compare/comparepage.h"
#include "gui/trace/tracepage.h"
#include "present/messages.h"
#include "present/tr.h"

#include <QDesktopServices>
#include <QScopedValueRollback>
#include <QUrl>

namespace relscope {
namespace {

std::optional<NoteIndex> sameNoteIn(const Changelog &changelog, const Changelog &previous, NoteIndex note)
{
    const auto release = changelog.find(previous.version(previous.notes[note].release));
    if (!release)
        return std::nullopt;
    const QString id = previous.idOf(note);
    const auto notes = changelog.releases[*release].notes();
    const auto same = std::ranges::find_if(notes, [&](NoteIndex each) { return changelog.idOf(each) == id; });
    return same == notes.end() ? std::nullopt : std::optional(*same);
}

} // namespace

bool Navigator::Place::isSameStop(const Place &other) const
{
    if (project != other.project)
        return false;
    if (mode == Mode::Trace)
        return other.mode == mode && subject == other.subject;
    return mode == other.mode
        && (mode == Mode::Browse ? scope == other.scope : from == other.from && to == other.to && tab == other.tab);
}

Navigator::Navigator(Workspace &workspace, QWidget *parent)
    : QStackedWidget(parent)
    , m_workspace(workspace)
    , m_browse(new BrowsePage(workspace, this))
    , m_compare(new ComparePage(workspace, this))
    , m_trace(new TracePage(workspace, this))
{
    for (Page *each : std::initializer_list<Page *>{m_browse, m_compare, m_trace}) {
        addWidget(each);
        connect(each, &Page::navigated, this, &Navigator::recordStop);
        connect(each, &Page::rowChanged, this, &Navigator::amendStop);
    }
    connect(&workspace, &Workspace::queryChanged, this, &Navigator::amendStop);
    // Until start() or resume(), the views move only because they are being refilled.
    connect(&workspace, &Workspace::catalogAboutToChange, this, [this] {
        amendStop();
        m_moving = true;
    });
    connect(&workspace, &Workspace::linkActivated, this, &Navigator::openLink);
    connect(&workspace, &Workspace::projectReplaced, this, &Navigator::restart);
    connect(&workspace.session().stack(), &StackSession::aboutToRemove, this, &Navigator::forgetPlacesOf);
    connect(&workspace.session().stack(), &StackSession::readingEnded, this, &Navigator::finishReading);
    connect(m_browse, &BrowsePage::compareRequested, this, &Navigator::compareSelectedPair);
}

Page *Navigator::page() const
{
    return qobject_cast<Page *>(currentWidget());
}

Navigator::Place Navigator::currentPlace() const
{
    return {mode(),
            m_browse->scope(),
            m_compare->from(),
            m_compare->to(),
            m_compare->tab(),
            m_browse->currentNote(),
            m_workspace.query().text(),
            m_trace->name(),
            m_workspace.shownKey()};
}

void Navigator::showPlace(const Place &place)
{
    const QScopedValueRollback moving(m_moving, true);
    const ProjectSession *before = &m_workspace.project();
    m_workspace.show(place.project);
    m_workspace.setQuery(Query(place.query));
    if (before != &m_workspace.project() && place.mode != Mode::Browse)
        m_browse->showScope(place.scope, place.note);
    if (place.mode == Mode::Browse) {
        setCurrentIndex(int(place.mode));
        m_browse->showScope(place.scope, place.note);
    } else if (place.mode == Mode::Trace) {
        setCurrentIndex(int(place.mode));
        m_trace->trace(place.subject);
    } else {
        m_compare->setEnds(place.from, place.to);
        m_compare->setTab(place.tab);
        setCurrentIndex(int(place.mode));
        m_workspace.project().setComparisonWanted(m_compare->isVisible());
    }
}

void Navigator::jump(Place place)
{
    place.project = m_workspace.shownKey();
    enter(place);
}

void Navigator::showProject(const Workspace::ShownKey &key)
{
    StackSession &stack = m_workspace.session().stack();
    ProjectSession *member = stack.session(key.value_or(QString()));
    m_awaited = member && !member->catalog() ? member->key() : QString();
    if (!m_awaited.isEmpty()) {
        Q_EMIT m_workspace.statusPosted(tr("Reading…"));
        stack.read(m_awaited);
        return;
    }
    const ProjectSession::Ends &ends = (member ? *member : m_workspace.session().project()).ends();
    const bool hasUpgrade = !member
        || (member->plan().comparison && member->plan().comparison->direction() != Comparison::Direction::Same)
        || member->comparisonJob().isRunning();
    const Mode next = !key || (mode() == Mode::Compare && hasUpgrade) ? Mode::Compare : Mode::Browse;
    enter({.mode = next,
           .from = ends.from,
           .to = ends.to,
           .tab = key ? m_compare->tab() : 0,
           .query = m_workspace.query().text(),
           .project = key});
}

void Navigator::finishReading(const QString &key, const Message &problem)
{
    if (problem.isEmpty())
        forgetPlacesOf(key);
    if (key != m_awaited && (m_workspace.shownKey() != key || problem.isEmpty()))
        return;
    m_awaited.clear();
    Q_EMIT m_workspace.statusPosted({});
    problem.isEmpty() ? showProject(key) : Q_EMIT m_workspace.problemFound(textOf(problem));
}

void Navigator::forgetPlacesOf(const QString &key)
{
    for (qsizetype position = m_trail.size() - 1; position >= 0; --position) {
        if (m_trail.at(position).project == key && position != m_position) {
            m_trail.removeAt(position);
            m_position -= position < m_position ? 1 : 0;
        }
    }
    Q_EMIT placeChanged();
}

void Navigator::restart()
{
    m_trail.clear();
    m_position = -1;
    if (m_workspace.catalog())
        m_browse->showScope({}, {});
    m_moving = false;
    jump({.mode = mode() == Mode::Compare ? Mode::Compare : Mode::Browse,
          .from = m_compare->from(),
          .to = m_compare->to(),
          .tab = m_compare->tab()});
}

void Navigator::enter(const Place &place)
{
    showPlace(place);
    m_trail.resize(++m_position);
    m_trail.append(currentPlace());
    Q_EMIT placeChanged();
}

void Navigator::recordStop()
{
    if (m_moving || m_position < 0 || m_trail.at(m_position).isSameStop(currentPlace()))
        return;
    m_trail.resize(++m_position);
    m_trail.append(currentPlace());
    Q_EMIT placeChanged();
}

void Navigator::amendStop()
{
    if (const Place now = currentPlace(); !m_moving && m_position >= 0 && m_trail.at(m_position).isSameStop(now))
        m_trail[m_position] = now;
}

void Navigator::go(int steps)
{
    if (!canGo(steps))
        return;
    m_position += steps;
    showPlace(m_trail.at(m_position));
    Q_EMIT placeChanged();
}

void Navigator::setMode(Mode mode)
{
    setCurrentIndex(int(mode));
    recordStop();
}

void Navigator::start()
{
    m_workspace.show({});
    m_awaited.clear();
    m_trail.clear();
    m_position = -1;
    setCurrentIndex(int(Mode::Browse));
    m_compare->setTab(0);
    m_moving = false;
    if (m_workspace.catalog())
        jump({});
}

void Navigator::resume(const Catalog &previous)
{
    const CatalogPtr &catalog = m_workspace.catalog();
    for (Place &place : m_trail) {
        if (!place.project.value_or(QString()).isEmpty())
            continue;
        place.scope = translateScope(place.scope, previous.changelog(), catalog->changelog());
        place.note = place.note ? sameNoteIn(catalog->changelog(), previous.changelog(), *place.note) : std::nullopt;
    }

    m_browse->showScope(m_trail.at(m_position).scope, m_trail.at(m_position).note);
    showPlace(m_trail.at(m_position));
    m_moving = false;
}

void Navigator::jumpTo(const Scope &scope, std::optional<NoteIndex> note)
{
    // The search stays unless it would hide what the link leads to.
    const bool keepsQuery = note && m_workspace.query().matches(*m_workspace.catalog(), *note);
    jump({Mode::Browse, scope, {}, {}, 0, note, keepsQuery ? m_workspace.query().text() : QString()});
}

void Navigator::goToRelease(const QString &version)
{
    if (const auto found = lookUpVersion(m_workspace.catalog()->changelog(), version)) {
        jumpTo(Scope::ofRelease(found->release));
        Q_EMIT m_workspace.statusPosted(textOf(found->remark));
    } else {
        Q_EMIT m_workspace.problemFound(textOf(found.error()));
    }
}

void Navigator::compareSelectedPair()
{
    if (const auto pair = m_browse->selectedPair()) {
        const Changelog &changelog = m_workspace.catalog()->changelog();
        jump({Mode::Compare,
              m_browse->scope(),
              changelog.versionText(pair->first),
              changelog.versionText(pair->second),
              0,
              {},
              m_workspace.query().text()});
    }
}

void Navigator::trace(const QString &name)
{
    jump({Mode::Trace, m_browse->scope(), {}, {}, 0, {}, {}, name});
}

void Navigator::followAppLink(const AppLink &link)
{
    if (link.action == AppLink::Action::Note || link.action == AppLink::Action::Trace) {
        const ProjectSession *member = m_workspace.session().stack().session(link.project);
        if (!link.project.isEmpty() && !(member && member->catalog()))
            return;
        amendStop();
        const QScopedValueRollback moving(m_moving, true);
        if (member)
            m_workspace.show(link.project);
    }
    switch (link.action) {
    case AppLink::Action::Note:
        jumpTo(Scope::ofRelease(m_workspace.catalog()->note(link.argument.toInt()).release), link.argument.toInt());
        break;
    case AppLink::Action::Release:
        goToRelease(link.argument);
        break;
    case AppLink::Action::Query:
        if (const QString text = m_workspace.query().text(); !text.split(u' ').contains(link.argument))
            m_workspace.setQuery(Query((text + u' ' + link.argument).trimmed()));
        break;
    case AppLink::Action::Trace:
        trace(link.argument);
        break;
    case AppLink::Action::Source:
        page()->showSource();
        break;
    case AppLink::Action::Target:
        m_compare->setEnds(m_compare->from(), link.argument);
        break;
    case AppLink::Action::Command:
        if (auto *action = window()->findChild<QAction *>(link.argument))
            action->trigger();
        break;
    case AppLink::Action::Editor:
    case AppLink::Action::Places:
    case AppLink::Action::ChangeProject:
    case AppLink::Action::KeepProject:
    case AppLink::Action::RemoveProject:
        // The Plan tab and the actions of the stack follow these themselves.
        break;
    }
}

void Navigator::openLink(const QString &url)
{
    if (const auto link = AppLink::parse(url)) {
        followAppLink(*link);
        return;
    }
    const Changelog &changelog = m_workspace.catalog()->changelog();
    const LinkTarget target = classifyLink(url);
    if (const auto place =
            target == LinkTarget::Inert ? std::nullopt : findAnchor(changelog, url, page()->currentFile())) {
        const Content content =
            place->section < 0 ? Content::Notes : changelog.releases[place->release].sections[place->section].content;
        jumpTo(place->section < 0 ? Scope::ofRelease(place->release)
                                  : Scope{Scope::Level::Section, place->release,
                                          content == Content::Notes ? place->section : -1, content});
    } else if (target == LinkTarget::Anchor) {
        Q_EMIT m_workspace.problemFound(tr("The link leads to “%1”, which is no heading of this changelog.").arg(url));
    } else if (target == LinkTarget::Web && !QDesktopServices::openUrl(QUrl(url))) {
        Q_EMIT m_workspace.problemFound(tr("No browser could be started for %1").arg(url));
    }
}

} // namespace relscope
