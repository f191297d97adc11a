#pragma once

#include "present/syntax.h"
#include "session/job.h"

#include <QPlainTextEdit>
#include <QTextLayout>

namespace relscope {

/// Read-only source text with line numbers, syntax colours and some lines marked.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeView(QWidget *parent = nullptr);

    /// `language` is as for highlightLines(). The colours follow from a worker.
    void showCode(const QString &text, int firstLine, const QString &language);
    /// Numbers as in the file. Scrolls to them.
    void markLines(int firstLine, int lastLine);
    std::pair<int, int> markedLines() const { return m_marked; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void colorVisibleLines();
    void tintMarkedLines();
    void placeGutter();
    void paintGutter();

    QWidget *m_gutter;
    Job m_highlighting;
    QString m_text;
    QList<SyntaxLine> m_syntax;
    int m_firstLine = 1;
    std::pair<int, int> m_marked;
    /// Blocks whose user state differs from this have yet to get their colours.
    int m_generation = 0;
};

/// Syntax colours for one line, as QTextLayout takes them.
QList<QTextLayout::FormatRange> syntaxFormats(const SyntaxLine &spans, const QPalette &palette);

} // namespace relscope
