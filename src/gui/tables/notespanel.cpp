#include "gui/tables/notespanel.h"

#include "gui/tables/facetbutton.h"
#include "present/labels.h"
#include "present/messages.h"
#include "present/tr.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace relscope {
namespace {

using Groups = QList<GroupedTableModel::Group>;

struct Arrangement {
    Query query;
    NoteOrder order = NoteOrder::Source;
    bool descending = false;
    Grouping grouping = Grouping::None;
};

std::pair<Groups, qsizetype> arrange(const Catalog &catalog, const NotesPanel::Content &content, const Arrangement &how)
{
    QList<NoteIndex> notes = filterNotes(catalog, content.notes, how.query);
    if (how.order != NoteOrder::Source)
        sortNotes(catalog, notes, how.order, how.descending);
    const qsizetype count = notes.size();
    const auto superseded = std::ranges::stable_partition(notes, [&](NoteIndex note) {
        return !content.comparison || !content.comparison->changeOf(note)->supersededBy;
    });
    const QList<NoteIndex> folded(superseded.begin(), superseded.end());
    notes.resize(count - folded.size());

    Groups groups;
    for (const NoteGroup &group : groupNotes(catalog, notes, how.grouping))
        groups.append({groupTitle(catalog, group, how.grouping), group.notes});
    if (!folded.isEmpty())
        groups.append({Tr::tr("Superseded by a higher version"), folded, notes.isEmpty()});
    return {groups, count};
}

QString columnKey(const QString &panel, int column, QLatin1StringView what)
{
    return u"%1/column%2/%3"_s.arg(panel, QString::number(column), what);
}

} // namespace

NotesPanel::NotesPanel(Workspace &workspace, const QString &name, Grouping grouping, QWidget *parent)
    : Panel(workspace, parent)
    , m_model(new NoteTableModel(this))
    , m_view(new TableView(workspace, m_model, this))
    , m_header(new QHBoxLayout)
    , m_count(new QLabel(this))
    , m_grouping(new QComboBox(this))
    , m_actionOnly(new QCheckBox(tr("Action required"), this))
    , m_hasData(m_model->columnCount(), true)
{
    setObjectName(name);
    m_view->setAccessibleName(tr("Notes"));
    m_view->setLinkColumn(NoteTableModel::PullColumn);
    buildHeader(grouping);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_header);
    layout->addWidget(m_view);

    QHeaderView *columns = m_view->horizontalHeader();
    columns->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(columns, &QWidget::customContextMenuRequested, this, &NotesPanel::showColumnMenu);
    connect(columns, &QHeaderView::sortIndicatorChanged, this, &NotesPanel::invalidate);
    connect(columns, &QHeaderView::sectionResized, this, &NotesPanel::saveWidth);
    connect(m_view, &LinkTableView::menuAboutToShow, this,
            [this](QMenu *menu) { addColumnChoices(menu->addMenu(tr("Col&umns"))); });
    connect(m_view, &LinkTableView::currentItemChanged, this, [this] {
        if (!m_isDetailDue)
            Q_EMIT detailChanged();
    });
    m_view->viewport()->installEventFilter(this);
    connect(&workspace, &Workspace::queryChanged, this, &NotesPanel::invalidate);
    connect(&workspace, &Workspace::catalogChanged, this, &NotesPanel::startAfresh);
    restoreColumns();
}

void NotesPanel::buildHeader(Grouping grouping)
{
    m_count->setObjectName(u"noteCount"_s);
    m_count->setTextFormat(Qt::PlainText);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_header->setContentsMargins(8, 4, 8, 4);
    m_header->setSpacing(6);
    m_header->addWidget(m_count, 1);

    const auto addFacet = [this](int column, Field field, const QString &title) {
        m_facets.insert(column, new FacetButton(workspace(), field, title, [this] { return m_content.notes; }, this));
        m_header->addWidget(m_facets.value(column));
    };
    addFacet(NoteTableModel::KindColumn, Field::Kind, tr("Kind"));
    addFacet(NoteTableModel::SigColumn, Field::Sig, tr("SIG"));
    addFacet(NoteTableModel::ComponentColumn, Field::Component, tr("Component"));
    m_header->addWidget(m_actionOnly);
    connect(m_actionOnly, &QCheckBox::clicked, this, [this](bool wanted) {
        workspace().setQuery(
            workspace().query().withValues(Field::Is, wanted ? QStringList{u"action"_s} : QStringList()));
    });

    auto *wrap = new QCheckBox(tr("Wrap"), this);
    wrap->setObjectName(objectName() + u"Wrap"_s);
    wrap->setToolTip(tr("Show each note whole"));
    m_header->addWidget(wrap);
    connect(wrap, &QCheckBox::toggled, this, [this](bool wrapped) {
        workspace().settings().setViewState(objectName() + u"/wrapped"_s, wrapped);
        m_view->setWrapped(wrapped);
    });
    wrap->setChecked(workspace().settings().viewState(objectName() + u"/wrapped"_s).toBool());

    const QString key = objectName() + u"/grouping"_s;
    m_grouping->setAccessibleName(tr("Grouping"));
    m_grouping->addItems(
        {tr("Ungrouped"), tr("By urgency"), tr("By kind"), tr("By SIG"), tr("By component"), tr("By release")});
    m_grouping->setCurrentIndex(
        std::clamp(workspace().settings().viewState(key, int(grouping)).toInt(), 0, m_grouping->count() - 1));
    m_header->addWidget(m_grouping);
    connect(m_grouping, &QComboBox::currentIndexChanged, this, [this, key](int index) {
        workspace().settings().setViewState(key, index);
        invalidate();
    });
}

