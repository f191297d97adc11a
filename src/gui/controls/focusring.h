#pragma once

#include <QWidget>

namespace relscope {

/// Frames the table, text or picture that Tab has reached. Styles do that for buttons and fields only.
class FocusRing : public QWidget
{
    Q_OBJECT

public:
    explicit FocusRing(QWidget *window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void follow(QWidget *before, QWidget *now);
    void cover(const QWidget *widget);
};

} // namespace relscope
