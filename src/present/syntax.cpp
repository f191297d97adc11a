#include "present/syntax.h"

#include "base/literals.h"
#include "base/module.h"

#include <atomic>

namespace relscope {
namespace {

std::atomic<bool> hasTriedHighlighter = false;

const Highlighter *highlighter()
{
    static const Highlighter *const loaded = [] {
        const LoadedModule syntax = loadModule("syntax"_L1);
        if (!syntax.service)
            qWarning("%s", qUtf8Printable(syntax.problem));
        return static_cast<const Highlighter *>(syntax.service);
    }();
    hasTriedHighlighter = true;
    return loaded;
}

} // namespace

QList<SyntaxLine> highlightLines(const QStringList &lines, const QString &language)
{
    return language.isEmpty() || !highlighter() ? QList<SyntaxLine>(lines.size())
                                                : highlighter()->highlight(lines, language);
}

quint32 syntaxColor(int style, bool dark)
{
    return highlighter() ? highlighter()->colorOf(std::clamp(style, 0, Highlighter::styleCount - 1), dark) : 0;
}

QString syntaxStyleSheet(bool dark)
{
    QString rules;
    for (int style = 0; style < Highlighter::styleCount; ++style)
        rules += u".s%1{color:#%2}"_s.arg(style).arg(syntaxColor(style, dark) & 0xFFFFFF, 6, 16, QChar(u'0'));
    return rules;
}

bool isHighlighterReady()
{
    return hasTriedHighlighter;
}

} // namespace relscope
