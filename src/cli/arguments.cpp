#include "cli/arguments.h"

#include "base/pattern.h"
#include "cli/commands.h"
#include "present/messages.h"
#include "present/tr.h"
#include "project/addoncatalogue.h"
#include "project/profile.h"
#include "report/comparisonreport.h"
#include "session/gate.h"

namespace relscope {
namespace {

QStringList formatIds()
{
    QStringList ids;
    std::ranges::transform(allFormats(), std::back_inserter(ids), &FormatInfo::id);
    return ids;
}

QStringList sectionIds()
{
    QStringList ids;
    std::ranges::transform(comparisonSections(), std::back_inserter(ids), &SectionChoice::id);
    return ids << u"notes"_s << u"downloads"_s;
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
        {u"affecting"_s, u"PATH"_s,
         Tr::tr("Check your manifests, units, scripts and dashboards in PATH against the comparison. Repeatable.")},
        {u"profile"_s, u"SET-UP"_s,
         Tr::tr("Set aside what does not concern your Kubernetes cluster: managed, kubeadm or self-run, then any of "
                "windows, alpha and developer, with commas.")},
        {u"exclude"_s, u"PATTERN"_s, Tr::tr("Leave out the files that match, written as in .gitignore. Repeatable.")},
        {u"cluster"_s, {}, Tr::tr("Read a cluster with your kubectl. It only reads. FROM may then be “cluster”.")},
        {u"context"_s, u"NAME"_s, Tr::tr("The kubectl context for --cluster. The default is the current one.")},
        {u"group-by"_s, u"KIND"_s,
         Tr::tr("List the findings by one of: %1. The first is the default.").arg(groupingIds().join(", "_L1))},
        {u"offers"_s, {}, Tr::tr("Compare the flags, feature gates, APIs and metrics that the two releases offer.")},
        {u"review"_s, u"FILE"_s, Tr::tr("Add the marks, comments, saved filter and files of a review.")},
        {u"report"_s, u"FORM"_s,
         Tr::tr("decision for the plan, appendix for the plan and all that it leaves out, or long for every note. The "
                "default is decision, but long for the text of “compare”.")},
        {u"sections"_s, u"LIST"_s,
         Tr::tr("Keep only these sections of the long report: %1.").arg(sectionIds().join(", "_L1))},
        {u"brief"_s, {}, Tr::tr("Cut Markdown to what fits a GitHub issue, and say what was left out.")},
        {u"paper"_s, u"SIZE"_s, Tr::tr("a4 or letter, for PDF. The default follows the locale.")},
        {u"fail-on"_s, u"LIST"_s,
         Tr::tr("Exit with 3 when the comparison has any of: %1.").arg(conditionIds().join(", "_L1))},
        {u"from"_s, u"VERSION"_s, Tr::tr("The version to start from, in a plan or in the window.")},
        {u"to"_s, u"VERSION"_s, Tr::tr("The version to go to, in a plan or in the window. The default is the latest.")},
        {u"source"_s, u"NAME=PATH"_s, Tr::tr("Read the notes of “kubernetes” or of an add-on from PATH. Repeatable.")},
        {u"project"_s, u"SOURCE=FROM..TO"_s,
         Tr::tr("Add a project to the plan, or correct an add-on's versions. For an add-on, either may be empty. "
                "Repeatable.")},
        {u"without"_s, u"NAME"_s, Tr::tr("Leave out an add-on that was recognised wrongly. Repeatable.")},
        {u"save"_s, u"REVIEW"_s, Tr::tr("Save the plan as a review. One that is already there keeps its marks.")},
        {u"lineage"_s, u"KIND"_s,
         Tr::tr("branching or linear: how releases descend from each other. The default is a guess.")},
        {u"repo"_s, u"OWNER/NAME"_s,
         Tr::tr("The repository that #123 and @name refer to: OWNER/NAME on GitHub, or its address.")},
        {u"package"_s, u"NAME"_s, Tr::tr("Read one package of a monorepo.")},
        {u"take"_s, u"PATH"_s,
         Tr::tr("Also read this file or folder of the source, which “files” passes over. Repeatable.")},
        {u"skip"_s, u"PATH"_s, Tr::tr("Do not read this file or folder of the source. Repeatable.")},
        {u"offline"_s, {}, Tr::tr("Use only the cache for a remote source.")},
        {u"into"_s, u"DIR"_s, Tr::tr("Also copy the fetched files to DIR, which opens without a network.")},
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
        const bool mayBeQuery = (m_command->name == "search"_L1 || m_command->name == "trace"_L1)
            && !m_parser.unknownOptionNames().isEmpty();
        m_error = m_parser.errorText()
            + (mayBeQuery ? u' ' + Tr::tr("Put -- before a query or a name that starts with a dash.") : QString());
    } else if (!has(u"help"_s) && !has(u"version"_s)) {
        m_error = findMistake();
    }
}

QString Arguments::findMistake() const
{
    const Command &command = *m_command;
    if (command.name.isEmpty() && m_operands.size() > command.mostOperands)
        return Tr::tr("“%1” is not a command.").arg(m_operands.first());
    if (isPlan() && m_operands.size() > command.mostOperands)
        return Tr::tr("“plan” takes its versions as --from VERSION and --to VERSION.");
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
    for (const auto &[option, choices] :
         {std::pair(u"fail-on"_s, conditionIds()), std::pair(u"sections"_s, sectionIds()),
          std::pair(u"report"_s, reportFormIds()), std::pair(u"group-by"_s, groupingIds()),
          std::pair(u"paper"_s, QStringList{u"a4"_s, u"letter"_s})}) {
        for (const QString &word : words(option)) {
            if (!choices.contains(word))
                return wrongChoice(option, word, choices);
        }
    }
    if (const QString mistake = findReportMistake(); !mistake.isEmpty())
        return mistake;
    if (const QString mistake = findInventoryMistake(); !mistake.isEmpty())
        return mistake;
    if (const QString mistake = findPlanMistake(); !mistake.isEmpty())
        return mistake;
    if (m_command->name == "diff"_L1 && has(u"query"_s) && !has(u"offers"_s))
        return Tr::tr("“diff” takes --query only with --offers.");
    static const Pattern repository(uR"(\A(?:[\w.-]+/[\w.-]+|https?://[^\s/?#]+(?:/[\w.~-]+){2,}/?)\z)"_s);
    if (has(u"repo"_s) && !occursIn(value(u"repo"_s), repository))
        return Tr::tr("--repo takes OWNER/NAME or the address of a repository, not “%1”.").arg(value(u"repo"_s));
    if ((has(u"from"_s) || has(u"to"_s)) && m_operands.isEmpty() && !isPlan())
        return Tr::tr("--from and --to need a SOURCE.");
    return {};
}

std::optional<Setup> Arguments::setup() const
{
    return Setup::parse(values(u"profile"_s).join(u','));
}

std::optional<ReportForm> Arguments::reportForm() const
{
    const qsizetype position = reportFormIds().indexOf(words(u"report"_s).value(0));
    if (position < 0 && isPlan() && !has(u"sections"_s))
        return ReportForm::Decision;
    return position < 0 ? std::nullopt : std::optional(ReportForm(position));
}

QString Arguments::findReportMistake() const
{
    if (has(u"brief"_s) && format() != Format::Markdown)
        return Tr::tr("--brief is for Markdown.");
    if (has(u"report"_s) && isForMachines(format()))
        return Tr::tr("--report is for Markdown, HTML, PDF and text.");
    if (has(u"sections"_s) && reportForm().value_or(ReportForm::Long) != ReportForm::Long)
        return Tr::tr("--sections is for the long report.");
    if (format() == Format::Sarif && (!m_command->options.contains("affecting"_L1) || !checksSomething()))
        return Tr::tr("SARIF holds findings, so it needs “compare” or “plan” with --affecting PATH or --cluster.");
    return {};
}

bool Arguments::checksSomething() const
{
    return has(u"affecting"_s) || hasReview() || has(u"cluster"_s);
}

bool Arguments::isPlan() const
{
    return m_command->name == "plan"_L1;
}

bool Arguments::hasReview() const
{
    return has(u"review"_s) || (isPlan() && !m_operands.isEmpty());
}

QList<Arguments::Project> Arguments::projects() const
{
    // An address may hold "=", and a path "..".
    static const Pattern form(uR"(\A(.+)=([^=]*?)(?:\.\.([^=]*))?\z)"_s);
    QList<Project> all;
    for (const QString &text : values(u"project"_s)) {
        const auto match = form.match(text);
        all.append({match.captured(1), match.captured(2), match.captured(3)});
    }
    return all;
}

QHash<QString, QString> Arguments::copies() const
{
    QHash<QString, QString> paths;
    for (const QString &text : values(u"source"_s))
        paths.insert(text.section(u'=', 0, 0), text.section(u'=', 1));
    return paths;
}

QString Arguments::findPlanMistake() const
{
    const QHash<QString, QString> paths = copies();
    for (const auto &[name, path] : paths.asKeyValueRange()) {
        if (path.isEmpty())
            return Tr::tr("--source takes NAME=PATH, such as cert-manager=notes/cert-manager.");
        if (!profileNamed(name).remote && !addonNamed(name))
            return textOf(Message(Code::NoSuchAddon, name));
    }
    for (const QString &name : values(u"without"_s)) {
        if (!addonNamed(name))
            return textOf(Message(Code::NoSuchAddon, name));
    }
    for (const Project &project : projects()) {
        if (project.source.isEmpty()
            || (!Source{project.source}.addon() && (project.from.isEmpty() || project.to.isEmpty())))
            return Tr::tr("--project takes SOURCE=FROM..TO, such as cert-manager=1.15.3..1.18.");
    }
    if (isPlan() && !checksSomething() && !has(u"from"_s) && !has(u"project"_s))
        return Tr::tr("“plan” needs a REVIEW, --cluster, --from VERSION or --project SOURCE=FROM..TO.");
    return {};
}

QString Arguments::findInventoryMistake() const
{

    for (const QString &condition : {u"affected"_s, u"fails"_s, u"incompatible"_s}) {
        if (words(u"fail-on"_s).contains(condition) && !checksSomething()
            && !(condition == "incompatible"_L1 && has(u"project"_s)))
            return Tr::tr("--fail-on %1 needs --affecting PATH or --cluster.").arg(condition);
    }
    if (words(u"fail-on"_s).contains("todo"_L1) && !hasReview())
        return isPlan() ? Tr::tr("--fail-on todo needs a REVIEW.") : Tr::tr("--fail-on todo needs --review FILE.");
    if (has(u"profile"_s) && !setup())
        return Tr::tr("--profile takes one of %1, and then any of %2, with commas between them.")
            .arg(clusterIds().join(", "_L1), "windows, alpha, developer"_L1);
    if (has(u"context"_s) && !has(u"cluster"_s))
        return Tr::tr("--context needs --cluster.");
    // An unset variable in a script must not turn to whichever cluster is current.
    if (has(u"context"_s) && value(u"context"_s).isEmpty())
        return Tr::tr("--context needs a name.");
    if (m_command->name == "inventory"_L1 && m_operands.isEmpty() && !has(u"cluster"_s))
        return Tr::tr("“inventory” needs a PATH or --cluster.");
    if (m_command->name == "compare"_L1 && m_operands.at(1) == "cluster"_L1 && !checksSomething())
        return Tr::tr("FROM can only be “cluster” with --cluster, or with a snapshot in --affecting.");
    return {};
}

bool Arguments::opensWindow() const
{
    return m_command->name.isEmpty() && m_error.isEmpty() && !has(u"help"_s) && !has(u"version"_s);
}

QStringList Arguments::words(const QString &option) const
{
    return values(option).join(u',').toLower().remove(u' ').split(u',', Qt::SkipEmptyParts);
}

Format Arguments::format() const
{
    const Format usual = has(u"brief"_s) ? Format::Markdown : Format::Text;
    return formatFromId(value(u"format"_s)).value_or(formatFromFileName(value(u"output"_s)).value_or(usual));
}

Source Arguments::source() const
{
    return {m_operands.value(0),
            values(u"with"_s),
            value(u"repo"_s),
            value(u"package"_s),
            {values(u"take"_s), values(u"skip"_s)}};
}

} // namespace relscope
