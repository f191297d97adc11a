#include "parse/guidereader.h"

#include "base/pattern.h"
#include "markdown/styledtext.h"
#include "parse/demands.h"
#include "parse/guideparts.h"
#include "parse/guidesteps.h"
#include "parse/sectiontitle.h"

namespace relscope {
namespace {

constexpr int longestTitle = 200;

/// Such a heading continues the topic above it.
bool isDetail(const QString &title)
{
    static const Pattern detail = caseless(
        uR"(\A\W*(?:detect|remediat|mitigat|migrat(?:ion|e)(?: steps| path| required)?\W*\z|impact|action|example|before|after|option\b|opt(?:ing)?.out)"
        uR"(|step\b|how (?:to|do|can)\b|why\b|what (?:to|do|should|you|changed)\b|who\b|am i\b|workaround|solution|background|roll ?back|old\b|new\z|note\z))"_s);
    return occursIn(title, detail);
}

/// Such a heading only sorts the topics below it.
bool isShelf(const QString &title)
{
    static const Pattern shelf = caseless(
        uR"(\A\W*(?:(?:\w+ ){0,2}changes|deprecat\w+(?: \w+)?|removals|removed(?: \w+)?|misc\w*|other|action required|(?:\w+ )?(?:notes|guide))\W*\z)"_s);
    return occursIn(title, shelf);
}

/// Below such a heading, each item of a list is a change of its own.
bool gathersChanges(const QString &title)
{
    static const Pattern gathering = caseless(
        uR"(\A\W*(?:changes to \w+|(?:\w+ ){1,2}(?:options|flags|metrics|fields)|(?:\w+ ){1,2}changes (?:in|and) \S+)\W*\z)"_s);
    return isShelf(title) || occursIn(title, gathering);
}

bool looksLikeStep(const QString &title)
{
    static const Pattern step = caseless(uR"(\A(?:upgrad|updat|migrat|from |to |version|v\d).*\d)"_s);
    return occursIn(title, step);
}

/// Such a heading asks for nothing by itself, though a topic below it may.
bool isIdle(const QString &title)
{
    static const Pattern idleTitle = caseless(
        uR"(\A\W*(?:next steps|overview|introduction|(?:table of )?contents|added\b|new (?:features|options\z|flags\z|metrics\z)|informational\b|welcome\b|what.s new|see also|further reading|getting help|feedback))"_s);
    return occursIn(title, idleTitle);
}

bool saysNothingToDo(const QString &text)
{
    constexpr qsizetype aFewSentences = 300;
    static const Pattern nothing = caseless(
        uR"(\bno (?:\w+ ){0,2}(?:steps|actions?|breaking changes|changes)(?: (?:are|is))? ?(?:required|needed|necessary|[.!]|\z|in this|between|to be aware))"_s);
    static const Pattern exception = caseless(uR"(\b(?:but|except|unless|however|if|must)\b)"_s);
    return text.size() < aFewSentences && occursIn(text, nothing) && !occursIn(text, exception);
}

class GuideReader
{
public:
    GuideReader(const SourceLines &lines, const QList<Block> &blocks, ParsedFile &file)
        : m_lines(lines)
        , m_blocks(blocks)
        , m_file(file)
        , m_isReadme(file.source.name.endsWith("README.md"_L1)
                     && !occursIn(file.source.name.section(u'/', -3, -2), caseless(u"upgrad|migrat"_s)))
    {
        qsizetype open = -1;
        for (const Block &block : blocks) {
            const int level = cmark_node_get_heading_level(block.node);
            m_heads.append(
                {level, level > 0 ? shortened(titleOfHeading(lines, block.firstLine), longestTitle) : QString()});
            if (level == 0)
                continue;
            while (open >= 0 && m_heads.at(open).level >= level)
                open = m_heads.at(open).parent;
            m_heads.last().parent = std::exchange(open, m_heads.size() - 1);
        }
    }

