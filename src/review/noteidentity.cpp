#include "review/noteidentity.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "parse/classify.h"

namespace relscope {
namespace {

constexpr int excerptLength = 400;

QString gistOf(QString text)
{
    static const Pattern decoration(uR"([`"“”]|[.。\s]+\z)"_s);
    text = decoration.removeFrom(text).simplified();
    return text.left(1).toLower() + text.mid(1);
}

/// Without a pull request, only the headings tell "Removed the exporter" of the server from that of the agent.
QString digestOfNote(const Catalog &catalog, const Note &note, bool withHeadings)
{
    QStringList headings = withHeadings ? catalog.changelog().headings(note) : QStringList();
    headings.removeIf([](const QString &title) { return isWrapperHeading(title) || kindNamedBy(title); });
    headings.sort();
    return digestOf((headings + QStringList{gistOf(note.context()), gistOf(note.text)}).join(u'\n').toUtf8());
}

bool isAloneInItsPull(const Catalog &catalog, NoteIndex index)
{
    const Note &note = catalog.note(index);
    return !note.pulls.isEmpty() && std::ranges::none_of(catalog.release(note.release).notes(), [&](NoteIndex other) {
        return other != index && catalog.note(other).pulls.contains(note.pulls.first());
    });
}

bool isSubset(const QList<Wording::Token> &part, const QList<Wording::Token> &whole)
{
    return sharedCount(part, whole) == part.size();
}

bool gainsAName(const QString &before, const QString &now)
{
    static const Pattern capitalised(uR"((?<=[\w,] )\p{Lu}\w*)"_s);
    for (const auto &match : capitalised.globalMatch(now)) {
        if (!before.contains(match.capturedView(), Qt::CaseInsensitive))
            return true;
    }
    return false;
}

} // namespace

Mark blankMarkOf(const Catalog &catalog, NoteIndex index)
{
    const Note &note = catalog.note(index);
    const NoteIdentity identity{catalog.versionOf(index).text(), note.pulls,
                                digestOfNote(catalog, note, note.pulls.isEmpty()), isAloneInItsPull(catalog, index),
                                note.actionRequired()};
    const QString pull = note.pulls.isEmpty() ? QString() : u'#' + QString::number(note.pulls.first());
    return {.key = u"note:%1%2 %3"_s.arg(identity.release, pull, identity.digest),
            .text = shortened(note.text, excerptLength),
            .identity = identity};
}

bool hasSameText(const Mark &mark, const Catalog &catalog, NoteIndex index)
{
    const auto &marked = std::get<NoteIdentity>(mark.identity);
    const Note &note = catalog.note(index);
    return marked.digest.isEmpty() ? gistOf(mark.text) == gistOf(shortened(note.text, excerptLength))
                                   : marked.digest == digestOfNote(catalog, note, marked.pulls.isEmpty());
}

QString openingOf(QStringView text)
{
    constexpr qsizetype length = 24;
    QString opening;
    for (const auto *c = text.begin(); c != text.end() && opening.size() < length; ++c) {
        if (c->isLetterOrNumber())
            opening += c->toLower();
    }
    return opening;
}

bool isRewordingOf(const Mark &mark, const Catalog &catalog, NoteIndex index)
{
    /// The share of the longer text's words that the shorter must have.
    constexpr double leastKept = 0.4;
    const auto &marked = std::get<NoteIdentity>(mark.identity);
    const Note &note = catalog.note(index);
    // Of a long note only the start is known, so nothing can be said about what changed.
    if (!marked.alone || !isAloneInItsPull(catalog, index) || mark.text.endsWith(u'…')
        || (note.actionRequired() && !marked.needsAction))
        return false;
    const Wording before = wordingOf(mark.text);
    const Wording now = wordingOf(note.text);
    const auto [fewer, more] = std::minmax({before.words.size(), now.words.size()});
    return !before.placeholder && sharedCount(before.words, now.words) == fewer
        && double(fewer) >= leastKept * double(more) && before.negated == now.negated && !contradict(before, now)
        && isSubset(now.numbers, before.numbers) && isSubset(now.identifiers, before.identifiers)
        && !gainsAName(mark.text, note.text);
}

} // namespace relscope
