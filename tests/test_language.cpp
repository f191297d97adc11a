#include "gui/compare/comparepage.h"
#include "gui/review/reviewactions.h"
#include "present/tr.h"
#include "present/translations.h"
#include "report/export.h"
#include "sources/storedmessages.h"
#include "support/windowdriver.h"

#include <QComboBox>
#include <QDialog>
#include <QDirIterator>
#include <QLabel>
#include <QLibraryInfo>
#include <QMenuBar>
#include <QXmlStreamReader>

using namespace relscope;
using namespace relscope::test;

namespace {

QStringList placeholdersIn(const QString &text)
{
    static const QRegularExpression placeholder(uR"(%L?[n1-9])"_s);
    QStringList found;
    for (const auto &match : placeholder.globalMatch(text))
        found.append(match.captured());
    found.sort();
    found.removeDuplicates();
    return found;
}

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { isolate(); }

    void textsPluralsAndDatesFollowTheLanguage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("date");
        QTest::addColumn<QString>("thousand");
        QTest::addColumn<bool>("hasPlurals");
        QTest::addColumn<QString>("cancel");
        QTest::newRow("English") << "en" << "2024-03-01" << "1,000" << true << "Cancel";
        QTest::newRow("German") << "de" << "01.03.2024" << "1.000" << true << "Abbrechen";
        QTest::newRow("Chinese") << "zh_CN" << "2024/03/01" << "1,000" << false << "取消";
    }

    void textsPluralsAndDatesFollowTheLanguage()
    {
        QFETCH(QString, language);
        QFETCH(QString, date);
        QFETCH(QString, thousand);
        QFETCH(bool, hasPlurals);
        QFETCH(QString, cancel);
        installTranslations(language);
        const auto files = [](int count) { return Tr::tr("%Ln file(s)", nullptr, count); };
        QCOMPARE(dateText(QDate(2024, 3, 1)), date);
        QVERIFY(files(1000).startsWith(thousand) && !files(1000).contains("(s)"));
        QCOMPARE(files(1).sliced(1) != files(2).sliced(1), hasPlurals);
        if (!QFileInfo::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_de.qm"))
            QSKIP("Qt's own translations are not installed");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), cancel);
    }

    void translationsKeepTheirPlaceholders_data() { addLanguages(); }
    void translationsKeepTheirPlaceholders()
    {
        QFETCH(QString, language);
        QXmlStreamReader file(contentsOf(QFINDTESTDATA("../translations/relscope_" + language + ".ts")));
        QString source;
        int checked = 0;
        while (!file.atEnd()) {
            if (file.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (file.name() == u"source") {
                source = file.readElementText();
            } else if (file.name() == u"translation") {
                QVERIFY2(placeholdersIn(file.readElementText(QXmlStreamReader::IncludeChildElements))
                             == placeholdersIn(source),
                         qPrintable(source));
                ++checked;
            }
        }
        QVERIFY(checked > 0 && !file.hasError());
    }

    void jsonAndCsvNeverChange_data() { addLanguages(); }
    void jsonAndCsvNeverChange()
    {
        QFETCH(QString, language);
        const Folder folder;
        for (QDirIterator files(":/sample"); files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            folder.write("notes/" + file.fileName(), contentsOf(file.filePath()));
        }
        folder.write("notes/CHANGELOG-9.md", {});
        folder.write("mine/picture.png", QByteArray(9, '\0'));
        const auto exportIn = [&folder](const QString &code) {
            installTranslations(code);
            const auto catalog = std::make_shared<const Catalog>(*load({folder.path("notes")}));
            const Comparison comparison = compareVersions(catalog, "v2.0.2", "v2.2.0-rc.0");
            const Plan plan = planOf(comparison, {}, auditFiles(comparison, {folder.path("mine")}));
            QByteArrayList exports{exportBytes(Exportable::comparison(plan), {Format::Markdown})};
            for (const Exportable &exportable :
                 {Exportable::comparison(plan), Exportable::release(catalog, 0), Exportable::releaseList(catalog),
                  Exportable::trace(catalog, traceOf(*catalog, "shell-runner"))})
                exports << exportBytes(exportable, {Format::Json}) << exportBytes(exportable, {Format::Csv});
            return exports;
        };
        const QByteArrayList english = exportIn("en");
        const QByteArrayList other = exportIn(language);
        QVERIFY(other.first() != english.first());
        QVERIFY(other.at(1).contains("the file is empty") && other.at(2).contains("nothing was checked"));
        QCOMPARE(other.sliced(1), english.sliced(1));
    }

    void everyMessageHasWordsAndOutlastsTheCache()
    {
        const QMetaEnum codes = QMetaEnum::fromType<Code>();
        for (int code = int(Code::Verbatim); code < codes.keyCount(); ++code) {
            const Message message(Code(code), Count{2}, u"%2"_s, Message(Code::EmptyFile), QDate(2024, 3, 1));
            installTranslations("de");
            const QString english = textOf(message, Tongue::English);
            installTranslations("en");
            QVERIFY2(!english.isEmpty() && !english.contains("(s)"), codes.key(code));
            QCOMPARE(textOf(message), english);
            QCOMPARE(linesOf(messagesFromJson(messagesToJson({message}))), english);
        }
        QCOMPARE(textOf(Message(Code::CauseAt, u"a%2"_s, Message(Code::EmptyFile))), "a%2: the file is empty");
        QCOMPARE(linesOf(messagesFromJson({"As the first caches have it."})), "As the first caches have it.");
    }

    void noMenuHasAKeyTwice_data()
    {
        addLanguages();
        QTest::newRow("en") << "en";
    }

    void noMenuHasAKeyTwice()
    {
        QFETCH(QString, language);
        installTranslations(language);
        WindowDriver user;
        QList<QList<QAction *>> menus{user.window().menuBar()->actions()};
        // The labels of the pickers answer to Alt too.
        for (const QLabel *label : user.window().findChildren<QLabel *>()) {
            if (label->buddy())
                menus.first().append(new QAction(label->text(), &user));
        }
        for (const QMenu *menu : user.window().menuBar()->findChildren<QMenu *>())
            menus.append(menu->actions());
        for (const QList<QAction *> &actions : std::as_const(menus)) {
            QList<QKeySequence> keys;
            for (const QAction *action : actions) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                QVERIFY2(key.isEmpty() || !keys.contains(key), qPrintable(action->text()));
                keys.append(key);
            }
        }
    }

    void thePickedLanguageIsStored()
    {
        {
            WindowDriver user;
            QCOMPARE(Settings::storedLanguage(), "");
            user.trigger("actionPreferences");
            auto &choice = user.find<QComboBox>("language");
            choice.setCurrentIndex(choice.findData("de"));
            QVERIFY(choice.currentText().contains("model-translated"));
        }
        QCOMPARE(Settings::storedLanguage(), "de");
    }

private:
    static void addLanguages()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("de") << "de";
        QTest::newRow("zh_CN") << "zh_CN";
    }
};

QTEST_MAIN(LanguageTest)
#include "test_language.moc"
