#pragma once

#include "extract/catalog.h"

namespace relscope {

enum class Field : quint8 {
    Text,
    Kind,
    Sig,
    Author,
    Pull,
    Cve,
    Component,
    Section,
    Area,
    Release,
    Is,
    Gate,
    Flag,
    Metric,
    Api
};

enum class ReviewState : quint8 { Unreviewed, Todo, Done, NotRelevant };

/// The name before the colon.
QString fieldName(Field field);

/// The one language of the search box, the facet menus and the command line. See docs/queries.md.
class Query
{
public:
    Query() = default;
    explicit Query(const QString &text);

    const QString &text() const { return m_text; }
    bool isEmpty() const { return m_terms.isEmpty(); }
    /// Values that can never match, such as "kind:bugs", each with what would.
    const Messages &problems() const { return m_problems; }

    /// Those, and each wanted word or label that no note of a changelog has. As a filter, such a query would hide notes
    /// for no better reason than a typing error.
    Messages problemsIn(const Catalog &catalog) const;
    /// Those, and terms that no note matches together.
    Messages problemsAsFilterOf(const Catalog &catalog) const;

    /// Lets "is:todo" and its like see the marks of a review. Without them every note is unreviewed.
    void setReviewStates(std::function<ReviewState(NoteIndex)> stateOf) { m_stateOf = std::move(stateOf); }
    bool dependsOnReview() const;
    /// Whether the terms on review states, if any, let a row in this state pass.
    bool admits(ReviewState state) const;
    /// Matches only what both match. The text stays this query's.
    Query narrowedBy(const Query &other) const;

    bool matches(const Catalog &catalog, NoteIndex note) const;
    /// For rows that are no notes: only the words and phrases apply.
    bool matchesText(const QString &text) const;
    /// The same for a row about a subject, whose name must also fit any "gate:", "flag:", "metric:" or "api:".
    bool matchesSubject(SubjectType type, const QString &name, const QString &text) const;
    /// Where the words and phrases stand in a text, in order and without overlaps.
    QList<TextRange> highlights(const QString &text) const;

    /// The values that the query asks of a field.
    QStringList values(Field field) const;
    /// The same query, asking for just these values of a field. Exclusions stay.
    Query withValues(Field field, const QStringList &values) const;

private:
    struct VersionBounds {
        std::optional<Version> first;
        std::optional<Version> last;
        QString name;

        bool contains(const Version &version) const;
    };
    struct Value {
        QString text;
        QByteArray folded;
        /// A kind, a flag or a pull request.
        int number = -1;
        VersionBounds bounds;

        bool names(SubjectType type, const QString &name) const;
    };
    struct Term {
        Field field = Field::Text;
        bool excluded = false;
        QList<Value> values;
        TextRange range;
    };

    void addTerm(TextRange range);
    Value readValue(Field field, const QString &text);
    bool matches(const Catalog &catalog, NoteIndex index, Field field, const Value &value) const;

    QString m_text;
    QList<Term> m_terms;
    Messages m_problems;
    std::function<ReviewState(NoteIndex)> m_stateOf;
};

} // namespace relscope
