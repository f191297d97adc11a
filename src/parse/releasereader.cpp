#include "parse/releasereader.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "base/shrink.h"
#include "markdown/styledtext.h"
#include "parse/advisoryreader.h"
#include "parse/filenames.h"
#include "parse/releaseoutline.h"
#include "parse/sectiontitle.h"
#include "parse/tablereader.h"

namespace relscope {
namespace {

constexpr qsizetype longestHeading = 20000;
constexpr int belowAllHeadings = 7;

class ReleaseReader
{
public:
    ReleaseReader(const SourceLines &lines, ParsedFile &file)
        : m_lines(lines)
        , m_file(file)
        , m_builder(lines, file)
        , m_isChangesets(!file.toolStyle && isWrittenByChangesets(lines.text()))
    {
    }

    void read(const QList<Block> &blocks, const Converted &converted)
    {
        m_blocks = blocks;
        m_headings = converted.releases.isEmpty() ? findReleaseHeadings(m_lines, blocks, m_file) : converted.releases;
        if (onlyQuotes(*m_file.profile, m_headings, &ReleaseHeading::version))
            m_file.profile = &profileNamed({});
        startRelease(leadingRelease(converted), {}, 1);
        for (m_next = 0; m_next < m_blocks.size();) {
            const Block block = m_blocks[m_next++];
            // Every note repeats its headings, so one of absurd length counts as text.
            if (block.type() == CMARK_NODE_HEADING && m_lines.line(block.firstLine).size() <= longestHeading)
                readHeading(block);
            else if (block.type() == CMARK_NODE_LIST)
                readList(block);
            else if (block.type() != CMARK_NODE_THEMATIC_BREAK)
                readProse(block);
        }
        finishRelease(m_lines.count());
        settleDates();
    }

private:
    struct OpenSection {
        int level = 0;
        int index = -1;
        HeadingTraits traits;
    };

    Release &release() { return m_file.releases.last().release; }
    OpenSection current() const { return m_open.isEmpty() ? OpenSection() : m_open.last(); }
    Section *section() { return m_open.isEmpty() ? nullptr : &release().sections[m_open.last().index]; }

    QString titleOf(const Block &heading) const { return titleOfHeading(m_lines, heading.firstLine); }

    /// What stands before any release's heading belongs to the release that the file is named after, if it names one.
    ReleaseHeading leadingRelease(const Converted &converted)
    {
        ReleaseHeading leading = converted.about;
        auto named = leading.version.isNumbered() ? leading.version : versionInFileName(m_file.source.name);
        static const Pattern ofOneRelease = caseless(uR"((?<![\w.])(v?\d+(?:\.\d+)+) (?:\w+ )?release notes)"_s);
        if (!named && m_headings.isEmpty() && !m_blocks.isEmpty() && m_blocks.first().type() == CMARK_NODE_HEADING) {
            const QString title = titleOf(m_blocks.first());
            const QString version = ofOneRelease.match(title).captured(1);
            named = Version::parse(version);
            leading.status = named ? statusIn(title) : leading.status;
        }
        // The page of a minor version has its themes above its patches. An excerpt of "CHANGELOG-1.28.md" is
        // not 1.28.0.
        const auto isOfItsLine = [&named](const ReleaseHeading &heading) {
            return heading.version.line() == named->line();
        };
        m_isPageOfRelease = named && !m_file.toolStyle && std::ranges::all_of(std::as_const(m_headings), isOfItsLine)
            && (named->precision() > 2
                || !m_file.source.name.section(u'/', -1).contains("changelog"_L1, Qt::CaseInsensitive));
        const bool isNamed = m_isPageOfRelease || (named && (named->precision() > 2 || m_headings.isEmpty()));
        leading.version = isNamed ? *named : Version::named(u"Unassigned"_s);
        return leading;
    }

    /// "03/04/2024" counts only if the file's other dates show which number is the day.
    void settleDates()
    {
        const auto shows = [this](QDate WrittenDate::*reading, QDate WrittenDate::*other) {
            return std::ranges::any_of(m_dates, [&](const WrittenDate &date) {
                return date.numeric && (date.*reading).isValid() && !(date.*other).isValid();
            });
        };
        const bool dayFirst = shows(&WrittenDate::dayFirst, &WrittenDate::monthFirst);
        const bool monthFirst = shows(&WrittenDate::monthFirst, &WrittenDate::dayFirst);
        for (qsizetype i = 0; i < m_dates.size(); ++i) {
            const WrittenDate &date = m_dates.at(i);
            Release &dated = m_file.releases[i].release;
            if (date.dayFirst == date.monthFirst || !date.dayFirst.isValid() || !date.monthFirst.isValid())
                dated.date = std::max(date.dayFirst, date.monthFirst);
            else if (dayFirst != monthFirst)
                dated.date = dayFirst ? date.dayFirst : date.monthFirst;
            else
                m_file.report(dated.sources.first().firstLine, Message(Code::AmbiguousDate));
        }
    }

