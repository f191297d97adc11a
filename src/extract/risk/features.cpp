#include "extract/risk/features.h"

#include "base/fnv.h"
#include "base/literals.h"
#include "base/pattern.h"
#include "extract/catalog.h"
#include "extract/risk/tokens.h"
#include "extract/sentences.h"
#include <cmath>

namespace relscope {
namespace {

quint64 idContinued(quint64 id, QByteArrayView text)
{
    for (const char c : text)
        id = fnvContinued(id, uchar(c));
    return id;
}

bool fits(const std::optional<Pattern> &pattern, QStringView text)
{
    return pattern && occursIn(text, *pattern);
}

bool isOnlyForDevelopers(const Note &note, const Profile &profile)
{
    static const Pattern developers =
        caseless(uR"(\b(?:plugin (?:developers|authors)|out-of-tree plugins?|e2e|go (?:api|module|package|client)s?)"
                 uR"(|(?:interface|function|method|struct|package)s?\b)|\w\(\))"_s)
            .cuedBy({"plugin"_L1, "e2e"_L1, "go "_L1, "interface"_L1, "function"_L1, "method"_L1, "struct"_L1,
                     "package"_L1, "()"_L1});
    static const Pattern operators = caseless(uR"(\s--\w|Container (?:\w+ )?Interface|network interface)"_s);
    return (occursIn(note.text, developers) || fits(profile.forDevelopers, note.text))
        && !occursIn(note.text, operators) && !fits(profile.forOperators, note.text);
}

class FeatureReader
{
public:
    FeatureReader(const Catalog &catalog, NoteIndex index, QHash<quint64, QByteArray> *names)
        : m_catalog(catalog)
        , m_index(index)
        , m_note(catalog.note(index))
        , m_names(names)
    {
        constexpr size_t usualCount = 64;
        m_words.reserve(usualCount);
        m_read.features.reserve(2 * usualCount);
    }

    NoteFeatures read()
    {
        constexpr qsizetype mostSentences = 40;
        const QList<TextRange> sentences = sentencesOf(m_note.text).mid(0, mostSentences);
        for (const TextRange &sentence : sentences)
            readSentence(sentence, sentence == sentences.first());
        add(m_traits,
            {"sentences:",
             sentences.size() == 1      ? "one"
                 : sentences.size() < 4 ? "few"
                                        : "many",
             m_read.matches.isEmpty() ? "" : ",rule"});
        const bool removesName = std::ranges::any_of(m_catalog.subjects(m_index), isGone, &Subject::change);
        if (!removesName && mentions(m_note.text, "deprecat"_L1))
            add(m_traits, {"is:deprecation", m_read.matches.isEmpty() ? "" : ",rule"});
        readSurroundings();
        for (const Subject &subject : m_catalog.subjects(m_index))
            readSubject(subject);
        // Each group counts about as much in a long note as in a short one.
        const auto spread = [](float total, float slack) {
            return [=](size_t count) { return total / std::sqrt(float(count) + slack); };
        };
        finish(m_words, spread(3, 20));
        finish(m_classes, spread(1.5F, 4));
        finish(m_pairs, spread(1.5F, 4));
        finish(m_rules, [](size_t) { return 1.0F; });
        finish(m_traits, [](size_t) { return 0.7F; });
        return std::move(m_read);
    }

private:
    using Group = std::vector<Feature>;

    void add(Group &group, std::initializer_list<QByteArrayView> parts, TextRange place = {})
    {
        const quint64 id = std::accumulate(parts.begin(), parts.end(), fnvStart, idContinued);
        group.push_back({id, 0, place});
        if (m_names && !m_names->contains(id)) {
            for (const QByteArrayView part : parts)
                (*m_names)[id].append(part);
        }
    }

