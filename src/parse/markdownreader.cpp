#include "parse/markdownreader.h"

#include "changelog/tr.h"
#include "parse/advisoryreader.h"
#include "parse/styledtext.h"
#include "parse/tablereader.h"

namespace relscope {
namespace {

/// The text with the generated table of contents blanked, line numbers unchanged.
QByteArray withoutContents(const QByteArray &text)
{
    const qsizetype start = text.indexOf("<!-- BEGIN MUNGE: GENERATED_TOC");
    const qsizetype end = start < 0 ? -1 : text.indexOf("<!-- END MUNGE: GENERATED_TOC", start);
    if (end < 0)
        return text;
    const QByteArrayView all(text);
    return text.first(start).append(all.sliced(start, end - start).count('\n'), '\n').append(all.sliced(end));
}

/// GitHub's rule for a heading's fragment.
QString slugOf(const QString &title)
{
    QString slug;
    for (const QChar c : title) {
        if (c.isLetterOrNumber() || c == u'-' || c == u'_')
            slug += c.toLower();
        else if (c == u' ')
            slug += u'-';
    }
    return slug;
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

    void read(const MarkdownTree &tree)
    {
        m_blocks = Block{tree.root(), 1, m_lines.count()}.children(m_lines);
        startRelease(Version::named(u"Unassigned"_s), {}, 1);
        for (m_next = 0; m_next < m_blocks.size();) {
            const Block block = m_blocks[m_next++];
            if (block.type() == CMARK_NODE_HEADING)
                readHeading(block);
            else if (block.type() == CMARK_NODE_LIST)
                readList(block);
            else if (block.type() != CMARK_NODE_THEMATIC_BREAK)
                readProse(block);
        }
        finishRelease(m_lines.count());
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

    QString titleOf(const Block &heading) const
    {
        static const QRegularExpression hashes(uR"(\A#+\s*|\s+#+\s*\z)"_s);
        return plainText(m_lines.block(heading.firstLine, heading.firstLine).remove(hashes).trimmed()).simplified();
    }

    QString uniqueAnchor(const QString &title)
    {
        const QString slug = slugOf(title);
        const int earlier = m_anchorCounts[slug]++;
        return earlier == 0 ? slug : slug + u'-' + QString::number(earlier);
    }

    void startRelease(const Version &version, const QString &anchor, int line)
    {
        Release &started = m_file.releases.emplace_back().release;
        started.version = version;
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
        const Release &done = draft.release;
        if (done.anchor.isEmpty() && draft.notes.isEmpty() && done.advisories.isEmpty() && done.dependencies.isEmpty()
            && done.downloads.isEmpty() && done.images.isEmpty()) {
            m_file.releases.removeLast();
        }
    }

    void readHeading(const Block &block)
    {
        const QString title = titleOf(block);
        const int level = cmark_node_get_heading_level(block.node);
        const QString anchor = uniqueAnchor(title);
        if (const auto version = level == 1 ? Version::parse(title) : std::nullopt) {
            finishRelease(block.firstLine - 1);
            startRelease(*version, anchor, block.firstLine);
            return;
        }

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
        static const QRegularExpression since = caseless(uR"(\Achange(?:log|s) since (\S+))"_s);
        static const QRegularExpression artifacts =
            caseless(uR"(\A(?:downloads(?: for \S+)?|\w+ binaries|source code|container images)\z)"_s);
        // Nothing but its tables belongs to a Downloads heading, whatever the levels say.
        const bool holdsArtifacts = artifacts.match(title).hasMatch();
        while (!m_open.isEmpty()
               && (m_open.last().level >= level || (!holdsArtifacts && section()->content == Content::Downloads)))
            m_open.removeLast();

        if (release().since.isEmpty())
            release().since = since.match(title).captured(1);
        release().generated |= title.compare("Changes by Kind"_L1, Qt::CaseInsensitive) == 0;
        const OpenSection parent = current();
        release().sections.append({title, anchor, parent.index, holdsArtifacts ? Content::Downloads : Content::Notes,
                                   isWrapperHeading(title)});
        m_open.append({level, int(release().sections.size()) - 1, parent.traits.refinedBy(title)});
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
            mark(readArtifactTable(m_lines, *table, block.lastLine, group, release()));
        } else if (current().traits.dependencies && m_lines.line(block.firstLine).contains("Nothing has changed")
                   && block.firstLine == block.lastLine) {
            mark(Content::Dependencies);
        } else if (!(m_open.isEmpty() && readReleaseLinks(block))) {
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
};

/// Notes before any release heading belong to the release that the file is named after, if it names one.
void nameLeadingRelease(ParsedFile &file)
{
    if (file.releases.isEmpty() || file.releases.first().release.version.isNumbered())
        return;
    Release &leading = file.releases.first().release;
    const auto named = versionInFileName(file.source.name);
    // "CHANGELOG-1.28.md" names a whole line; an excerpt of it is not release 1.28.0.
    if (named && (named->precision() > 2 || file.releases.size() == 1))
        leading.version = *named;
    const QList<Note> &notes = file.releases.first().notes;
    file.report(notes.isEmpty() ? 1 : notes.first().source.firstLine,
                Tr::tr("text stands before any release heading; it is listed under “%1”").arg(leading.version.text()));
}

} // namespace

std::optional<Version> versionInFileName(const QString &name)
{
    static const QRegularExpression version(uR"(v?\d+\.\d+(?:\.\d+)?(?:-(?:alpha|beta|rc)\.\d+)?)"_s);
    const QString found = version.match(name.section(u'/', -1)).captured();
    return Version::parse(found);
}

Result<ParsedFile> readMarkdown(SourceFile source)
{
    ParsedFile file;
    file.source = std::move(source);
    file.repository = mostLinkedRepository(file.source.text);
    const QByteArray text = withoutContents(file.source.text);
    // A bullet indented by one space, with its later paragraphs indented by two, is meant to hold them.
    const MarkdownTree tree = MarkdownTree::ofFile(QByteArray(text).replace("\n - ", "\n- "));
    if (tree.nestsTooDeep())
        return Failure{Tr::tr("lists or quotes are nested more than %1 deep, which is the limit").arg(maxNesting)};

    const SourceLines lines(text);
    FileReader(lines, file).read(tree);
    nameLeadingRelease(file);
    if (file.releases.isEmpty())
        return Failure{Tr::tr("the file has no releases and no notes")};
    return file;
}

} // namespace relscope
