#include "query/query.h"

#include "base/literals.h"

namespace relscope {
namespace {

constexpr std::array fieldNames{""_L1,    "kind"_L1,      "sig"_L1,     "author"_L1, "pr"_L1,
                                "cve"_L1, "component"_L1, "section"_L1, "area"_L1,   "release"_L1,
                                "is"_L1,  "gate"_L1,      "flag"_L1,    "metric"_L1, "api"_L1};

struct Flag {
    QLatin1StringView name;
    bool (*test)(const Catalog &, NoteIndex);
};

constexpr std::array flags{
    Flag{"action"_L1, [](const Catalog &c, NoteIndex i) { return c.note(i).actionRequired(); }},
    Flag{"breaking"_L1, [](const Catalog &c, NoteIndex i) { return c.breakage(i).mayBreak(); }},
    Flag{"worth-a-look"_L1,
         [](const Catalog &c, NoteIndex i) { return c.breakage(i).tier == Breakage::Tier::WorthALook; }},
    Flag{"security"_L1, [](const Catalog &c, NoteIndex i) { return c.note(i).isSecurity(); }},
    Flag{"prerelease"_L1, [](const Catalog &c, NoteIndex i) { return c.versionOf(i).isPrerelease(); }},
    Flag{"known-issue"_L1, [](const Catalog &c, NoteIndex i) { return c.note(i).knownIssue; }},
};

/// They follow the flags in a value's number, in the order of ReviewState.
constexpr std::array reviewFlags{"unreviewed"_L1, "todo"_L1, "done"_L1, "not-relevant"_L1};

bool isQuote(QChar c)
{
    return c == u'"' || c == u'“' || c == u'”';
}

QString withoutQuotes(QStringView text)
{
    return text.toString().removeIf(isQuote);
}

/// Splits where `isSeparator` holds outside quotes.
template <typename Predicate>
QList<TextRange> splitOutsideQuotes(QStringView text, Predicate isSeparator)
{
    QList<TextRange> ranges;
    bool quoted = false;
    qsizetype start = 0;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        if (i < text.size() && isQuote(text[i]))
            quoted = !quoted;
        if (i == text.size() || (!quoted && isSeparator(text[i]))) {
            if (i > start)
                ranges.append(TextRange::between(start, i));
            start = i + 1;
        }
    }
    return ranges;
}

/// The field that a term names, and the text of its values.
std::pair<Field, QStringView> splitTerm(QStringView term)
{
    if (term.size() > 1 && term.front() == u'#' && term[1].isDigit())
        return {Field::Pull, term};
    if (term.size() > 1 && term.front() == u'@')
        return {Field::Author, term};
    const qsizetype colon = term.indexOf(u':');
    for (size_t field = 1; colon > 0 && field < fieldNames.size(); ++field) {
        if (term.first(colon).compare(fieldNames.at(field), Qt::CaseInsensitive) == 0)
            return {Field(field), term.sliced(colon + 1)};
    }
    return {Field::Text, term};
}

SubjectType subjectTypeOf(Field field)
{
    return field == Field::Gate  ? SubjectType::FeatureGate
        : field == Field::Flag   ? SubjectType::Flag
        : field == Field::Metric ? SubjectType::Metric
                                 : SubjectType::Api;
}

/// Whether testing a field takes no search of the note's text.
bool isCheap(Field field)
{
    constexpr std::array slow{Field::Text, Field::Is, Field::Gate, Field::Flag, Field::Metric, Field::Api};
    return std::ranges::find(slow, field) == slow.end();
}

/// What other query languages join terms with.
bool isOperatorWord(QStringView term)
{
    return term == u"OR" || term == u"AND" || term == u"NOT";
}

} // namespace

QString fieldName(Field field)
{
    return fieldNames.at(size_t(field));
}

bool Query::VersionBounds::contains(const Version &version) const
{
    if (!version.isNumbered() || (!first && !last))
        return version.text().compare(name, Qt::CaseInsensitive) == 0;
    // Two numbers name a whole line.
    const auto order = [&version](const Version &bound) -> std::weak_ordering {
        return bound.precision() == 2 && !bound.isPrerelease() ? version.line() <=> bound.line() : version <=> bound;
    };
    return (!first || order(*first) >= 0) && (!last || order(*last) <= 0);
}

Query::Query(const QString &text)
    : m_text(text)
{
    for (const TextRange range : splitOutsideQuotes(text, [](QChar c) { return c.isSpace(); }))
        addTerm(range);
    std::ranges::stable_partition(m_terms, isCheap, &Term::field);
}

void Query::addTerm(TextRange range)
{
    const QStringView raw = QStringView(m_text).sliced(range.start, range.length);
    const bool excluded = raw.size() > 1 && raw.front() == u'-' && raw[1] != u'-';
    const auto [field, values] = splitTerm(raw.sliced(excluded ? 1 : 0));
    Term term{field, excluded, {}, range};
    for (const TextRange part :
         splitOutsideQuotes(values, [field](QChar c) { return field != Field::Text && c == u','; })) {
        if (const QString value = withoutQuotes(values.sliced(part.start, part.length)); !value.isEmpty())
            term.values.append(readValue(field, value));
    }
    // "sig:" is a term still being typed.
    if (!term.values.isEmpty())
        m_terms.append(term);
}