    template <typename ValueFor>
    void finish(Group &group, ValueFor valueFor)
    {
        std::ranges::sort(group, {}, [](const Feature &feature) { return std::pair(feature.id, feature.place.start); });
        group.erase(std::ranges::unique(group, {}, &Feature::id).begin(), group.end());
        const float value = valueFor(group.size());
        for (const Feature &feature : group)
            m_read.features.push_back({feature.id, value, feature.place});
    }

    void readSentence(TextRange sentence, bool isFirst)
    {
        constexpr size_t pairReach = 4;
        const std::vector<Token> tokens = tokensOf(m_note.text, sentence);
        const QByteArrayList &classes = wordClasses();
        quint32 cues = 0;
        for (size_t position = 0; position < tokens.size(); ++position) {
            const Token &token = tokens[position];
            cues |= token.cues;
            add(m_words, {token.text()}, token.range);
            if (position > 0)
                add(m_words, {tokens[position - 1].text(), " ", token.text()},
                    TextRange::between(tokens[position - 1].range.start, token.range.end()));
            if (token.wordClass < 0)
                continue;
            add(m_classes, {"class:", classes[token.wordClass]}, token.range);
            for (size_t later = position + 1; later < std::min(position + 1 + pairReach, tokens.size()); ++later) {
                if (tokens[later].wordClass >= 0)
                    add(m_pairs, {"pair:", classes[token.wordClass], ">", classes[tokens[later].wordClass]},
                        TextRange::between(token.range.start, tokens[later].range.end()));
            }
        }
        const bool isFix =
            (isFirst || cues != 0) && tellsOfFix(QStringView(m_note.text).sliced(sentence.start, sentence.length));
        if (isFirst)
            readOpening(tokens, isFix);
        readRules(sentence, cues, isFix, isFirst);
    }

    void readOpening(const std::vector<Token> &tokens, bool isFix)
    {
        constexpr qsizetype longestLabel = 30;
        const qsizetype labelEnd = QStringView(m_note.text).left(longestLabel).lastIndexOf(u": ");
        const auto first =
            std::ranges::find_if(tokens, [labelEnd](const Token &token) { return token.range.start > labelEnd; });
        if (first != tokens.end())
            add(m_traits, {"first:", first->text()}, first->range);
        if (const auto lead =
                std::find_if(first, tokens.end(), [](const Token &token) { return token.wordClass >= 0; });
            lead != tokens.end())
            add(m_traits, {"lead:", wordClasses()[lead->wordClass]}, lead->range);
        if (isFix)
            add(m_traits, {"is:fix"});
    }

    void readRules(TextRange sentence, quint32 cues, bool isFix, bool isFirst)
    {
        const QStringView text = QStringView(m_note.text).sliced(sentence.start, sentence.length);
        for (qsizetype position = 0; (cues >> position) != 0; ++position) {
            const BreakRule &rule = breakRules().at(position);
            if (((cues >> position) & 1U) == 0)
                continue;
            const auto match = rule.pattern.matchView(text);
            if (!match.hasMatch())
                continue;
            const bool isHarmless = fits(rule.unless, text)
                || (rule.way == BreakWay::NewDefault && fits(m_catalog.profile().bundledDefault, text));
            add(m_rules, {"rule:", rule.name, isHarmless ? ",harmless" : isFix ? ",fix" : ""});
            const int group = match.lastCapturedIndex();
            if (isHarmless || isFix || !rule.way)
                continue;
            // What is said in passing, or as a condition, counts for less than what a note opens with.
            const bool isConditional =
                std::ranges::any_of(std::array{"if "_L1, "when "_L1}, [&](QLatin1StringView word) {
                    return mentions(text.first(match.capturedStart(group)), word);
                });
            const QByteArrayView standing = isConditional ? "conditional" : isFirst ? "opening" : "later";
            add(m_traits, {"rule:", rule.name, ",", standing});
            add(m_traits, {"way:", breakWayId(*rule.way).toLatin1(), ",", standing});
            m_read.matches.append({&rule,
                                   TextRange::between(sentence.start + match.capturedStart(group),
                                                      sentence.start + match.capturedEnd(group))});
        }
    }