    /// "FEATURES:" or "**Fixed bugs:**" above a list is a heading in all but form.
    bool readLabel(const Block &block)
    {
        static const Pattern label(uR"(\A(?:\*\*[\w -]{3,40}:?\*\*:?|[A-Z][\w/&-]*(?: [\w/&-]+){0,2}:)\s*\z)"_s);
        const bool beforeList = m_next < m_blocks.size() && m_blocks.at(m_next).type() == CMARK_NODE_LIST;
        if (m_file.toolStyle || !beforeList || block.firstLine != block.lastLine
            || !occursIn(m_lines.block(block.firstLine, block.lastLine), label))
            return false;
        flushProse(false);
        openSection(titleOf(block).section(u':', 0, 0), {}, belowAllHeadings);
        return true;
    }

    /// "(No, really, you MUST read this before you upgrade)" continues the heading above it.
    bool readSubtitle(const Block &block)
    {
        static const Pattern subtitle = caseless(uR"(\A\([^()]{0,60}\bread this\b[^()]{0,60}\)\z)"_s);
        if (!current().traits.action || !m_file.profile->name.isEmpty() || !m_prose.isEmpty()
            || block.firstLine != block.lastLine || !occursIn(titleOf(block), subtitle))
            return false;
        openSection(titleOf(block), {}, belowAllHeadings);
        return true;
    }

    bool readDate(const Block &block)
    {
        const bool atStart = release().anchor.isEmpty()
            ? m_isPageOfRelease && m_builder.isEmpty() && release().sections.size() <= 1
            : m_open.isEmpty();
        return atStart && m_prose.isEmpty() && block.firstLine == block.lastLine
            && readDateLine(titleOf(block), m_heading);
    }

    QString uniqueAnchor(const QString &title)
    {
        const QString slug = slugOf(title);
        const int earlier = m_anchorCounts[slug]++;
        return earlier == 0 ? slug : slug + u'-' + QString::number(earlier);
    }

    void startRelease(const ReleaseHeading &heading, const QString &anchor, int line)
    {
        m_heading = heading;
        Release &started = m_file.releases.emplace_back().release;
        started.version = heading.version;
        m_file.releases.last().others = heading.others;
        m_file.releases.last().alias = heading.alias;
        started.flaggedPrerelease = heading.flaggedPrerelease;
        started.anchor = anchor;
        started.sources = {{0, line, line}};
        m_open.clear();
        m_sectionTexts.clear();
        m_builder.setSection(-1, {});
    }

    void finishRelease(int lastLine)
    {
        flushProse(false);
        ReleaseDraft &draft = m_file.releases.last();
        SourceSpan &span = draft.release.sources.first();
        span.lastLine = m_lines.lastFilled(span.firstLine, lastLine);
        draft.notes = m_builder.takeNotes();
        draft.release.status = m_heading.status;
        shrinkToFit(draft.release.dependencies);
        shrinkToFit(draft.release.sections);
        shrinkToFit(draft.release.artifacts);
        const bool hasThemes = m_isPageOfRelease
            && (draft.release.sections.size() > 1 || std::ranges::any_of(draft.notes, &Note::actionRequired));
        if (draft.release.anchor.isEmpty() && !m_headings.isEmpty() && !hasThemes
            && std::ranges::all_of(draft.notes, &Note::prose)) {
            for (const Note &note : std::exchange(draft.notes, {}))
                m_file.introduction += note.markdown() + u"\n\n"_s;
        }
        const Release &done = draft.release;
        if (done.anchor.isEmpty() && draft.notes.isEmpty() && done.advisories.isEmpty() && done.dependencies.isEmpty()
            && done.artifacts.isEmpty() && !(m_isPageOfRelease && m_headings.isEmpty())) {
            // The date in a page's front matter is that of its first release.
            m_pageDate = m_isPageOfRelease && m_headings.size() == 1 ? m_heading.date : WrittenDate();
            m_file.releases.removeLast();
            return;
        }
        m_dates.append(m_heading.date.isNull() ? m_pageDate : m_heading.date);
        if (done.anchor.isEmpty() && !m_isPageOfRelease) {
            m_file.report(draft.notes.isEmpty() ? 1 : draft.notes.first().source.firstLine,
                          Message(Code::TextBeforeReleases, done.version.text()));
        }
    }

