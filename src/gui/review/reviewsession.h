#pragma once

#include "gui/core/workspace.h"
#include "review/reviewfile.h"

#include <QUndoStack>

namespace relscope {

/// Edits the workspace's review, with undo. Whatever is not saved to the review's file is kept as a draft in the
/// user's data folder after every change, and comes back with the same source or file.
class ReviewSession : public QObject
{
    Q_OBJECT

public:
    explicit ReviewSession(Workspace &workspace, QObject *parent = nullptr);

    /// Turns to the review in `path` or, without one, to the source's draft. Returns whether a draft came back.
    bool start(const Source &source, const QString &path);

    QUndoStack &undoStack() { return m_undo; }
    const QString &path() const { return m_file.path(); }
    bool isModified() const;

    /// Blank marks are removed.
    void store(const QList<Mark> &marks, const QString &undoText);
    void setFilter(const QString &filter);
    void setAffecting(const QStringList &paths);
    void setEnds(const QString &from, const QString &to);
    /// For the same source with more files.
    void setSource(const Source &source);
    void clear();

    Status save();
    /// The user has agreed to replace whatever is at `path`.
    Status saveAs(const QString &path);
    bool changedOnDisk() const { return m_file.changedOnDisk(); }
    Status mergeAndSave();

private:
    void edit(const Review &review, const QString &undoText);
    void apply(const Review &review);
    std::optional<Review> readDraft();
    void writeDraft();
    Status saveTo(ReviewFile file);

    Workspace &m_workspace;
    QUndoStack m_undo;
    ReviewFile m_file;
    ReviewFile m_draft;
    Review m_saved;
};

} // namespace relscope
