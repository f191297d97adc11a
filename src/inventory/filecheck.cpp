#include "inventory/filecheck.h"

#include "base/literals.h"
#include "inventory/flagowner.h"
#include "inventory/surroundings.h"

namespace relscope {
namespace {

constexpr qsizetype longestName = 200;

bool isNameCharacter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-'
        || c == '.' || c == '/';
}

/// As Go reads a boolean. Nothing for a variable or a template.
std::optional<bool> switchedTo(const QString &value)
{
    static const QRegularExpression boolean = caseless(uR"(\A(?:(true|t|1)|false|f|0)\b)"_s);
    const auto match = boolean.match(value);
    return match.hasMatch() ? std::optional(match.hasCaptured(1)) : std::nullopt;
}

class FileChecker
{
public:
    FileChecker(const UserFile &file, const Watchlist &watchlist)
        : m_file(file)
        , m_watchlist(watchlist)
        , m_locator(file)
    {
    }

    QList<Finding> run()
    {
        for (m_line = 0; m_line < m_file.lineCount(); ++m_line) {
            m_text = m_file.line(m_line);
            m_onThisLine.clear();
            for (m_start = 0; m_start < m_text.size(); m_start = m_end + 1) {
                for (m_end = m_start; m_end < m_text.size() && isNameCharacter(m_text[m_end]);)
                    ++m_end;
                // The "n" of a "\n" inside a JSON string belongs to no name.
                m_start += m_start > 0 && m_start < m_end && m_text[m_start - 1] == '\\' ? 1 : 0;
                if (m_end - m_start > 1 && m_end - m_start < longestName)
                    checkWord(m_text.sliced(m_start, m_end - m_start));
            }
        }
        return m_findings;
    }

private:
    QByteArrayView rest() const { return m_text.sliced(m_end); }
    WordPlace place() const { return {m_file, m_line, m_start, m_end}; }

