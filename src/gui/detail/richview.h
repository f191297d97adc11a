#pragma once

#include "gui/core/workspace.h"

#include <QTextBrowser>

namespace relscope {

/// Shows HTML that RichText or the window made. It loads nothing, and hands every link to the workspace.
class RichView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit RichView(Workspace &workspace, QWidget *parent = nullptr);

    /// The first place of each of `evidence` is highlighted.
    void showHtml(const QString &html, const QStringList &evidence = {});
    QVariant loadResource(int, const QUrl &) override { return {}; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void highlightMatches();

    Workspace &m_workspace;
    QString m_html;
    QStringList m_evidence;
};

} // namespace relscope
