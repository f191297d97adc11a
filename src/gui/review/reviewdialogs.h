#pragma once

#include "session/plan.h"

class QWidget;

namespace relscope {

// Small forms. Each opens at once, and calls `use` when the user confirms it.

/// For a new task too. `hop` is the one that is proposed.
void askForTask(const Plan &plan, const Mark &task, int hop, QWidget *parent,
                const std::function<void(const Mark &)> &use);
void askForOwner(const Plan &plan, const QString &owner, QWidget *parent,
                 const std::function<void(const QString &)> &use);
void askForReviewDetails(const ReviewDetails &details, QWidget *parent,
                         const std::function<void(const ReviewDetails &)> &use);

} // namespace relscope
