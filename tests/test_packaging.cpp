#include "cli/arguments.h"
#include "cli/commands.h"
#include "report/comparisonreport.h"
#include "session/gate.h"
#include "support/fixtures.h"

#include <QRegularExpression>

using namespace relscope;
using namespace relscope::test;

namespace {

QString packagingFile(const QString &name)
{
    // The man page escapes its dashes.
    return QString::fromUtf8(contentsOf(QFINDTESTDATA("../packaging/" + name))).replace("\\-", "-");
}

/// The entries that are not in the text as whole words, once each is put into the pattern.
QString missingFrom(const QString &text, const QString &pattern, QStringList entries)
{
    entries.removeIf([&](const QString &entry) {
        return entry.isEmpty() || text.contains(QRegularExpression("(?<![\\w-])" + pattern.arg(entry) + "(?![\\w-])"));
    });
    return entries.join(", ");
}

template <typename List, typename Field>
QStringList namesOf(const List &list, Field field)
{
    QStringList names;
    std::ranges::transform(list, std::back_inserter(names), field);
    return names;
}

} // namespace

class PackagingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void namesTheWholeCommandLine_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("option");
        QTest::newRow("man page") << "relscope.1.in" << "BI %1" << "B[IR]? [^\\n]*--%1";
        QTest::newRow("bash") << "completions/relscope.bash" << "commands='[a-z ]*\\b%1" << "--%1";
        QTest::newRow("zsh") << "completions/relscope.zsh" << "'%1(?=:)" << "--%1";
        QTest::newRow("fish") << "completions/relscope.fish" << "-a %1" << "-l %1";
    }

    void namesTheWholeCommandLine()
    {
        QFETCH(QString, file);
        QFETCH(QString, command);
        QFETCH(QString, option);
        const QString text = packagingFile(file);
        QCOMPARE(missingFrom(text, command, namesOf(allCommands(), &Command::name)), QString());
        QCOMPARE(missingFrom(text, option, namesOf(allOptions(), &Option::name)), QString());
        const QStringList values =
            namesOf(allFormats(), &FormatInfo::id) + namesOf(comparisonSections(), &SectionChoice::id);
        QCOMPARE(missingFrom(text, "%1", values + conditionIds()), QString());
    }

    void announcesThisVersion()
    {
        QVERIFY(packagingFile("invalid.relscope.relscope.metainfo.xml").contains("version=\"" RELSCOPE_VERSION "\""));
    }
};

QTEST_MAIN(PackagingTest)
#include "test_packaging.moc"
