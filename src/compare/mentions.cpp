#include "compare/mentions.h"

#include "base/literals.h"
#include "base/pattern.h"

namespace relscope {
namespace {

bool isPartOfName(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-' || c == '.' || c == '/';
}

QByteArrayView withoutPunctuation(QByteArrayView word)
{
    while (!word.isEmpty() && (word.back() == '.' || word.back() == '-'))
        word.chop(1);
    return word;
}

/// "--port", "master" and "source" turn up in notes about other things.
bool isPlainWord(const QString &name)
{
    return std::ranges::all_of(QStringView(name).sliced(name.startsWith("--"_L1) ? 2 : 0),
                               [](QChar c) { return c.isLower(); });
}

bool speaksOfProgram(const Note &note, const QString &program, const Programs &programs)
{
    const QString spokenOf = programs.spokenOfIn(note.text);
    return note.component == program || spokenOf == program || note.text.contains(program, Qt::CaseInsensitive)
        || (note.component.isEmpty() && spokenOf.isEmpty() && programs.namedIn(note.text).isEmpty());
}

/// "the v1beta1 API", where no group stands before the version.
bool hasBareVersion(const QString &text, const QString &apiVersion)
{
    const QString version = apiVersion.section(u'/', -1);
    return hasWord(text, version) && text.count(version) > text.count(u'/' + version);
}

/// "discovery/v1beta1" and "discovery.v1beta1" are short for "discovery.k8s.io/v1beta1".
bool isApiVersionOf(const QString &written, const Fact &fact)
{
    const qsizetype split = std::max(written.lastIndexOf(u'/'), written.lastIndexOf(u'.'));
    return written == fact.name
        || (split > 0 && fact.name.startsWith(QStringView(written).first(split))
            && fact.name.endsWith(u'/' + written.sliced(split + 1))
            && fact.name.startsWith(written.first(split) + u'.'));
}

} // namespace

bool speaksOfOtherKinds(const Catalog &catalog, NoteIndex index, const QString &apiVersion, const QStringList &kinds)
{
    static const Pattern exception(uR"(\b(?:except|other than|apart from|but not|remains?|stays?)\b)"_s);
    const Facts &facts = catalog.facts();
    const Note &note = catalog.note(index);
    const auto isNamed = [&](const QString &kind) { return hasWord(note.text, kind); };
    // A note that needs action may name the one kind that stays. Beyond the facts, only its words can tell.
    const bool mayNameWhatStays =
        note.actionRequired() && (facts.about(catalog.versionOf(index).line()) || occursIn(note.text, exception));
    return !mayNameWhatStays && std::ranges::none_of(kinds, isNamed)
        && std::ranges::any_of(facts.named(apiVersion), isNamed, &Fact::scope);
}

Mentions::Mentions(const Catalog &catalog, const QList<NoteIndex> &notes)
    : m_catalog(catalog)
{
    QStringView lastFlag;
    for (const Fact &fact : catalog.facts().all()) {
        for (const FactState &state : fact.states) {
            if (state.known == Known::Note)
                m_byPull.insert(state.reference.toInt(), {});
        }
        // Most facts are one flag again, for another subcommand.
        if (fact.type == FactType::Flag && std::exchange(lastFlag, fact.name) == fact.name)
            continue;
        const bool isValueOrField = fact.type == FactType::Value || fact.type == FactType::Field;
        if (!isValueOrField || !isPlainWord(fact.name))
            m_byWord.insert(foldForSearch(fact.name), {});
        if (fact.type == FactType::Flag && !isPlainWord(fact.name))
            m_byWord.insert(foldForSearch(fact.name.sliced(2)), {});
        else if (subjectTypeOf(fact.type) == SubjectType::Api)
            m_byWord.insert(foldForSearch(fact.scope), {});
        if (subjectTypeOf(fact.type) == SubjectType::Api && fact.states.last().standing == Standing::Present)
            m_lastingKinds.insert(fact.scope);
    }
    for (const NoteIndex note : notes) {
        for (const int pull : catalog.note(note).pulls) {
            if (const auto known = m_byPull.find(pull); known != m_byPull.end())
                known->append(note);
        }
        const QByteArrayView text = catalog.searchText(note);
        for (qsizetype start = 0, end = 0; start < text.size(); start = end + 1) {
            for (end = start; end < text.size() && isPartOfName(text[end]);)
                ++end;
            const QByteArrayView word = withoutPunctuation(text.sliced(start, end - start));
            if (const auto known = word.size() > 2 ? m_byWord.find(word) : m_byWord.end();
                known != m_byWord.end() && !known->endsWith(note))
                known->append(note);
        }
    }
}

QList<NoteIndex> Mentions::of(const FactChange &change) const
{
    const QByteArray name = foldForSearch(change.fact.name);
    const bool isApi = subjectTypeOf(change.fact.type) == SubjectType::Api;
    QList<NoteIndex> found = m_byWord.value(name);
    if (change.fact.type == FactType::Flag)
        found += m_byWord.value(name.sliced(2));
    // Several programs can have a flag of one name, and an API version has several kinds.
    found.removeIf([&](NoteIndex index) {
        const Note &note = m_catalog.note(index);
        if (change.fact.type == FactType::Flag)
            return !speaksOfProgram(note, change.fact.program(), m_catalog.profile().programs);
        return isApi && speaksOfOtherKinds(m_catalog, index, change.fact.name, change.scopes);
    });
    for (const QString &kind : isApi ? change.scopes : QStringList()) {
        // Where a kind goes altogether, its name is enough.
        const bool losesKind = !m_lastingKinds.contains(kind) && change.after().standing != Standing::Present;
        std::ranges::copy_if(m_byWord.value(foldForSearch(kind)), std::back_inserter(found), [&](NoteIndex note) {
            const QString &text = m_catalog.note(note).text;
            return text.contains(kind) && (losesKind || hasBareVersion(text, change.fact.name));
        });
    }
    for (const FactState &step : change.steps.isEmpty() ? QList{change.after()} : change.steps) {
        if (step.known == Known::Note)
            found += m_byPull.value(step.reference.toInt());
    }
    removeRepeats(found);
    return found;
}

std::optional<NoteIndex> noteTelling(const Catalog &catalog, const FactChange &change, const FactState &step,
                                     const QList<NoteIndex> &notes)
{
    const qsizetype position = change.steps.indexOf(step);
    const SubjectChange wanted =
        changeBetween(change.fact.type, position < 0 ? std::nullopt : change.stateBefore(position), step);
    const bool declines = step.standing != Standing::Present;
    // A note can name an API or a plain word in passing.
    const bool mustSoundGrave =
        declines && (subjectTypeOf(change.fact.type) == SubjectType::Api || isPlainWord(change.fact.name));
    std::optional<NoteIndex> best;
    std::optional<std::pair<std::array<bool, 7>, decltype(Breakage().gravity())>> bestRank;
    for (const NoteIndex index : notes) {
        const Note &note = catalog.note(index);
        const Version &version = catalog.versionOf(index);
        const QList<Subject> &subjects = catalog.subjects(index);
        const auto subject =
            std::ranges::find_if(subjects, [&](const Subject &each) { return mayMean(each, change.fact); });
        const SubjectChange said = subject == subjects.end() ? SubjectChange::Mentioned : subject->change;
        const bool isOfThatLine = step.earliest <= version.line() && version.line() <= step.line && version.opensLine();
        const bool agrees = declines ? isGoing(said) : said == wanted;
        const bool isSource = step.known == Known::Note && note.pulls.contains(step.reference.toInt());
        // That a thing goes is often announced earlier, and sometimes only when its code is deleted a line later.
        const bool isInTime = version.line() <= Line{step.line.majorNumber, step.line.minorNumber + 1};
        const bool soundsGrave = agrees || note.actionRequired() || catalog.breakage(index).mayBreak()
            || mentions(note.text, "deprecat"_L1) || mentions(note.text, "remov"_L1);
        if (!isSource && (isOfThatLine ? mustSoundGrave && !soundsGrave : !declines || !agrees || !isInTime))
            continue;
        const bool namesScope =
            std::ranges::any_of(change.scopes, [&](const QString &scope) { return note.text.contains(scope); });
        const std::array rank{isSource,
                              isOfThatLine && (agrees || catalog.breakage(index).mayBreak()),
                              agrees && namesScope,
                              agrees,
                              said == wanted,
                              namesScope,
                              !version.isPrerelease()};
        if (const std::pair ranked(rank, catalog.breakage(index).gravity()); ranked > bestRank) {
            best = index;
            bestRank = ranked;
        }
    }
    return best;
}

bool mayMean(const Subject &subject, const Fact &fact)
{
    // A note need not call a gate a gate.
    if (subject.type != subjectTypeOf(fact.type)
        && (subject.type != SubjectType::Identifier || fact.type != FactType::Gate))
        return false;
    if (subject.type == SubjectType::Metric)
        return fact.name.endsWith(subject.name)
            && (fact.name == subject.name || fact.name.chopped(subject.name.size()).endsWith(u'_'));
    if (subject.type == SubjectType::Api)
        return isApiVersionOf(subject.name, fact) && (subject.kinds.isEmpty() || subject.kinds.contains(fact.scope));
    if (subject.name != fact.name)
        return false;
    if (subject.type != SubjectType::Flag || subject.program.isEmpty())
        return true;
    const QStringList words = fact.scope.split(u' ');
    return words.first() == subject.program
        && (subject.commands.isEmpty() || words.size() == 1
            || std::ranges::any_of(subject.commands, [&](const QString &command) { return words.contains(command); }));
}

} // namespace relscope
