#include "inventory/syntax/directives.h"

#include "inventory/condition.h"

namespace relscope {
namespace {

/// The open "if", "range" and "for" blocks of a template.
class Blocks
{
public:
    /// False for what is no control directive.
    bool follow(QByteArrayView directive, bool isGo)
    {
        const qsizetype length =
            std::ranges::find_if_not(directive, [](char c) { return c >= 'a' && c <= 'z'; }) - directive.begin();
        const QByteArrayView word = directive.first(length);
        QByteArrayView rest = directive.sliced(length).trimmed();
        if (length < directive.size() && !std::isspace(uchar(directive[length])) && directive[length] != '(')
            return false;
        const auto conditionOf = isGo ? conditionOfGoTemplate : conditionOfJinja;
        if (word == "if") {
            open(conditionOf(rest));
        } else if (word == "else" || word == "elif") {
            rest = rest.startsWith("if ") ? rest.sliced(3) : rest;
            turn(conditionOf(rest), !rest.isEmpty());
        } else if (isGo ? word == "range" || word == "with" || word == "define" || word == "block" : word == "for") {
            open({});
        } else if (word == "end" || word == "endif" || word == "endfor") {
            m_blocks.resize(std::max<qsizetype>(m_blocks.size() - 1, 0));
        } else {
            return !isGo;
        }
        return true;
    }

    QString condition() const { return m_blocks.isEmpty() ? QString() : m_blocks.last().whole; }

private:
    struct Block {
        /// What holds once the branches so far have failed.
        QString otherwise;
        QString whole;
    };

    void open(const QString &own)
    {
        const QString outer = condition();
        m_blocks.append({bothOf(outer, negated(own)), bothOf(outer, own)});
    }

    void turn(const QString &own, bool hasTest)
    {
        if (m_blocks.isEmpty())
            return;
        Block &block = m_blocks.last();
        block.whole = bothOf(block.otherwise, own);
        if (hasTest)
            block.otherwise = bothOf(block.otherwise, negated(own));
    }

    QList<Block> m_blocks;
};

QByteArrayView withoutTrimMarks(QByteArrayView inside)
{
    const auto isMark = [](char c) { return c == '-' || c == '+' || c == '~'; };
    inside = !inside.isEmpty() && isMark(inside.front()) ? inside.sliced(1) : inside;
    inside.chop(!inside.isEmpty() && isMark(inside.back()) ? 1 : 0);
    return inside.trimmed();
}

/// What ends the directive that starts at a brace; empty where none does.
QByteArrayView closerAt(QByteArrayView text, qsizetype brace)
{
    const QByteArrayView rest = text.sliced(brace);
    if (rest.startsWith("{{"))
        return rest.startsWith("{{/*") || rest.startsWith("{{- /*") || rest.startsWith("{{-/*") ? "*/" : "}}";
    // In a shell, ${#list} and ${name%suffix} are no directives.
    if (brace > 0 && text[brace - 1] == '$')
        return {};
    if (brace > 0 && text[brace - 1] == '%')
        return "}";
    return rest.startsWith("{%") ? "%}" : rest.startsWith("{#") ? "#}" : "";
}

} // namespace

void blankDirectives(std::span<char> text, Tree &tree)
{
    const QByteArrayView view(text);
    Blocks blocks;
    QString condition;
    // Remembering what is never closed keeps a text of openers linear.
    QList<QByteArrayView> unclosed;
    for (qsizetype start = view.indexOf('{'); start >= 0; start = view.indexOf('{', start + 1)) {
        const QByteArrayView closer = closerAt(view, start);
        if (closer.isEmpty() || unclosed.contains(closer))
            continue;
        const qsizetype opened = start + (closer == "}" ? 1 : 2);
        const qsizetype close = view.indexOf(closer, opened);
        if (close < 0) {
            unclosed.append(closer);
            continue;
        }
        qsizetype end = close + closer.size();
        const bool isComment = closer == "*/" || closer == "#}";
        if (closer == "*/")
            end += view.sliced(end).left(4).lastIndexOf('}') + 1;
        const QByteArrayView inside = withoutTrimMarks(view.sliced(opened, close - opened));
        if (isComment || blocks.follow(inside, closer == "}}")) {
            std::replace_if(
                text.begin() + start - (closer == "}" ? 1 : 0), text.begin() + end, [](char c) { return c != '\n'; },
                blanked);
            if (std::exchange(condition, blocks.condition()) != blocks.condition())
                tree.setCondition(view.data() + start, condition);
        }
        start = end - 1;
    }
    if (!condition.isEmpty())
        tree.setCondition(view.end(), {});
}

} // namespace relscope
