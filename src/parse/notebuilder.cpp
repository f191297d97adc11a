#include "parse/notebuilder.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "markdown/styledtext.h"
#include "parse/demands.h"
#include "parse/leadin.h"
#include "parse/loosecredits.h"

namespace relscope {
namespace {

/// A parent this short ("kubelet:") is a label that goes in front of its children's text.
constexpr qsizetype longestLabel = 60;

bool hasLineIn(const QList<int> &lines, int first, int last)
{
    const auto found = std::ranges::lower_bound(lines, first);
    return found != lines.end() && *found <= last;
}

QString leadOf(const Note &note)
{
    constexpr qsizetype longestLead = 200;
    return note.text.right(longestLead).section(u'\n', -1);
}

} // namespace

QList<Block> Block::children(const SourceLines &lines) const
{
    QList<Block> blocks;
    for (cmark_node *child = cmark_node_first_child(node); child; child = cmark_node_next(child)) {
        cmark_node *next = cmark_node_next(child);
        const int first = cmark_node_get_start_line(child);
        const int last = next ? cmark_node_get_start_line(next) - 1 : lastLine;
        blocks.append({child, first, lines.lastFilled(first, std::max(first, last))});
    }
    return blocks;
}

NoteBuilder::NoteBuilder(const SourceLines &lines, ParsedFile &file)
    : m_lines(lines)
    , m_file(file)
    , m_repositoryPath(file.repository.path())
{
}

void NoteBuilder::setSection(int section, const HeadingTraits &traits)
{
    endSection();
    m_sections = section < 0 ? QList<int>() : QList{section};
    m_traits = traits;
    endList();
    m_uncreditedItem.reset();
}

void NoteBuilder::endList()
{
    m_lead.clear();
    m_leadAsks = false;
}

bool NoteBuilder::sectionOnlyPoints() const
{
    return m_notes.size() > m_sectionStart
        && std::ranges::all_of(m_notes | std::views::drop(m_sectionStart), onlyPointsElsewhere);
}

/// "For more details, see …" is no task beside those that it follows. Alone, it is all that tells of them.
void NoteBuilder::endSection()
{
    const auto notes = m_notes | std::views::drop(std::exchange(m_sectionStart, m_notes.size()));
    if (!m_file.profile->name.isEmpty() || (!m_traits.action && !m_traits.knownIssues))
        return;
    const auto tells = [](const Note &note) {
        return (note.actionRequired() || note.knownIssue) && !onlyPointsElsewhere(note);
    };
    if (std::ranges::none_of(notes, tells))
        return;
    for (Note &note : notes) {
        if (note.actionBasis != Basis::Wording && !tells(note)) {
            note.actionBasis = Basis::None;
            note.knownIssue = false;
        }
    }
}

QString NoteBuilder::markdownOf(const Part &part) const
{
    return part.startsItem ? m_lines.item(part.firstLine, part.lastLine) : m_lines.block(part.firstLine, part.lastLine);
}

QList<Credit> NoteBuilder::creditsIn(const QString &markdown) const
{
    if (m_file.repository.forge == ForgeKind::GitLab)
        return findLooseCredits(markdown, m_repositoryPath, ForgeKind::GitLab);
    QList<Credit> credits = findCredits(markdown, m_repositoryPath, !m_file.toolStyle);
    const bool sure = m_file.toolStyle || std::ranges::any_of(std::as_const(credits), [](const Credit &credit) {
                          return credit.complete || !credit.sigs.isEmpty();
                      });
    if (sure)
        return credits;
    return findLooseCredits(markdown, m_repositoryPath, m_file.repository.forge);
}

QList<int> NoteBuilder::creditedLines(const Part &part) const
{
    const QString markdown = markdownOf(part);
    m_lastCredited = {markdown, creditsIn(markdown)};
    QList<int> lines;
    int line = part.firstLine;
    qsizetype counted = 0;
    for (const Credit &credit : std::as_const(m_lastCredited.second)) {
        if (credit.range.start == 0 && credit.range.end() < markdown.size())
            continue;
        const QStringView between = QStringView(markdown).sliced(counted, credit.range.start - counted);
        // Credits with no words between them are one.
        if (!lines.isEmpty() && std::ranges::none_of(between, [](QChar c) { return c.isLetterOrNumber(); }))
            lines.removeLast();
        line += int(QStringView(markdown).sliced(counted, credit.range.end() - counted).count(u'\n'));
        counted = credit.range.end();
        if (lines.isEmpty() || lines.last() != line)
            lines.append(line);
    }
    return lines;
}

void NoteBuilder::addItem(const Block &item)
{
    const qsizetype before = m_notes.size();
    addItem(item, {});
    m_uncreditedItem.reset();
    if (m_notes.size() == before + 1 && m_notes.last().credits.isEmpty())
        m_uncreditedItem = Part{item.firstLine, item.lastLine, true};
    if (m_file.toolStyle)
        return;
    for (Note &note : m_notes | std::views::drop(before))
        followLead(note);
    if (m_notes.size() > before && m_notes.last().text.endsWith(u':'))
        m_lead = leadOf(m_notes.last());
}

void NoteBuilder::followLead(Note &note) const
{
    if (m_lead.isEmpty())
        return;
    if (!note.actionRequired() && (m_leadAsks || announcesBreakingList(m_lead)) && !saysThereIsNone(note.text))
        note.actionBasis = Basis::Heading;
    // A name alone says nothing without the sentence above it.
    if (note.context().isEmpty() && !note.text.contains(u' '))
        note.set(&RareParts::context, m_lead);
}

void NoteBuilder::addItem(const Block &item, const Context &context)
{
    const Part whole{item.firstLine, item.lastLine, true};
    const QList<int> credited = item.firstLine == item.lastLine ? QList<int>() : creditedLines(whole);
    if (credited.size() <= 1 && !isLabelledGroup(item, credited))
        addNote(whole, context);
    else if (isRunOfGeneratedNotes(item, credited))
        addSplitAtCredits(whole, credited, context);
    else
        splitItem(item, credited, context);
}

/// A package's name above its only change. Kubernetes credits a whole note at the end of its last nested bullet.
bool NoteBuilder::isLabelledGroup(const Block &item, const QList<int> &credited) const
{
    constexpr qsizetype mostWords = 3;
    if (m_file.toolStyle || credited.isEmpty() || credited.first() == item.firstLine)
        return false;
    const QList<Block> blocks = item.children(m_lines);
    const QString label = m_lines.item(item.firstLine, item.firstLine).trimmed();
    return blocks.size() == 2 && blocks[0].lastLine == item.firstLine && blocks[1].type() == CMARK_NODE_LIST
        && blocks[1].children(m_lines).size() == 1 && label.size() <= longestLabel && label.count(u' ') < mostWords;
}

/// The release-notes tool sometimes indents a note below the one before. Its SIG suffix shows where each ends,
/// whereas an editor who groups notes below a label gives every one of them a credit.
bool NoteBuilder::isRunOfGeneratedNotes(const Block &item, const QList<int> &credited) const
{
    if (std::ranges::none_of(credited, [this](int line) { return m_lines.line(line).contains(") [SIG "); }))
        return false;
    const QList<Block> blocks = item.children(m_lines);
    const auto isCredited = [&](const Block &block) { return hasLineIn(credited, block.firstLine, block.lastLine); };
    return blocks.size() != 2 || isCredited(blocks[0]) || blocks[1].type() != CMARK_NODE_LIST
        || !std::ranges::all_of(blocks[1].children(m_lines), isCredited);
}

void NoteBuilder::splitItem(const Block &item, const QList<int> &credited, const Context &outer)
{
    Context context = outer;
    Part own{item.firstLine, item.firstLine - 1, true};
    for (const Block &block : item.children(m_lines)) {
        if (block.type() != CMARK_NODE_LIST || !hasLineIn(credited, block.firstLine, block.lastLine)) {
            own.lastLine = block.lastLine;
            continue;
        }
        if (own.lastLine >= own.firstLine) {
            if (hasLineIn(credited, own.firstLine, own.lastLine))
                addSplitAtCredits(own, credited, outer);
            else
                context = contextFrom(own, outer);
        }
        for (const Block &child : block.children(m_lines))
            addItem(child, context);
        own = {block.lastLine + 1, block.lastLine, false};
    }
    addSplitAtCredits(own, credited, own.startsItem ? outer : context);
}

NoteBuilder::Context NoteBuilder::contextFrom(const Part &parent, const Context &outer)
{
    const QString text = plainText(markdownOf(parent)).simplified();
    // Every child repeats it, and a long parent is a note of its own.
    constexpr int longestContext = 2000;
    Context context{shortened(outer.text.isEmpty() ? text : outer.text + u" › "_s + text, longestContext), outer.label};
    if (text.size() > longestLabel) {
        addNote(parent, outer);
    } else if (!text.isEmpty()) {
        context.label += text.endsWith(u':') || text.endsWith(u'.') ? text + u' ' : text + u": "_s;
    }
    return context;
}

void NoteBuilder::addSplitAtCredits(const Part &part, const QList<int> &credited, const Context &context)
{
    Part rest = part;
    for (auto line = std::ranges::lower_bound(credited, part.firstLine); line != credited.end(); ++line) {
        // What follows the last credit stays with it.
        if (!hasLineIn(credited, *line + 1, part.lastLine))
            break;
        addNote({rest.firstLine, *line, rest.startsItem}, context);
        int next = *line + 1;
        while (m_lines.line(next).trimmed().isEmpty())
            ++next;
        const QByteArrayView start = m_lines.line(next).trimmed();
        rest = {next, part.lastLine, start.startsWith("- ") || start.startsWith("* ")};
    }
    addNote(rest, context);
}

void NoteBuilder::addProse(const QList<Block> &blocks, bool beforeList)
{
    if (blocks.isEmpty())
        return;
    const Part prose{blocks.first().firstLine, blocks.last().lastLine, false};
    const QList<int> credited = creditedLines(prose);

    // A note whose later paragraphs lost their indentation still ends at its credit.
    const auto item = std::exchange(m_uncreditedItem, std::nullopt);
    const bool continuesItem = item
        && (credited.value(0) == prose.lastLine
            || (blocks.size() == 1 && blocks.first().type() == CMARK_NODE_CODE_BLOCK));
    if (continuesItem) {
        const Note begun = m_notes.takeLast();
        const qsizetype position = m_notes.size();
        addNote({item->firstLine, prose.lastLine, true}, {});
        // What the sentence above its list gave it still holds.
        for (Note &whole : m_notes | std::views::drop(position)) {
            whole.set(&RareParts::context, begun.context());
            if (begun.actionBasis == Basis::Heading)
                whole.actionBasis = Basis::Heading;
        }
        return;
    }

    int first = prose.firstLine;
    for (const int next : m_file.profile->name.isEmpty() ? startsOfNotes(blocks, beforeList) : QList<int>()) {
        if (next > first)
            addParagraphs({first, m_lines.lastFilled(first, next - 1), false}, credited, false);
        first = next;
    }
    addParagraphs({first, prose.lastLine, false}, credited, beforeList);
}

/// The lines at which a warning starts or has ended, and the sentence that announces a list of things to do.
QList<int> NoteBuilder::startsOfNotes(const QList<Block> &blocks, bool beforeList) const
{
    QList<int> starts;
    bool followsBox = false;
    for (const Block &block : blocks) {
        const bool isText = block.type() == CMARK_NODE_PARAGRAPH;
        const bool isBox = block.type() == CMARK_NODE_BLOCK_QUOTE && opensCallout(m_lines.line(block.firstLine));
        // Under a heading that asks for action, a remark belongs to the task above it.
        if (!m_traits.action && (isBox || (followsBox && isText)))
            starts.append(block.firstLine);
        for (int line = block.firstLine; isText && line <= block.lastLine; ++line) {
            const bool isSign = !m_lines.line(line).isEmpty() && uchar(m_lines.line(line).front()) > 0x7f;
            if ((isSign || (line == block.firstLine && !m_traits.action)) && opensCallout(m_lines.line(line)))
                starts.append(line);
        }
        // A box without a sentence is only a tag on the text below it.
        followsBox = isBox && m_lines.line(block.lastLine).trimmed().right(4).contains('.');
    }
    const QString lead = beforeList ? leadInOf(m_lines, blocks.last()) : QString();
    if (!lead.isEmpty() && announcesChanges(lead) && starts.value(starts.size() - 1) < blocks.last().firstLine
        && (m_traits.action || mentions(lead, "breaking"_L1) || mentions(lead, "incompatible"_L1)))
        starts.append(blocks.last().firstLine);
    return starts;
}

bool NoteBuilder::completes(const Block &paragraph, const Block &list) const
{
    const QString lead = m_file.profile->name.isEmpty() ? leadInOf(m_lines, paragraph) : QString();
    if (lead.isEmpty() || !creditedLines({paragraph.firstLine, list.lastLine, false}).isEmpty())
        return false;
    return !announcesChanges(lead) && (isNumberedList(list) || listsFragments(m_lines, list));
}

void NoteBuilder::addParagraphs(const Part &prose, const QList<int> &credited, bool beforeList)
{
    const qsizetype before = m_notes.size();
    addSplitAtCredits(prose, credited, {});
    const bool leads = beforeList && !m_file.toolStyle && m_notes.size() > before && m_notes.last().text.endsWith(u':');
    if (leads) {
        const Note &lead = m_notes.last();
        m_lead = leadOf(lead);
        m_leadAsks =
            m_file.profile->name.isEmpty() && lead.actionBasis == Basis::Wording && lead.text.size() < 2 * longestLabel;
    }
    for (qsizetype i = before; i < m_notes.size(); ++i) {
        Note &note = m_notes[i];
        note.prose = note.pulls.isEmpty();
        // "Before you upgrade, keep this in mind:" and "There are no known issues" ask nothing of the reader.
        static const Pattern nothing = caseless(
            uR"(\A(?:there (?:are|is) no\b(?! longer)|no (?:known|urgent|action|breaking)|none\b(?! of )|n/a\b))"_s);
        const bool announces = beforeList && note.text.endsWith(u':');
        if (note.prose && note.text.size() < 2 * longestLabel && (announces || occursIn(note.text, nothing))) {
            note.actionBasis = Basis::None;
            note.knownIssue = false;
        }
    }
}

/// All that follows from the Markdown alone. Nothing for one that says nothing.
std::optional<Note> NoteBuilder::readNote(const Part &part)
{
    QString markdown = markdownOf(part);
    Note note;
    QList<Credit> credits = markdown == m_lastCredited.first ? m_lastCredited.second : creditsIn(markdown);
    if (std::ranges::any_of(credits, &Credit::complete))
        credits.removeIf([](const Credit &credit) { return !credit.complete && credit.authors.isEmpty(); });
    std::ranges::transform(credits, std::back_inserter(note.credits), &Credit::range);
    if (credits.size() > 1)
        std::ranges::stable_partition(credits, &Credit::complete);
    QList<Link> links;
    for (const Credit &credit : std::as_const(credits)) {
        for (const CreditedPull &pull : credit.pulls) {
            if (pull.label == pull.address)
                note.pulls.append(pull.label);
            else
                m_disputes.append({m_notes.size(), pull});
        }
        note.authors = note.authors.isEmpty() ? credit.authors : note.authors + credit.authors;
        note.sigs = note.sigs.isEmpty() ? credit.sigs : note.sigs + credit.sigs;
        links += credit.links;
    }
    note.set(&RareParts::documentation, links);
    removeRepeats(note.pulls);
    removeRepeats(note.authors);
    removeRepeats(note.sigs);

    QString body = withoutCredits(markdown, note.credits);
    const QString definitions = m_lines.definitionsFor(body);
    if (!definitions.isEmpty()) {
        markdown += definitions;
        body = withoutCredits(markdown, note.credits);
    }
    // A credit that is all the text of another project's note is that text.
    if (!m_file.toolStyle && body.isEmpty()) {
        note.credits.clear();
        body = withoutCredits(markdown, note.credits);
    }
    note.text = plainText(body);
    if (note.text.isEmpty() && credits.isEmpty())
        return std::nullopt;
    note.written = part.firstLine == part.lastLine && definitions.isEmpty()
        ? Excerpt(m_lines.text(), m_lines.bare(part.firstLine, part.startsItem))
        : Excerpt(markdown.toUtf8());
    for (QStringList *names : {&note.authors, &note.sigs}) {
        if (!names->isEmpty())
            *names = *m_nameLists.insert(*names);
    }
    return note;
}

void NoteBuilder::addNote(const Part &untrimmed, const Context &context)
{
    Part part = untrimmed;
    while (part.firstLine <= part.lastLine && m_lines.line(part.firstLine).trimmed().isEmpty())
        ++part.firstLine;
    if (part.firstLine > part.lastLine)
        return;

    std::optional<Note> note = readNote(part);
    if (!note)
        return;
    note->source = {0, part.firstLine, part.lastLine};
    if (!context.label.isEmpty())
        note->text.prepend(context.label);
    note->prefixLength = int(context.label.size());
    note->set(&RareParts::context, context.text);
    note->sections = m_sections;
    classify(*note, m_traits, *m_file.profile);
    m_notes.append(*std::move(note));
}

/// Of two numbers for one pull request, the one nearer to the release's others is right.
void NoteBuilder::settleDisputes()
{
    QList<int> numbers;
    for (const Note &note : std::as_const(m_notes))
        numbers += note.pulls;
    std::ranges::sort(numbers);
    for (const auto &[index, pull] : std::as_const(m_disputes)) {
        const int typical = numbers.value(numbers.size() / 2, pull.address);
        const int chosen =
            std::abs(pull.label - typical) < std::abs(pull.address - typical) ? pull.label : pull.address;
        m_notes[index].pulls.append(chosen);
        m_file.report(m_notes[index].source.firstLine,
                      Message(Code::CreditDisagrees, pull.label, pull.address, chosen));
    }
    for (Note &note : m_notes)
        removeRepeats(note.pulls);
    m_disputes.clear();
}

QList<Note> NoteBuilder::takeNotes()
{
    endSection();
    m_sectionStart = 0;
    if (!m_disputes.isEmpty())
        settleDisputes();
    m_uncreditedItem.reset();
    // The list keeps its room for the next release, and the result has none to spare.
    QList<Note> notes(std::make_move_iterator(m_notes.begin()), std::make_move_iterator(m_notes.end()));
    m_notes.clear();
    return notes;
}

} // namespace relscope
