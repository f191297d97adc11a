#include "base/literals.h"
#include "modules/syntax/highlighter.h"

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

static_assert(Highlighter::styleCount == Theme::Error + 1);
constexpr qsizetype longestLine = 4000;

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

class KdeHighlighter : public Highlighter
{
public:
    KdeHighlighter()
    {
        for (const bool dark : {false, true}) {
            const Theme theme = m_repository.defaultTheme(dark ? Repository::DarkTheme : Repository::LightTheme);
            for (int style = 0; style < styleCount; ++style)
                m_colors.at(dark ? 1 : 0).at(size_t(style)) = readable(theme.textColor(Theme::TextStyle(style)), dark);
        }
    }

    QList<SyntaxLine> highlight(const QStringList &lines, const QString &language) const override
    {
        std::unique_lock lock(m_mutex);
        SpanCollector collector;
        collector.setDefinition(definitionFor(m_repository, language));
        collector.setTheme(m_repository.defaultTheme(Repository::LightTheme));
        QList<SyntaxLine> spans;
        for (const QString &line : lines) {
            spans.append(collector.spansOf(line));
            lock.unlock();
            lock.lock();
        }
        return spans;
    }

    quint32 colorOf(int style, bool dark) const override { return m_colors.at(dark ? 1 : 0).at(size_t(style)); }

private:
    /// A Repository is slow to make and not thread-safe, so there is one, and callers take turns line by line.
    mutable std::mutex m_mutex;
    Repository m_repository;
    std::array<std::array<quint32, styleCount>, 2> m_colors{};
};

} // namespace
} // namespace relscope

extern "C" Q_DECL_EXPORT const void *relscopeModule()
{
    // Never destroyed: it belongs to whichever thread came first, which may be gone by the time of exit.
    static const relscope::Highlighter *const highlighter = new relscope::KdeHighlighter;
    return highlighter;
}
