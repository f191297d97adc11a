#include "gui/core/theme.h"
#include "gui/tables/celltext.h"
#include "gui/tables/glyphline.h"
#include "markdown/markdown.h"
#include "support/fixtures.h"

#include <QPainter>

using namespace relscope;

namespace {

StyledText styledLine(const QString &markdown)
{
    return flatten(MarkdownTree::ofFragment(markdown));
}

/// The columns that have any ink, or the tint of a match.
std::pair<int, int> inkedSpanOf(const LaidOutText &text, std::optional<QColor> only = {})
{
    QImage image(1000, 40, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    text.draw(&painter, {0, 0}, Qt::black);
    std::pair span(image.width(), -1);
    for (int x = 0; x < image.width(); ++x) {
        for (int y = 0; y < image.height(); ++y) {
            if (only ? image.pixelColor(x, y) == *only : image.pixelColor(x, y) != Qt::white)
                span = {std::min(span.first, x), x};
        }
    }
    return span;
}

} // namespace

class GlyphLineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void standsWhereShapedTextStands_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<int>("width");
        QTest::addColumn<QString>("sought");
        const QString styles = "Removed `--log-dir` **and** *two* [more](https://example.org/a) options";
        QTest::newRow("kerning") << "AVAVAVAV To Ty WAVE" << 900 << "WAVE";
        QTest::newRow("styles") << styles << 900 << "two";
        QTest::newRow("cut") << styles << 120 << "Removed";
        QTest::newRow("shifted to the match")
            << "Some words " + QString("go on and ").repeated(20) + styles << 400 << "log";
    }

    void standsWhereShapedTextStands()
    {
        QFETCH(QString, markdown);
        QFETCH(int, width);
        QFETCH(QString, sought);
        const StyledText content = styledLine(markdown);
        const TextRange match{int(content.text.indexOf(sought)), int(sought.size())};
        const QPalette palette;
        CellText shaped(content, QFont(), palette, CellText::formatted({match}, matchFormat(palette)));
        shaped.layOutLine(width, match);
        GlyphTables tables;
        const auto line = GlyphLine::of(content, QFont(), palette, {match}, width, tables);
        QVERIFY(line);

        QCOMPARE(line->isCut(), shaped.isCut());
        QCOMPARE(line->size().height(), shaped.size().height());
        QCOMPARE_LE(line->size().width(), width);
        // A cut may fall one character apart.
        const int slack = shaped.isCut() ? QFontMetrics(QFont()).maxWidth() : 2;
        QCOMPARE_LE(std::abs(inkedSpanOf(*line).second - inkedSpanOf(shaped).second), slack);
        const auto [left, right] = inkedSpanOf(*line, matchTint(palette));
        QCOMPARE_LT(left, right);
        QCOMPARE_LE(std::abs(left - inkedSpanOf(shaped, matchTint(palette)).first), 2);
        QCOMPARE_LE(std::abs(right - inkedSpanOf(shaped, matchTint(palette)).second), 2);
    }

    void knowsItsLinks()
    {
        GlyphTables tables;
        const auto line = GlyphLine::of(styledLine("See [this](https://example.org/a)"), QFont(), {}, {}, 900, tables);
        QCOMPARE(line->linkAt({line->size().width() - 2, 5}), "https://example.org/a");
        QCOMPARE(line->linkAt({2, 5}), QString());
        QCOMPARE(line->linkAt({line->size().width() + 2, 5}), QString());
    }

    void leavesOtherScriptsToShaping_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("Chinese") << "Fixed 修复";
        QTest::newRow("right to left") << "a שלום";
        QTest::newRow("a combining mark") << "cafe\u0301";
        QTest::newRow("a tab") << "a\tb";
    }

    void leavesOtherScriptsToShaping()
    {
        QFETCH(QString, text);
        GlyphTables tables;
        QVERIFY(!GlyphLine::of({text}, QFont(), {}, {}, 900, tables));
    }

    void fitsAnyWidth()
    {
        GlyphTables tables;
        const QString narrow = QString("i.").repeated(400);
        for (int width = 1; width < 400; ++width) {
            const auto line = GlyphLine::of({narrow}, QFont(), {}, {}, width, tables);
            QVERIFY2(line->isCut(), qPrintable(QString::number(width)));
        }
        QVERIFY(!GlyphLine::of({}, QFont(), {}, {}, 1, tables)->isCut());
    }
};

QTEST_MAIN(GlyphLineTest)
#include "test_glyphline.moc"
