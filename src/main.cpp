#include "cli/cli.h"

#include <QCoreApplication>
#include <QFile>

using namespace relscope;

int main(int argc, char *argv[])
{
    QStringList words;
    for (int i = 0; i < argc; ++i)
        words.append(QString::fromLocal8Bit(argv[i]));
    const QCoreApplication application(argc, argv);
    QFile out;
    QFile err;
    if (!out.open(1, QIODevice::WriteOnly | QIODevice::Unbuffered) || !err.open(2, QIODevice::WriteOnly | QIODevice::Unbuffered))
        return int(ExitCode::Failed);
    return int(runCommandLine(Arguments(words), {out, err, terminalStyle()}));
}
