#include "gui/startpage.h"

#include "gui/stack/cataloguebox.h"
#include "present/tr.h"
#include "project/addon.h"
#include "ui_startpage.h"

#include <QAction>
#include <QCommandLinkButton>
#include <QDir>

namespace relscope {

QString sourceTitle(const Source &source)
{
    if (source.isSample())
        return Tr::tr("The sample");
    if (const Addon *addon = source.copyOf.isEmpty() ? source.addon() : nullptr)
        return addon->title;
    if (!QDir::isAbsolutePath(source.location))
        return source.storable().location;
    const QFileInfo info(QDir::cleanPath(source.location));
    QString folder = info.path();
    if (folder == QDir::homePath() || folder.startsWith(QDir::homePath() + u'/'))
        folder.replace(0, QDir::homePath().size(), u'~');
    const QString name = info.fileName();
    return name.endsWith(reviewEnding)
        ? Tr::tr("Review %1 (%2)").arg(name.chopped(reviewEnding.size()), QDir::toNativeSeparators(folder))
        : Tr::tr("%1 (%2)").arg(name, QDir::toNativeSeparators(folder));
}

StartPage::StartPage(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::StartPage>())
{
    constexpr int logoSize = 64;
    m_ui->setupUi(this);
    m_ui->logo->setPixmap(QIcon(u":/icons/relscope.svg"_s).pixmap(QSize(logoSize, logoSize), devicePixelRatio()));
    m_ui->dropHint->setForegroundRole(QPalette::PlaceholderText);
    const auto choose = [this](const QModelIndex &index) { Q_EMIT sourceChosen(m_recent.at(index.row()).source); };
    connect(m_ui->recent, &QListWidget::clicked, this, choose);
    connect(m_ui->recent, &QListWidget::activated, this, choose);
    auto *catalogue = new CatalogueBox(this);
    m_ui->lists->addWidget(catalogue);
    connect(catalogue, &CatalogueBox::addonChosen, this,
            [this](const QString &name) { Q_EMIT sourceChosen(Source::named(name)); });
}

StartPage::~StartPage() = default;

void StartPage::addChoice(QAction *action)
{
    auto *button = new QCommandLinkButton(action->iconText(), action->statusTip(), this);
    button->setObjectName(action->objectName() + u"Button"_s);
    button->setIcon(action->icon());

    connect(button, &QCommandLinkButton::clicked, action, &QAction::trigger);
    m_ui->choices->addWidget(button);
    sizeChoices();
}

/// Left alone, each button would take a height of its own.
void StartPage::sizeChoices()
{
    for (QCommandLinkButton *button : findChildren<QCommandLinkButton *>())
        button->setFixedHeight(2 * fontMetrics().height() + 28);
}

void StartPage::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        sizeChoices();
}

void StartPage::setRecent(const QList<Settings::Recent> &recent)
{
    m_recent = recent;
    m_ui->recent->clear();
    for (const Settings::Recent &entry : recent)
        m_ui->recent->addItem(sourceTitle(entry.source));
    m_ui->recentBox->setVisible(!recent.isEmpty());
    m_ui->card->setMaximumWidth(fontMetrics().averageCharWidth() * 130);
}

} // namespace relscope
