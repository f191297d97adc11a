#pragma once

#include "models/cell.h"

#include <QAbstractButton>

namespace relscope {

/// A count with its meaning below it. Pressing it opens the list that was counted.
class Tile : public QAbstractButton
{
    Q_OBJECT

public:
    Tile(const QString &name, Tone tone, QWidget *parent = nullptr);

    void setCount(qsizetype count, const QString &label);
    qsizetype count() const { return m_count; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QFont numberFont() const;

    Tone m_tone;
    qsizetype m_count = 0;
    QString m_label;
};

} // namespace relscope
