#include "bench/samples.h"

#include "base/literals.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>

namespace relscope::test {
namespace {

void finish(QProcess &process)
{
    if (!process.waitForFinished(-1) || process.exitCode() != 0 || process.exitStatus() != QProcess::NormalExit)
        qFatal("%s failed: %s", qPrintable(process.program()), process.readAllStandardError().constData());
}

void printRow(const QString &work, const QString &measured, const QString &target, bool met)
{
    const QString verdict = met ? u"yes"_s : u"NO"_s;
    std::puts(
        qPrintable(u"| %1 | %2 | %3 | %4 |"_s.arg(work, measured, target, target.isEmpty() ? QString() : verdict)));
}

} // namespace

QByteArray outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    finish(process);
    return process.readAll();
}

void Samples::time(const QString &name, const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    QElapsedTimer clock;
    clock.start();
    process.start(program, arguments);
    finish(process);
    add(name, double(clock.nsecsElapsed()) / 1e6);
}

void Samples::probe(const QString &prefix, const QStringList &arguments)
{
    QProcess process;
    QElapsedTimer clock;
    clock.start();
    process.start(QCoreApplication::applicationDirPath() + u"/windowprobe"_s, arguments);
    process.waitForReadyRead(-1);
    add(prefix + u"start"_s, double(clock.nsecsElapsed()) / 1e6);
    finish(process);
    for (const QString &line : QString::fromUtf8(process.readAll()).split(u'\n', Qt::SkipEmptyParts))
        add(prefix + line.section(u' ', 0, 0), line.section(u' ', 1).toDouble());
}

double Samples::median(const QString &name) const
{
    QList<double> values = m_values.value(name);
    std::ranges::sort(values);
    return values.value(values.size() / 2);
}

void Samples::printHead()
{
    std::puts("| Work | Measured | At most | Met |\n|---|---|---|---|");
}

void Samples::printAbsolute(const QString &work, const QString &name, const QString &unit, int most) const
{
    printRow(work, u"%1 %2"_s.arg(median(name), 0, 'f', name == "keystroke" || name == "mark" ? 1 : 0).arg(unit),
             most > 0 ? u"%1 %2"_s.arg(most).arg(unit) : QString(), median(name) <= most);
}

void Samples::printRelative(const QString &work, const QString &name, const QString &base, double most,
                            const QString &unit) const
{
    const double ratio = median(name) / median(base);
    printRow(work, u"%1 %2, %3 ×"_s.arg(median(name), 0, 'f', 0).arg(unit).arg(ratio, 0, 'f', 2),
             most > 0 ? u"%1 ×"_s.arg(most) : QString(), ratio <= most);
}

} // namespace relscope::test
