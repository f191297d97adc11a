#include "cli/invocation.h"

#include "base/tr.h"
#include "compare/versionlookup.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "sources/files.h"

namespace relscope {

CatalogPtr Invocation::open(bool warnOfSkippedFiles)
{
    auto changelog =
        load(m_arguments.source(), {}, m_arguments.has(u"offline"_s) ? Network::Never : Network::IfNotCached);
    if (!changelog) {
        m_console.warn(changelog.error());
        return nullptr;
    }
    for (const Message &file : warnOfSkippedFiles ? changelog->skippedFiles() : Messages())
        m_console.warn(Message(Code::FileSkipped, file));
    for (const Message &warning : changelog->fetchWarnings())
        m_console.warn(warning);
    if (changelog->fetched.isValid() && changelog->fetched.addDays(1) < QDateTime::currentDateTimeUtc())
        m_console.warn(Tr::tr("%1. “relscope fetch” refreshes it.").arg(ageText(changelog->fetched)));
    // Never destroyed: freeing every note would add a fifth to the time of a command that is about to exit.
    static auto *const lastOpened = new CatalogPtr;
    *lastOpened = std::make_shared<const Catalog>(std::move(*changelog));
    return *lastOpened;
}

std::optional<ReleaseIndex> Invocation::release(const Changelog &changelog, int operand)
{
    const auto found = lookUpVersion(changelog, m_arguments.operands().value(operand));
    if (!found) {
        m_console.warn(found.error());
        return std::nullopt;
    }
    if (!found->remark.isEmpty()) {
        m_console.warn(found->remark);
        m_remarks.append(found->remark);
    }
    return found->release;
}

std::optional<Query> Invocation::query(const QString &text) const
{
    Query query(text);
    if (query.problems().isEmpty())
        return query;
    m_console.warn(linesOf(query.problems()));
    return std::nullopt;
}

QString Invocation::outputPath() const
{
    const QString path = m_arguments.value(u"output"_s);
    return path == "-"_L1 ? QString() : path;
}

ExportOptions Invocation::exportOptions() const
{
    ExportOptions options;
    options.format = m_arguments.format();
    options.brief = m_arguments.has(u"brief"_s);
    options.paper = !m_arguments.has(u"paper"_s)          ? usualPaper()
        : m_arguments.words(u"paper"_s).contains("a4"_L1) ? Paper::A4
                                                          : Paper::Letter;
    if (m_arguments.has(u"sections"_s))
        options.sections = m_arguments.words(u"sections"_s);
    options.textStyle = outputPath().isEmpty() ? m_console.style : TextStyle();
    options.remarks = m_remarks;
    return options;
}

ExitCode Invocation::write(const QByteArray &bytes) const
{
    if (!outputPath().isEmpty()) {
        const Status status = writeFile(outputPath(), bytes);
        if (!status)
            m_console.warn(status.error());
        return status ? ExitCode::Done : ExitCode::Failed;
    }
    if (m_arguments.format() == Format::Pdf && m_console.style.width > 0) {
        m_console.warn(Tr::tr("A PDF is not for a terminal. Name a file with -o."));
        return ExitCode::Usage;
    }
    if (writeAll(m_console.out, bytes))
        return ExitCode::Done;
    m_console.warn(Tr::tr("The output cannot be written: %1").arg(m_console.out.errorString()));
    return ExitCode::Failed;
}

} // namespace relscope
