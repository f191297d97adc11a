#pragma once

#include <QLabel>

namespace relscope {

/// One line of plain text that takes whatever room is left. Its tool tip has all of it.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ElidedLabel(QWidget *parent = nullptr);

    void showText(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace relscope
