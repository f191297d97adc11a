#include "parse/credits.h"

#include "base/literals.h"
#include "parse/memo.h"

namespace relscope {
namespace {

constexpr qsizetype longestPart = 200;

/// The number that `text` starts with; 0 when there is none or it cannot be a pull request's.
int leadingNumber(QStringView text)
{
    constexpr qsizetype tooLong = 10;
    qint64 number = 0;
    for (const QChar c : text.left(tooLong)) {
        if (c < u'0' || c > u'9')
            return int(number);
        number = (number * 10) + (c.unicode() - u'0');
    }
    return text.size() < tooLong ? int(number) : 0;
}

qsizetype nameLength(QStringView text)
{
    qsizetype length = 0;
    while (length < text.size() && length < longestPart
           && (text[length].isLetterOrNumber() || text[length] == u'-' || text[length] == u'_'))
        ++length;
    return length;
}

bool onlyPunctuationBeforeLineEnd(QStringView rest)
{
    for (const QChar c : rest.left(longestPart)) {
        if (c == u'\n' || c == u'(')
            return true;
        if (!isOneOf(c, " \t.,:;*)"))
            return false;
    }
    return true;
}

/// "[SIG Apps, Node and Testing"
QStringList sigsListedIn(QStringView suffix)
{
    QStringList sigs;
    for (const QStringView listed : suffix.tokenize(u',')) {
        for (QStringView name : listed.tokenize(u" and ")) {
            if (const qsizetype word = name.lastIndexOf(u"SIG "); word >= 0)
                name = name.sliced(word + 4);
            if (const QString label = toLabel(name); !label.isEmpty())
                appendUnique(sigs, label);
        }
    }
    return sigs;
}

/// Reads one parenthesis that may be a credit.
class CreditScanner
{
public:
    CreditScanner(QStringView text, QStringView repositoryPath, bool withQuoted)
        : m_rest(text)
        , m_repository(repositoryPath)
        , m_withQuoted(withQuoted)
    {
    }

    std::optional<Credit> scan()
    {
        bool closed = false;
        while (!m_rest.isEmpty() && !closed) {
            closed = take(")"_L1);
            // The suffix also ends a credit whose parenthesis is missing or comes after it.
            if (!closed && m_rest.size() > 1 && m_rest[1] == u'S' && m_rest.startsWith("[SIG "_L1) && takeSigs()) {
                take(")"_L1);
                closed = true;
            }
            if (!closed && !takeSeparator() && !takeLink() && !takeBare())
                break;
        }
        const bool hasAuthor = !m_credit.authors.isEmpty();
        if (m_credit.pulls.isEmpty() && (m_credit.links.isEmpty() || !hasAuthor))
            return std::nullopt;
        if (!closed && !(hasAuthor && (m_rest.isEmpty() || m_afterLineEnd)))
            return std::nullopt;
        if (closed)
            takeSigs();
        m_credit.complete = m_linked && hasAuthor;
        if (!m_credit.complete && (!(m_linked || hasAuthor) || !onlyPunctuationBeforeLineEnd(m_rest)))
            return std::nullopt;
        return std::move(m_credit);
    }

    qsizetype remaining() const { return m_rest.size(); }

private:
    bool take(QLatin1StringView word)
    {
        if (!m_rest.startsWith(word.front()) || (word.size() > 1 && !m_rest.startsWith(word)))
            return false;
        m_rest = m_rest.sliced(word.size());
        return true;
    }

    bool takeSeparator()
    {
        if (take("\n"_L1))
            return m_afterLineEnd = true;
        return take(" "_L1) || take(","_L1) || take(";"_L1) || take("]"_L1) || take("by "_L1) || take("and "_L1);
    }

    bool takeLink()
    {
        const QStringView near = m_rest.left(2 * longestPart);
        const qsizetype middle = near.startsWith(u'[') ? near.indexOf(u']') : -1;
        const qsizetype end = middle > 0 && near.sliced(middle).startsWith("]("_L1) ? near.indexOf(u')', middle) : -1;
        if (end < 0)
            return false;
        const QStringView label = near.sliced(1, middle - 1).trimmed();
        const QStringView url = near.sliced(middle + 2, end - middle - 2).trimmed();
        if (!readPull(label, url) && !readAuthor(label, url))
            return false;
        m_rest = m_rest.sliced(end + 1);
        m_afterLineEnd = false;
        return true;
    }