Query::Value Query::readValue(Field field, const QString &text)
{
    Value value{text};
    QStringList choices;
    switch (field) {
    case Field::Text:
        value.folded = foldForSearch(text);
        break;
    case Field::Kind:
        value.text = toLabel(text);
        value.number = kindFromId(value.text) ? int(*kindFromId(value.text)) : -1;
        std::ranges::transform(allKinds(), std::back_inserter(choices), kindId);
        break;
    case Field::Is:
        value.text = toLabel(text);
        std::ranges::transform(flags, std::back_inserter(choices), &Flag::name);
        std::ranges::copy(reviewFlags, std::back_inserter(choices));
        value.number = int(choices.indexOf(value.text));
        break;
    case Field::Sig:
        value.text = toLabel(text);
        value.text.remove(0, value.text.startsWith("sig-"_L1) ? 4 : 0);
        break;
    case Field::Author:
    case Field::Pull:
        value.text.remove(0, text.startsWith(u'@') || text.startsWith(u'#') ? 1 : 0);
        value.number = value.text.toInt();
        if (field == Field::Pull && value.number <= 0)
            m_problems.append(Message(Code::NoPullNumber, text));
        break;
    case Field::Gate:
    case Field::Flag:
    case Field::Metric:
    case Field::Api:
        value.number = int(subjectTypeOf(field));
        value.folded = foldForSearch(text.sliced(text.startsWith("--"_L1) ? 2 : 0));
        break;
    case Field::Cve:
        value.text = text.startsWith("cve"_L1, Qt::CaseInsensitive) ? text.toUpper() : u"CVE-"_s + text;
        break;
    case Field::Release:
        value.bounds = {Version::parse(text.section(".."_L1, 0, 0)), Version::parse(text.section(".."_L1, -1)), text};
        if (value.bounds.first && value.bounds.last && *value.bounds.last < *value.bounds.first
            && !value.bounds.contains(*value.bounds.first))
            std::swap(value.bounds.first, value.bounds.last);
        break;
    default:
        break;
    }
    if (!choices.isEmpty() && value.number < 0)
        m_problems.append(Message(Code::UnknownQueryValue, fieldName(field), text, choices));
    return value;
}

bool Query::matches(const Catalog &catalog, NoteIndex index, Field field, const Value &value) const
{
    const Note &note = catalog.note(index);
    switch (field) {
    case Field::Text:
        return holds(catalog.searchText(index), value.folded);
    case Field::Kind:
        return int(note.kind) == value.number;
    case Field::Sig:
        return note.sigs.contains(value.text);
    case Field::Author:
        return note.authors.contains(value.text, Qt::CaseInsensitive);
    case Field::Pull:
        return note.pulls.contains(value.number);
    case Field::Cve:
        return std::ranges::any_of(
            note.cves(), [&](const QString &id) { return id == value.text || id.startsWith(value.text + u'-'); });
    case Field::Component:
        return note.component.compare(value.text, Qt::CaseInsensitive) == 0;
    case Field::Section:
        return std::ranges::any_of(catalog.changelog().headings(note), [&](const QString &title) {
            return title.contains(value.text, Qt::CaseInsensitive);
        });
    case Field::Area:
        return note.areas().contains(value.text, Qt::CaseInsensitive);
    case Field::Release:
        return value.bounds.contains(catalog.versionOf(index));
    case Field::Gate:
    case Field::Flag:
    case Field::Metric:
    case Field::Api:
        return holds(catalog.searchText(index), value.folded)
            && std::ranges::any_of(catalog.subjects(index),
                                   [&](const Subject &subject) { return value.names(subject.type, subject.name); });
    case Field::Is:
        if (value.number >= int(flags.size()))
            return int(m_stateOf ? m_stateOf(index) : ReviewState::Unreviewed) == value.number - int(flags.size());
        return value.number >= 0 && flags.at(size_t(value.number)).test(catalog, index);
    }
    return false;
}

bool Query::matches(const Catalog &catalog, NoteIndex note) const
{
    return std::ranges::all_of(m_terms, [&](const Term &term) {
        return term.excluded != std::ranges::any_of(term.values, [&](const Value &value) {
                   return matches(catalog, note, term.field, value);
               });
    });
}

Messages Query::problemsIn(const Catalog &catalog) const
{
    Messages problems = m_problems;
    const auto notes = std::views::iota(NoteIndex(0), NoteIndex(catalog.changelog().notes.size()));
    for (const Term &term : m_terms) {
        // These have a fixed choice of values, so a wrong one is a problem already.
        if (term.excluded || term.field == Field::Kind || term.field == Field::Is)
            continue;
        for (const Value &value : term.values) {
            if (term.field == Field::Text && value.text == "-"_L1)
                problems.append(Message(Code::LoneDash));
            else if (isOperatorWord(QStringView(m_text).sliced(term.range.start, term.range.length)))
                problems.append(Message(Code::OperatorWord, value.text));
            else if (std::ranges::none_of(notes,
                                          [&](NoteIndex note) { return matches(catalog, note, term.field, value); }))
                problems.append(
                    Message(Code::TermMatchesNothing,
                            term.field == Field::Text ? value.text : fieldName(term.field) + u':' + value.text));
        }
    }
    return problems;
}

