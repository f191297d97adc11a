#pragma once

#include "models/cell.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace relscope {

/// A problem or a piece of news, shown in line with the next step beside it. Hidden while it has nothing to say.
class MessageBar : public QFrame
{
    Q_OBJECT

public:
    struct Step {
        QString title;
        std::function<void()> run;
    };

    explicit MessageBar(QWidget *parent = nullptr);

    /// `text` is plain.
    void showMessage(Tone tone, const QString &text, const QList<Step> &steps = {});
    void setClosable(bool closable);
    QString text() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Info;
    QLabel *m_label;
    QHBoxLayout *m_steps;
    QToolButton *m_close;
};

} // namespace relscope