    void read(const QString &pageTitle)
    {
        const bool isTitled = !m_heads.isEmpty() && m_heads.first().level == 1
            && std::ranges::count(std::as_const(m_heads), 1, &Head::level) == 1;
        QString heading = isTitled ? m_heads.first().title : pageTitle;
        qsizetype start = isTitled ? 1 : 0;
        const auto named = stepInFileName(m_file.source.name);
        std::optional<GuideStep> step = named || m_isReadme ? named : stepOfPage(heading, pageTitle, start);
        int level = 0;
        for (qsizetype i = start; i <= m_heads.size(); ++i) {
            const Head head = m_heads.value(i);
            auto next = head.level > 0 && isAboutUpgrading(i) ? stepOf(head.title) : std::nullopt;
            // A page for one step may have notes for its later patches, but for no other line.
            if (next && named && next->to.line() != named->to.line())
                next.reset();
            const bool continues =
                head.level == 0 || head.level > level || (head.level == level && isDetail(head.title));
            if (!next && i < m_heads.size() && continues)
                continue;
            if (step)
                readRelease(*step, heading, start, i);
            if (!next && !named && head.level == level && looksLikeStep(head.title))
                m_file.report(m_blocks[i].firstLine, Message(Code::GuideStepUnknown, head.title));
            step = next ? next : named;
            level = next ? head.level : 0;
            heading = head.title;
            start = next ? i + 1 : i;
        }
    }

private:
    struct Head {
        /// 0 for a block that is no heading.
        int level = 0;
        QString title;
        qsizetype parent = -1;
    };
    struct Place {
        int section = -1;
        HeadingTraits traits;
        /// What a topic's own title needs in front of it.
        QString subject;
        /// The title of its own heading; empty directly below that of the step.
        QString heading;
    };

    ReleaseDraft &draft() { return m_file.releases.last(); }

    std::optional<GuideStep> stepOf(const QString &title) const
    {
        return isStepOfOwnBranch(title) ? GuideStep{{}, versionOfOwnBranch(m_file.source.name)} : stepOfHeading(title);
    }

    /// A README speaks of much else, so a version counts only in or below a heading that is about upgrading.
    bool isAboutUpgrading(qsizetype position) const
    {
        static const Pattern topic = caseless(uR"(upgrad|migrat|breaking|changelog)"_s);
        if (!m_isReadme || occursIn(m_heads[position].title, topic))
            return true;
        return m_heads[position].parent >= 0 && isAboutUpgrading(m_heads[position].parent);
    }

    std::optional<GuideStep> stepOfPage(const QString &heading, const QString &pageTitle, qsizetype start) const
    {
        constexpr int introductionLines = 20;
        for (const QString &title : {heading, pageTitle}) {
            if (auto step = isStepOfOwnBranch(title) ? stepOf(title) : stepOfTitle(title))
                return step;
        }
        if (const auto single = versionInFileName(m_file.source.name))
            return GuideStep{{}, single->precision() == 2 ? guideVersion(single->text()).value_or(*single) : *single};
        // Where headings name the steps, a name is only that of their series, and a sentence only an example.
        if (std::ranges::any_of(m_heads, [this](const Head &head) { return head.level > 0 && stepOf(head.title); }))
            return std::nullopt;
        if (const auto major = majorInFileName(m_file.source.name))
            return GuideStep{{}, *major};
        const qsizetype end = nextHeading(start, m_heads.size());
        if (start == end)
            return std::nullopt;
        const int first = m_blocks[start].firstLine;
        return stepOfIntroduction(
            m_lines.block(first, std::min(m_blocks[end - 1].lastLine, first + introductionLines)).simplified());
    }

    qsizetype nextHeading(qsizetype from, qsizetype end, int deepest = 6) const
    {
        while (from < end && (m_heads[from].level == 0 || m_heads[from].level > deepest))
            ++from;
        return from;
    }

