#include "base/pattern.h"

#include "base/textsearch.h"

#include <QRegularExpression>

#define PCRE2_CODE_UNIT_WIDTH 16
#include <pcre2.h>

#include <mutex>
#include <span>

namespace relscope {
namespace {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T *)>;

/// What a match writes to. Each thread has its own, so that none is allocated for a match.
struct MatchRoom {
    Owned<pcre2_match_data> offsets{nullptr, pcre2_match_data_free};
    uint32_t groups = 0;
    /// Made for the first match that needs more than the 32 KB which PCRE2 takes of the thread's own stack.
    Owned<pcre2_jit_stack> stack{nullptr, pcre2_jit_stack_free};
    Owned<pcre2_match_context> context{nullptr, pcre2_match_context_free};

    void holdAtLeast(uint32_t count)
    {
        if (count > groups) {
            groups = count;
            offsets.reset(pcre2_match_data_create(groups, nullptr));
        }
    }

    void growStack()
    {
        constexpr size_t kibibyte = 1024;
        stack.reset(pcre2_jit_stack_create(32 * kibibyte, 512 * kibibyte, nullptr));
        context.reset(pcre2_match_context_create(nullptr));
        pcre2_jit_stack_assign(context.get(), nullptr, stack.get());
    }
};

PCRE2_SPTR unitsOf(QStringView text)
{
    return reinterpret_cast<PCRE2_SPTR>(text.isNull() ? u"" : text.utf16());
}

uint32_t pcreOptionsOf(uint options)
{
    const auto flag = [options](Pattern::Option option, uint32_t bit) { return (options & option) != 0 ? bit : 0; };
    return PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | flag(Pattern::Caseless, PCRE2_CASELESS)
        | flag(Pattern::DotAll, PCRE2_DOTALL) | flag(Pattern::AllScripts, PCRE2_UCP);
}

} // namespace

class CompiledPattern
{
public:
    CompiledPattern(QString source, uint options)
        : m_source(std::move(source))
        , m_options(options)
    {
    }

    const pcre2_code *code() const
    {
        if (!m_isReady.load(std::memory_order_acquire))
            compile();
        return m_code.get();
    }

    /// The start and end of each group, which hold until the thread's next match. Empty without a match.
    std::span<const PCRE2_SIZE> run(QStringView text, qsizetype from, uint32_t options = 0) const
    {
        if (!code() || from > text.size())
            return {};
        thread_local MatchRoom room;
        room.holdAtLeast(m_groups + 1);
        const auto attempt = [&] {
            return (m_isMachineCode ? pcre2_jit_match : pcre2_match)(m_code.get(), unitsOf(text), size_t(text.size()),
                                                                     size_t(from), options, room.offsets.get(),
                                                                     room.context.get());
        };
        int found = attempt();
        if (found == PCRE2_ERROR_JIT_STACKLIMIT && !room.stack) {
            room.growStack();
            found = attempt();
        }
        if (found <= 0)
            return {};
        return {pcre2_get_ovector_pointer(room.offsets.get()), size_t(found) * 2};
    }

private:
    void compile() const
    {
        const std::scoped_lock lock(m_compiling);
        if (m_isReady)
            return;
        int error = 0;
        PCRE2_SIZE place = 0;
        m_code.reset(pcre2_compile(unitsOf(m_source), size_t(m_source.size()), pcreOptionsOf(m_options), &error, &place,
                                   nullptr));
        if (m_code) {
            pcre2_pattern_info(m_code.get(), PCRE2_INFO_CAPTURECOUNT, &m_groups);
            m_isMachineCode = pcre2_jit_compile(m_code.get(), PCRE2_JIT_COMPLETE) == 0;
        }
        m_isReady.store(true, std::memory_order_release);
    }

    QString m_source;
    uint m_options;
    mutable std::mutex m_compiling;
    mutable std::atomic<bool> m_isReady = false;
    mutable Owned<pcre2_code> m_code{nullptr, pcre2_code_free};
    mutable uint32_t m_groups = 0;
    /// False where the system allows no code to be made at run time.
    mutable bool m_isMachineCode = false;
};

