#pragma once

#include "review/draft.h"

#include <QObject>

#include <future>

namespace relscope {

/// Keeps a draft current. A review with very many marks takes long to write, so that is done off the GUI thread, and
/// only the last of several quick changes is written.
class DraftKeeper : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~DraftKeeper() override;
    Q_DISABLE_COPY_MOVE(DraftKeeper)

    /// Finishes what the draft before it has to write.
    Draft::Found turnTo(Draft draft, bool resume);
    void write(const Draft::Content &content);
    void remove();
    /// Returns when all is written.
    void finish();

Q_SIGNALS:
    void written(const relscope::Status &status);

private:
    void startWriting();
    void collect();

    Draft m_draft;
    std::optional<Draft::Content> m_pending;
    std::future<Status> m_writing;
};

} // namespace relscope
