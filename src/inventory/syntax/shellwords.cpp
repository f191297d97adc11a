#include "inventory/syntax/shellwords.h"

namespace relscope {
namespace {

class ShellSplitter
{
public:
    ShellSplitter(QByteArrayView text, bool joinsLines, QList<ShellCommand> &commands, int depth)
        : m_text(text)
        , m_joinsLines(joinsLines)
        , m_commands(commands)
        , m_depth(depth)
    {
    }

    void split()
    {
        ShellCommand command;
        while (m_position < m_text.size()) {
            const qsizetype start = m_position;
            while (m_position < m_text.size() && !endsWord())
                m_position = std::min(endOfAtom(), m_text.size());
            if (m_position > start)
                command.append(m_text.sliced(start, m_position - start));
            if (m_position < m_text.size() && endsCommand() && !command.isEmpty())
                m_commands.append(std::exchange(command, {}));
            m_position += continuesLine() ? rest().indexOf('\n') + 1 : 1;
        }
        if (!command.isEmpty())
            m_commands.append(command);
    }

private:
    /// How far a closing quote or bracket is looked for, which keeps a text of openers linear.
    static constexpr qsizetype reach = 8000;
    static constexpr int deepest = 3;

    QByteArrayView rest() const { return m_text.mid(m_position); }

    bool continuesLine() const
    {
        if (!rest().startsWith('\\') && !rest().startsWith('`'))
            return false;
        const QByteArrayView after = rest().sliced(1).left(200);
        const auto *end = std::ranges::find_if(after, [](char c) { return c != ' ' && c != '\r'; });
        return end != after.end() && *end == '\n';
    }

    bool endsCommand() const
    {
        const char c = m_text[m_position];
        return c == ';' || c == '|' || (c == '\n' && !m_joinsLines) || rest().startsWith("&&");
    }

    bool endsWord() const { return uchar(m_text[m_position]) <= ' ' || endsCommand() || continuesLine(); }

    qsizetype endAfter(QByteArrayView closer, qsizetype opening) const
    {
        const QByteArrayView ahead = rest().left(reach);
        qsizetype end = ahead.indexOf(closer, opening);
        while (end > 0 && closer == "\"" && ahead[end - 1] == '\\')
            end = ahead.indexOf(closer, end + 1);
        return m_position + (end < 0 ? opening : end + closer.size());
    }

    qsizetype endOfSubstitution()
    {
        const QByteArrayView ahead = rest().left(reach);
        qsizetype end = ahead.startsWith('`') ? ahead.indexOf('`', 1) : -1;
        for (qsizetype i = 2, open = 1; !ahead.startsWith('`') && i < ahead.size() && end < 0; ++i) {
            open += ahead[i] == '(' ? 1 : ahead[i] == ')' ? -1 : 0;
            end = open == 0 ? i : -1;
        }
        const qsizetype start = ahead.startsWith('`') ? 1 : 2;
        if (end < 0) {
            m_isUnbalanced = true;
            return m_position + start;
        }
        if (const QByteArrayView inside = ahead.sliced(start, end - start); m_depth < deepest && inside.contains(' '))
            ShellSplitter(inside, m_joinsLines, m_commands, m_depth + 1).split();
        return m_position + end + 1;
    }

    qsizetype endOfAtom()
    {
        const char c = m_text[m_position];
        if (c == '\\')
            return m_position + 2;
        if (c == '{' && rest().startsWith("{{"))
            return endAfter("}}", 2);
        if ((c == '`' || (c == '$' && rest().startsWith("$("))) && !m_isUnbalanced)
            return endOfSubstitution();
        if (c == '"' || (c == '\'' && (m_position == 0 || !std::isalnum(uchar(m_text[m_position - 1])))))
            return endAfter(rest().first(1), 1);
        return m_position + 1;
    }

    QByteArrayView m_text;
    bool m_joinsLines;
    QList<ShellCommand> &m_commands;
    int m_depth;
    qsizetype m_position = 0;
    bool m_isUnbalanced = false;
};

} // namespace

QList<ShellCommand> shellCommandsIn(QByteArrayView text, bool joinsLines)
{
    QList<ShellCommand> commands;
    ShellSplitter(text, joinsLines, commands, 0).split();
    return commands;
}

QByteArrayView bareWord(QByteArrayView word)
{
    while (!word.isEmpty() && QByteArrayView("\"'[( ").contains(word.front()))
        word = word.sliced(1);
    while (!word.isEmpty() && QByteArrayView("\"'], ").contains(word.back()))
        word.chop(1);
    return word;
}

} // namespace relscope
