#include "gui/compare/difftab.h"

#include "present/tr.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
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
{
    m_mode->setObjectName(u"diffMode"_s);
    m_mode->setAccessibleName(tr("What to compare"));
    m_mode->addItems({tr("Notes"), tr("Source, split"), tr("Source, unified")});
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
    layout->addLayout(panes);

    const auto startOver = [this] {
        m_job.cancel();
        m_model->setRows({}, DiffMode(m_mode->currentIndex()), {});
        m_view->setPlaceholder(tr("Comparing…"));
        m_counts->clear();
        invalidate();
    };
    connect(&workspace, &Workspace::comparisonChanged, this, startOver);
    connect(m_mode, &QComboBox::currentIndexChanged, this, startOver);
    connect(&workspace, &Workspace::queryChanged, this,
            [this] { m_model->mode() == DiffMode::Notes ? invalidate() : m_view->viewport()->update(); });
    connect(m_downloads, &QCheckBox::toggled, this, &DiffTab::invalidate);
    connect(m_folding, &QCheckBox::toggled, m_model, &DiffModel::setFolding);
    connect(m_view, &LinkTableView::currentItemChanged, this, &Panel::detailChanged);
    workspace.announce(m_job, tr("Comparing…"));
}

void DiffTab::refresh()
{
    const ComparisonPtr comparison = workspace().comparison();
    const auto mode = DiffMode(m_mode->currentIndex());
    m_downloads->setVisible(mode != DiffMode::Notes);
    if (!comparison)
        return;
    m_job.start(
        [comparison, mode, query = workspace().query(), downloads = m_downloads->isChecked()](const Progress &) {
            return diffRows(*comparison->catalog, comparison->from, comparison->to, mode, query, downloads);
        },
        [this, mode](QList<DiffRow> rows) { showRows(std::move(rows), mode); });
}

void DiffTab::showRows(QList<DiffRow> rows, DiffMode mode)
{
    using State = AlignedRow::State;
    const Comparison &comparison = *workspace().comparison();
    const QStringList versions = comparison.changelog().versionTexts({comparison.from, comparison.to});
    m_model->setRows(std::move(rows), mode, versions);
    m_view->scrollToTop();
    m_view->setPlaceholder(workspace().query().isEmpty()
                               ? tr("Neither release has notes.")
                               : tr("No note of either release matches “%1”.").arg(workspace().query().text()));

    const auto count = [this](State state) { return locale().toString(m_model->count(state)); };
    QStringList parts{tr("− %1 only in %2").arg(count(State::Removed), versions[0]),
                      tr("+ %1 only in %2").arg(count(State::Added), versions[1])};
    if (mode != DiffMode::UnifiedSource)
        parts.append(tr("~ %1 reworded").arg(count(State::Changed)));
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
    return side && side->note ? std::optional(noteDetail(*workspace().catalog(), *side->note)) : std::nullopt;
}

} // namespace relscope
