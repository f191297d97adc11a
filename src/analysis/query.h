#pragma once

#include "analysis/catalog.h"

namespace relscope {

enum class Field : quint8 { Text, Kind, Sig, Author, Pull, Cve, Component, Section, Area, Release, Is };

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
    const QStringList &problems() const { return m_problems; }

    bool matches(const Catalog &catalog, NoteIndex note) const;
    /// For rows that are no notes: only the words and phrases apply.
    bool matchesText(const QString &text) const;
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
    };
    struct Term {
        Field field = Field::Text;
        bool excluded = false;
        QList<Value> values;
        TextRange range;
    };

    void addTerm(TextRange range);
    Value readValue(Field field, const QString &text);
    static bool matches(const Catalog &catalog, NoteIndex index, Field field, const Value &value);

    QString m_text;
    QList<Term> m_terms;
    QStringList m_problems;
};

} // namespace relscope
