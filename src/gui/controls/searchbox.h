#pragma once

#include "gui/core/workspace.h"

#include <QLineEdit>

namespace relscope {

/// Edits the workspace's query as the user types, and passes on the keys that move through the results.
class SearchBox : public QLineEdit
{
    Q_OBJECT

public:
    explicit SearchBox(Workspace &workspace, QWidget *parent = nullptr);

Q_SIGNALS:
    void resultKeyPressed(QKeyEvent *event);

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace relscope