    void readRelease(const GuideStep &step, const QString &title, qsizetype start, qsizetype end)
    {
        if (start == end)
            return;
        Release &release = m_file.releases.emplace_back().release;
        release.version = step.to;
        draft().step = step;
        release.onlyGuide = true;
        release.sources = {{0, m_blocks[std::max<qsizetype>(start - 1, 0)].firstLine, m_blocks[end - 1].lastLine}};
        const bool isNamed = !title.isEmpty() && !isStepOfOwnBranch(title);
        release.sections = {{isNamed ? title : m_file.source.name.section(u'/', -1), slugOf(title)}};
        readBelow({0}, {}, start, end);
    }

    /// The text before the first heading, then each topic. `title` is that of the heading above.
    void readBelow(const Place &place, const QString &title, qsizetype start, qsizetype end)
    {
        qsizetype topic = nextHeading(start, end);
        while (topic < end && isDetail(m_heads[topic].title) && topic > start
               && !(title.isEmpty() && isShelf(m_heads[topic].title)))
            topic = nextHeading(topic + 1, end, m_heads[topic].level);
        const auto asks = [](const Head &head) { return head.level > 0 && !isIdle(head.title); };
        const bool onlyIntroduces = std::any_of(m_heads.cbegin() + topic, m_heads.cbegin() + end, asks)
            && std::all_of(m_blocks.begin() + start, m_blocks.begin() + topic,
                           [](const Block &block) { return block.type() == CMARK_NODE_PARAGRAPH; });
        addNote(place, title, start, topic, onlyIntroduces);
        while (topic < end) {
            const int level = m_heads[topic].level;
            qsizetype next = nextHeading(topic + 1, end, level);
            while (next < end && m_heads[next].level == level && isDetail(m_heads[next].title)
                   && !isDetail(m_heads[topic].title))
                next = nextHeading(next + 1, end, level);
            readTopic(place, topic, next);
            topic = next;
        }
    }

    /// Too long to decide on at once, and made of several topics.
    bool isChapter(qsizetype heading, qsizetype end) const
    {
        constexpr int longestTopic = 100;
        const auto isTopic = [](const Head &head) { return head.level > 0 && !isDetail(head.title); };
        return m_blocks[end - 1].lastLine - m_blocks[heading].firstLine > longestTopic
            && std::count_if(m_heads.cbegin() + heading + 1, m_heads.cbegin() + end, isTopic) > 2;
    }

    void readTopic(const Place &outer, qsizetype heading, qsizetype end)
    {
        const QString &own = m_heads[heading].title;
        QList<Section> &sections = draft().release.sections;
        sections.append({own, slugOf(own), outer.section});
        const QString title = outer.subject.isEmpty() ? own : outer.subject + u": "_s + own;
        const Place place{int(sections.size()) - 1, outer.traits.refinedBy(HeadingTraits::of(own, *m_file.profile)),
                          isShelf(own) || isIdle(own) ? outer.subject : title, own};
        const qsizetype inner = nextHeading(heading + 1, end);
        if (inner < end && m_heads[inner].level > m_heads[heading].level && !isDetail(m_heads[inner].title)
            && (inner == heading + 1 || gathersChanges(own) || isIdle(own) || isChapter(heading, end)))
            readBelow(place, title, heading + 1, end);
        else
            addNote(place, title, heading + 1, end, false, m_blocks[heading].firstLine);
    }