int Match::groupNamed(const char16_t *name) const
{
    return hasMatch() ? pcre2_substring_number_from_name(m_pattern->code(), reinterpret_cast<PCRE2_SPTR>(name)) : -1;
}

Pattern::Pattern(const QString &source, uint options)
    : m_compiled(std::make_shared<const CompiledPattern>(source, options))
{
}

Pattern Pattern::cuedBy(std::initializer_list<QLatin1StringView> words) const
{
    Pattern cued = *this;
    cued.m_cues = words;
    return cued;
}

bool Pattern::isValid() const
{
    return m_compiled && m_compiled->code();
}

bool Pattern::isCuedIn(QStringView text) const
{
    if (!m_compiled)
        return false;
    Q_ASSERT_X(isValid(), "Pattern", "its source is malformed");
    const bool isCued =
        m_cues.isEmpty() || std::ranges::any_of(m_cues, [text](QLatin1StringView cue) { return mentions(text, cue); });
    // Only ASCII, since PCRE2 takes the long s and the Kelvin sign for s and k, and the cues do not.
    Q_ASSERT_X(isCued || text.toUtf8().size() > text.size() || m_compiled->run(text, 0).empty(), "Pattern",
               "it matches a text without any of its cues");
    return isCued;
}

void Pattern::find(Match &match, qsizetype from, bool mayBeEmptyThere) const
{
    const auto offsets = m_compiled->run(match.m_text, from, mayBeEmptyThere ? 0 : PCRE2_NOTEMPTY_ATSTART);
    // PCRE2_UNSET becomes -1.
    match.m_offsets.assign(offsets.begin(), offsets.end());
}

bool Pattern::occursIn(QStringView text, qsizetype from) const
{
    return isCuedIn(text) && !m_compiled->run(text, from).empty();
}

Match Pattern::matchView(QStringView text, qsizetype from) const
{
    Match match;
    match.m_pattern = m_compiled.get();
    match.m_text = text;
    if (isCuedIn(text))
        find(match, from, true);
    return match;
}

Match Pattern::match(const QString &text, qsizetype from) const
{
    Match match = matchView(text, from);
    if (match.hasMatch())
        match.m_owner = text;
    return match;
}

Matches Pattern::globalMatch(const QString &text) const
{
    return {*this, match(text)};
}

Matches Pattern::globalMatchView(QStringView text) const
{
    return {*this, matchView(text)};
}

Matches::Iterator &Matches::Iterator::operator++()
{
    m_pattern->find(m_match, m_match.capturedEnd(), m_match.capturedLength() > 0);
    return *this;
}

QString Pattern::replaceIn(const QString &text, QStringView replacement) const
{
    const Matches matches = globalMatchView(text);
    if (matches.begin() == Matches::end())
        return text;
    QString replaced;
    qsizetype copied = 0;
    for (const Match &match : matches) {
        replaced += QStringView(text).sliced(copied, match.capturedStart() - copied);
        for (qsizetype i = 0; i < replacement.size(); ++i) {
            if (replacement[i] == u'\\' && i + 1 < replacement.size() && replacement[i + 1].isDigit())
                replaced += match.capturedView(replacement[++i].digitValue());
            else
                replaced += replacement[i];
        }
        copied = match.capturedEnd();
    }
    return replaced += QStringView(text).sliced(copied);
}

QStringList Pattern::split(const QString &text, Qt::SplitBehavior behavior) const
{
    QStringList parts;
    qsizetype start = 0;
    const auto takeUpTo = [&](qsizetype end) {
        if (end > start || behavior == Qt::KeepEmptyParts)
            parts.append(text.sliced(start, end - start));
    };
    for (const Match &match : globalMatchView(text)) {
        takeUpTo(match.capturedStart());
        start = match.capturedEnd();
    }
    takeUpTo(text.size());
    return parts;
}

QString Pattern::escape(QStringView text)
{
    return QRegularExpression::escape(text);
}

} // namespace relscope
