#pragma once

#include "gui/core/workspace.h"
#include "gui/detail/details.h"

#include <QTabWidget>

namespace relscope {

class CodeView;
class RichView;

/// The current row, rendered in one tab and as the changelog's own text in the other.
class DetailPane : public QTabWidget
{
    Q_OBJECT

public:
    explicit DetailPane(Workspace &workspace, QWidget *parent = nullptr);

    void showDetail(const Detail &detail);
    void showSource();

private:
    void updateSource();

    Workspace &m_workspace;
    RichView *m_text;
    CodeView *m_source;

    Detail m_detail;
};

} // namespace relscope
