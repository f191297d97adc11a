#include "extract/names.h"

#include "base/literals.h"
#include "base/parallel.h"
#include "base/pattern.h"
#include "extract/sentences.h"

#include <mutex>

namespace relscope {
namespace {

/// What a word looks like. The words around it decide what it is.
enum class Shape : quint8 { Flag, Api, Label, Snake, Camel, Key, Kebab };

struct Run {
    Shape shape = Shape::Flag;
    NameList names;
};

constexpr qsizetype neighbourhood = 70;

/// No name has a space, and each has a joining sign or a capital within. This passes over all other words.
QStringView nextOddWord(QStringView sentence, qsizetype from)
{
    const auto isOdd = [sentence](qsizetype i) {
        const char16_t c = sentence[i].unicode();
        if (c >= u'a' || c == u' ')
            return false;
        if (c >= u'A' && c <= u'Z')
            return i > 0 && sentence[i - 1].isLetterOrNumber();
        return c == u'-' || c == u'_' || c == u'/' || (c == u'.' && i + 1 < sentence.size() && sentence[i + 1] != u' ');
    };
    qsizetype end = from;
    while (end < sentence.size() && !isOdd(end))
        ++end;
    if (end >= sentence.size())
        return {};
    qsizetype start = end;
    while (start > from && sentence[start - 1] != u' ')
        --start;
    while (end < sentence.size() && sentence[end] != u' ')
        ++end;
    return sentence.sliced(start, end - start);
}

QList<std::pair<Shape, Name>> shapedWordsIn(QStringView sentence)
{
    static const Pattern word(
        uR"((?:https?://\S++(*SKIP)(*FAIL))|(?<![\w/.$-])(?:)"
        uR"((--[a-zA-Z][\w-]*+(?<!-)))"
        uR"(|((?:[a-z][a-z0-9-]*+\.)++(?:io|dev|sh|com|org|net|us|aws|cloud|ai|co|app|tech)/v\d++(?:(?:alpha|beta)\d++)?\b(?!\.\d))"
        uR"(|[A-Za-z][a-z]++(?:\.[a-z]++(?=[./]))*+[./]v\d++(?:alpha|beta)\d++\b|(?:apps|batch|policy)"
        uR"(|autoscaling|core)/v\d\b))"
        uR"(|((?:[a-z][a-z0-9-]*+\.){1,6}(?:kubernetes|k8s)\.io/[\w-]++(?![/.]\w))"
        uR"(|kubernetes\.io/[a-z][\w-]++(?![/.]\w)))"
        uR"(|([a-z][a-z0-9]*+(?:_[a-z0-9]++)++(?![\w/(]|\.[a-z])))"
        uR"(|([A-Z][a-z0-9]*+[A-Z][A-Za-z0-9]*+(?![\w/(]|\.\w)))"
        uR"(|(?:\.?(?:\w++\.){1,5})?([a-z]++[A-Z][A-Za-z0-9]++(?![\w/(]|\.\w)))"
        uR"(|([a-z][a-z0-9]++(?:-[a-z0-9]++)++(?![\w/]|\.\w))))"_s);
    QList<std::pair<Shape, Name>> found;
    for (QStringView odd = nextOddWord(sentence, 0); !odd.isEmpty();
         odd = nextOddWord(sentence, odd.end() - sentence.begin())) {
        const qsizetype offset = odd.begin() - sentence.begin();
        constexpr qsizetype shortestName = 2;
        for (qsizetype from = 0; from + shortestName <= odd.size();) {
            const auto match = word.matchView(odd, from);
            if (!match.hasMatch())
                break;
            const int group = match.lastCapturedIndex();
            from = match.capturedEnd();
            found.append({Shape(group - 1),
                          {SubjectType::Identifier, match.captured(group),
                           TextRange::between(offset + match.capturedStart(), offset + from)}});
        }
    }
    return found;
}

QList<Run> runsIn(QStringView sentence)
{
    static const Pattern joiner(
        uR"(\A(?:=\w+)?["'`]?(?: \([^()]{1,40}\))?,? *(?:and |or |& |/ ?)?(?:the )?["'`]?\z)"_s);
    // In "renamed to a and b was removed", b starts a clause of its own.
    static const Pattern ownVerb(uR"(\A\S? and \S+ (?:was|is|has) )"_s);
    QList<Run> runs;
    for (const auto &[shape, name] : shapedWordsIn(sentence)) {
        const int lastEnd = runs.isEmpty() ? 0 : runs.last().names.last().range.end();
        if (!runs.isEmpty() && runs.last().shape == shape && name.range.start - lastEnd < neighbourhood
            && !occursIn(sentence.sliced(lastEnd).left(2 * neighbourhood), ownVerb)
            && occursIn(sentence.sliced(lastEnd, name.range.start - lastEnd), joiner)) {
            runs.last().names.append(name);
        } else {
            runs.append({shape, {name}});
        }
    }
    return runs;
}

struct Surroundings {
    QStringView before;
    QStringView after;
    /// What introduces the names with a colon, in this line or the one above.
    QStringView lead;
};

Surroundings surroundingsOf(const NameList &names, QStringView sentence, QStringView lead)
{
    const int start = names.first().range.start;
    const QStringView before = sentence.first(start);
    if (before.endsWith(": "_L1) && before.count(u' ') > 3)
        lead = before;
    else if (start > 1)
        lead = {};
    return {before.right(neighbourhood), sentence.sliced(names.last().range.end()).left(neighbourhood), lead};
}

bool calledGate(const Surroundings &around, const Programs &programs)
{
    static const Pattern before =
        caseless(uR"((?:feature[ -]?(?:gate|flag)s?|\bgates?)(?: (?:for|named|called|of)| that [^:]*:)"
                 uR"(|[^:.]*removed:)?[:=]? *["'`(]?\z)"_s);
    static const Pattern after =
        caseless(uR"(\A["'`]?(?: (?:alpha|beta|GA|stable|(\w+)))?? (?:feature[ -]?(?:gate|flag)|gate)s?\b|\A=(?:true)"
                 uR"(|false)\b)"_s);
    static const Pattern lead = caseless(uR"(feature[ -]?gates)"_s);
    const auto match = after.matchView(around.after);
    const bool followed =
        match.hasMatch() && (!match.hasCaptured(1) || !programs.namedIn(match.capturedView(1)).isEmpty());
    return occursIn(around.before, before) || followed || occursIn(around.lead, lead);
}

/// "The X feature", "X graduates to beta": gates in all but name.
bool actsLikeGate(const Surroundings &around)
{
    static const Pattern feature =
        caseless(uR"(\A["'`]? (?:(?:alpha|beta) )?features?\b|\A["'`]? (?:(?:is|has|have|are|was|now)"
                 uR"(|been) )*(?:graduat|promot)\w+ to\b|\A in \w+ plugin is now enabled by default)"
                 uR"(|\A["'`]? (?:\w+ ){0,7}?locked to \W?(?:true|false))"_s);
    static const Pattern named = caseless(uR"(\bfeatures?(?: of)? ["'`]?\z)"_s);
    static const Pattern promoting = caseless(uR"(\b(?:promot|graduat)\w+ (?:the )?["'`]?\z)"_s);
    static const Pattern toStage = caseless(uR"(\A["'`]? (?:from \w+ )?to (?:beta|GA|stable))"_s);
    return occursIn(around.after, feature) || occursIn(around.before, named)
        || (occursIn(around.before, promoting) && occursIn(around.after, toStage));
}

bool calledMetric(const Surroundings &around)
{
    static const Pattern before =
        caseless(uR"(\b(?:metrics?|histogram|counter|gauge)(?: (?:named|called|like))?[:,]? *["'`(]?\z)"_s);
    static const Pattern after = caseless(uR"(\A["'`]? (?:\w+ )?(?:metrics?|histogram|counter|gauge)\b(?! label))"_s);
    return occursIn(around.before, before) || occursIn(around.after, after)
        || around.lead.contains("metric"_L1, Qt::CaseInsensitive);
}

bool calledLabel(const Surroundings &around)
{
    static const Pattern before =
        caseless(uR"(\b(?:labels?|labell?ed (?:by|with)|dimension|value|sysctl|field)[:,]? *["'`(]?\z)"_s);
    static const Pattern after = caseless(uR"(\A["'`]? (?:labels?|dimension|value|field)\b)"_s);
    return occursIn(around.before, before) || occursIn(around.after, after);
}

bool looksLikeMetric(const QString &name, const Profile &profile)
{
    static const Pattern ending(
        uR"(_.*_(?:total|seconds|microseconds|bytes|count|bucket|sum|duration|info|seats|ratio)\z|_total\z)"_s);
    return occursIn(name, ending) || std::ranges::any_of(profile.metricPrefixes, [&](const QString &prefix) {
               return name.startsWith(prefix + u'_') && name.indexOf(u'_', prefix.size() + 1) > 0;
           });
}

bool isAbbreviation(const QString &word)
{
    return word == "GAed"_L1 || std::ranges::count_if(word, [](QChar c) { return c.isLower(); }) <= 1;
}

std::optional<SubjectType> typeOf(const Run &run, const Name &name, QStringView sentence, const Surroundings &around,
                                  const Vocabulary &vocabulary)
{
    static const Pattern lifecycle =
        caseless(uR"(\A["'`]? (?:(?:is|are|was|has been|now) )+(?:enabled|disabled|set|locked|GA|beta|stable|alpha)\b)"
                 uR"(|\A["'`]? became)"_s);
    static const Pattern flagWord = caseless(uR"(\bflags?:? *["'`]?\z)"_s);
    static const Pattern flagWordAfter = caseless(uR"(\A["'`]? +(?:command[ -]line )?flags?\b)"_s);
    switch (run.shape) {
    case Shape::Flag:
        return SubjectType::Flag;
    case Shape::Api:
        return SubjectType::Api;
    case Shape::Snake:
        if (!calledLabel(around)
            && (calledMetric(around) || looksLikeMetric(name.text, *vocabulary.profile)
                || vocabulary.metrics.contains(name.text)
                || (name.text.count(u'_') > 1 && sentence.contains("metric"_L1, Qt::CaseInsensitive)))) {
            return SubjectType::Metric;
        }
        return SubjectType::Identifier;
    case Shape::Camel:
        if (isAbbreviation(name.text) && !vocabulary.gates.contains(name.text))
            return std::nullopt;
        return calledGate(around, vocabulary.profile->programs) || (!isAbbreviation(name.text) && actsLikeGate(around))
                || (vocabulary.gates.contains(name.text) && occursIn(around.after, lifecycle))
            ? SubjectType::FeatureGate
            : SubjectType::Identifier;
    case Shape::Kebab:
        if (!vocabulary.profile->programs.namedIn(name.text).isEmpty() || name.text.startsWith("feature-gate"_L1)
            || name.text == "command-line"_L1)
            return std::nullopt;
        return occursIn(around.before, flagWord) || occursIn(around.after, flagWordAfter)
            ? std::optional(SubjectType::Flag)
            : std::nullopt;
    default:
        return SubjectType::Identifier;
    }
}

bool mayTeachNames(QStringView text)
{
    static const Pattern featureGate = caseless(uR"(feature[ -]?gate)"_s);
    return (text.contains(u'_') && mentions(text, "metric"_L1))
        || (mentions(text, "gate"_L1) && occursIn(text, featureGate));
}

Vocabulary namesTaughtBy(QStringView sentence, const Programs &programs)
{
    Vocabulary taught;
    for (const Run &run : mayTeachNames(sentence) ? runsIn(sentence) : QList<Run>()) {
        const Surroundings around = surroundingsOf(run.names, sentence, {});
        const bool gates = run.shape == Shape::Camel && calledGate(around, programs) && !around.after.startsWith(u'=');
        const bool metrics = run.shape == Shape::Snake && calledMetric(around) && !calledLabel(around);
        for (const Name &name : run.names) {
            if (gates && !name.text.startsWith("GA"_L1) && name.text != "API"_L1
                && (!isAbbreviation(name.text) || around.before.endsWith("gate "_L1)))
                taught.gates.insert(name.text);
            else if (metrics)
                taught.metrics.insert(name.text);
        }
    }
    return taught;
}

} // namespace

QString subjectTypeId(SubjectType type)
{
    constexpr std::array ids{"feature_gate"_L1, "flag"_L1, "metric"_L1, "api"_L1, "identifier"_L1};
    return ids.at(size_t(type));
}

Vocabulary learnVocabulary(const Changelog &changelog)
{
    constexpr qsizetype batch = 256;
    Vocabulary vocabulary{.profile = &profileNamed(changelog.profile)};
    std::mutex mutex;
    forEachInParallel(changelog.notes.size(), batch, [&](qsizetype index) {
        const QStringView text = changelog.notes[index].text;
        if (!mayTeachNames(text))
            return;
        for (const TextRange &range : sentencesOf(text)) {
            const Vocabulary taught =
                namesTaughtBy(text.sliced(range.start, range.length), vocabulary.profile->programs);
            const std::scoped_lock lock(mutex);
            vocabulary.gates += taught.gates;
            vocabulary.metrics += taught.metrics;
        }
    });
    return vocabulary;
}

QList<NameList> findNames(QStringView sentence, QStringView lead, const Vocabulary &vocabulary)
{
    QList<NameList> lists;
    for (const Run &run : runsIn(sentence)) {
        const Surroundings around = surroundingsOf(run.names, sentence, lead);
        const bool metrics = run.shape == Shape::Snake && std::ranges::any_of(run.names, [&](const Name &name) {
                                 return typeOf(run, name, sentence, around, vocabulary) == SubjectType::Metric;
                             });
        NameList kept;
        for (Name name : run.names) {
            const auto type = metrics ? SubjectType::Metric : typeOf(run, name, sentence, around, vocabulary);
            if (!type)
                continue;
            name.type = *type;
            name.inexact = run.shape == Shape::Kebab;
            if (name.inexact)
                name.text.prepend("--"_L1);
            else if (name.type == SubjectType::Api)
                name.text = name.text.toLower();
            kept.append(name);
        }
        if (!kept.isEmpty())
            lists.append(kept);
    }
    return lists;
}

} // namespace relscope
