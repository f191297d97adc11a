#include "gui/navigation/page.h"

#include "gui/detail/detailpane.h"
#include "present/syntax.h"

#include <QSplitter>
#include <QTimer>

namespace relscope {

Page::Page(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_detail(new DetailPane(workspace, this))
{
    connect(&workspace, &Workspace::planChanged, this, &Page::updateDetail, Qt::QueuedConnection);
}

QSplitter *Page::withDetailPane(QWidget *above, const QString &name)
{
    auto *splitter = new QSplitter(Qt::Vertical, this);
    splitter->setObjectName(name);
    splitter->addWidget(above);
    splitter->addWidget(m_detail);
    splitter->setSizes({700, 300});
    m_workspace.settings().track(splitter);
    return splitter;
}

void Page::follow(Panel *panel)
{
    connect(panel, &Panel::detailChanged, this, &Page::updateDetail);
}

void Page::showSource()
{
    m_detail->showSource();
}

void Page::toggleSource()
{
    if (panel())
        panel()->askForDetail();
    m_detail->setCurrentIndex(1 - m_detail->currentIndex());
}

void Page::updateDetail()
{
    if (!m_workspace.catalog())
        return;
    const bool isPlain = !isHighlighterReady();
    const auto current = panel() ? panel()->detail() : std::nullopt;
    const Detail detail = current ? *current : idleDetail();
    m_currentFile = detail.source ? detail.source->file : -1;
    m_detail->showDetail(detail);
    // The first block of code gets its colours a moment later.
    if (isPlain && detail.html.contains("<pre>"_L1))
        m_loadingHighlighter.start([](const Progress &) { return syntaxColor(0, false); },
                                   [this](quint32) { updateDetail(); });
    if (m_detail->isHidden() && current) {
        // The pane takes room from the table, perhaps where the current row is.
        QTimer::singleShot(0, table(), [view = table()] { view->scrollTo(view->currentIndex()); });
    }
    m_detail->setVisible(!detail.html.isEmpty());
    Q_EMIT rowChanged();
}

} // namespace relscope
