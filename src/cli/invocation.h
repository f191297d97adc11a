#pragma once

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "report/export.h"

namespace relscope {

/// The steps that commands share. Each reports its own failure, so a command only picks the exit code.
class Invocation
{
public:
    Invocation(const Arguments &arguments, const Console &console)
        : m_arguments(arguments)
        , m_console(console)
    {
    }

    const Arguments &arguments() const { return m_arguments; }
    const Console &console() const { return m_console; }

    /// Loads the source; null on failure.
    CatalogPtr open(bool warnOfSkippedFiles = true);
    std::optional<ReleaseIndex> release(const Changelog &changelog, int operand);
    std::optional<Query> query(const QString &text) const;

    ExportOptions exportOptions() const;
    ExitCode write(const Exportable &exportable) const { return write(exportBytes(exportable, exportOptions())); }
    ExitCode write(const QByteArray &bytes) const;

private:
    QString outputPath() const;

    const Arguments &m_arguments;
    const Console &m_console;
    Messages m_remarks;
};

} // namespace relscope
