#include "cli/arguments.h"

#include "changelog/tr.h"
#include "cli/commands.h"
#include "report/export.h"

namespace relscope {
namespace {

QStringList formatIds()
{
    QStringList ids;
    std::ranges::transform(allFormats(), std::back_inserter(ids), &FormatInfo::id);
    return ids;
}

QString wrongChoice(const QString &option, const QString &value, const QStringList &choices)
{
    return Tr::tr("--%1 does not take “%2”. Choose from: %3.").arg(option, value, choices.join(", "_L1));
}

} // namespace

QList<Option> allOptions()
{
    return {
        {u"format"_s, u"FORMAT"_s,
         Tr::tr("One of %1. The default follows the ending of -o, or is text.").arg(formatIds().join(", "_L1))},
        {u"output"_s, u"FILE"_s, Tr::tr("Write to FILE instead of standard output.")},
        {u"with"_s, u"PATH"_s, Tr::tr("More files of the same project, such as JSON notes. Repeatable.")},
        {u"query"_s, u"QUERY"_s, Tr::tr("Keep only the notes that match.")},
        {u"fail-on"_s, u"LIST"_s,
         Tr::tr("Exit with 3 when the comparison has any of: %1.").arg(failConditions().join(", "_L1))},
        {u"from"_s, u"VERSION"_s, Tr::tr("Open the window on a comparison from this version.")},
        {u"to"_s, u"VERSION"_s, Tr::tr("Open the window on a comparison to this version.")},
        {u"lineage"_s, u"KIND"_s,
         Tr::tr("branching or linear: how releases descend from each other. The default is a guess.")},
        {u"repo"_s, u"OWNER/NAME"_s, Tr::tr("The GitHub repository that #123 and @name refer to.")},
        {u"help"_s, {}, Tr::tr("Show this help.")},
        {u"version"_s, {}, Tr::tr("Show Relscope's version.")},
    };
}

Arguments::Arguments(const QStringList &arguments)
    : m_command(&allCommands().first())
{
    // So that "-windows" is reported whole, and not as the option "w".
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const Option &option : allOptions()) {
        const bool hasLetter = option.name == "output"_L1 || option.name == "help"_L1;
        m_parser.addOption({hasLetter ? QStringList{option.name, option.name.first(1)} : QStringList{option.name},
                            {},
                            option.valueName});
    }
    // Qt's own, for the window.
    m_parser.addOptions({{u"platform"_s, {}, u"NAME"_s}, {u"style"_s, {}, u"NAME"_s}});
    const bool parsed = m_parser.parse(arguments);

    m_operands = m_parser.positionalArguments();
    const auto named = std::ranges::find(allCommands(), m_operands.value(0), &Command::name);
    if (named != allCommands().end() && !named->name.isEmpty()) {
        m_command = &*named;
        m_operands.removeFirst();
    }
    if (!parsed) {
        const bool mayBeQuery = m_command->name == "search"_L1 && !m_parser.unknownOptionNames().isEmpty();
        m_error = m_parser.errorText()
            + (mayBeQuery ? u' ' + Tr::tr("Put -- before a query that starts with a dash.") : QString());
    } else if (!has(u"help"_s) && !has(u"version"_s)) {
        m_error = findMistake();
    }
}

QString Arguments::findMistake() const
{
    const Command &command = *m_command;
    if (command.name.isEmpty() && m_operands.size() > command.mostOperands)
        return Tr::tr("“%1” is not a command.").arg(m_operands.first());
    if (m_operands.size() < command.fewestOperands || m_operands.size() > command.mostOperands)
        return Tr::tr("Usage: relscope %1 %2").arg(command.name, command.operands);

    for (const Option &option : allOptions()) {
        if (has(option.name) && !command.options.contains(option.name)) {
            return command.name.isEmpty() ? Tr::tr("--%1 needs a command, such as “compare”.").arg(option.name)
                                          : Tr::tr("“%1” has no option --%2.").arg(command.name, option.name);
        }
    }
    if (has(u"format"_s) && !formatFromId(value(u"format"_s)))
        return wrongChoice(u"format"_s, value(u"format"_s), formatIds());
    if (has(u"lineage"_s) && !lineage())
        return wrongChoice(u"lineage"_s, value(u"lineage"_s),
                           {lineageId(Lineage::Branching), lineageId(Lineage::Linear)});
    for (const QString &condition : words(u"fail-on"_s)) {
        if (!failConditions().contains(condition))
            return wrongChoice(u"fail-on"_s, condition, failConditions());
    }
    static const QRegularExpression repository(uR"(\A[\w.-]+/[\w.-]+\z)"_s);
    if (has(u"repo"_s) && !repository.match(value(u"repo"_s)).hasMatch())
        return Tr::tr("--repo takes OWNER/NAME, not “%1”.").arg(value(u"repo"_s));
    if ((has(u"from"_s) || has(u"to"_s)) && m_operands.isEmpty())
        return Tr::tr("--from and --to need a SOURCE.");
    return {};
}

bool Arguments::opensWindow() const
{
    return m_command->name.isEmpty() && m_error.isEmpty() && !has(u"help"_s) && !has(u"version"_s);
}

QStringList Arguments::words(const QString &option) const
{
    return values(option).join(u',').remove(u' ').split(u',', Qt::SkipEmptyParts);
}

Source Arguments::source() const
{
    return {m_operands.value(0), values(u"with"_s), value(u"repo"_s)};
}

} // namespace relscope