    void readSurroundings()
    {
        constexpr size_t mostHeadingWords = 4;
        const Profile &profile = m_catalog.profile();
        add(m_rules, {"always"});
        add(m_traits, {"kind:", kindId(m_note.kind).toLatin1()});
        if (m_note.actionRequired())
            add(m_rules, {"is:action"});
        if (m_note.prose)
            add(m_traits, {"is:prose"});
        if (profile.name.isEmpty())
            add(m_traits, {"is:unprofiled"});
        else if (!m_note.component.isEmpty())
            add(m_traits, {"component:", m_note.component.toUtf8()});
        m_read.isForDevelopers = isOnlyForDevelopers(m_note, profile);
        if (m_read.isForDevelopers && !profile.name.isEmpty())
            add(m_rules, {"is:for-developers"});
        const QStringList headings = m_catalog.changelog().headings(m_note);
        const QString heading = headings.value(headings.size() - 1);
        for (const Token &token : tokensOf(heading, {0, int(heading.size())}) | std::views::take(mostHeadingWords))
            add(m_traits, {"section:", token.text()});
    }

    void readSubject(const Subject &subject)
    {
        const QByteArray type = subjectTypeId(subject.type).toLatin1();
        const QByteArray change = subjectChangeId(subject.change).toLatin1();
        const QString &written = subject.written.isEmpty() ? subject.name : subject.written;
        const qsizetype start = m_note.text.indexOf(written);
        const TextRange place = start < 0 ? TextRange() : TextRange{int(start), int(written.size())};
        add(m_traits, {"subject:", change}, place);
        add(m_traits, {"subject:", type, ",", change}, place);
        if (subject.lockedTo)
            add(m_traits, {"subject:locked"}, place);
        if (!subject.program.isEmpty() && !m_catalog.profile().name.isEmpty())
            add(m_traits, {"program:", subject.program.toUtf8()});
        if (subject.type == SubjectType::Api && subject.name.contains("alpha"_L1))
            add(m_traits, {"subject:alpha-api"});
        const Line line = m_catalog.versionOf(m_index).line();
        const Facts &facts = m_catalog.facts();
        for (const Fact *fact : facts.about(line) ? facts.named(subject.name) : QList<const Fact *>())
            readFact(*fact, line, type, place);
    }

    void readFact(const Fact &fact, const Line &line, QByteArrayView type, TextRange place)
    {
        const auto before = fact.stateIn({line.majorNumber, line.minorNumber - 1});
        const auto after = fact.stateIn(line);
        if (!before || !after || !before->exists())
            return;
        if (fact.type == FactType::Gate || fact.type == FactType::Api)
            add(m_traits, {"was:", type, ",", before->stage.toLatin1(), before->isOffByDefault() ? ",off" : ",on"});
        if (before->works() && !after->works())
            add(m_traits, {"fact:lost"}, place);
        else if (after->changesDefaultOf(*before))
            add(m_traits, {"fact:", type, after->isOffByDefault() ? ",off" : ",default"}, place);
        else if (after->changesLabelsOf(*before))
            add(m_traits, {"fact:labels"}, place);
    }

    const Catalog &m_catalog;
    NoteIndex m_index;
    const Note &m_note;
    QHash<quint64, QByteArray> *m_names;
    NoteFeatures m_read;
    Group m_words;
    Group m_classes;
    Group m_pairs;
    Group m_rules;
    Group m_traits;
};

} // namespace

quint64 featureId(QByteArrayView name)
{
    return idContinued(fnvStart, name);
}

NoteFeatures featuresOf(const Catalog &catalog, NoteIndex index, QHash<quint64, QByteArray> *names)
{
    return FeatureReader(catalog, index, names).read();
}

} // namespace relscope
