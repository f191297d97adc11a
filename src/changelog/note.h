#pragma once

#include "base/text.h"

#include <QSharedData>
#include <QStringList>

#include <optional>

namespace relscope {

/// Positions in Changelog::releases and Changelog::notes.
using ReleaseIndex = int;
using NoteIndex = int;

/// Lines of a source file, counted from 1, both ends included.
struct SourceSpan {
    int file = 0;
    int firstLine = 0;
    int lastLine = 0;

    bool contains(const SourceSpan &other) const
    {
        return file == other.file && firstLine <= other.firstLine && other.firstLine <= lastLine;
    }
    bool operator==(const SourceSpan &) const = default;
};

/// In the order in which an operator cares.
enum class Kind : quint8 {
    Security,
    Removal,
    Deprecation,
    ApiChange,
    Feature,
    Bug,
    Dependency,
    Documentation,
    Test,
    Cleanup,
    Other
};

/// The name in queries and JSON, such as "api-change".
QString kindId(Kind kind);

std::optional<Kind> kindFromId(QStringView id);
QList<Kind> allKinds();

/// Where a note's kind or action-required mark comes from.
enum class Basis : quint8 { None, Heading, Wording, JsonNotes, Guide };

/// The label of a link to a document that has no name of its own.
inline constexpr QLatin1StringView documentationLabel("Documentation");

struct Link {
    QString label;
    QString url;

    bool operator==(const Link &) const = default;
};

/// Some bytes of a text, which it shares instead of copying them.
class Excerpt
{
public:
    Excerpt() = default;
    explicit Excerpt(const QByteArray &whole)
        : Excerpt(whole, whole)
    {
    }
    /// `part` lies within `whole`.
    Excerpt(const QByteArray &whole, QByteArrayView part)
        : m_whole(whole)
        , m_part(TextRange::between(part.begin() - QByteArrayView(whole).begin(),
                                    part.end() - QByteArrayView(whole).begin()))
    {
    }

    QByteArrayView bytes() const { return QByteArrayView(m_whole).sliced(m_part.start, m_part.length); }
    bool isWhole() const { return m_part.length == m_whole.size(); }

private:
    QByteArray m_whole;
    TextRange m_part;
};

/// What few notes have, and the others need no room for.
struct RareParts : QSharedData {
    /// The plain text of the list items that the note was nested in.
    QString context;
    QStringList cves;
    QStringList areas;
    QList<Link> documentation;
};

struct Note {
    ReleaseIndex release = 0;
    SourceSpan source;
    /// Positions in Release::sections. A note that a release repeats has several.
    QList<int> sections;

    /// Plain text, without the credit and the SIG suffix.
    QString text;
    /// markdown() as UTF-8. A note of one line points into its file.
    Excerpt written;
    /// Where markdown() has its credits and SIG suffix.
    QList<TextRange> credits;

    QList<int> pulls;
    QStringList authors;
    QStringList sigs;
    QString component;
    /// Null for most notes. The functions below read and edit it.
    QSharedDataPointer<RareParts> rareParts;

    /// How much of `text` repeats a short context, as in "kubelet: ".
    int prefixLength = 0;
    /// Counts, from 1, the notes of a release whose ids would be the same.
    int ordinal = 1;
    Kind kind = Kind::Other;
    Basis kindBasis = Basis::None;
    Basis actionBasis = Basis::None;
    bool knownIssue = false;
    /// Paragraphs rather than a list item.
    bool prose = false;
    /// A whole section of an upgrade guide.
    bool guide = false;

    const QString &context() const { return rare().context; }
    const QStringList &cves() const { return rare().cves; }
    const QStringList &areas() const { return rare().areas; }
    const QList<Link> &documentation() const { return rare().documentation; }
    template <typename T>
    void set(T RareParts::*part, const T &value)
    {
        if (!rareParts && !value.isEmpty())
            rareParts.reset(new RareParts);
        if (rareParts)
            (*rareParts).*part = value;
    }

    bool actionRequired() const { return actionBasis != Basis::None; }
    bool isSecurity() const { return kind == Kind::Security || !cves().isEmpty(); }
    QStringView prefix() const { return QStringView(text).first(prefixLength); }
    QStringView ownText() const { return QStringView(text).sliced(prefixLength); }
    /// As written, without the list marker.
    QString markdown() const { return QString::fromUtf8(written.bytes()); }
    QString body() const;
    const RareParts &rare() const;
};

/// A note's Markdown without its credits.
QString withoutCredits(QStringView markdown, const QList<TextRange> &credits);

} // namespace relscope

Q_DECLARE_TYPEINFO(relscope::Note, Q_RELOCATABLE_TYPE);