    void readHeading(const Block &block)
    {
        const QString title = shortened(titleOf(block), 1000);
        const int level = cmark_node_get_heading_level(block.node);
        const QString anchor = uniqueAnchor(title);
        if (const auto heading = m_headings.constFind(block.firstLine); heading != m_headings.cend()) {
            finishRelease(block.firstLine - 1);
            startRelease(*heading, anchor.isEmpty() ? u"-"_s : anchor, block.firstLine);
            return;
        }
        if (readDate(block))
            return;

        const bool advisory = isAdvisoryHeading(title);
        // "This release addresses the following vulnerabilities:" belongs to the blocks that follow.
        if (advisory && m_prose.size() == 1 && m_lines.line(m_prose.first().lastLine).trimmed().endsWith(':'))
            m_prose.clear();
        flushProse(false);
        if (!advisory && skipIfDoubled(block, title, level))
            return;
        openSection(title, anchor, level);
        if (advisory)
            readAdvisoryBlock(block, title, level);
    }

    /// A tool that ran twice leaves a section and its exact copy.
    bool skipIfDoubled(const Block &heading, const QString &title, int level)
    {
        qsizetype end = m_next;
        while (end < m_blocks.size() && !m_headings.contains(m_blocks.at(end).firstLine)
               && !(m_blocks.at(end).type() == CMARK_NODE_HEADING
                    && cmark_node_get_heading_level(m_blocks.at(end).node) <= level))
            ++end;
        if (end == m_next)
            return false;
        const QByteArrayView text(m_lines.line(heading.firstLine).begin(),
                                  m_lines.line(m_blocks.at(end - 1).lastLine).end());
        const auto parent = std::ranges::find_if(m_open | std::views::reverse,
                                                 [level](const OpenSection &open) { return open.level < level; });
        QList<QByteArrayView> &siblings =
            m_sectionTexts[{parent.base() == m_open.begin() ? -1 : parent->index, text.size()}];
        if (constexpr qsizetype mostCompared = 8; !siblings.contains(text)) {
            if (siblings.size() < mostCompared)
                siblings.append(text);
            return false;
        }
        m_file.report(heading.firstLine, Message(Code::SectionTwice, title, release().version.text()));
        m_next = end;
        return true;
    }

    void openSection(const QString &title, const QString &anchor, int level)
    {
        auto known = m_meanings.find(title);
        if (known == m_meanings.end())
            known = m_meanings.insert(title, meaningOfTitle(title, *m_file.profile, m_isChangesets));
        // Where the known issues are kept elsewhere, "Features" and "Bugs" below them lack a heading of their own.
        if (current().traits.knownIssues && (known->traits.kind || title.startsWith("Highlight"_L1))
            && m_builder.sectionOnlyPoints())
            m_open.removeLast();
        // Nothing but its tables belongs to a Downloads heading, whatever the levels say.
        const bool holdsArtifacts = known->artifacts;
        while (!m_open.isEmpty()
               && (m_open.last().level >= level || (!holdsArtifacts && section()->content == Content::Downloads)))
            m_open.removeLast();

        if (release().since.isEmpty())
            release().since = known->since;
        release().generated |= title.compare("Changes by Kind"_L1, Qt::CaseInsensitive) == 0;
        const OpenSection parent = current();
        release().sections.append(
            {known.key(), anchor, parent.index, holdsArtifacts ? Content::Downloads : Content::Notes, known->wrapper});
        m_open.append({level, int(release().sections.size()) - 1, parent.traits.refinedBy(known->traits)});
        m_builder.setSection(m_open.last().index, m_open.last().traits);
    }

    /// In a security section, headings such as "Am I vulnerable?" continue the block before them.
    void readAdvisoryBlock(const Block &heading, const QString &title, int level)
    {
        const bool takesSiblings = current().traits.kind == Kind::Security;
        int lastLine = heading.lastLine;
        for (; m_next < m_blocks.size(); lastLine = m_blocks[m_next++].lastLine) {
            if (m_blocks[m_next].type() != CMARK_NODE_HEADING)
                continue;
            const int nextLevel = cmark_node_get_heading_level(m_blocks[m_next].node);
            const QString nextTitle = titleOf(m_blocks[m_next]);
            if (nextLevel < level || nextLevel == 1 || (nextLevel == level && !takesSiblings)
                || isAdvisoryHeading(nextTitle))
                break;
            uniqueAnchor(nextTitle);
        }
        const QString text = m_lines.block(heading.firstLine, lastLine).section(u'\n', 1).trimmed();
        Advisory advisory = readAdvisory(title, text + m_lines.definitionsFor(text));
        advisory.source = {0, heading.firstLine, lastLine};
        release().advisories.append(std::move(advisory));
        mark(Content::Advisories);
    }