    void addNote(const Place &place, const QString &title, qsizetype start, qsizetype end, bool onlyIntroduces,
                 int headingLine = 0)
    {
        while (end > start && m_blocks[end - 1].type() == CMARK_NODE_THEMATIC_BREAK)
            --end;
        const bool isAboveStep = m_heads.value(end).level > m_heads.value(end - 1).level;
        if (start == end && (headingLine == 0 || isAboveStep || gathersChanges(place.heading)))
            return;
        const bool asks = !onlyIntroduces && !isIdle(title) && !isIdle(place.heading);
        if (start < end && addParts(place, start, end, asks))
            return;
        const int lastLine = m_blocks[end - 1].lastLine;
        const QString body = start == end ? QString() : m_lines.block(m_blocks[start].firstLine, lastLine);
        Note note = noteOf(place, title.isEmpty() ? body : u"**%1**\n\n"_s.arg(escapeMarkdown(title)) + body, asks);
        note.source = {0, headingLine > 0 ? headingLine : m_blocks[start].firstLine, lastLine};
        if (note.text.size() > title.size() && saysThereIsNone(note.text.sliced(title.size())))
            note.actionBasis = Basis::None;
        if (!note.text.isEmpty())
            draft().notes.append(std::move(note));
    }

    /// False where the blocks are about one thing, and stay whole.
    bool addParts(const Place &place, qsizetype start, qsizetype end, bool asks)
    {
        using enum GuidePart::Role;
        const bool gathers = gathersChanges(place.heading);
        if ((!gathers && !place.heading.isEmpty()) || nextHeading(start, end) < end)
            return false;
        const QList<GuidePart> parts =
            partsOfSection(m_lines, std::span(m_blocks).subspan(size_t(start), size_t(end - start)), gathers);
        if (parts.size() == 1 && parts.first().role == Text)
            return false;
        QList<Note> notes;
        for (const GuidePart &part : parts) {
            Note note = noteOf(place,
                               part.role == Item ? m_lines.item(part.firstLine, part.lastLine)
                                                 : m_lines.block(part.firstLine, part.lastLine),
                               asks);
            note.source = {0, part.firstLine, part.lastLine};
            note.set(&RareParts::context, part.leadIn.isEmpty() ? place.subject : part.leadIn);
            if (part.role == LeadIn || (part.role == Item && !place.traits.action && onlyOffers(note.text)))
                note.actionBasis = Basis::None;
            if (!note.text.isEmpty())
                notes.append(std::move(note));
        }
        // Beside a list, which tells of the work or that there is none, a pointer adds no task.
        const bool hasItems = std::ranges::count(parts, Item, &GuidePart::role) > 0
            && !std::ranges::all_of(std::as_const(notes), onlyPointsElsewhere);
        for (Note &note : notes) {
            if (hasItems && onlyPointsElsewhere(note))
                note.actionBasis = Basis::None;
        }
        draft().notes += notes;
        return true;
    }

    Note noteOf(const Place &place, const QString &body, bool asks) const
    {
        Note note;
        const QString markdown = body + m_lines.definitionsFor(body);
        note.written = Excerpt(markdown.toUtf8());
        note.text = plainText(markdown);
        note.sections = {place.section};
        note.prose = note.guide = true;
        classify(note, place.traits, *m_file.profile);
        if (saysNothingToDo(note.text) || saysThereIsNone(note.text))
            note.actionBasis = Basis::None;
        else if (note.actionRequired() || asks)
            note.actionBasis = Basis::Guide;
        return note;
    }

    const SourceLines &m_lines;
    const QList<Block> &m_blocks;
    ParsedFile &m_file;
    bool m_isReadme;
    /// One for each block.
    QList<Head> m_heads;
};

} // namespace

void readGuide(const SourceLines &lines, const QList<Block> &blocks, const Converted &converted, ParsedFile &file)
{
    GuideReader(lines, blocks, file).read(shortened(converted.title, longestTitle));
}

bool isTitledAsGuide(const SourceLines &lines, const QList<Block> &blocks, const Converted &converted)
{
    static const Pattern guide =
        caseless(uR"(\A(?:upgrad(?:e|ing)|migrat(?:ing|ion))(?: guide| notes|\z| from | to ))"_s);
    const bool isTitled = !blocks.isEmpty() && cmark_node_get_heading_level(blocks.first().node) == 1;
    return guide.match(isTitled ? titleOfHeading(lines, blocks.first().firstLine) : converted.title).hasMatch();
}

} // namespace relscope
