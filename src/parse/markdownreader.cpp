#include "parse/markdownreader.h"

#include "base/literals.h"
#include "markdown/styledtext.h"
#include "parse/advisoryreader.h"
#include "parse/repository.h"
#include "parse/sectiontitle.h"
#include "parse/skeleton.h"
#include "parse/tablereader.h"

namespace relscope {
namespace {

constexpr qsizetype longestHeading = 20000;

/// A client library's notes may link mostly to the project that it wraps, but its version numbers are its own.
template <typename Releases, typename VersionOf>
bool onlyQuotes(const Profile &profile, const Releases &releases, VersionOf versionOf)
{
    const auto isForeign = [&](const Version &version) {
        return version.isNumbered() && !profile.majorVersions.contains(version.line().majorNumber);
    };
    return !profile.name.isEmpty() && 2 * std::ranges::count_if(releases, isForeign, versionOf) > releases.size();
}

class FileReader
{
public:
    FileReader(const SourceLines &lines, ParsedFile &file)
        : m_lines(lines)
        , m_file(file)
        , m_builder(lines, file)
    {
    }

    void read(const MarkdownTree &tree, const QHash<int, ReleaseHeading> &known)
    {
        m_blocks = Block{tree.root(), 1, m_lines.count()}.children(m_lines);
        m_headings = known.isEmpty() ? findReleaseHeadings() : known;
        if (onlyQuotes(*m_file.profile, m_headings, &ReleaseHeading::version))
            m_file.profile = &profileNamed({});
        startRelease({Version::named(u"Unassigned"_s)}, {}, 1);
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

    /// A version opens a release at any level, but for two signs that it is only a topic: it lies far below the
    /// level of the others, or it follows a name where the others do not.
    QHash<int, ReleaseHeading> findReleaseHeadings() const
    {
        QHash<int, ReleaseHeading> headings;
        QHash<int, int> levels;
        std::array<int, 7> counts{};
        for (const Block &block : m_blocks) {
            const int level = cmark_node_get_heading_level(block.node);
            const auto heading =
                level > 0 && (level == 1 || !m_file.toolStyle) ? readReleaseHeading(titleOf(block)) : std::nullopt;
            if (heading) {
                headings.insert(block.firstLine, *heading);
                levels.insert(block.firstLine, level);
                ++counts.at(size_t(level));
            }
        }
        const auto usualLevel = std::ranges::max_element(counts) - counts.begin();
        const bool mostlyNamed =
            2 * std::ranges::count_if(std::as_const(headings), &ReleaseHeading::named) > headings.size();
        headings.removeIf([&](const auto &entry) {
            const bool strayName = entry.value().named && (!mostlyNamed || levels.value(entry.key()) > usualLevel)
                && entry.value().date.isNull();
            return strayName || levels.value(entry.key()) > usualLevel + 2;
        });
        return headings;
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
        static const QRegularExpression label(
            uR"(\A(?:\*\*[\w -]{3,40}:?\*\*:?|[A-Z][\w/&-]*(?: [\w/&-]+){0,2}:)\s*\z)"_s);
        constexpr int belowAllHeadings = 7;
        const bool beforeList = m_next < m_blocks.size() && m_blocks.at(m_next).type() == CMARK_NODE_LIST;
        if (m_file.toolStyle || !beforeList || block.firstLine != block.lastLine
            || !label.match(m_lines.block(block.firstLine, block.lastLine)).hasMatch())
            return false;
        flushProse(false);
        openSection(titleOf(block).section(u':', 0, 0), {}, belowAllHeadings);
        return true;
    }

    bool readDate(const Block &block)
    {
        return m_open.isEmpty() && m_prose.isEmpty() && !release().anchor.isEmpty() && block.firstLine == block.lastLine
            && readDateLine(titleOf(block), m_heading);
    }

    QString titleOf(const Block &heading) const
    {
        QString line = m_lines.block(heading.firstLine, heading.firstLine).trimmed();
        const auto isHash = [](QChar c) { return c == u'#'; };
        line.remove(0, std::ranges::find_if_not(std::as_const(line), isHash) - line.cbegin());
        if (const qsizetype space = line.lastIndexOf(u' ');
            space >= 0 && std::ranges::all_of(QStringView(line).sliced(space + 1), isHash))
            line.truncate(space);
        return plainText(line.trimmed()).simplified();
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
        started.anchor = anchor;
        started.sources = {{0, line, line}};
        m_open.clear();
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
        if (draft.release.anchor.isEmpty() && !m_headings.isEmpty() && std::ranges::all_of(draft.notes, &Note::prose)) {
            for (const Note &note : std::exchange(draft.notes, {}))
                m_file.introduction += note.markdown + u"\n\n"_s;
        }
        const Release &done = draft.release;
        if (done.anchor.isEmpty() && draft.notes.isEmpty() && done.advisories.isEmpty() && done.dependencies.isEmpty()
            && done.artifacts.isEmpty()) {
            m_file.releases.removeLast();
        } else {
            m_dates.append(m_heading.date);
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
        openSection(title, anchor, level);
        if (advisory)
            readAdvisoryBlock(block, title, level);
    }

    void openSection(const QString &title, const QString &anchor, int level)
    {
        auto known = m_meanings.find(title);
        if (known == m_meanings.end())
            known = m_meanings.insert(title, meaningOfTitle(title, *m_file.profile));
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
            {title, anchor, parent.index, holdsArtifacts ? Content::Downloads : Content::Notes, known->wrapper});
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
    }

    bool isContentsEntry(const Block &item) const
    {
        static const QRegularExpression entry(uR"(\A\[.*\]\(#[^)]*\)\s*\z)"_s);
        return entry.match(m_lines.item(item.firstLine, item.firstLine)).hasMatch();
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
        } else if (!(m_open.isEmpty() && readReleaseLinks(block)) && !readDate(block) && !readLabel(block)) {
            m_prose.append(block);
        }
    }

