#include "extract/subjects.h"

#include "base/literals.h"
#include "extract/sentences.h"

namespace relscope {
namespace {

using Fate = SubjectChange;

/// The words before and after some names in their sentence. Other names there are replaced by this sign.
constexpr QChar nameSign = u'§';

struct Clause {
    QString before;
    QString after;
};

bool says(const QRegularExpression &pattern, const QString &text)
{
    return pattern.match(text).hasMatch();
}

/// For the patterns that have a group for each of these verbs, in this order.
Fate fateOfVerb(const QRegularExpressionMatch &match)
{
    constexpr std::array fates{Fate::Removed, Fate::Renamed, Fate::Deprecated, Fate::Promoted, Fate::Added};
    return fates.at(size_t(match.lastCapturedIndex() - 1));
}

/// Words that can stand between a verb and its object without making the object something else's.
QString objectWords()
{
    return uR"((?: (?:support for|(?:gates?|flags?) for|(?:that|the following) [^:§]{1,90}:|(?!(?:to|from|in)"
           uR"(|into|on|at|when|whenever|where|which|that|if|unless|with|without|of|for|by|via|using|use|behind)"
           uR"(|under|as|so|but|is|are|was|will|can|than|since|labels?|values?|shorthand)"
           uR"(|fields?)\b)[^\s§]+)){0,9}?\s*["'`(]?\z)"_s;
}

/// The same between a subject and its verb.
QString subjectWords()
{
    return uR"(\A["'`]?(?:,? (?:which|that|deprecated|formerly|introduced)\b[^,§]{1,90}(?:,| and)| and (?-i:[A-Z]\w+)| \([^()]*\))"
           uR"(|,? (?:(?:for|of|in|on|from)(?: the)? )?(?!(?:to|when|where|if|with|will|would|may|should|must)"
           uR"(|can|and|but|so|not|labels?|values?|fields?|set|use)\b)[^\s=]+){0,9}?,? )"_s;
}

std::optional<Fate> changeFromVerbBefore(const Clause &clause)
{
    static const QRegularExpression verb =
        caseless(uR"((?:\A|[\s:\]'])(?<!the )(?<!will )(?<!to )(?<!not )(?<!must )(?<!should )(?<!please ))"
                 uR"((?<!manually )(?:(remov(?:e[sd]?|ing)|drop(?:s|ped)?|delete[sd]?)|(renam(?:e[sd]?|ing)))"
                 uR"(|(deprecat(?:e[sd]?|ing))|(promot(?:e[sd]?|ing)|graduat(?:e[sd]?|ing))|(add(?:s|ed|ing)?)"
                 uR"(|introduc(?:e[sd]?|ing)|(?:the |a )?new|(?:now )?(?:reports?|exposes?) the following)):?)"_s
                 + objectWords());
    static const QRegularExpression editsAFile = caseless(uR"(\A["'`]?(?: flag)? from (?:the )?(?:\S*/|\S+ file))"_s);
    const auto match = verb.match(clause.before);
    if (!match.hasMatch() || says(editsAFile, clause.after))
        return std::nullopt;
    return fateOfVerb(match);
}

std::optional<Fate> changeFromVerbAfter(const Clause &clause)
{
    static const QString be =
        uR"((?:(?:is|are|was|were|has|have|been|got|gets|now|also|finally|completely|fully|officially|being)"
        uR"(|both|all) )+)"_s;
    static const std::array<std::pair<QRegularExpression, Fate>, 6> verbs{{
        {caseless(subjectWords() + u"(?:"_s + be
                  + uR"((?:deprecated and (?:now )?)?(?:removed|dropped|deleted|no longer (?:served|available)"
                    uR"(|supported))|[^§,]*\b(?:and|enabled) )"_s
                  + be + u"removed)"_s),
         Fate::Removed},
        {caseless(subjectWords() + be + uR"((?:renamed|replaced (?:by|with)))"_s), Fate::Renamed},
        {caseless(subjectWords() + be + uR"((?:marked (?:as )?)?deprecated)"_s), Fate::Deprecated},
        {caseless(subjectWords() + u"(?:(?:"_s + be + uR"()?(?:graduat|promot)\w+|(?:)"_s + be
                  + uR"()?move[sd] to (?:beta|GA|stable)|)"_s + be
                  + uR"((?:in )?(?:beta|GA|stable|generally available|(?:always|unconditionally) enabled)"
                    uR"(|locked\b(?! to false))|)"_s
                  + be + uR"((?<=now )(?:enabled|on) by default))"_s),
         Fate::Promoted},
        {caseless(
             subjectWords()
             + uR"((?:will|would|is (?:scheduled|planned) (?:to|for)) (?:\w+ ){0,2}(?:remov|no longer be served))"_s),
         Fate::Deprecated},
        {caseless(subjectWords() + be + uR"((?:added|introduced)(?! back))"_s), Fate::Added},
    }};
    // The verb that comes first is this clause's.
    std::optional<Fate> change;
    qsizetype nearest = std::numeric_limits<qsizetype>::max();
    for (const auto &[pattern, meaning] : verbs) {
        const auto match = pattern.match(clause.after);
        if (match.hasMatch() && match.capturedEnd() < nearest && change != Fate::Removed) {
            nearest = match.capturedEnd();
            change = meaning;
        }
    }
    return change;
}

/// "Use X instead", "in favor of X", "renamed to X".
bool isSuccessor(const Clause &clause)
{
    static const QRegularExpression pointer =
        caseless(uR"(\b(?:use|using|favou?r of|replaced (?:it )?(?:by|with)|superseded by|(?:migrate|switch|move)"
                 uR"(|transition)\w*\b[^§]{0,50} to|renamed(?: it)? (?:to|as))"
                 uR"(|renam\w+ [^§]{0,30}§[^§]{0,20} to)(?: (?:the|new|a|flag|metric|instead|option))*\s*["'`]?\z)"_s);
    return says(pointer, clause.before);
}

Fate changeIn(const Clause &clause, SubjectType type)
{
    static const QRegularExpression namesAValue = caseless(uR"(\A(?:=|["'`]? (?:\w+ )?set to\b))"_s);
    static const QRegularExpression newName = caseless(uR"(renam|replaced (?:by|with))"_s);
    static const QRegularExpression nowReports = caseless(uR"(\bnow (?:reports|exposes|emits)\b)"_s);
    static const QRegularExpression anotherSubject =
        caseless(uR"(\b(?:for|of|when|if|with|to|from|using|behind|via) (?:the )?["'`]?\z)"_s);
    if (isSuccessor(clause))
        return says(newName, clause.before) ? Fate::Added : Fate::Mentioned;

    static const QRegularExpression condition = caseless(uR"(\b(?:once|until|when|if|after) [^,]{0,60}\z)"_s);
    static const QRegularExpression onePlatform = caseless(uR"(\A\S? (?:\w+ )?(?:in|on|for) (?:Windows|Linux)\b)"_s);
    if (says(condition, clause.before) || says(onePlatform, clause.after))
        return Fate::Mentioned;

    const auto before = changeFromVerbBefore(clause);
    const auto after = says(anotherSubject, clause.before) && !clause.before.contains("eature"_L1)
            && !clause.before.endsWith("upport for "_L1)
        ? std::nullopt
        : changeFromVerbAfter(clause);
    // "The deprecated X was removed", but "added X, which will be removed again".
    const Fate change = after && (!before || *after == Fate::Removed || *after == Fate::Renamed)
        ? *after
        : before.value_or(Fate::Mentioned);
    if (type == SubjectType::Flag && change != Fate::Added && says(namesAValue, clause.after))
        return Fate::Mentioned;
    if (change == Fate::Promoted && type == SubjectType::Flag && !after && !clause.after.contains(" to "_L1))
        return Fate::Mentioned;
    return change == Fate::Mentioned && type == SubjectType::Metric && says(nowReports, clause.before) ? Fate::Added
                                                                                                       : change;
}

/// For names that open a line below "The following flags have been removed:".
Fate changeFromLead(QStringView lead)
{
    static const QRegularExpression verbs =
        caseless(uR"(\b(?:(?<!be )(?<!to )(remov(?:e[sd]?)|no longer served|dropped)|(renamed))"
                 uR"(|((?<!the )deprecate[sd]?|be removed)|(promoted|graduated)|(add(?:s|ed)?|introduce[sd]?|new)"
                 uR"(|now reports?))\b)"_s);
    Fate change = Fate::Mentioned;
    for (const auto &match : verbs.globalMatchView(lead))
        change = std::ranges::max(change, fateOfVerb(match), {}, gravityOf);
    return lead.contains("label"_L1) ? Fate::Mentioned : change;
}

/// "These gates have been removed: A, B" within one sentence.
bool announcesList(const QString &before)
{
    static const QRegularExpression announcement =
        caseless(uR"(\A[^§]*\b(?:are|were|been) (?:\w+ )?(?:removed|deprecated))"
                 uR"((?::| along with \w+| and [^:.]{0,70}:) +["'`]?\z)"_s);
    return says(announcement, before);
}

Stage stageIn(QStringView sentence, Fate change)
{
    static const QRegularExpression promotion =
        caseless(uR"(\b(?:(?<!from )(beta)|(GA|stable|generally available|general availability|(?:always)"
                 uR"(|unconditionally) enabled|locked))\b)"_s);
    static const QRegularExpression alpha = caseless(uR"(\balpha\b)"_s);
    if (change == Fate::Added && alpha.matchView(sentence).hasMatch())
        return Stage::Alpha;
    const auto match = promotion.matchView(sentence);
    if (!match.hasMatch() || (change != Fate::Promoted && (change != Fate::Added || !match.hasCaptured(1))))
        return Stage::Unstated;
    return match.hasCaptured(1) ? Stage::Beta : Stage::Ga;
}

class SubjectReader
{
public:
    SubjectReader(const Note &note, const Vocabulary &vocabulary)
        : m_note(note)
        , m_vocabulary(vocabulary)
    {
    }

    QList<Subject> read()
    {
        for (const TextRange &range : sentencesOf(m_note.text)) {
            const QStringView sentence = QStringView(m_note.text).sliced(range.start, range.length);
            readSentence(sentence);
            if (sentence.endsWith(u':') || sentence.endsWith("as follows."_L1))
                m_lead = sentence;
        }
        readVolumeTypes();
        // Beside an API version, a kind's name says which part of that version goes, not that the kind does.
        static const QRegularExpression apiVersion(uR"(\bv\d+(?:alpha|beta)\d)"_s);
        const bool namesVersion = !m_subjects.isEmpty() && apiVersion.match(m_note.text).hasMatch();
        m_subjects.removeIf([namesVersion](const Subject &subject) {
            return (subject.type == SubjectType::Identifier
                    && (!isGone(subject.change) || (namesVersion && subject.name.front().isUpper())))
                || (subject.inexact && !isGoing(subject.change));
        });
        return m_subjects;
    }

private:
    void readSentence(QStringView sentence)
    {
        constexpr qsizetype reach = 220;
        const QList<NameList> lists = findNames(sentence, m_lead, m_vocabulary);
        const qsizetype firstOfSentence = m_subjects.size();
        // Identifiers stay as words: "the v1beta1 API of FlowSchema" is still about the API.
        QString masked;
        QList<TextRange> places;
        qsizetype copied = 0;
        for (const NameList &names : lists) {
            masked += sentence.sliced(copied, names.first().range.start - copied);
            const QStringView written =
                sentence.sliced(names.first().range.start, names.last().range.end() - names.first().range.start);
            const QString shown =
                names.first().type == SubjectType::Identifier ? names.first().text : QString(nameSign);
            places.append({int(masked.size()), int(shown.size())});
            masked += shown;
            copied = names.first().range.start + written.size();
        }
        masked += sentence.sliced(copied);

        for (qsizetype i = 0; i < lists.size(); ++i) {
            const Clause clause{masked.first(places[i].start).right(reach), masked.sliced(places[i].end()).left(reach)};
            Fate change = changeIn(clause, lists[i].first().type);
            if (change == Fate::Mentioned && places[i].start <= 1 && !m_lead.isEmpty())
                change = changeFromLead(m_lead);
            else if (announcesList(clause.before))
                change = changeFromLead(clause.before);
            if (isSuccessor(clause))
                nameSuccessors(lists[i], firstOfSentence);
            for (const Name &name : lists[i])
                record(name, change, sentence);
        }
    }

    /// "The in-tree volume plugin flocker was removed": the one kind of name that is a plain word.
    void readVolumeTypes()
    {
        static const QRegularExpression plugin =
            caseless(uR"((?|volume (?:plugin|type) (?!support|was|has|is)(\w+)|\b(?!the |in-?tree )"
                     uR"(|tree )(\w+) (?:in-?tree )?(?:volume|storage) (?:plugin|type)"
                     uR"(|driver))(?: support)?(?: \S+){0,4}? (?:was|been|is) (?:completely )?removed)"_s);
        if (!m_note.text.contains(" removed"_L1))
            return;
        if (const QString name = plugin.match(m_note.text).captured(1).toLower(); name.size() > 2)
            record({SubjectType::Identifier, name, {}}, Fate::Removed, {});
    }

    /// A successor is that of what goes in its own sentence or, where nothing does, in an earlier one.
    void nameSuccessors(const NameList &successors, qsizetype firstOfSentence)
    {
        const bool hasOwn = std::ranges::any_of(m_subjects | std::views::drop(firstOfSentence),
                                                [](const Subject &subject) { return isGoing(subject.change); });
        QList<Subject *> waiting;
        for (Subject &subject : m_subjects | std::views::drop(hasOwn ? firstOfSentence : 0)) {
            if (subject.type == successors.first().type && isGoing(subject.change) && subject.replacement.isEmpty())
                waiting.append(&subject);
        }
        for (qsizetype i = 0; i < waiting.size(); ++i) {
            const QString &successor = successors[waiting.size() == successors.size() ? i : 0].text;
            if (successor != waiting[i]->name)
                waiting[i]->replacement = successor;
        }
    }

    void record(const Name &name, Fate change, QStringView sentence)
    {
        Subject subject{name.type, name.text, change, stageIn(sentence, change)};
        subject.inexact = name.inexact;
        subject.written = sentence.mid(name.range.start, name.range.length).toString();
        if (name.type == SubjectType::Flag)
            findOwner(subject, sentence);
        const auto known = std::ranges::find(m_subjects, name.text, &Subject::name);
        if (known == m_subjects.end())
            m_subjects.append(subject);
        else if (known->change == Fate::Mentioned || known->type == SubjectType::Identifier)
            *known = gravityOf(known->change) > gravityOf(change) && known->type == name.type ? *known : subject;
    }

    void findOwner(Subject &flag, QStringView sentence) const
    {
        const Programs &programs = m_vocabulary.profile->programs;
        // "`tool command --flag`", or the same as a link's text where the name is plainly a tool's.
        static const QRegularExpression call(
            uR"((?:`|\[(?=\w+(?:ctl|adm|cli) ))([a-z][\w-]{1,30})(?: ([a-z][a-z-]*+))?(?: [a-z][a-z-]*+){0,2} (--[\w-]++))"_s);
        flag.program = programs.namedIn(sentence);
        for (const auto &match :
             call.globalMatchView(QStringView(m_note.markdown).left(flag.program.isEmpty() ? 4000 : 0))) {
            if (match.capturedView(3) == flag.name && flag.program.isEmpty()) {
                flag.program = match.captured(1);
                flag.commands = match.capturedTexts().mid(2, match.hasCaptured(2) ? 1 : 0);
            }
        }
        if (flag.program.isEmpty())
            flag.program = programs.spokenOfIn(sentence);
        if (flag.program.isEmpty())
            flag.program = m_note.component;
        for (const QString &command : programs.subcommandsIn(m_note.text, flag.program))
            appendUnique(flag.commands, command);
    }

    const Note &m_note;
    const Vocabulary &m_vocabulary;
    QStringView m_lead;
    QList<Subject> m_subjects;
};

} // namespace

bool isGone(SubjectChange change)
{
    return change == Fate::Removed || change == Fate::Renamed;
}

bool isGoing(SubjectChange change)
{
    return isGone(change) || change == Fate::Deprecated;
}

int gravityOf(SubjectChange change)
{
    constexpr std::array mildestFirst{Fate::Mentioned,  Fate::Added,   Fate::Promoted,
                                      Fate::Deprecated, Fate::Renamed, Fate::Removed};
    return int(std::ranges::find(mildestFirst, change) - mildestFirst.begin());
}

QString subjectChangeId(SubjectChange change)
{
    constexpr std::array ids{"removed"_L1, "renamed"_L1, "deprecated"_L1, "promoted"_L1, "added"_L1, "mentioned"_L1};
    return ids.at(size_t(change));
}

QString stageId(Stage stage)
{
    constexpr std::array ids{""_L1, "alpha"_L1, "beta"_L1, "ga"_L1};
    return ids.at(size_t(stage));
}

QList<Subject> findSubjects(const Note &note, const Vocabulary &vocabulary)
{
    return SubjectReader(note, vocabulary).read();
}

} // namespace relscope
