#include "present/syntax.h"

#include "present/tr.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

#include <QColor>

#include <cmath>
#include <mutex>

namespace relscope {
namespace {

using KSyntaxHighlighting::Repository;
using KSyntaxHighlighting::Theme;

constexpr int styleCount = Theme::Error + 1;
constexpr qsizetype longestLine = 4000;

/// A Repository is slow to make and not thread-safe, so there is one, and callers take turns line by line.
struct SharedRepository {
    std::mutex mutex;
    Repository repository;
};

SharedRepository &sharedRepository()
{
    // Never destroyed: it belongs to whichever thread came first, which may be gone by the time of exit.
    static auto *const shared = new SharedRepository;
    return *shared;
}

KSyntaxHighlighting::Definition definitionFor(const Repository &repository, const QString &language)
{
    static const QHash<QString, QString> names{
        {u"shell"_s, u"Bash"_s}, {u"console"_s, u"Bash"_s}, {u"golang"_s, u"Go"_s}};
    auto definition = repository.definitionForName(names.value(language.toLower(), language));
    if (!definition.isValid())
        definition = repository.definitionForFileName(language.contains(u'.') ? language : u"file."_s + language);
    if (!definition.isValid() && (language.endsWith(".conf"_L1) || language.endsWith(".tpl"_L1)))
        definition = repository.definitionForName(language.endsWith(".conf"_L1) ? u"INI Files"_s : u"YAML"_s);
    return definition;
}

/// The themes have some faint colours, and code stands on tinted backgrounds here.
QRgb readable(QRgb color, bool dark)
{
    const auto luminance = [](const QColor &c) {
        return 0.2126 * std::pow(c.redF(), 2.2) + 0.7152 * std::pow(c.greenF(), 2.2)
            + 0.0722 * std::pow(c.blueF(), 2.2);
    };
    QColor adjusted(color);
    for (int step = 0; step < 30 && (dark ? luminance(adjusted) < 0.54 : luminance(adjusted) > 0.1); ++step)
        adjusted = dark ? adjusted.lighter(108) : adjusted.darker(108);
    return adjusted.rgb();
}

class SpanCollector : public KSyntaxHighlighting::AbstractHighlighter
{
public:
    SyntaxLine spansOf(QStringView line)
    {
        m_state = highlightLine(line.left(longestLine), m_state);
        return std::exchange(m_spans, {});
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
    {
        const SyntaxSpan span{{offset, length}, format.textStyle(), format.isBold(theme()), format.isItalic(theme())};
        if (length > 0 && (span.style != Theme::Normal || span.bold || span.italic))
            m_spans.append(span);
    }

private:
    KSyntaxHighlighting::State m_state;
    SyntaxLine m_spans;
};

} // namespace

QList<SyntaxLine> highlightLines(const QStringList &lines, const QString &language)
{
    if (language.isEmpty())
        return QList<SyntaxLine>(lines.size());
    SharedRepository &shared = sharedRepository();
    std::unique_lock lock(shared.mutex);
    SpanCollector collector;
    collector.setDefinition(definitionFor(shared.repository, language));
    collector.setTheme(shared.repository.defaultTheme(KSyntaxHighlighting::Repository::LightTheme));
    QList<SyntaxLine> spans;
    for (const QString &line : lines) {
        spans.append(collector.spansOf(line));
        lock.unlock();
        lock.lock();
    }
    return spans;
}

quint32 syntaxColor(int style, bool dark)
{
    static const auto colors = [] {
        SharedRepository &shared = sharedRepository();
        const std::scoped_lock lock(shared.mutex);
        const std::array themes{shared.repository.defaultTheme(KSyntaxHighlighting::Repository::LightTheme),
                                shared.repository.defaultTheme(KSyntaxHighlighting::Repository::DarkTheme)};
        std::array<std::array<quint32, styleCount>, 2> table{};
        for (size_t theme = 0; theme < themes.size(); ++theme) {
            for (int i = 0; i < styleCount; ++i)
                table.at(theme).at(i) = readable(themes.at(theme).textColor(Theme::TextStyle(i)), theme == 1);
        }
        return table;
    }();
    return colors.at(dark ? 1 : 0).at(size_t(std::clamp(style, 0, styleCount - 1)));
}

QString syntaxStyleSheet(bool dark)
{
    QString rules;
    for (int style = 0; style < styleCount; ++style)
        rules += u".s%1{color:#%2}"_s.arg(style).arg(syntaxColor(style, dark) & 0xFFFFFF, 6, 16, QChar(u'0'));
    return rules;
}

} // namespace relscope