    /// "[Documentation](…) & [Examples](…)" below a release's heading.
    bool readReleaseLinks(const Block &block)
    {
        static const QRegularExpression onlyLinks(uR"(\A(?:\[[^\]]++\]\([^)]++\)[\s&|,]*+){1,8}\z)"_s);
        const QString markdown = m_lines.block(block.firstLine, block.lastLine);
        if (release().anchor.isEmpty() || !onlyLinks.match(markdown).hasMatch())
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

/// Notes before any release heading belong to the release that the file is named after, if it names one.
void nameLeadingRelease(ParsedFile &file)
{
    if (file.releases.isEmpty() || !file.releases.first().release.anchor.isEmpty())
        return;
    Release &leading = file.releases.first().release;
    const auto named = versionInFileName(file.source.name);
    // "CHANGELOG-1.28.md" names a whole line; an excerpt of it is not release 1.28.0.
    if (named && (named->precision() > 2 || file.releases.size() == 1))
        leading.version = *named;
    const QList<Note> &notes = file.releases.first().notes;
    file.report(notes.isEmpty() ? 1 : notes.first().source.firstLine,
                Message(Code::TextBeforeReleases, leading.version.text()));
}

} // namespace

std::optional<Version> versionInFileName(const QString &name)
{
    static const QRegularExpression version(uR"(v?\d+\.\d+(?:\.\d+)?(?:-(?:alpha|beta|rc)\.\d+)?)"_s);
    const QString found = version.match(name.section(u'/', -1)).captured();
    return Version::parse(found);
}

Result<ParsedFile> readMarkdown(SourceFile source, const QString &repository, const std::optional<Converted> &converted)
{
    ParsedFile file;
    file.source = std::move(source);
    // A repository that the text never links to is a fork or a mirror, whose numbers are not the text's.
    const bool linked = !repository.isEmpty() && file.source.text.contains(QString(repository + u'/').toUtf8());
    file.repository = linked ? repository : mostLinkedRepository(file.source.text);
    QByteArray text = converted ? converted->markdown : file.source.text;
    file.toolStyle = !converted && (text.contains("\n## Downloads for v") || text.contains("\n## Changelog since v"));
    if (!converted && !file.toolStyle)
        text = withReleaseTitlesApart(text);
    file.toolStyle = file.toolStyle && (text.startsWith("# v") || text.contains("\n# v"));
    for (const Message &problem : converted ? converted->problems : Messages())
        file.report(0, problem);
    const SourceLines lines(text);
    const auto tree = parseBlocks(lines);
    if (!tree)
        return tree.failure();

    const auto readWith = [&](const Profile &profile) {
        ParsedFile read = file;
        read.profile = &profile;
        FileReader(lines, read).read(*tree, converted ? converted->releases : QHash<int, ReleaseHeading>());
        nameLeadingRelease(read);
        return read;
    };
    ParsedFile read = readWith(profileOfRepository(file.repository.isEmpty() ? repository : file.repository));
    // Without headings, the version is known only now, from the file's name.
    const auto versionOf = [](const ReleaseDraft &draft) { return draft.release.version; };
    file = onlyQuotes(*read.profile, read.releases, versionOf) ? readWith(profileNamed({})) : std::move(read);
    if (file.releases.isEmpty())
        return Failure(Code::NoNotesInFile);
    return file;
}

} // namespace relscope
