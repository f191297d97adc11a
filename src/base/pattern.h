#pragma once

#include <QStringList>
#include <QVarLengthArray>

#include <iterator>
#include <memory>

namespace relscope {

class CompiledPattern;

/// What a Pattern found, under the names that QRegularExpressionMatch has. A group that took no part is empty, and
/// starts and ends at -1.
class Match
{
public:
    bool hasMatch() const { return !m_offsets.isEmpty(); }
    /// The highest group that took part, or -1.
    int lastCapturedIndex() const { return int(m_offsets.size() / 2) - 1; }
    bool hasCaptured(int group) const { return capturedStart(group) >= 0; }
    qsizetype capturedStart(int group = 0) const { return m_offsets.value(qsizetype(2) * group, -1); }
    qsizetype capturedEnd(int group = 0) const { return m_offsets.value(qsizetype(2) * group + 1, -1); }
    qsizetype capturedLength(int group = 0) const { return capturedEnd(group) - capturedStart(group); }
    QStringView capturedView(int group = 0) const
    {
        return hasCaptured(group) ? m_text.sliced(capturedStart(group), capturedLength(group)) : QStringView();
    }
    QString captured(int group = 0) const { return capturedView(group).toString(); }

    /// By the name in (?<name>…). The pattern must still exist.
    bool hasCaptured(const char16_t *name) const { return hasCaptured(groupNamed(name)); }
    QStringView capturedView(const char16_t *name) const { return capturedView(groupNamed(name)); }
    QString captured(const char16_t *name) const { return captured(groupNamed(name)); }

private:
    friend class Pattern;

    int groupNamed(const char16_t *name) const;

    const CompiledPattern *m_pattern = nullptr;
    /// Keeps `m_text` alive, unless the caller does.
    QString m_owner;
    QStringView m_text;
    QVarLengthArray<qsizetype, 12> m_offsets;
};

class Matches;

/// A regular expression in Perl's syntax, which is compiled on first use and is safe to share between threads.
///
/// It calls PCRE2 as QRegularExpression does. That class compiles each pattern three times, checks the whole text's
/// encoding before each match and allocates for it, which together took a seventh of a comparison. It also finds
/// nothing in a text that was cut within a surrogate pair.
class Pattern
{
public:
    enum Option : quint8 {
        Caseless = 1,
        /// A dot matches a line break too.
        DotAll = 2,
        /// \w, \d and \s know all scripts.
        AllScripts = 4,
    };

    /// It matches nothing.
    Pattern() = default;
    explicit Pattern(const QString &source, uint options = 0);

    /// The same, but tried only on a text that mentions one of these lower-case words, which is far cheaper to find
    /// out. Every match must hold one of them, and a debug build checks that.
    Pattern cuedBy(std::initializer_list<QLatin1StringView> words) const;

    bool isValid() const;
    /// Whether it matches at `from` or later.
    bool occursIn(QStringView text, qsizetype from = 0) const;
    Match match(const QString &text, qsizetype from = 0) const;
    /// The text must outlive the result.
    Match matchView(QStringView text, qsizetype from = 0) const;
    Matches globalMatch(const QString &text) const;
    Matches globalMatchView(QStringView text) const;

    /// In `replacement`, \1 to \9 stand for the groups.
    [[nodiscard]] QString replaceIn(const QString &text, QStringView replacement) const;
    [[nodiscard]] QString removeFrom(const QString &text) const { return replaceIn(text, {}); }
    /// What lies between the matches.
    QStringList split(const QString &text, Qt::SplitBehavior behavior = Qt::KeepEmptyParts) const;

    /// The source of a pattern that matches exactly this text.
    static QString escape(QStringView text);

private:
    friend class Matches;

    bool isCuedIn(QStringView text) const;
    void find(Match &match, qsizetype from, bool mayBeEmptyThere) const;

    std::shared_ptr<const CompiledPattern> m_compiled;
    QList<QLatin1StringView> m_cues;
};

/// All matches in a text, found one by one as a loop asks for them.
class Matches
{
public:
    class Iterator
    {
    public:
        explicit Iterator(const Matches &matches)
            : m_pattern(&matches.m_pattern)
            , m_match(matches.m_first)
        {
        }

        const Match &operator*() const { return m_match; }
        Iterator &operator++();
        bool operator==(std::default_sentinel_t) const { return !m_match.hasMatch(); }

    private:
        const Pattern *m_pattern;
        Match m_match;
    };

    Matches(Pattern pattern, Match first)
        : m_pattern(std::move(pattern))
        , m_first(std::move(first))
    {
    }

    Iterator begin() const { return Iterator(*this); }
    static std::default_sentinel_t end() { return {}; }

private:
    Pattern m_pattern;
    Match m_first;
};

inline Pattern caseless(const QString &source)
{
    return Pattern(source, Pattern::Caseless);
}

inline bool occursIn(QStringView text, const Pattern &pattern)
{
    return pattern.occursIn(text);
}

/// For a pattern that ends in \z and matches at most `longest` characters, which need not be tried any earlier.
inline bool occursAtEndOf(QStringView text, const Pattern &pattern, qsizetype longest)
{
    return pattern.occursIn(text, std::max<qsizetype>(text.size() - longest, 0));
}

} // namespace relscope
