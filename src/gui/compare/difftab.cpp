#include "gui/compare/difftab.h"

#include "gui/controls/messagebar.h"
#include "present/messages.h"
#include "present/tr.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QToolButton>
#include <QVBoxLayout>

namespace relscope {

DiffTab::DiffTab(Workspace &workspace, QWidget *parent)
    : Panel(workspace, parent)
    , m_model(new DiffModel(this))
    , m_view(new DiffView(workspace, m_model, this))
    , m_mode(new QComboBox(this))
    , m_folding(new QCheckBox(tr("Fold equal rows"), this))
    , m_downloads(new QCheckBox(tr("Download tables"), this))
    , m_counts(new QLabel(this))
    , m_warnings(new MessageBar(this))
{
    m_mode->setObjectName(u"diffMode"_s);
    m_mode->setAccessibleName(tr("What to compare"));
    m_mode->addItems({tr("All notes since the two parted"), tr("The two releases' own notes"),
                      tr("The two releases' text, side by side"), tr("The two releases' text, unified"),
                      tr("Their flags, gates, APIs and metrics")});
    m_warnings->setClosable(false);
    m_folding->setChecked(true);
    m_counts->setObjectName(u"diffCounts"_s);
    m_counts->setTextFormat(Qt::PlainText);
    m_counts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *header = new QHBoxLayout;
    header->setContentsMargins(8, 4, 8, 4);
    header->setSpacing(8);
    header->addWidget(m_mode);
    header->addWidget(m_counts, 1);
    header->addWidget(m_downloads);
    header->addWidget(m_folding);
    for (const bool forwards : {false, true}) {
        auto *button = new QToolButton(this);
        button->setAutoRaise(true);
        button->setIcon(themeIcon(forwards ? u"go-down"_s : u"go-up"_s));
        button->setText(forwards ? tr("Next difference (F7)") : tr("Previous difference (Shift+F7)"));
        button->setToolTip(button->text());
        connect(button, &QToolButton::clicked, this, [this, forwards] { goToDifference(forwards); });
        header->addWidget(button);
    }
    auto *panes = new QHBoxLayout;
    panes->addWidget(m_view);
    panes->addWidget(m_view->overview());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_warnings);
    layout->addLayout(panes, 1);

    const auto startOver = [this] {
        m_job.cancel();
        m_model->setFolding(m_folding->isChecked());
        m_model->setRows({}, DiffMode(m_mode->currentIndex()), {});
        m_view->setPlaceholder(tr("Comparing…"));
        m_counts->clear();
        m_warnings->hide();
        m_exportable.reset();
        invalidate();
    };
    connect(&workspace, &Workspace::comparisonChanged, this, startOver);
    connect(m_mode, &QComboBox::currentIndexChanged, this, startOver);
    connect(&workspace, &Workspace::queryChanged, this,
            [this] { showsSource(m_model->mode()) ? m_view->viewport()->update() : invalidate(); });
    connect(m_downloads, &QCheckBox::toggled, this, &DiffTab::invalidate);
    connect(m_folding, &QCheckBox::toggled, m_model, &DiffModel::setFolding);
    connect(m_view, &LinkTableView::currentItemChanged, this, &Panel::detailChanged);
    workspace.announce(m_job, tr("Comparing…"));
}

void DiffTab::refresh()
{
    const ComparisonPtr comparison = workspace().comparison();
    const auto mode = DiffMode(m_mode->currentIndex());
    m_downloads->setVisible(showsSource(mode));
    if (!comparison)
        return;
    const bool hasFacts = !comparison->catalog->facts().isEmpty();
    qobject_cast<QListView *>(m_mode->view())->setRowHidden(int(DiffMode::Offers), !hasFacts);
    if (mode == DiffMode::Offers) {
        hasFacts ? loadOffers(comparison) : m_mode->setCurrentIndex(0);
        return;
    }
    m_job.start([comparison, mode, query = workspace().query(), downloads = m_downloads->isChecked()](
                    const Progress &) { return diffRows(*comparison, mode, query, downloads); },
                [this, mode](QList<DiffRow> rows) { showRows(std::move(rows), mode); });
}

void DiffTab::loadOffers(const ComparisonPtr &comparison)
{
    const Query query = workspace().query();
    m_job.start(
        [comparison, query](const Progress &) {
            const auto offers = offersOf(*comparison->catalog, comparison->from, comparison->to, query);
            return std::pair(offers, offers ? offerRows(*comparison->catalog, *offers) : QList<DiffRow>());
        },
        [this, comparison, query](const std::pair<Result<Offers>, QList<DiffRow>> &result) {
            const auto &[offers, rows] = result;
            // Whoever searches for a name wants to see it, changed or not.
            m_model->setFolding(m_folding->isChecked() && query.isEmpty());
            showRows(rows, DiffMode::Offers);
            m_view->setPlaceholder(offers ? tr("Neither release offers anything that matches “%1”.").arg(query.text())
                                          : textOf(offers.error()));
            m_warnings->showMessage(Tone::Warning, offers ? linesOf(offers->warnings) : QString());
            if (offers)
                m_exportable = Exportable::offers(comparison->catalog, *offers, query);
            else
                m_counts->clear();
        });
}

void DiffTab::showRows(QList<DiffRow> rows, DiffMode mode)
{
    using State = AlignedRow::State;
    const Comparison &comparison = *workspace().comparison();
    const QStringList versions = comparison.changelog().versionTexts({comparison.from, comparison.to});
    m_model->setRows(std::move(rows), mode, versions);
    m_view->scrollToTop();
    m_view->setPlaceholder(
        workspace().query().isEmpty()
            ? (mode == DiffMode::Histories ? tr("The two have the same notes.") : tr("Neither release has notes."))
            : tr("No note of either release matches “%1”.").arg(workspace().query().text()));

    const auto count = [this](State state) { return locale().toString(m_model->count(state)); };
    QStringList parts{mode == DiffMode::Histories ? tr("− %1 not found in %2").arg(count(State::Removed), versions[1])
                                                  : tr("− %1 only in %2").arg(count(State::Removed), versions[0]),
                      tr("+ %1 only in %2").arg(count(State::Added), versions[1])};
    if (mode != DiffMode::UnifiedSource)
        parts.append((mode == DiffMode::Offers ? tr("~ %1 changed") : tr("~ %1 reworded")).arg(count(State::Changed)));
    parts.append(tr("%1 equal").arg(count(State::Equal)));
    m_counts->setText(parts.join(u"     "_s));
    Q_EMIT detailChanged();
}

void DiffTab::goToDifference(bool forwards)
{
    if (!m_view->goToDifference(forwards))
        Q_EMIT workspace().statusPosted(forwards ? tr("No further difference.") : tr("No earlier difference."));
}

std::optional<Detail> DiffTab::detail() const
{
    const QModelIndex current = m_view->currentIndex();
    const DiffSide *side = m_model->side(current);
    side = side ? side : m_model->side(current.siblingAtColumn(1 - current.column()));
    if (side && m_model->mode() == DiffMode::Offers)
        return recordDetail(*workspace().catalog(), {.markdown = m_model->diffRow(current.row()).markdown}, {});
    return side && side->note ? std::optional(noteDetail(*workspace().catalog(), *side->note)) : std::nullopt;
}

} // namespace relscope
