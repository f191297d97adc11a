#include "gui/review/reviewsaver.h"

#include "base/pattern.h"
#include "present/messages.h"
#include "sources/files.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace relscope {
namespace {

QMessageBox *questionOf(QWidget *window, const QString &title, const QString &text, const QString &detail)
{
    auto *box = new QMessageBox(QMessageBox::Warning, title, text, QMessageBox::Cancel, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setInformativeText(detail);
    return box;
}

QPushButton *addAnswer(QMessageBox *box, const QString &name, const QString &title, QMessageBox::ButtonRole role,
                       const std::function<void()> &run)
{
    QPushButton *button = box->addButton(title, role);
    button->setObjectName(name);
    QObject::connect(box, &QDialog::finished, box->parent(), [=] {
        if (box->clickedButton() == button)
            run();
    });
    return button;
}

} // namespace

ReviewSaver::ReviewSaver(Workspace &workspace, MessageBar &messages, QWidget *window)
    : QObject(window)
    , m_workspace(workspace)
    , m_messages(messages)
    , m_window(window)
{
}

void ReviewSaver::save(const Then &then)
{
    document().path().isEmpty() ? askWhereToSave(then) : report(document().save(), then);
}

/// A name that no file has yet.
QString ReviewSaver::proposedPath()
{
    constexpr qsizetype longestEnd = 30;
    static const Pattern unfit(uR"([^\w.@+-]+)"_s);
    const ProjectReview review = m_workspace.session().project().review();
    QString stem = m_workspace.session().project().catalog()->changelog().name;
    if (!review.to.isEmpty())
        stem += u"-%1-to-%2"_s.arg(review.from.left(longestEnd), review.to.left(longestEnd));
    stem = unfit.replaceIn(stem, u" "_s).trimmed().replace(u' ', u'-');
    QString name = stem;
    for (int number = 2; QFileInfo::exists(name + reviewEnding); ++number)
        name = stem + u'-' + QString::number(number);
    return name + reviewEnding;
}

void ReviewSaver::askWhereToSave(const Then &then)
{
    auto *dialog = new QFileDialog(m_window, tr("Save Review"), QDir::currentPath(),
                                   tr("Relscope reviews (%1)").arg(u"*"_s + reviewEnding));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setDefaultSuffix(u"relscope.json"_s);
    dialog->selectFile(document().path().isEmpty() ? proposedPath() : document().path());
    connect(dialog, &QFileDialog::fileSelected, this, [this, then](const QString &path) { saveAs(path, then); });
    dialog->open();
}

void ReviewSaver::saveAs(const QString &path, const Then &then)
{
    if (isSameFile(path, document().path()))
        report(document().save(), then);
    else if (const Status allowed = m_workspace.session().mayWriteTo(path); !allowed)
        report(allowed, then);
    else if (QFileInfo(path).isFile())
        askHowToReplace(path, then);
    else
        report(document().saveAs(path), then);
}

void ReviewSaver::askHowToReplace(const QString &path, const Then &then)
{
    const bool canMerge = !m_workspace.session().isOfAnotherProject(path);
    const QString name = QFileInfo(path).fileName();
    QMessageBox *box = questionOf(m_window, tr("Save Review"),
                                  canMerge ? tr("%1 already holds a review.").arg(name)
                                           : tr("%1 already exists, and is no review of this project.").arg(name),
                                  canMerge ? tr("Merging keeps the marks of both. Replacing loses those in the file.")
                                           : tr("Replacing loses what is in the file."));
    addAnswer(box, u"replaceReview"_s, tr("&Replace"), QMessageBox::DestructiveRole,
              [=, this] { report(document().saveAs(path), then); });
    if (canMerge)
        box->setDefaultButton(addAnswer(box, u"mergeReview"_s, tr("&Merge"), QMessageBox::AcceptRole,
                                        [=, this] { mergeInto(path, then); }));
    else
        box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

void ReviewSaver::mergeInto(const QString &path, const Then &then)
{
    const QStringList additions = m_workspace.session().project().review().source.additions;
    report(path.isEmpty() ? document().mergeAndSave() : document().mergeInto(path), [=, this] {
        if (then)
            then();
        else if (m_workspace.session().project().review().source.additions != additions)
            m_workspace.session().readAgain();
    });
}

void ReviewSaver::whenSafeToLeave(const Then &leave)
{
    if (!document().existsOnlyHere()) {
        leave();
        return;
    }
    QMessageBox *box = questionOf(m_window, tr("Unsaved Review"), tr("Your marks exist only in this window."),
                                  tr("They will be lost unless you save the review."));
    addAnswer(box, u"discardReview"_s, tr("&Discard"), QMessageBox::DestructiveRole, leave);
    box->setDefaultButton(
        addAnswer(box, u"keepReview"_s, tr("&Save…"), QMessageBox::AcceptRole, [=, this] { save(leave); }));
    box->open();
}

void ReviewSaver::report(const Status &status, const Then &then)
{
    if (status) {
        m_workspace.settings().rememberReview(document().path());
        m_messages.hide();
        Q_EMIT m_workspace.statusPosted(tr("Saved %1").arg(document().path()));
        if (then)
            then();
        return;
    }
    QList<MessageBar::Step> steps{{tr("Save As…"), [=, this] { askWhereToSave(then); }}};
    if (document().changedOnDisk())
        steps.prepend({tr("Merge and Save"), [=, this] { mergeInto({}, then); }});
    m_messages.showMessage(Tone::Danger, textOf(status.error()) + u'\n' + tr("Your marks are still here."), steps);
}

} // namespace relscope
