#include "gui/browse/browsepage.h"

#include "gui/browse/releasetree.h"
#include "gui/tables/notespanel.h"
#include "gui/tables/recordpanel.h"
#include "models/recordtables.h"
#include "present/tr.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace relscope {

BrowsePage::BrowsePage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_tree(new ReleaseTree(workspace, this))
    , m_prereleases(new QCheckBox(tr("Pre-releases"), this))
    , m_comparePair(new QPushButton(this))
    , m_lists(new QStackedWidget(this))
    , m_notes(new NotesPanel(workspace, u"browseNotes"_s, Grouping::None, this))
    , m_records(new RecordPanel(workspace, u"browseRecords"_s, this))
{
    m_lists->addWidget(m_notes);
    m_lists->addWidget(m_records);
    follow(m_notes);
    follow(m_records);

    auto *splitter = new QSplitter(this);
    splitter->setObjectName(u"browseSplitter"_s);
    splitter->addWidget(buildSidebar());
    splitter->addWidget(withDetailPane(m_lists, u"browseDetailSplitter"_s));
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({fontMetrics().averageCharWidth() * 40, 900});
    workspace.settings().track(splitter);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connect(m_tree, &ReleaseTree::scopeChanged, this, &BrowsePage::listScope);
    connect(m_tree, &ReleaseTree::pairChanged, this, &BrowsePage::offerPair);
    connect(m_comparePair, &QPushButton::clicked, this, &BrowsePage::compareRequested);
    connect(m_prereleases, &QCheckBox::toggled, this, [this](bool shown) {
        this->workspace().settings().setViewState(u"prereleases"_s, shown);
        m_tree->setShowsPrereleases(shown);
    });
}

QWidget *BrowsePage::buildSidebar()
{
    m_prereleases->setChecked(workspace().settings().viewState(u"prereleases"_s, true).toBool());
    m_tree->setShowsPrereleases(m_prereleases->isChecked());
    m_comparePair->setObjectName(u"comparePair"_s);
    m_comparePair->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_comparePair->hide();

    auto *sidebar = new QWidget(this);
    auto *title = new QLabel(tr("Releases"), sidebar);
    title->setMinimumHeight(m_comparePair->sizeHint().height());
    auto *header = new QHBoxLayout;
    header->setContentsMargins(8, 4, 8, 4);
    header->addWidget(title, 1);
    header->addWidget(m_prereleases);
    auto *layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_tree);
    layout->addWidget(m_comparePair);
    return sidebar;
}

Scope BrowsePage::scope() const
{
    return m_tree->scope();
}

std::optional<NoteIndex> BrowsePage::currentNote() const
{
    return panel() == m_notes ? m_notes->currentNote() : std::nullopt;
}

std::optional<std::pair<ReleaseIndex, ReleaseIndex>> BrowsePage::selectedPair() const
{
    return m_tree->selectedPair();
}

void BrowsePage::showScope(const Scope &scope, std::optional<NoteIndex> note)
{
    const bool listsOther = scope == m_tree->scope() && scope.content == Content::Notes && panel() != m_notes;
    if (!m_tree->setScope(scope)) {
        m_prereleases->setChecked(true);
        m_tree->setScope(scope);
    }
    if (listsOther)
        listScope();
    if (note)
        m_notes->selectNote(*note);
}

void BrowsePage::listScope()
{
    const Changelog &changelog = workspace().catalog()->changelog();
    const Scope shown = scope();
    if (shown.content == Content::Notes) {
        m_notes->setContent({notesIn(changelog, shown, m_prereleases->isChecked()),
                             tr("%1 has no notes.").arg(scopeTitle(changelog, shown))});
        m_lists->setCurrentWidget(m_notes);
    } else {
        m_records->table()->setAccessibleName(contentTitle(shown.content));
        m_records->setTable(releaseTable(changelog, shown.release, shown.content), scopeTitle(changelog, shown), {});
        m_lists->setCurrentWidget(m_records);
    }
    updateDetail();
    Q_EMIT navigated();
}

void BrowsePage::showDiagnostics()
{
    m_records->table()->setAccessibleName(tr("Problems"));
    m_records->setTable(diagnosticTable(workspace().catalog()->changelog()),
                        tr("What looks wrong in the source. Select a release to go back to its notes."),
                        tr("Nothing looks wrong."));
    m_lists->setCurrentWidget(m_records);
    // So that a click on any release, the last one too, leads back.
    m_tree->selectionModel()->clear();
    updateDetail();
}

void BrowsePage::offerPair()
{
    const auto pair = selectedPair();
    m_comparePair->setVisible(pair.has_value());
    if (pair) {
        const Changelog &changelog = workspace().catalog()->changelog();
        m_comparePair->setText(
            tr("Compare %1 → %2").arg(changelog.versionText(pair->first), changelog.versionText(pair->second)));
    }
}

Panel *BrowsePage::panel() const
{
    return qobject_cast<Panel *>(m_lists->currentWidget());
}

Detail BrowsePage::idleDetail() const
{
    return scopeDetail(*workspace().catalog(), scope());
}

std::optional<Exportable> BrowsePage::exportable() const
{
    const CatalogPtr &catalog = workspace().catalog();
    const Scope shown = scope();
    const bool wholeRelease = shown.level == Scope::Level::Release && workspace().query().isEmpty();
    if (wholeRelease || shown.content != Content::Notes)
        return Exportable::release(catalog, shown.release);
    return Exportable::notes(catalog, m_notes->listedNotes(), workspace().query(),
                             shown.level == Scope::Level::Everything ? QString()
                                                                     : scopeTitle(catalog->changelog(), shown));
}

} // namespace relscope