    /// Lets a link to the current heading, or to the one above it, lead to what was read there.
    void mark(Content content)
    {
        if (Section *here = section()) {
            here->content = content;
            if (here->parent >= 0 && content != Content::Images && !release().sections[here->parent].wrapper)
                release().sections[here->parent].content = content;
        }
    }

    void readList(const Block &list)
    {
        const QList<Block> items = list.children(m_lines);
        if (release().anchor.isEmpty()
            && std::ranges::all_of(items, [this](const Block &item) { return isContentsEntry(item); }))
            return;
        if (!m_prose.isEmpty() && !current().traits.dependencies && m_builder.completes(m_prose.last(), list)) {
            m_prose.append(list);
            flushProse(false);
            return;
        }
        flushProse(true);
        const bool listsModules = current().traits.dependencies;
        for (const Block &item : items) {
            auto change = listsModules && item.firstLine == item.lastLine
                ? readDependency(m_lines.line(item.firstLine), section()->title)
                : std::nullopt;
            if (change) {
                change->source = {0, item.firstLine, item.lastLine};
                for (QString *text : {&change->name, &change->from, &change->to, &change->url})
                    *text = *m_moduleTexts.insert(*text);
                release().dependencies.append(*std::move(change));
                mark(Content::Dependencies);
            } else {
                m_builder.addItem(item);
            }
        }
        m_builder.endList();
    }

    bool isContentsEntry(const Block &item) const
    {
        static const Pattern entry(uR"(\A\[.*\]\(#[^)]*\)\s*\z)"_s);
        return occursIn(m_lines.item(item.firstLine, item.firstLine), entry);
    }

    void readProse(const Block &block)
    {
        if (const auto table =
                block.type() == CMARK_NODE_PARAGRAPH ? findArtifactTable(m_lines, block) : std::nullopt) {
            // Text that introduces a table is part of it.
            if (section() && section()->content == Content::Downloads)
                m_prose.clear();
            else if (*table > block.firstLine)
                m_prose.append({block.node, block.firstLine, *table - 1});
            flushProse(false);
            const QString group = section() && section()->parent >= 0 ? section()->title : QString();
            mark(release().artifacts.emplace_back(artifactTableAt(m_lines, *table, block.lastLine, group)).content);
        } else if (current().traits.dependencies && m_lines.line(block.firstLine).contains("Nothing has changed")
                   && block.firstLine == block.lastLine) {
            mark(Content::Dependencies);
        } else if (!(m_open.isEmpty() && readReleaseLinks(block)) && !readDate(block) && !readLabel(block)
                   && !readSubtitle(block)) {
            m_prose.append(block);
        }
    }

    /// "[Documentation](…) & [Examples](…)" below a release's heading.
    bool readReleaseLinks(const Block &block)
    {
        static const Pattern onlyLinks(uR"(\A(?:\[[^\]]++\]\([^)]++\)[\s&|,]*+){1,8}\z)"_s);
        const QString markdown = m_lines.block(block.firstLine, block.lastLine);
        if (release().anchor.isEmpty() || !occursIn(markdown, onlyLinks))
            return false;
        const StyledText links = flatten(MarkdownTree::ofFragment(markdown));
        for (const StyledText::Span &span : links.spans) {
            if (span.style == StyledText::Style::Link)
                release().links.append({links.text.mid(span.range.start, span.range.length), span.url});
        }
        return true;
    }

    void flushProse(bool beforeList) { m_builder.addProse(std::exchange(m_prose, {}), beforeList); }

    const SourceLines &m_lines;
    ParsedFile &m_file;
    NoteBuilder m_builder;
    bool m_isChangesets;
    /// The file is about the one release, or the one line, that it is named after.
    bool m_isPageOfRelease = false;
    WrittenDate m_pageDate;
    /// Of the open release, by their parent and their size.
    QHash<std::pair<int, qsizetype>, QList<QByteArrayView>> m_sectionTexts;
    QList<Block> m_blocks;
    qsizetype m_next = 0;
    QList<Block> m_prose;
    QList<OpenSection> m_open;
    QHash<QString, int> m_anchorCounts;
    /// Every release repeats the same headings.
    QHash<QString, TitleMeaning> m_meanings;
    /// A final release repeats the modules of its pre-releases; they share their memory.
    QSet<QString> m_moduleTexts;
    /// By line.
    QHash<int, ReleaseHeading> m_headings;
    ReleaseHeading m_heading;
    /// One for each finished release.
    QList<WrittenDate> m_dates;
};

} // namespace

void readReleases(const SourceLines &lines, const QList<Block> &blocks, const Converted &converted, ParsedFile &file)
{
    ReleaseReader(lines, file).read(blocks, converted);
}

} // namespace relscope