    QString valueSet() const
    {
        static const QRegularExpression assignment(uR"(\A\\?["']?\s*[=:]\s*\\?["']?([^\s,"']*))"_s);
        return assignment.match(QString::fromUtf8(rest().left(longestName))).captured(1);
    }

    void report(Watch watch, const Message &doubt = {})
    {
        constexpr int excerptLength = 160;
        if (m_onThisLine.contains(watch.subject.name))
            return;
        m_onThisLine.insert(watch.subject.name);
        if (watch.doubt.isEmpty())
            watch.doubt = doubt;
        // Whoever switches a thing off must not be told to do that to its successor.
        if (valueSet() == "false"_L1 && watch.subject.type == SubjectType::Api)
            watch.subject.replacement.clear();
        if (watch.subject.type == SubjectType::Identifier
            && m_text.first(m_start).right(longestName).contains("disable"))
            watch.subject.replacement.clear();
        const QByteArrayView around =
            m_text.mid(std::max<qsizetype>(m_start - excerptLength / 2, 0), 2 * excerptLength);
        UseIdentity identity{.name = watch.subject.name,
                             .value = digestOf(valueSet().toUtf8()),
                             .gone = gravityOf(watch.effect) > gravityOf(Effect::Changes)};
        m_locator.locate(m_line, identity);
        m_findings.append(
            {watch, m_file.path(), m_line + 1, shortened(QString::fromUtf8(around), excerptLength), identity});
    }

    void checkWord(QByteArrayView word)
    {
        if (word.startsWith("--")) {
            checkFlag(m_watchlist.find(word));
            return;
        }
        checkGate(m_watchlist.find(word));
        checkOtherName(word);
        if (word.contains('/') || (word.startsWith('v') && m_file.entry(m_line).key == "apiVersion"))
            checkApi(word);
        else if (word.contains('_'))
            checkMetric(word);
        else if (isArgumentName())
            checkFlag(m_watchlist.find(QByteArray("--").append(word)), true);
    }

    void checkOtherName(QByteArrayView word)
    {
        // A socket's path follows "unix://", and a label such as "example.org/app/name" is known by its prefix.
        while (word.startsWith("//"))
            word = word.sliced(1);
        // kubectl takes a label or a taint away with a dash after its name.
        word.chop(word.endsWith('-') ? 1 : 0);
        const qsizetype slash = word.indexOf('/');
        for (const QByteArrayView name : {word, word.first(slash + 1 < word.size() ? slash + 1 : 0)}) {
            for (const Watch &watch : m_watchlist.find(name)) {
                if (watch.subject.type == SubjectType::Identifier
                    && (watch.fact ? standsAs(watch.fact->fact, place(), m_watchlist) : !repeatsApiFinding(word)))
                    report(watch);
            }
        }
    }

    /// "kind: PodSecurityPolicy" below an apiVersion that was just reported.
    bool repeatsApiFinding(QByteArrayView word) const
    {
        const int version = m_file.entry(m_line).key == "kind" ? m_file.sibling(m_line, "apiVersion") : -1;
        return version >= 0
            && std::ranges::any_of(m_watchlist.find(m_file.entry(version).value), [&](const Watch &watch) {
                   return watch.subject.kinds.contains(QLatin1StringView(word));
               });
    }

    /// Where a flag would stand in "extraArgs": as a key, after "name:", or as "name=value".
    bool isArgumentName() const
    {
        const QByteArrayView before = m_text.first(m_start);
        const QByteArrayView lead = before.size() < longestName ? bareValue(before) : QByteArrayView("…");
        return lead.endsWith("name:")
            || ((lead.isEmpty() || lead == "-")
                && (rest().startsWith(':') || rest().startsWith('=') || rest().startsWith("\":")));
    }

    void checkFlag(const QList<Watch> &watches, bool dashless = false)
    {
        if (watches.isEmpty())
            return;
        if (dashless) {
            const QByteArray holder =
                m_file.entry(m_file.ancestors(m_line).value(0, m_line)).key.toByteArray().toLower();
            if (!holder.endsWith("args") && !holder.endsWith("arg") && !holder.endsWith("flags"))
                return;
        }
        const FlagOwner owner = findFlagOwner(m_file, m_line, dashless ? 0 : m_start, m_watchlist);
        for (const Watch &watch : watches) {
            if (owner.program.isEmpty() || watch.subject.program != owner.program || !isForCommand(watch, owner))
                continue;
            // A new default is no news to someone who already sets that value.
            if (watch.fact && watch.effect == Effect::Changes && watch.fact->after().defaultValue == valueSet())
                return;
            report(watch);
        }
        // Where nobody knows a project's programs, a note's "server:" may well be the file's "widget-server".
        const bool isWatchedProgram = m_watchlist.programs().contains(owner.program);
        const bool couldBeAnyProgram = m_watchlist.profile().programs.isEmpty() && !isWatchedProgram;
        for (const Watch &watch : watches) {
            const bool isUnowned = watch.subject.program.isEmpty();
            // The facts know so many flags that only a loss is worth a guess.
            const bool isWorthAGuess = !watch.fact
                || (watch.subject.commands.isEmpty() && gravityOf(watch.effect) > gravityOf(Effect::Changes));
            if (isWorthAGuess
                && (owner.program.isEmpty() || couldBeAnyProgram
                    || (isUnowned && isWatchedProgram && !m_watchlist.hasFactsOf(owner.program))))
                report(watch,
                       isUnowned ? Message(Code::NoteNamesNoProgram)
                                 : Message(Code::FlagOwnerUnclear, watch.subject.program));
        }
    }

    bool isForCommand(const Watch &watch, const FlagOwner &owner) const
    {
        const QStringList &commands = watch.subject.commands;
        const QString command = m_watchlist.commandIn(owner.program, owner.words);
        if (commands.isEmpty())
            return !watch.fact || !m_watchlist.isOwnFlagOf(owner.program + u' ' + command, watch.subject.name);
        return commands.contains(command) || (!watch.fact && std::ranges::any_of(commands, [&](const QString &name) {
                   return owner.words.contains(name);
               }));
    }

    void checkGate(QList<Watch> watches)
    {
        watches.removeIf([](const Watch &watch) { return watch.subject.type != SubjectType::FeatureGate; });
        const QString program =
            watches.isEmpty() ? QString() : m_watchlist.programWithNamesake(watches.constFirst().subject.name);
        if (!program.isEmpty()) {
            const bool isOwn = isGateOf(program, place(), m_watchlist);
            watches.removeIf([isOwn](const Watch &watch) { return watch.subject.program.isEmpty() == isOwn; });
        }
        if (watches.isEmpty())
            return;
        const auto value = switchedTo(valueSet());
        const bool valueMatters = std::ranges::any_of(std::as_const(watches), [&](const Watch &watch) {
            return watch.value && watch.value != watches.constFirst().value
                && watch.effect != watches.constFirst().effect;
        });
        watches.removeIf([&](const Watch &watch) { return value && watch.value && watch.value != value; });
        if (!watches.isEmpty())
            reportGate(watches.constFirst(), !value && valueMatters ? Message(Code::ValueUnclear) : Message());
    }

    void reportGate(const Watch &watch, Message doubt)
    {
        static const QRegularExpression setting = caseless(uR"(\A\\?["']?\s*[=:]\s*\\?["']?(?:true|false|\{\{|\$))"_s);
        static const QRegularExpression gates = caseless(uR"(feature[-_ ]?gates)"_s);
        const bool isSet = setting.match(QString::fromUtf8(rest().left(20))).hasMatch();
        QByteArray context = m_text.first(m_start).right(10 * longestName).toByteArray();
        const QList<int> ancestors = m_file.ancestors(m_line);
        for (const int line : ancestors.mid(0, 2) + QList{std::max(m_line - 1, 0)})
            context += m_file.line(line).left(longestName);
        const bool amongGates = gates.match(QString::fromUtf8(context)).hasMatch();
        const QString owner = watch.fact ? findFlagOwner(m_file, m_line, m_start, m_watchlist).program : QString();
        if (!owner.isEmpty() && m_watchlist.profile().programs.called(owner).isEmpty())
            doubt = Message(Code::GateOfOtherProgram, owner);
        if (isSet && (amongGates || rest().startsWith('=')))
            report(watch, doubt);
        else if (isSet || (amongGates && m_file.entry(m_line).key.isEmpty()))
            report(watch, Message(Code::NotVisiblyAGate));
    }

    void checkMetric(QByteArrayView word)
    {
        // "job:some_metric:rate5m" is a recording rule's own name.
        const auto joins = [&](qsizetype colon, qsizetype beyond) {
            return beyond >= 0 && beyond < m_text.size() && m_text[colon] == ':' && isNameCharacter(m_text[beyond]);
        };
        if (joins(m_start - 1, m_start - 2) || joins(m_end, m_end + 1))
            return;
        QByteArrayView stem = word;
        for (const QByteArrayView ending : {"_bucket", "_sum", "_count"}) {
            if (word.endsWith(ending))
                stem = word.chopped(ending.size());
        }
        if (reportMetric(word, {}) || (stem != word && reportMetric(stem, {}))
            || m_watchlist.hasFactsOfName(QString::fromUtf8(stem)))
            return;
        // A note may leave out the one or two words of a prefix such as "scheduler_".
        for (int dropped = 0; dropped < 2 && stem.count('_') > 2; ++dropped) {
            stem = stem.sliced(stem.indexOf('_') + 1);
            const auto isSuccessor = [&](const Watch &watch) {
                return word.startsWith(watch.subject.replacement.toUtf8()) && !watch.subject.replacement.isEmpty();
            };
            // The facts have whole names.
            const auto rulesOut = [&](const Watch &watch) { return watch.fact || isSuccessor(watch); };
            if (std::ranges::none_of(m_watchlist.find(stem), rulesOut)
                && reportMetric(stem, Message(Code::MetricPrefixDiffers)))
                return;
        }
    }

    bool reportMetric(QByteArrayView name, const Message &doubt)
    {
        const QList<Watch> &watches = m_watchlist.find(name);
        const auto watch =
            std::ranges::find(watches, SubjectType::Metric, [](const Watch &each) { return each.subject.type; });
        if (watch != watches.end())
            report(*watch, doubt);
        return watch != watches.end();
    }

    QString kindBeside() const
    {
        static const QRegularExpression inlineKind(uR"(\bkind\\?["']?\s*:\s*\\?["']?(\w+))"_s);
        if (const int line = m_file.sibling(m_line, "kind");
            line >= 0 && line != m_line && m_file.entry(m_line).key == "apiVersion")
            return QString::fromUtf8(m_file.entry(line).value);
        const QString following = inlineKind.match(QString::fromUtf8(rest().left(longestName))).captured(1);
        return following.isEmpty()
            ? inlineKind.match(QString::fromUtf8(m_text.first(m_start).right(longestName))).captured(1)
            : following;
    }

    void checkApi(QByteArrayView word)
    {
        const QList<Watch> &watches = m_watchlist.find(word);
        const QList<Watch> &withoutGroup = m_watchlist.find(word.sliced(word.lastIndexOf('/') + 1));
        if (watches.isEmpty() && withoutGroup.isEmpty())
            return;
        const QString kind = m_text.first(m_start).right(20).contains("apiVersion") ? kindBeside() : QString();
        // The core group has no name, so its version means nothing without a kind.
        const bool isKindUnclear = kind.isEmpty() || kind.contains(u'.');
        if (isKindUnclear && !word.contains('/'))
            return;
        for (const Watch &watch : watches) {
            if (watch.subject.type != SubjectType::Api)
                continue;
            const QStringList &kinds = watch.subject.kinds;
            const bool isListed = watch.fact.has_value() || m_watchlist.hasFactsOfName(watch.subject.name);
            if (isKindUnclear)
                report(watch, Message(Code::KindUnclear));
            else if (kinds.contains(kind) || kinds.contains(kind + u's') || kinds.isEmpty())
                report(watch);
            else if (!isListed && watch.subject.change == SubjectChange::Removed)
                report(watch, Message(Code::OtherKindsNamed, kind));
        }
        for (const Watch &watch : withoutGroup) {
            if (watch.subject.type != SubjectType::Api || watch.fact || !watch.subject.kinds.contains(kind))
                continue;
            Watch named = watch;
            named.subject.name = QString::fromUtf8(word);
            report(named, Message(Code::GroupUnclear));
        }
    }

    const UserFile &m_file;
    const Watchlist &m_watchlist;
    UseLocator m_locator;
    QList<Finding> m_findings;
    QSet<QString> m_onThisLine;
    int m_line = 0;
    QByteArrayView m_text;
    qsizetype m_start = 0;
    qsizetype m_end = 0;
};

} // namespace

QList<Finding> checkFile(const UserFile &file, const Watchlist &watchlist)
{
    return FileChecker(file, watchlist).run();
}

} // namespace relscope
