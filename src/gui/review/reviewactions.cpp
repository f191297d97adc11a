#include "gui/review/reviewactions.h"

#include "base/tr.h"
#include "gui/compare/comparepage.h"
#include "gui/controls/messagebar.h"
#include "gui/navigation/navigator.h"
#include "present/messages.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QShortcut>

namespace relscope {

ReviewActions::ReviewActions(Workspace &workspace, Navigator &navigator, MessageBar &messages, QWidget *window)
    : QObject(window)
    , m_workspace(workspace)
    , m_navigator(navigator)
    , m_messages(messages)
    , m_window(window)
    , m_session(workspace)
{
    m_markActions = {
        makeAction(u"actionTodo"_s, tr("&To Do"), Qt::Key_T, [this] { setState(ReviewState::Todo); }),
        makeAction(u"actionDone"_s, tr("&Done"), Qt::Key_D, [this] { setState(ReviewState::Done); }),
        makeAction(u"actionNotRelevant"_s, tr("&Not Relevant"), Qt::Key_N,
                   [this] { setState(ReviewState::NotRelevant); }),
        makeAction(u"actionUnreviewed"_s, tr("&Unreviewed"), Qt::Key_U, [this] { setState(ReviewState::Unreviewed); }),
        makeAction(u"actionComment"_s, tr("&Comment…"), Qt::Key_C, [this] { askForComment(); }),
    };
    m_fileActions = {
        makeAction(u"actionFilter"_s, tr("Saved F&ilter…"), {}, [this] { askForFilter(); }),
        makeAction(u"actionSaveReview"_s, tr("&Save Review"), QKeySequence::Save,
                   [this] { m_session.path().isEmpty() ? askWhereToSave() : report(m_session.save()); }),
        makeAction(u"actionSaveReviewAs"_s, tr("Save Review &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                   [this] { askWhereToSave(); }),
        makeAction(u"actionClearReview"_s, tr("Clea&r Review"), {}, [this] { m_session.clear(); }),
    };
    connect(navigator.comparePage(), &ComparePage::filterRequested, this, &ReviewActions::askForFilter);
    connect(&workspace, &Workspace::reviewChanged, this,
            [this] { m_window->setWindowModified(m_session.isModified()); });
    connect(
        &workspace, &Workspace::comparisonChanged, this,
        [this] {
            if (m_workspace.comparison())
                m_session.setEnds(m_navigator.comparePage()->from(), m_navigator.comparePage()->to());
        },
        Qt::QueuedConnection);
}

QAction *ReviewActions::makeAction(const QString &name, const QString &text, const QKeySequence &key,
                                   const std::function<void()> &run)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void ReviewActions::addTo(QMenu &editMenu, QMenu &reviewMenu)
{
    QAction *undo = m_session.undoStack().createUndoAction(this);
    QAction *redo = m_session.undoStack().createRedoAction(this);
    undo->setObjectName(u"actionUndo"_s);
    redo->setObjectName(u"actionRedo"_s);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    QAction *first = editMenu.actions().constFirst();
    editMenu.insertActions(first, {undo, redo});
    editMenu.insertSeparator(first);
    reviewMenu.addActions(m_markActions);
    reviewMenu.addSeparator();
    reviewMenu.addActions(m_fileActions);
}

void ReviewActions::addMarkActions(QMenu &menu) const
{
    if (m_markActions.first()->isEnabled()) {
        menu.addSeparator();
        menu.addActions(m_markActions);
    }
}

void ReviewActions::setComparing(bool comparing)
{
    for (QAction *action : m_markActions + m_fileActions)
        action->setEnabled(m_workspace.comparison() && (comparing || m_fileActions.contains(action)));
}

void ReviewActions::start(const Source &source, const QString &path)
{
    if (m_session.start(source, path) && m_messages.isHidden()) {
        m_messages.showMessage(
            Tone::Info,
            tr("Your unsaved review is back, with %Ln mark(s).", nullptr, int(m_workspace.review().marks.size())),
            {{tr("Show"), [this] {
                  m_messages.hide();
                  m_navigator.comparePage()->setEnds(m_workspace.review().from, m_workspace.review().to);
                  m_navigator.setMode(Navigator::Mode::Compare);
              }}});
    }
    m_window->setWindowModified(m_session.isModified());
}

QList<Mark> ReviewActions::selectedMarks()
{
    const LinkTableView *table = m_navigator.page()->table();
    const QList<Mark> marks = table ? table->selectedMarks() : QList<Mark>();
    if (marks.isEmpty())
        Q_EMIT m_workspace.statusPosted(tr("Select a note, an advisory or a finding of this comparison to mark it."));
    return marks;
}

void ReviewActions::setState(ReviewState state)
{
    QList<Mark> marks = selectedMarks();
    for (Mark &mark : marks)
        mark.state = state;
    // On to the next row, so that one key works through a list.
    if (marks.size() == 1 && state != ReviewState::Unreviewed) {
        QKeyEvent down(QEvent::KeyPress, Qt::Key_Down, Qt::NoModifier);
        m_navigator.page()->table()->takeKey(&down);
    }
    m_session.store(marks, reviewStateLabel(state));
}

void ReviewActions::askForComment()
{
    const QList<Mark> marks = selectedMarks();
    if (marks.isEmpty())
        return;
    auto *dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setWindowTitle(tr("Comment"));
    // Enter starts a new line, so the keyboard needs other ways out.
    dialog->findChild<QPlainTextEdit *>()->setTabChangesFocus(true);
    new QShortcut(Qt::CTRL | Qt::Key_Return, dialog, dialog, &QDialog::accept);
    dialog->setLabelText(marks.size() == 1 ? u"<qt>%1</qt>"_s.arg(shortened(marks.first().text, 70).toHtmlEscaped())
                                           : tr("Added to %Ln row(s):", nullptr, int(marks.size())));
    dialog->setTextValue(marks.size() == 1 ? marks.first().comment : QString());
    connect(dialog, &QInputDialog::textValueSelected, this, [this, marks](const QString &text) {
        QList<Mark> commented = marks;
        for (Mark &mark : commented)
            mark.comment = (marks.size() == 1 ? text : mark.comment + u'\n' + text).trimmed();
        m_session.store(commented, tr("Comment"));
    });
    dialog->open();
}

void ReviewActions::askForFilter()
{
    const QString &saved = m_workspace.review().filter;
    auto *dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Saved Filter"));
    dialog->setLabelText(
        tr("Set aside what does not apply to you, such as: %1").arg(u"-sig:windows -component:kubeadm"_s));
    dialog->setTextValue(saved.isEmpty() ? m_workspace.query().text() : saved);
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString &text) {
        if (const Query filter(text); !filter.problems().isEmpty()) {
            m_messages.showMessage(Tone::Warning, linesOf(filter.problems()),
                                   {{tr("Try Again"), [this] { askForFilter(); }}});
            return;
        }
        m_session.setFilter(text);
        if (text == m_workspace.query().text())
            m_workspace.setQuery({});
    });
    dialog->open();
}

void ReviewActions::askWhereToSave()
{
    const Review &review = m_workspace.review();
    auto *dialog = new QFileDialog(m_window, tr("Save Review"), QDir::currentPath(),
                                   tr("Relscope reviews (%1)").arg(u"*.relscope.json"_s));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(u"relscope.json"_s);
    dialog->selectFile(!m_session.path().isEmpty()
                           ? m_session.path()
                           : u"%1-%2-to-%3.relscope.json"_s.arg(m_workspace.catalog()->changelog().name,
                                                                review.from.left(30), review.to.left(30)));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) { report(m_session.saveAs(path)); });
    dialog->open();
}

void ReviewActions::report(const Status &status)
{
    m_window->setWindowModified(m_session.isModified());
    if (status) {
        Q_EMIT saved();
        m_messages.hide();
        Q_EMIT m_workspace.statusPosted(tr("Saved %1").arg(m_session.path()));
        return;
    }
    QList<MessageBar::Step> steps{{tr("Save As…"), [this] { askWhereToSave(); }}};
    if (m_session.changedOnDisk())
        steps.prepend({tr("Merge and Save"), [this] { report(m_session.mergeAndSave()); }});
    m_messages.showMessage(Tone::Danger, textOf(status.error()) + u'\n' + tr("Your marks are still here."), steps);
}

} // namespace relscope