void NotesPanel::changeEvent(QEvent *event)
{
    Panel::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        restoreColumns();
}

void NotesPanel::addLeadingWidget(QWidget *widget)
{
    m_header->insertWidget(0, widget);
}

void NotesPanel::startAfresh()
{
    setContent({});
    for (int column = 0; workspace().catalog() && column < m_hasData.size(); ++column) {
        m_hasData[column] = NoteTableModel::hasData(workspace().catalog()->changelog(), column);
        if (FacetButton *facet = m_facets.value(column))
            facet->setVisible(m_hasData.at(column));
    }
    restoreColumns();
}

void NotesPanel::setContent(const Content &content)
{
    m_job.cancel();
    m_pending.reset();
    m_content = content;
    m_model->setNotes(workspace().catalog(), {});
    m_view->setPlaceholder({});
    restoreColumns();
    invalidate();
}

void NotesPanel::selectNote(NoteIndex note)
{
    m_pending = note;
    if (!m_job.isRunning() && m_view->setCurrentItem(note))
        m_pending.reset();
}

void NotesPanel::refresh()
{
    const CatalogPtr catalog = workspace().catalog();
    if (!catalog)
        return;
    const QHeaderView *columns = m_view->horizontalHeader();
    const Arrangement how{workspace().query(), NoteTableModel::orderOf(columns->sortIndicatorSection()),
                          columns->sortIndicatorOrder() == Qt::DescendingOrder, Grouping(m_grouping->currentIndex())};
    m_actionOnly->setChecked(how.query.values(Field::Is).contains("action"_L1));
    m_job.start([catalog, content = m_content, how](const Progress &) { return arrange(*catalog, content, how); },
                [this](const std::pair<Groups, qsizetype> &result) { showGroups(result.first, result.second); });
}

void NotesPanel::showGroups(const Groups &groups, qsizetype count)
{
    const Query &query = workspace().query();
    const std::optional<NoteIndex> wanted = currentNote();
    const int total = int(m_content.notes.size());
    m_pending.reset();
    m_isDetailDue = !m_view->viewport()->visibleRegion().isEmpty();
    m_model->setNotes(workspace().catalog(), groups, m_content.remark);
    if (!query.isEmpty())
        m_count->setText(tr("%1 of %Ln note(s)", nullptr, total).arg(locale().toString(count)));
    else // A comparison's lists have their counts on their buttons.
        m_count->setText(m_content.comparison ? QString() : tr("%Ln note(s)", nullptr, total));
    m_view->setPlaceholder(
        total == 0 ? m_content.emptyText

            : !query.problems().isEmpty()
            ? linesOf(query.problems())
            : tr("No note here matches “%1”.\nTry fewer words, or press Esc in the search box.").arg(query.text()));
    if (!wanted || !m_view->setCurrentItem(*wanted)) {
        m_view->scrollToTop();
        if (!query.isEmpty())
            m_view->selectFirstItem();
    }
    if (!m_isDetailDue)
        Q_EMIT detailChanged();
}

bool NotesPanel::eventFilter(QObject *watched, QEvent *event)
{
    if ((event->type() == QEvent::Paint || event->type() == QEvent::Hide) && std::exchange(m_isDetailDue, false))
        QMetaObject::invokeMethod(this, &Panel::detailChanged, Qt::QueuedConnection);
    return Panel::eventFilter(watched, event);
}

std::optional<Detail> NotesPanel::detail() const
{
    const auto note = m_view->currentItem();
    return note
        ? std::optional(noteDetail(*workspace().catalog(), *note, m_content.comparison ? &workspace().plan() : nullptr))
        : std::nullopt;
}

void NotesPanel::restoreColumns()
{
    const QScopedValueRollback restoring(m_restoring, true);
    const Settings &settings = workspace().settings();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const bool usual = column != NoteTableModel::ComponentColumn && column != NoteTableModel::SigColumn;
        const bool wanted = column == NoteTableModel::RemarkColumn ? bool(m_content.remark)
            : column == NoteTableModel::ReviewColumn
            ? bool(m_content.comparison)
            : settings.viewState(columnKey(objectName(), column, "shown"_L1), usual).toBool();
        m_view->setColumnHidden(column, !wanted || !m_hasData.at(column));
        if (const int width = settings.viewState(columnKey(objectName(), column, "width"_L1)).toInt(); width > 0)
            m_view->setColumnWidth(column, width);
    }
}

void NotesPanel::saveWidth(int column, int before, int width)
{
    // Hiding, showing and stretching resize columns too.
    if (!m_restoring && !m_view->isFitting() && before > 0 && width > 0
        && m_view->horizontalHeader()->sectionResizeMode(column) == QHeaderView::Interactive)
        workspace().settings().setViewState(columnKey(objectName(), column, "width"_L1), width);
}

void NotesPanel::showColumnMenu(QPoint position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addColumnChoices(menu);
    menu->popup(m_view->horizontalHeader()->mapToGlobal(position));
}

void NotesPanel::addColumnChoices(QMenu *menu)
{
    for (int column = NoteTableModel::ReleaseColumn; column < m_model->columnCount(); ++column) {
        if (column == NoteTableModel::TextColumn || column == NoteTableModel::RemarkColumn
            || column == NoteTableModel::ReviewColumn || !m_hasData.at(column))
            continue;
        QAction *action = menu->addAction(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        action->setCheckable(true);
        action->setChecked(!m_view->isColumnHidden(column));
        connect(action, &QAction::triggered, this, [this, column](bool shown) {
            workspace().settings().setViewState(columnKey(objectName(), column, "shown"_L1), shown);
            restoreColumns();
        });
    }
}

} // namespace relscope
