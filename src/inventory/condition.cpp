#include "inventory/condition.h"

#include "base/literals.h"
#include "base/pattern.h"

namespace relscope {
namespace {

/// A comparison such as ">=1.21-0", or several that must all hold.
QString versionTest(const QString &constraint)
{
    static const Pattern comparison(uR"(\G[\s,]*(>=|<=|>|<)\s*v?(\d{1,4}\.\d{1,4})(\.\d+)?[\w.-]*\s*)"_s);
    QString test;
    qsizetype end = 0;
    for (const auto &match : comparison.globalMatch(constraint)) {
        // Every patch of a line is above its first release.
        const QString sign = match.captured(1) == ">"_L1 && match.hasCaptured(3) ? u">="_s : match.captured(1);
        test = bothOf(test, "version:"_L1 + sign + match.captured(2));
        end = match.capturedEnd();
    }
    return test.isEmpty() || end < constraint.size() ? u"cluster?"_s : test;
}

bool namesCluster(const QString &text)
{
    return text.contains("Capabilities"_L1) || text.contains("kubeVersion"_L1, Qt::CaseInsensitive)
        || text.contains("kube_version"_L1);
}

/// A version in a variable is mostly the cluster's.
bool asksCluster(const QString &text)
{
    return namesCluster(text) || (text.contains("semverCompare"_L1) && text.contains(u'$'));
}

class GoExpression
{
public:
    explicit GoExpression(const QString &text)
    {
        static const Pattern token(uR"re("[^"]*"|[()]|[^\s()"]+)re"_s);
        for (const auto &match : token.globalMatch(text))
            m_tokens.append(match.captured());
    }

    /// Up to the closing bracket.
    QString call()
    {
        const QString function = m_tokens.value(m_next);
        const bool isLogic = function == "and"_L1 || function == "or"_L1 || function == "not"_L1;
        const qsizetype start = m_next;
        m_next += isLogic ? 1 : 0;
        QStringList operands;
        while (m_next < m_tokens.size() && m_tokens.at(m_next) != ")"_L1)
            operands.append(operand());
        const QStringList words = m_tokens.mid(start, m_next++ - start);
        if (function == "not"_L1 && operands.size() == 1)
            return operands.constFirst() + " !"_L1;
        if (isLogic && !operands.isEmpty())
            return operands.join(u' ') + (function == "and"_L1 ? u" &"_s : u" |"_s).repeated(operands.size() - 1);
        return function == "("_L1 && operands.size() == 1 ? operands.constFirst() : test(words);
    }

private:
    QString operand()
    {
        const QString token = m_tokens.at(m_next++);
        return token == "("_L1 ? call() : test({token});
    }

    static QString test(const QStringList &words)
    {
        if (!asksCluster(words.join(u' ')))
            return u"?"_s;
        const QString argument = words.value(1).startsWith(u'"') ? words.value(1).remove(u'"') : QString();
        if (words.first().endsWith(".APIVersions.Has"_L1) && !argument.isEmpty() && !argument.contains(u' '))
            return "has:"_L1 + argument;
        return words.first() == "semverCompare"_L1 && namesCluster(words.join(u' ')) ? versionTest(argument)
                                                                                     : u"cluster?"_s;
    }

    QStringList m_tokens;
    qsizetype m_next = 0;
};

/// What a test may come to. One that is not understood may come to both.
struct Outcomes {
    bool mayHold = true;
    bool mayFail = true;
};

std::optional<bool> isServed(const QString &api, const Facts &facts, const Line &line, bool knowsKinds)
{
    const QString last = api.section(u'/', -1);
    const QString kind = !last.isEmpty() && last.front().isUpper() ? last : QString();
    if (!kind.isEmpty() && !knowsKinds)
        return false;
    const QList<const Fact *> named = facts.named(kind.isEmpty() ? api : api.section(u'/', 0, -2));
    if (named.isEmpty())
        return std::nullopt;
    return std::ranges::any_of(named, [&](const Fact *fact) {
        const auto state = fact->stateIn(line);
        return (kind.isEmpty() || fact->scope == kind) && state && state->exists() && !state->isOffByDefault();
    });
}

std::optional<bool> hasVersion(const QString &test, const Line &line)
{
    const auto bound = Version::parse(QStringView(test).mid(test.contains(u'=') ? 2 : 1));
    if (!bound)
        return std::nullopt;
    return line == bound->line() ? test.contains(u'=') : (line > bound->line()) == test.startsWith(u'>');
}

/// `isUnclear` is set where a test of the cluster could not be decided.
Outcomes evaluate(const QString &condition, const Facts &facts, const Line &line, bool knowsKinds, bool &isUnclear)
{
    QList<Outcomes> stack;
    const auto pop = [&stack] { return stack.isEmpty() ? Outcomes() : stack.takeLast(); };
    for (const QString &word : condition.split(u' ', Qt::SkipEmptyParts)) {
        if (word == "!"_L1) {
            const Outcomes inner = pop();
            stack.append({inner.mayFail, inner.mayHold});
        } else if (word == "&"_L1 || word == "|"_L1) {
            const Outcomes a = pop();
            const Outcomes b = pop();
            stack.append(word == "&"_L1 ? Outcomes{a.mayHold && b.mayHold, a.mayFail || b.mayFail}
                                        : Outcomes{a.mayHold || b.mayHold, a.mayFail && b.mayFail});
        } else {
            const QString argument = word.section(u':', 1);
            const std::optional<bool> holds = word.startsWith("has:"_L1) ? isServed(argument, facts, line, knowsKinds)
                : word.startsWith("version:"_L1)                         ? hasVersion(argument, line)
                                                                         : std::nullopt;
            isUnclear = isUnclear || word == "cluster?"_L1;
            stack.append({holds.value_or(true), !holds.value_or(false)});
        }
    }
    return pop();
}

/// Longer ones are not worth the wait or the stack.
constexpr qsizetype longestExpression = 600;

} // namespace

QString conditionOfGoTemplate(QByteArrayView expression)
{
    const QString text = QString::fromUtf8(expression.left(longestExpression));
    if (!asksCluster(text))
        return {};
    return expression.size() > longestExpression ? u"cluster?"_s : GoExpression(text).call();
}

QString conditionOfJinja(QByteArrayView expression)
{
    static const Pattern test(
        uR"(\A\s*kube_version is (not )?version(?:_compare)?\(\s*['"]([^'"]+)['"]\s*,\s*['"]([<>]=?)['"]\s*\)\s*\z)"_s);
    const QString text = QString::fromUtf8(expression.left(longestExpression));
    if (!asksCluster(text))
        return {};
    if (text.contains(" or "_L1))
        return u"cluster?"_s;
    QString condition;
    for (const QString &part : text.split(" and "_L1)) {
        const auto match = test.match(part);
        const QString own = match.hasMatch() ? versionTest(match.captured(3) + match.captured(2))
            : asksCluster(part)              ? u"cluster?"_s
                                             : u"?"_s;
        condition = bothOf(condition, match.capturedLength(1) > 0 ? negated(own) : own);
    }
    return condition;
}

QString conditionOfChoice(QByteArrayView expression)
{
    return asksCluster(QString::fromUtf8(expression.left(longestExpression))) ? u"cluster?"_s : QString();
}

QString negated(const QString &condition)
{
    return condition.isEmpty() ? condition : condition + " !"_L1;
}

QString bothOf(const QString &one, const QString &other)
{
    if (one.size() + other.size() > longestExpression)
        return u"cluster?"_s;
    return one.isEmpty() || other.isEmpty() ? one + other : u"%1 %2 &"_s.arg(one, other);
}

Branch branchOn(const QString &condition, const Facts &facts, const Line &line)
{
    if (condition.isEmpty())
        return Branch::Taken;
    bool isUnclear = false;
    const Outcomes installed = evaluate(condition, facts, line, true, isUnclear);
    if (installed.mayHold)
        return isUnclear && installed.mayFail ? Branch::Unsure : Branch::Taken;
    return evaluate(condition, facts, line, false, isUnclear).mayHold ? Branch::Unsure : Branch::RuledOut;
}

} // namespace relscope