    bool readPull(QStringView label, QStringView url)
    {
        const qsizetype pull = label.startsWith(u'@') ? -1 : url.indexOf(u"/pull/");
        const qsizetype hash = label.indexOf(u'#');
        const bool spelledOut = m_withQuoted && hash > 0 && pull > 0 && url.first(pull).endsWith(label.first(hash));
        if (pull < 0 || label.isEmpty() || !(hash == 0 || spelledOut || label.front().isDigit()))
            return false;
        const bool own = m_repository.isEmpty()
            ? !m_withQuoted
            : url.first(pull).endsWith(m_repository) || url.first(pull).endsWith(m_repository, Qt::CaseInsensitive);
        if (!own && !m_withQuoted)
            return false;
        const int address = leadingNumber(url.sliced(pull + 6));
        if (!own) {
            const QString name = url.first(pull).toString().section(u'/', -2);
            m_credit.links.append({name + u'#' + QString::number(address), url.toString()});
            return m_linked = true;
        }
        const int labelled = leadingNumber(label.sliced(hash + 1));
        if (address == 0 && labelled == 0)
            return false;
        m_credit.pulls.append({labelled ? labelled : address, address ? address : labelled});
        return m_linked = true;
    }

    bool readAuthor(QStringView label, QStringView url)
    {
        const QStringView profile = url.sliced(url.lastIndexOf(u'/') + 1);
        if (label.startsWith(u'@'))
            m_credit.authors.append(label.sliced(1).toString());
        else if (url.count(u'/') == 3 && !profile.isEmpty() && (label == profile || label.startsWith(u'#'))
                 && !m_credit.pulls.isEmpty())
            m_credit.authors.append(profile.toString());
        else
            return false;
        return true;
    }

    bool takeBare()
    {
        const bool isPull = m_rest.startsWith(u'#');
        const bool isAuthor = m_rest.startsWith(u'@');
        if (!isPull && !isAuthor && (m_credit.pulls.isEmpty() || !m_credit.authors.isEmpty()))
            return false;
        const QStringView rest = m_rest.sliced(isPull || isAuthor ? 1 : 0);
        const QStringView word = rest.first(nameLength(rest));
        if (word.isEmpty() || (isPull && leadingNumber(word) == 0))
            return false;
        // A name without "@" counts only as the last thing in "([#1](…), name)".
        if (!isPull && !isAuthor && !(m_linked && rest.sliced(word.size()).startsWith(u')')))
            return false;
        if (isPull)
            m_credit.pulls.append({leadingNumber(word), leadingNumber(word)});
        else
            m_credit.authors.append(word.toString());
        m_rest = rest.sliced(word.size());
        m_afterLineEnd = false;
        return true;
    }

    bool takeSigs()
    {
        const QStringView rest = m_rest.sliced(m_rest.startsWith(u' ') ? 1 : 0);
        const QStringView near = rest.left(3 * longestPart);
        const bool bracketed = near.startsWith("[SIG "_L1);
        if (!bracketed && !near.startsWith("Courtesy of SIG "_L1))
            return false;
        qsizetype end = near.indexOf(bracketed ? u']' : u'\n');
        if (end < 0 && bracketed)
            return false;
        end = end < 0 ? near.size() : end;
        thread_local Memo<QStringList> memo;
        const QStringList listed = memo.answerFor(near.first(end), [&] { return sigsListedIn(near.first(end)); });
        m_credit.sigs = m_credit.sigs.isEmpty() ? listed : m_credit.sigs + listed;
        m_rest = rest.sliced(bracketed ? end + 1 : end);
        return true;
    }

    QStringView m_rest;
    QStringView m_repository;
    bool m_withQuoted;
    Credit m_credit;
    bool m_linked = false;
    bool m_afterLineEnd = false;
};

} // namespace

QList<Credit> findCredits(QStringView markdown, QStringView repositoryPath, bool withQuoted)
{
    QList<Credit> credits;
    for (qsizetype open = markdown.indexOf(u'('); open >= 0 && open + 1 < markdown.size();) {
        qsizetype next = open + 1;
        if (markdown[next] == u'[' || markdown[next] == u'#') {
            CreditScanner scanner(markdown.sliced(next), repositoryPath, withQuoted);
            if (auto credit = scanner.scan()) {
                next = markdown.size() - scanner.remaining();
                const qsizetype floor = credits.isEmpty() ? 0 : credits.last().range.end();
                while (open > floor && markdown[open - 1] == u' ')
                    --open;
                // An unclosed credit ends with its line, and must not take the line break along.
                while (markdown[next - 1].isSpace())
                    --next;
                credit->range = TextRange::between(open, next);
                credits.append(*std::move(credit));
            }
        }
        open = markdown.indexOf(u'(', next);
    }
    return credits;
}

} // namespace relscope
