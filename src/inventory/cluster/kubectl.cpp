#include "inventory/cluster/kubectl.h"

#include "base/literals.h"
#include "base/logging.h"
#include "base/pattern.h"
#include "inventory/inventory.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

namespace relscope {
namespace {

using Outcome = Kubectl::Outcome;

Outcome meaningOf(const QByteArray &complaint)
{
    static constexpr std::array<std::pair<QByteArrayView, Outcome>, 22> signs{{
        {"getting credentials", Outcome::LoginFailed},
        {"refresh token", Outcome::LoginFailed},
        {"(Forbidden)", Outcome::Forbidden},
        {"Unauthorized", Outcome::LoginRefused},
        {"provide credentials", Outcome::LoginRefused},
        {"must be logged in", Outcome::LoginRefused},
        {"Please enter Username", Outcome::LoginRefused},
        {"tls: expired certificate", Outcome::LoginRefused},
        {"x509:", Outcome::BadCertificate},
        {"refused", Outcome::Unreachable},
        {"no such host", Outcome::Unreachable},
        {"no route to host", Outcome::Unreachable},
        {"network is unreachable", Outcome::Unreachable},
        {"connection reset", Outcome::Unreachable},
        {"deadline exceeded", Outcome::Silent},
        {"imeout exceeded", Outcome::Silent},
        {"handshake timeout", Outcome::Silent},
        {"i/o timeout", Outcome::Silent},
        {"(Timeout)", Outcome::Silent},
        {"Unable to connect", Outcome::Unreachable},
        {"doesn't have a resource type", Outcome::NotServed},
        {"(NotFound)", Outcome::NotServed},
    }};
    // Warnings about other resources come first, and the verdict last.
    const QByteArrayList lines = complaint.split('\n');
    for (auto line = lines.crbegin(); line != lines.crend(); ++line) {
        const auto *sign = std::ranges::find_if(signs, [&](const auto &each) { return line->contains(each.first); });
        if (sign != signs.end())
            return sign->second;
    }
    return Outcome::Failed;
}

QString quotedForShell(QString word)
{
    static const Pattern plain(uR"(\A[\w@%+=:,./-]+\z)"_s);
    return occursIn(word, plain) ? word : u'\'' + word.replace(u'\'', uR"('\'')"_s) + u'\'';
}

} // namespace

Kubectl::Kubectl(QString context)
    : m_context(std::move(context))
{
    constexpr int usualSeconds = 30;
    const int seconds = qEnvironmentVariableIntValue("RELSCOPE_TIMEOUT");
    m_patience = std::chrono::seconds(seconds > 0 ? seconds : usualSeconds);
}

QStringList Kubectl::allOf(const QStringList &arguments) const
{
    return arguments + QStringList{"--context="_L1 + m_context, u"--request-timeout=%1s"_s.arg(m_patience.count())};
}

QString Kubectl::commandLine(const QStringList &arguments) const
{
    QStringList words = allOf(arguments);
    std::ranges::transform(words, words.begin(), quotedForShell);
    return "kubectl "_L1 + words.join(u' ');
}

Kubectl::Answer Kubectl::run(const QStringList &arguments, const Progress &progress) const
{
    constexpr int pollMilliseconds = 50;
    constexpr qsizetype longestComplaint = 16'384;
    // A list is many requests, and kubectl writes nothing before the last. A login may wait for a browser.
    const int requests = arguments.constFirst() == "version"_L1 ? 4 : 20;
    const QString program = QStandardPaths::findExecutable(u"kubectl"_s);
    qCDebug(logInventory).noquote() << commandLine(arguments);
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    if (!program.isEmpty())
        process.start(program, allOf(arguments), QIODevice::ReadOnly);
    if (program.isEmpty() || !process.waitForStarted())
        return {Outcome::NotInstalled};
    const QDeadlineTimer deadline(m_patience * requests);
    Answer answer{Outcome::Done};
    QByteArray complaint;
    for (bool isRunning = true; isRunning && answer.outcome == Outcome::Done;) {
        process.waitForFinished(pollMilliseconds);
        isRunning = process.state() != QProcess::NotRunning;
        answer.output += process.readAllStandardOutput();
        complaint = (complaint += process.readAllStandardError()).right(longestComplaint);
        if (progress.isCancelled())
            answer = {Outcome::Cancelled};
        else if (answer.output.size() > maxInventoryInput)
            answer = {Outcome::TooLarge};
        else if (isRunning && deadline.hasExpired())
            answer = {Outcome::Silent};
    }
    if (process.state() != QProcess::NotRunning) {
        process.kill();
        process.waitForFinished();
    } else if (answer.outcome == Outcome::Done
               && (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)) {
        answer.outcome = meaningOf(complaint);
    }
    return answer;
}

} // namespace relscope
