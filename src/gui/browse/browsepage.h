#pragma once

#include "gui/navigation/page.h"
#include "models/scope.h"

class QCheckBox;
class QPushButton;
class QStackedWidget;

namespace relscope {

class NotesPanel;
class RecordPanel;
class ReleaseTree;

/// The tree on the left, and on the right whatever it selects.
class BrowsePage : public Page
{
    Q_OBJECT

public:
    explicit BrowsePage(Workspace &workspace, QWidget *parent = nullptr);

    Scope scope() const;
    std::optional<NoteIndex> currentNote() const;
    void showScope(const Scope &scope, std::optional<NoteIndex> note = {});
    void showDiagnostics();
    QCheckBox *prereleaseSwitch() const { return m_prereleases; }
    std::optional<std::pair<ReleaseIndex, ReleaseIndex>> selectedPair() const;

    std::optional<Exportable> exportable() const override;

Q_SIGNALS:
    void compareRequested();

protected:
    Panel *panel() const override;
    Detail idleDetail() const override;

private:
    QWidget *buildSidebar();
    void listScope();
    void offerPair();

    ReleaseTree *m_tree;
    QCheckBox *m_prereleases;
    QPushButton *m_comparePair;
    QStackedWidget *m_lists;
    NotesPanel *m_notes;
    RecordPanel *m_records;
};

} // namespace relscope