Messages Query::problemsAsFilterOf(const Catalog &catalog) const
{
    if (Messages problems = problemsIn(catalog); !problems.isEmpty() || dependsOnReview())
        return problems;
    const auto notes = std::views::iota(NoteIndex(0), NoteIndex(catalog.changelog().notes.size()));
    if (!notes.empty() && std::ranges::none_of(notes, [&](NoteIndex note) { return matches(catalog, note); }))
        return {Message(Code::FilterHidesAll)};
    return {};
}

bool Query::dependsOnReview() const
{
    return std::ranges::any_of(m_terms, [](const Term &term) {
        return term.field == Field::Is
            && std::ranges::any_of(term.values, [](const Value &value) { return value.number >= int(flags.size()); });
    });
}

bool Query::admits(ReviewState state) const
{
    return std::ranges::all_of(m_terms, [state](const Term &term) {
        const auto isState = [](const Value &value) { return value.number >= int(flags.size()); };
        // "is:todo,action" lets through what needs action in any state, and "-is:done,action" nothing that is done.
        const bool decides = term.field == Field::Is && (term.excluded || std::ranges::all_of(term.values, isState));
        return !decides
            || term.excluded != (std::ranges::count(term.values, int(flags.size()) + int(state), &Value::number) > 0);
    });
}

Query Query::narrowedBy(const Query &other) const
{
    Query both = *this;
    for (Term term : other.m_terms) {
        term.range = {};
        both.m_terms.append(term);
    }
    return both;
}

bool Query::Value::names(SubjectType type, const QString &name) const
{
    return int(type) == number && foldForSearch(name.sliced(name.startsWith("--"_L1) ? 2 : 0)) == folded;
}

bool Query::matchesText(const QString &text) const
{
    return std::ranges::all_of(m_terms, [&](const Term &term) {
        return term.field != Field::Text
            || term.excluded != text.contains(term.values.first().text, Qt::CaseInsensitive);
    });
}

bool Query::matchesSubject(SubjectType type, const QString &name, const QString &text) const
{
    return matchesText(text) && std::ranges::all_of(m_terms, [&](const Term &term) {
               const bool asksForName = term.field == Field::Gate || term.field == Field::Flag
                   || term.field == Field::Metric || term.field == Field::Api;
               return !asksForName || term.excluded != std::ranges::any_of(term.values, [&](const Value &value) {
                                          return value.names(type, name);
                                      });
           });
}

QList<TextRange> Query::highlights(const QString &text) const
{
    QList<TextRange> found;
    for (const Term &term : m_terms) {
        if (term.field != Field::Text || term.excluded)
            continue;
        const QString &word = term.values.first().text;
        for (qsizetype at = text.indexOf(word, 0, Qt::CaseInsensitive); at >= 0;
             at = text.indexOf(word, at + word.size(), Qt::CaseInsensitive))
            found.append(TextRange::between(at, at + word.size()));
    }
    std::ranges::sort(found, {}, &TextRange::start);
    QList<TextRange> merged;
    for (const TextRange &range : std::as_const(found)) {
        if (!merged.isEmpty() && range.start <= merged.last().end())
            merged.last() = TextRange::between(merged.last().start, std::max(range.end(), merged.last().end()));
        else
            merged.append(range);
    }
    return merged;
}

QStringList Query::values(Field field) const
{
    QStringList texts;
    for (const Term &term : m_terms) {
        if (term.field == field && !term.excluded)
            std::ranges::transform(term.values, std::back_inserter(texts), &Value::text);
    }
    return texts;
}

Query Query::withValues(Field field, const QStringList &values) const
{
    QList<Term> terms = m_terms;
    std::ranges::sort(terms, {}, [](const Term &term) { return term.range.start; });
    QStringList parts;
    for (const Term &term : std::as_const(terms)) {
        if (term.field != field || term.excluded)
            parts.append(m_text.sliced(term.range.start, term.range.length));
    }
    if (!parts.isEmpty() && std::ranges::count_if(parts.last(), isQuote) % 2 == 1)
        parts.last() += u'"';

    QStringList quoted;
    for (const QString &value : values)
        quoted.append(value.contains(u' ') || value.contains(u',') ? u'"' + value + u'"' : value);
    if (!quoted.isEmpty())
        parts.append(fieldName(field) + u':' + quoted.join(u','));
    parts.removeAll(QString());
    Query edited(parts.join(u' '));
    for (const Term &term : std::as_const(terms)) {
        if (term.range.length == 0)
            edited.m_terms.append(term);
    }
    edited.m_stateOf = m_stateOf;
    return edited;
}

} // namespace relscope
