#include "extract/subjects.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "base/shrink.h"
#include "extract/bareversions.h"
#include "extract/clauses.h"
#include "extract/locks.h"
#include "extract/sentences.h"

namespace relscope {
namespace {

class SubjectReader
{
public:
    SubjectReader(const Note &note, const Vocabulary &vocabulary)
        : m_note(note)
        , m_vocabulary(vocabulary)
    {
        if (vocabulary.profile->name.isEmpty() && note.context().endsWith(u':'))
            m_lead = note.context();
        m_mayTellOfLoss = !m_lead.isEmpty()
            || mentionsAny(
                note.text,
                {"remov"_L1, "deprecat"_L1, "no longer"_L1, "drop"_L1, "delete"_L1, "renam"_L1, "replaced"_L1});
    }

    QList<Subject> read()
    {
        for (const TextRange &range : sentencesOf(m_note.text)) {
            const QStringView sentence = QStringView(m_note.text).sliced(range.start, range.length);
            readSentence(sentence);
            recordBareVersions(sentence);
            if (sentence.endsWith(u':') || sentence.endsWith("as follows."_L1))
                m_lead = sentence;
        }
        readVolumeTypes();
        markLockedGates(m_note.text, m_subjects);
        // Beside an API version, a kind's name says which part of that version goes, not that the kind does.
        static const Pattern apiVersion(uR"(\bv\d+(?:alpha|beta)\d)"_s);
        const bool namesVersion = m_mayTellOfLoss && !m_subjects.isEmpty() && occursIn(m_note.text, apiVersion);
        m_subjects.removeIf([namesVersion](const Subject &subject) {
            return (subject.type == SubjectType::Identifier
                    && (!isGone(subject.change) || (namesVersion && subject.name.front().isUpper())))
                || (subject.inexact && !isGoing(subject.change));
        });
        shrinkToFit(m_subjects);
        return std::move(m_subjects);
    }

private:
    void readSentence(QStringView sentence)
    {
        constexpr qsizetype reach = 220;
        const QList<NameList> lists = findNames(sentence, m_lead, m_vocabulary);
        if (lists.isEmpty())
            return;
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
            if (!m_mayTellOfLoss
                && std::ranges::count(lists[i], SubjectType::Identifier, &Name::type) == lists[i].size()) {
                for (const Name &name : lists[i])
                    record(name, SubjectChange::Mentioned, sentence);
                continue;
            }
            const Clause clause{masked.first(places[i].start).right(reach), masked.sliced(places[i].end()).left(reach)};
            SubjectChange change = changeIn(clause, lists[i].first().type);
            if (change == SubjectChange::Mentioned && places[i].start <= 1 && !m_lead.isEmpty())
                change = changeFromLead(m_lead);
            else if (announcesList(clause.before))
                change = changeFromLead(clause.before);
            if (std::ranges::any_of(std::as_const(m_subjects), isGoing, &Subject::change) && isSuccessor(clause))
                nameSuccessors(lists[i], firstOfSentence);
            for (const Name &name : lists[i])
                record(name, change, sentence);
        }
    }

    void recordBareVersions(QStringView sentence)
    {
        for (const Subject &subject : findBareVersions(sentence, m_note, *m_vocabulary.profile)) {
            const auto known = std::ranges::find(m_subjects, subject.name, &Subject::name);
            if (known == m_subjects.end())
                m_subjects.append(subject);
            else if (known->change == SubjectChange::Mentioned)
                *known = subject;
        }
    }

    /// "The in-tree volume plugin flocker was removed": the one kind of name that is a plain word.
    void readVolumeTypes()
    {
        static const Pattern plugin =
            caseless(uR"((?|volume (?:plugin|type) (?!support|was|has|is)(\w+)|\b(?!the |in-?tree )"
                     uR"(|tree )(\w+) (?:in-?tree )?(?:volume|storage) (?:plugin|type)"
                     uR"(|driver))(?: support)?(?: \S+){0,4}? (?:was|been|is) (?:completely )?removed)"_s);
        if (!holds(m_note.text, " removed"_L1) || !mentionsAny(m_note.text, {"volume"_L1, "storage"_L1}))
            return;
        if (const QString name = plugin.match(m_note.text).captured(1).toLower(); name.size() > 2)
            record({SubjectType::Identifier, name, {}}, SubjectChange::Removed, {});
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

    void record(const Name &name, SubjectChange change, QStringView sentence)
    {
        Subject subject{name.type, name.text, change, stageIn(sentence, change)};
        subject.inexact = name.inexact;
        subject.written = sentence.mid(name.range.start, name.range.length).toString();
        if (name.type == SubjectType::Flag)
            findOwner(subject, sentence);
        const auto known = std::ranges::find(m_subjects, name.text, &Subject::name);
        if (known == m_subjects.end())
            m_subjects.append(subject);
        else if (known->change == SubjectChange::Mentioned || known->type == SubjectType::Identifier)
            *known = gravityOf(known->change) > gravityOf(change) && known->type == name.type ? *known : subject;
    }

    void findOwner(Subject &flag, QStringView sentence) const
    {
        const Programs &programs = m_vocabulary.profile->programs;
        // "`tool command --flag`", or the same as a link's text where the name is plainly a tool's.
        static const Pattern call(
            uR"((?:`|\[(?=\w+(?:ctl|adm|cli) ))([a-z][\w-]{1,30})(?: ([a-z][a-z-]*+))?(?: [a-z][a-z-]*+){0,2} (--[\w-]++))"_s);
        flag.program = programs.namedIn(sentence);
        const QString markdown =
            flag.program.isEmpty() ? QString::fromUtf8(m_note.written.bytes().left(4000)) : QString();
        for (const auto &match : call.globalMatch(markdown)) {
            if (match.capturedView(3) == flag.name && flag.program.isEmpty()) {
                flag.program = match.captured(1);
                flag.commands = match.hasCaptured(2) ? QStringList{match.captured(2)} : QStringList();
            }
        }
        if (flag.program.isEmpty())
            flag.program = programs.spokenOfIn(sentence);
        if (flag.program.isEmpty())
            flag.program = m_note.component;
        const QStringList own = programs.subcommandsIn(sentence.toString(), flag.program);
        for (const QString &command : own.isEmpty() ? programs.subcommandsIn(m_note.text, flag.program) : own)
            appendUnique(flag.commands, command);
    }

    const Note &m_note;
    const Vocabulary &m_vocabulary;
    QStringView m_lead;
    /// A mere identifier counts only where it goes.
    bool m_mayTellOfLoss = true;
    QList<Subject> m_subjects;
};

} // namespace

bool isGone(SubjectChange change)
{
    return change == SubjectChange::Removed || change == SubjectChange::Renamed;
}

bool isGoing(SubjectChange change)
{
    return isGone(change) || change == SubjectChange::Deprecated;
}

int gravityOf(SubjectChange change)
{
    constexpr std::array mildestFirst{SubjectChange::Mentioned,  SubjectChange::Added,   SubjectChange::Promoted,
                                      SubjectChange::Deprecated, SubjectChange::Renamed, SubjectChange::Removed};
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
