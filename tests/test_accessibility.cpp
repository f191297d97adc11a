#include "gui/compare/comparepage.h"
#include "gui/controls/focusring.h"
#include "gui/detail/codeview.h"
#include "models/notetablemodel.h"
#include "present/translations.h"
#include "support/windowdriver.h"

#include <QAccessible>
#include <QDialog>
#include <QHeaderView>
#include <QTextBrowser>

#include <cmath>

using namespace relscope;
using namespace relscope::test;

namespace {

constexpr int tabCount = 6;

QColor over(const QColor &tint, const QColor &ground)
{
    const auto mix = [&tint](float top, float below) { return top * tint.alphaF() + below * (1 - tint.alphaF()); };
    return QColor::fromRgbF(mix(tint.redF(), ground.redF()), mix(tint.greenF(), ground.greenF()),
                            mix(tint.blueF(), ground.blueF()));
}

/// As WCAG 2 defines it.
double contrast(const QColor &a, const QColor &b)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const auto light = [&](const QColor &c) {
        return 0.2126 * linear(c.redF()) + 0.7152 * linear(c.greenF()) + 0.0722 * linear(c.blueF()) + 0.05;
    };
    return std::max(light(a), light(b)) / std::min(light(a), light(b));
}

QString spokenName(QWidget *widget)
{
    // On X11 a combo box speaks its value, which may be empty.
    const QString own = widget->accessibleName();
    return own.isEmpty() ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name) : own;
}

/// Where Tab leads from the focus, until it comes round again. Empty when it never does.
QWidgetList tabStops(QWidget &window)
{
    QWidgetList stops{window.focusWidget()};
    for (int press = 0; press < 200; ++press) {
        QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
        if (window.focusWidget() == stops.first() && stops.size() > 1)
            return stops;
        appendUnique(stops, window.focusWidget());
    }
    return {};
}

void chooseFromPopup(const QString &submenu, const QString &entry)
{
    QWidget *popup = QApplication::activePopupWidget();
    QVERIFY(popup);
    for (const QMenu *menu : popup->findChildren<QMenu *>()) {
        for (QAction *action : menu->actions()) {
            if (menu->menuAction()->iconText() == submenu && action->text() == entry)
                action->trigger();
        }
    }
    popup->close();
}

} // namespace

class AccessibilityTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        isolate();
        applyTheme(Theme::Light);
        applyZoom(100);
    }

    void textStandsOutFromItsGround_data()
    {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void textStandsOutFromItsGround()
    {
        QFETCH(bool, dark);
        const QPalette palette = themePalette(dark);
        const QColor base = palette.color(QPalette::Base);
        const QColor selected = over(selectionTint(palette, true), base);
        QStringList faint;
        const auto check = [&faint](const QColor &ink, const QList<QColor> &grounds) {
            for (const QColor &ground : grounds) {
                if (contrast(ink, ground) < 4.5)
                    faint.append(u"%1 on %2: %3"_s.arg(ink.name(), ground.name()).arg(contrast(ink, ground)));
            }
        };
        const QList<QColor> plain{base, palette.color(QPalette::Window), palette.color(QPalette::AlternateBase),
                                  palette.color(QPalette::Button)};
        QList<QColor> marked{selected, over(toneTint(Tone::Warning, palette, 1.2), base)};
        for (const Tone tone : {Tone::Danger, Tone::Good})
            marked.append(over(toneTint(tone, palette, 2), over(toneTint(Tone::Warning, palette, 0.6), base)));

        for (const Tone tone : {Tone::Plain, Tone::Muted, Tone::Danger, Tone::Warning, Tone::Good, Tone::Info})
            check(toneColor(tone, palette),
                  plain + QList{over(toneTint(tone, palette), base), over(toneTint(tone, palette), selected)});
        for (const QColor &ink :
             {palette.color(QPalette::Text), palette.color(QPalette::Link), toneColor(Tone::Muted, palette)})
            check(ink, plain + marked);
        for (int style = 0; style < 31; ++style)
            check(QColor::fromRgb(syntaxColor(style, dark)), marked.sliced(1) << base);
        check(palette.color(QPalette::PlaceholderText), plain);
        check(palette.color(QPalette::HighlightedText), {palette.color(QPalette::Highlight)});
        check(matchFormat(palette).foreground().color(), {matchFormat(palette).background().color()});
        faint.removeDuplicates();
        QVERIFY2(faint.isEmpty(), qPrintable(faint.join('\n')));
    }

    void tabReachesEveryControlInReadingOrderAndEachHasAName_data()
    {
        QTest::addColumn<int>("tab");
        QTest::newRow("browse") << -1;
        for (int tab = 0; tab < tabCount; ++tab)
            QTest::addRow("compare, tab %d", tab) << tab;
    }

    void tabReachesEveryControlInReadingOrderAndEachHasAName()
    {
        QFETCH(int, tab);
        WindowDriver user;
        QVERIFY(tab < 0 ? user.open("sample") : user.open("sample", "v2.0.1", "v2.2.0"));
        user.navigator().comparePage()->setTab(std::max(tab, 0));
        WindowDriver::settle();
        user.trigger("actionFind");
        const QWidgetList stops = tabStops(user.window());
        QVERIFY(stops.contains(&user.table()));
        for (qsizetype i = 1; i < stops.size(); ++i) {
            QWidget *stop = stops.at(i);
            QVERIFY2(!spokenName(stop).isEmpty(),
                     qPrintable(stop->metaObject()->className() + (' ' + stop->objectName())));
            const QPoint step =
                stop->mapTo(&user.window(), QPoint()) - stops.at(i - 1)->mapTo(&user.window(), QPoint());
            QVERIFY2(step.x() > 0 || step.y() > 0, qPrintable(spokenName(stop)));
        }
    }

    void sortsAndChoosesColumnsByKeyboard()
    {
        WindowDriver user;
        QVERIFY(user.open("sample"));
        QTest::keyClick(&user.table(), Qt::Key_F10, Qt::ShiftModifier);
        chooseFromPopup("Sort By", "Urgency");
        QTRY_VERIFY(user.rowText(0).startsWith('!'));
        QVERIFY(user.table().isColumnHidden(NoteTableModel::SigColumn));
        QTest::keyClick(&user.table(), Qt::Key_F10, Qt::ShiftModifier);
        chooseFromPopup("Columns", "SIG");
        QVERIFY(!user.table().isColumnHidden(NoteTableModel::SigColumn));
    }

    void comparesMarksAndCommentsByKeyboard()
    {
        WindowDriver user;
        QVERIFY(user.open("sample"));
        user.trigger("actionCompare");
        QTest::keyClicks(QApplication::focusWidget(), "v2.0.1");
        user.find<QWidget>("to").setFocus(Qt::ShortcutFocusReason);
        WindowDriver::settle();
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(sample()->changelog().versionText(user.workspace().comparison()->from), "v2.0.1");

        user.table().setFocus();
        user.table().moveOn();
        user.trigger("actionComment");
        QVERIFY(QTest::qWaitForWindowActive(&user.find<QDialog>()));
        QTest::keyClicks(QApplication::focusWidget(), "Ask first");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(user.workspace().project().review().marks.size(), 1);
        QCOMPARE(user.workspace().project().review().marks.first().comment, "Ask first");
    }

    void framesWhatTabReaches()
    {
        WindowDriver user;
        QVERIFY(user.open("sample"));
        const auto &ring = user.find<FocusRing>();
        QVERIFY(ring.isHidden());
        for (int press = 0; press < 20 && !user.table().hasFocus(); ++press)
            QTest::keyClick(user.window().focusWidget(), Qt::Key_Tab);
        QVERIFY(ring.isVisible());
        QCOMPARE(ring.size(), user.table().size());
        QVERIFY(user.table().selectionModel()->hasSelection());
    }

    void zoomsAllTextAndRemembersIt()
    {
        WindowDriver user;
        QVERIFY(user.open("sample"));
        const auto sizes = [&user] {
            return QList{user.table().rowHeight(0), user.find<CodeView>().fontMetrics().height()};
        };
        const QList<int> before = sizes();
        for (int step = 0; step < 5; ++step)
            user.trigger("actionZoomIn");

        QTRY_VERIFY(sizes().at(0) > before.at(0) && sizes().at(1) > before.at(1));
        QCOMPARE(user.workspace().settings().zoom(), 150);
        user.trigger("actionZoomReset");
        QTRY_COMPARE(sizes(), before);
    }

    void fitsASmallScreen_data()
    {
        QTest::addColumn<QString>("language");
        for (const Language &language : builtInLanguages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void fitsASmallScreen()
    {
        QFETCH(QString, language);
        installTranslations(language);
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.0.1", "v2.2.0"));
        for (int tab = 0; tab < tabCount; ++tab) {
            user.navigator().comparePage()->setTab(tab);
            WindowDriver::settle();
            QCOMPARE(user.window().minimumSizeHint().expandedTo({1024, 640}), QSize(1024, 640));
        }
    }

    void theHelpListsEveryShortcut()
    {
        WindowDriver user;
        user.trigger("actionHelp");
        QString text;
        for (const QTextBrowser *page : user.find<QDialog>("help").findChildren<QTextBrowser *>())
            text += page->toPlainText();
        QVERIFY(text.contains("release:1.28..1.30"));
        for (const QAction *action : user.window().findChildren<QAction *>())
            QVERIFY2(text.contains(action->shortcut().toString(QKeySequence::NativeText)), qPrintable(action->text()));
    }
};

QTEST_MAIN(AccessibilityTest)
#include "test_accessibility.moc"
