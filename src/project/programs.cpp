#include "project/programs.h"

#include "base/literals.h"
#include "base/text.h"

namespace relscope {
namespace {

QString labelKey(QStringView label)
{
    return toLabel(label).remove(u'-');
}

QString anyOf(const QStringList &patterns)
{
    return patterns.isEmpty() ? u"(*FAIL)"_s : patterns.join(u'|');
}

} // namespace

Programs::Programs(const QList<Program> &programs)
{
    constexpr qsizetype stemLength = 4;
    QStringList names;
    QStringList prose;
    QStringList callers;
    for (const Program &program : programs) {
        for (const QString &label : program.labels + QStringList{program.name})
            m_byLabel.insert(labelKey(label), program.name);
        const QString stem = program.name.left(stemLength);
        const auto sharing =
            std::ranges::count_if(programs, [&](const Program &other) { return other.name.startsWith(stem); });
        appendUnique(m_stems, (sharing > 1 ? stem : program.name).toLatin1());
        names.append(Pattern::escape(program.name));
        if (program.hasSubcommands)
            callers.append(names.last());
        if (!program.inProse.isEmpty()) {
            prose.append(u'(' + program.inProse + u')');
            m_spokenOf.append(program.name);
        }
    }
    m_names = caseless(uR"((?<![\w/.-])(%1)(?![\w/-]))"_s.arg(anyOf(names)));
    m_prose = caseless(uR"(\b(?:%1)\b)"_s.arg(anyOf(prose)));
    m_call = Pattern(
        uR"(\b(?:%1) (?!(?:flags?|command|now|and|will|has|is|no|to|for|option|was|can)\b)([a-z][a-z-]+))"_s.arg(
            anyOf(callers)));
}

QString Programs::namedIn(QStringView text) const
{
    qsizetype first = text.size();
    for (const QByteArray &stem : m_stems) {
        if (const qsizetype place = firstMention(text, QLatin1StringView(stem)); place >= 0)
            first = std::min(first, place);
    }
    return first < text.size() ? m_names.matchView(text, first).captured(1).toLower() : QString();
}

QString Programs::spokenOfIn(QStringView sentence) const
{
    return m_spokenOf.isEmpty() ? QString() : m_spokenOf.value(m_prose.matchView(sentence).lastCapturedIndex() - 1);
}

QString Programs::called(QStringView label) const
{
    return isEmpty() ? QString() : m_byLabel.value(labelKey(label));
}

QStringList Programs::subcommandsIn(const QString &text, const QString &program) const
{
    QStringList commands;
    if (isEmpty())
        return commands;
    for (const auto &match : m_call.globalMatch(text)) {
        if (match.capturedView().startsWith(program))
            appendUnique(commands, match.captured(1));
    }
    return commands;
}

} // namespace relscope
