#include "cli/help.h"

#include "cli/arguments.h"
#include "present/queryforms.h"
#include "present/tr.h"
#include "report/textwriter.h"

namespace relscope {
namespace {

constexpr int helpWidth = 100;

QString helpEntry(const QString &term, const QString &meaning)
{
    constexpr int column = 29;
    return wrapText((u"  "_s + term + u"  "_s).leftJustified(column), meaning, helpWidth);
}

QString optionsHelp(const Command &command)
{
    QString text = u'\n' + Tr::tr("Options:") + u'\n';
    for (const Option &option : allOptions()) {
        if (command.name.isEmpty() || command.options.contains(option.name))
            text += helpEntry(
                u"%1--%2 %3"_s.arg(option.name == "output"_L1 ? u"-o, "_s : QString(), option.name, option.valueName),
                option.description);
    }
    return text;
}

QString queriesHelp()
{
    QString text = u'\n' + Tr::tr("Queries:") + u' ' + queryRule() + u'\n';
    for (const QueryForm &form : queryForms())
        text += helpEntry(form.example, form.meaning);
    return text;
}

} // namespace

QString helpText(const Command &command)
{
    const bool overview = command.name.isEmpty();
    QString text =
        Tr::tr("Usage: relscope %1 %2").arg(overview ? u"[COMMAND]"_s : command.name, command.operands) + u"\n\n"_s;
    if (overview) {
        text += Tr::tr("Reads changelogs, and tells what changes between two releases, what to do and what to skip.")
            + u"\n\n"_s + Tr::tr("Commands:") + u'\n';
        for (const Command &each : allCommands())
            text += helpEntry((each.name + u' ' + each.operands).trimmed(), Tr::tr(each.summary));
    } else {
        text += Tr::tr(command.summary) + u'\n';
    }
    text += u'\n';
    if (command.operands.contains("PATH"_L1))
        text += helpEntry(u"PATH"_s, Tr::tr("A file, a folder, a packed chart, a snapshot, or - for standard input."));
    else if (command.name == "plan"_L1)
        text += helpEntry(u"REVIEW"_s,
                          Tr::tr("A saved review, or the SOURCE of the first project. The default is “kubernetes”."));
    else if (!command.operands.isEmpty())
        text += helpEntry(u"SOURCE"_s,
                          Tr::tr("A file, a folder, - for standard input, an http(s) address, github:OWNER/REPO, "
                                 "gitlab:GROUP/PROJECT, gitea:OWNER/REPO, "
                                 "“kubernetes”, the name of an add-on, or “sample”."))
            + helpEntry(
                    u"VERSION"_s,
                    Tr::tr("1.30.3, v1.30.3-eks-a737599, 1.30 (the newest of that line), “latest”, or the output of "
                           "“kubectl version”."));
    text += optionsHelp(command);
    if (overview || command.name == "search"_L1 || command.options.contains("query"_L1))
        text += queriesHelp();

    text += u'\n' + Tr::tr("Examples:") + u'\n';
    for (const Command &each : allCommands()) {
        for (const QString &example : &each == &command ? each.examples : each.examples.first(overview ? 1 : 0))
            text += u"  relscope "_s + example + u'\n';
    }
    return text + u'\n'
        + Tr::tr("Exit codes: 0 done, 1 the work failed, 2 wrong usage or an unknown version, 3 findings.") + u'\n';
}

} // namespace relscope
