#include "parse/loosecredits.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "parse/dialects/repairs.h"

namespace relscope {
namespace {

struct Reference {
    TextRange range;
    int number = 0;
    QString author;
    Link commit;
    /// Words that link to a pull request; they are part of the sentence.
    bool worded = false;
};

/// What a link's address leads to on a forge.
struct Address {
    QStringView path;
    /// "pull", "issues" and the like.
    QStringView kind;
    QStringView number;
    QStringView hash;
    QStringView user;
};

Address addressOf(QStringView url)
{
    static const Pattern form(
        uR"(\Ahttps?://[^/]+/(?:([^/]+(?:/[^/]+)+?)/(?:-/)?(?:(pulls?|issues|merge_requests)/(\d{1,9})|commit/(\w{7,}))|([\w-]+)/?\z))"_s);
    if (!url.startsWith(u'h'))
        return {};
    const auto match = form.matchView(url);
    return {match.capturedView(1), match.capturedView(2), match.capturedView(3), match.capturedView(4),
            match.capturedView(5)};
}

/// The groups of the pattern in referencesIn().
enum ReferenceGroup : quint8 { LinkLabel = 1, LinkUrl, BareUrl, MergeSign, BareNumber, BareAuthor };

Reference referenceOf(const Match &match, QStringView repositoryPath, ForgeKind forge)
{
    static const Pattern numberLabel(
        uR"(\A(?:PR ?|(?!issue|bug)[a-z][\w-]+ )?(?:(?:[\w.-]+/[\w.-]+)?\\?#|GH-|!)?\d+\z)"_s);
    Reference each{TextRange::between(match.capturedStart(), match.capturedEnd())};
    if (match.lastCapturedIndex() == BareAuthor) {
        each.author = match.captured(BareAuthor);
        return each;
    }
    const QStringView label = match.capturedView(LinkLabel);
    const QStringView url = match.capturedView(label.isEmpty() ? BareUrl : LinkUrl);
    const Address address = addressOf(url);
    if (url.isEmpty()) {
        each.number = match.capturedView(BareNumber).toInt();
    } else if (!address.user.isEmpty() && label.endsWith(address.user, Qt::CaseInsensitive)) {
        each.author = address.user.toString();
    } else if (!address.hash.isEmpty() && label.contains(address.hash.first(7))) {
        each.commit = {address.hash.first(7).toString(), url.toString()};
    } else if (!address.number.isEmpty()
               && (address.path == repositoryPath || address.path.compare(repositoryPath, Qt::CaseInsensitive) == 0)) {
        const bool isPlainNumber = label.isEmpty() || label.sliced(label.startsWith(u'#') ? 1 : 0) == address.number;
        each.worded = !isPlainNumber && !occursIn(label, numberLabel);
        each.number = each.worded && address.kind == "issues"_L1 ? 0 : address.number.toInt();
    }
    // On GitLab "#12" is an issue, and "!12" is what a pull request is elsewhere.
    if ((match.hasCaptured(MergeSign) || address.kind == "merge_requests"_L1) != (forge == ForgeKind::GitLab))
        each.number = 0;
    return each;
}

QList<Reference> referencesIn(QStringView line, QStringView repositoryPath, ForgeKind forge)
{
    static const Pattern reference(
        uR"(`[^`]*+`(?!\])(*SKIP)(*FAIL)|\[((?:[^\[\]]|\[[^\[\]]*+\]){1,400}+)\]\(([^\s()]++)\))"
        uR"(|<?(https?://[^\s()<>]{1,300}?/(?:pulls?|issues|merge_requests)/\d++)\b>?|(?<![\w/&])(?:\\?#|GH-|(!))(\d{1,9})\b)"
        uR"(|(?<![\w/])@([A-Za-z\d][\w-]{0,38}+)(?:\\?\[bot\\?\])?(?![/@]))"_s);
    const auto mayHaveMore = [line](qsizetype from) {
        return std::ranges::any_of(line.sliced(from),
                                   [](QChar c) { return c == u'/' || c == u'@' || (c >= u'0' && c <= u'9'); });
    };
    QList<Reference> found;
    for (qsizetype from = 0; mayHaveMore(from);) {
        const auto match = reference.matchView(line, from);
        if (!match.hasMatch())
            break;
        from = match.capturedEnd();
        if (Reference each = referenceOf(match, repositoryPath, forge);
            each.number > 0 || !each.author.isEmpty() || !each.commit.url.isEmpty())
            found.append(std::move(each));
    }
    return found;
}

bool onlyJoins(QStringView between)
{
    static const Pattern joining = caseless(
        uR"(\A(?:[\s(),;:&!.\[\]–⚠\x{FE0F}-]|\b(?:by|in|via|and|thanks(?: to)?|closes|(?:backport |upstream )?PR)\b)*+\z)"_s);
    const auto *rest =
        std::ranges::find_if(between, [](QChar c) { return c != u' ' && c != u'(' && c != u')' && c != u','; });
    // No word that joins starts with any other letter.
    const bool isOtherWord =
        rest != between.end() && rest->unicode() < 0x80 && rest->isLetter() && !isOneOf(*rest, "bivatcupBIVATCUP");
    return rest == between.end() || (!isOtherWord && occursIn(between, joining));
}

Credit creditOf(const QList<Reference> &run, TextRange range)
{
    Credit credit{range};
    for (const Reference &each : run) {
        if (each.number > 0)
            credit.pulls.append({each.number, each.number});
        else if (!each.author.isEmpty())
            credit.authors.append(each.author);
        else
            credit.links.append(each.commit);
    }
    return credit;
}

/// "[#12](…) [`abc1234`](…) Thanks [@name](…)! - " before the text.
std::optional<Credit> takeOpeningRun(QStringView line, QList<Reference> &references)
{
    constexpr qsizetype reach = 40;
    static const Pattern end(uR"(\A!?(?: -|:) +(?=\S))"_s);
    for (qsizetype i = 0, from = 0; i < references.size() && !references.at(i).worded;
         from = references.at(i++).range.end()) {
        if (!onlyJoins(line.sliced(from, references.at(i).range.start - from)))
            break;
        // Each match checks all the text that it is given.
        if (const auto match = end.matchView(line.sliced(references.at(i).range.end()).left(reach)); match.hasMatch()) {
            Credit credit =
                creditOf(references.first(i + 1), {0, references.at(i).range.end() + int(match.capturedLength())});
            references.remove(0, i + 1);
            return credit;
        }
    }
    // Lerna's "[#12](…) Text" and a log's "[abc1234](…) text". "[#12](…) was a mistake" is a sentence.
    static const Pattern gap(uR"(\A[ \t]+(?=(\p{Lu})|\S))"_s);
    const Reference first = references.value(0);
    if (!line.startsWith(u'[') || first.range.length == 0 || first.range.start > 0 || first.worded
        || !first.author.isEmpty())
        return std::nullopt;
    const auto match = gap.matchView(line.sliced(first.range.end()));
    if (!match.hasMatch() || (first.number > 0 && !match.hasCaptured(1)))
        return std::nullopt;
    references.removeFirst();
    return creditOf({first}, {0, first.range.end() + int(match.capturedLength())});
}

/// Whether the last word makes what follows a part of the sentence.
bool refersToWhatFollows(QStringView text)
{
    static const Pattern refers = caseless(
        uR"(\b(?:see|of|to|in|from|with|for|on|at|issue|bug|fix(?:es|ed)?|reverts?|like|and|LP|closes)[:\s]*\z)"_s);
    const auto last = std::find_if(text.rbegin(), text.rend(), [](QChar c) { return c != u':' && !c.isSpace(); });
    const auto beforeWord = std::find_if(last, text.rend(), [](QChar c) { return c != u'_' && !c.isLetterOrNumber(); });
    return beforeWord != last && refers.matchView(QStringView(beforeWord.base(), text.end())).hasMatch();
}

std::optional<Credit> takeClosingRun(QStringView line, QList<Reference> &references)
{
    static const Pattern lead = caseless(
        uR"((?!\w)(?:(?:\s+(?:-|in))?\s*[(\[]{1,2}(?:(?:backport |upstream )?PR |(?:cherry.pick(?:ed)?|backport(?:ed)?) (?:of |from )?)?|(?:,?\s+-)?\s+(?:by|via|thanks(?: to)?)\s+|\s+-\s+|[,，]?\s*)\z)"_s);
    static const Pattern origin = caseless(uR"(\((?:cherry.pick|backport)(?:ed)? (?:of|from) \z)"_s);
    qsizetype first = references.size();
    for (qsizetype end = line.size(); first > 0 && !references.at(first - 1).worded;
         end = references.at(--first).range.start) {
        const int stop = references.at(first - 1).range.end();
        const QStringView between = line.sliced(stop, end - stop);
        // In "as designed in #7 (#12, @name)" the parenthesis is the whole credit.
        const bool ownCredit = first + 1 < references.size() && references.at(first).number > 0 && between == " ("_L1
            && line[references.at(first - 1).range.start] == u'#';
        if (ownCredit || !onlyJoins(between))
            break;
    }
    const QList<Reference> run = references.sliced(first);
    if (run.isEmpty())
        return std::nullopt;
    const QStringView before = line.first(run.first().range.start).right(40);
    // A name alone is part of the sentence, unless it stands in parentheses.
    if (!before.endsWith(" ("_L1)
        && std::ranges::all_of(run, [](const Reference &each) { return !each.author.isEmpty(); }))
        return std::nullopt;
    if (refersToWhatFollows(before) && !occursIn(before, origin))
        return std::nullopt;
    references.resize(first);
    return creditOf(run,
                    TextRange::between(run.first().range.start - lead.matchView(before).capturedLength(), line.size()));
}

} // namespace

QList<Credit> findLooseCredits(QStringView markdown, QStringView repositoryPath, ForgeKind forge)
{
    QList<Credit> credits;
    QList<Reference> worded;
    Fences fences;
    for (const QStringView line : qTokenize(markdown, u'\n')) {
        const bool mayBeCode = fences.isOpen() || holds(line, "```"_L1) || holds(line, "~~~"_L1);
        const bool inFence = mayBeCode && fences.isCode(line.toUtf8());
        const int offset = int(line.data() - markdown.data());
        QList<Reference> references = inFence ? QList<Reference>() : referencesIn(line, repositoryPath, forge);
        if (const auto opening = offset == 0 ? takeOpeningRun(line, references) : std::nullopt)
            credits.append(*opening);
        if (auto closing = takeClosingRun(line, references)) {
            closing->range.start += offset;
            if (credits.isEmpty() || closing->range.start >= credits.last().range.end())
                credits.append(*closing);
        }
        if (offset == 0)
            std::ranges::copy_if(references, std::back_inserter(worded), &Reference::worded);
    }
    if (credits.isEmpty() && !worded.isEmpty())
        credits.append(creditOf(worded, {}));
    return credits;
}

} // namespace relscope
