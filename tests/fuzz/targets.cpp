// libFuzzer's entry point. RELSCOPE_FUZZ_TARGET picks what it feeds; scripts/fuzz runs them all.
#include "compare/sidebyside.h"
#include "compare/textdiff.h"
#include "compare/versionlookup.h"
#include "markdown/styledtext.h"
#include "parse/assemble.h"
#include "parse/decode.h"
#include "parse/skeleton.h"
#include "present/tr.h"
#include "query/notelist.h"
#include "report/export.h"
#include "review/reviewformat.h"
#include "support/blocklines.h"

#include "fuzz/inventory.h"
#include "parse/parsefile.h"
#include <QJsonDocument>

using namespace relscope;

namespace {

void require(bool holds, const char *rule)
{
    if (!holds)
        qFatal("broken: %s", rule);
}

const CatalogPtr &sampleCatalog()
{
    static const auto catalog = std::make_shared<const Catalog>(*load(Source::sample()));
    return catalog;
}

void exportAll(const Exportable &exportable)
{
    for (const Format format : {Format::Text, Format::Markdown, Format::Csv})
        exportBytes(exportable, {format});
    require(QJsonDocument::fromJson(exportBytes(exportable, {Format::Json})).isObject(), "JSON output is valid");
}

void fuzzChangelog(const QByteArray &bytes)
{
    if (const auto text = decodeText(bytes); text && !text->contains("MUNGE"))
        require(test::blockLines(blockSkeleton(SourceLines(*text)))
                    == test::blockLines(*text + (text->endsWith('\n') ? "" : "\n")),
                "the skeleton has the blocks of its text");

    constexpr std::array names{"CHANGELOG.md"_L1, "NEWS"_L1,       "CHANGES.rst"_L1, "notes-1.2.0"_L1, "v1.2.0.yaml"_L1,
                               "v1.2.0.toml"_L1,  "Chart.yaml"_L1, "UPGRADE.md"_L1,  "1.1-1.2.md"_L1};
    const size_t choice = size_t(bytes.size()) % names.size();
    auto file =
        parseFile({names.at(choice), {}, bytes, choice + 2 >= names.size() ? FileRole::Guide : FileRole::Notes});
    if (!file)
        return;
    const auto catalog = std::make_shared<const Catalog>(assemble({*std::move(file)}));
    const Changelog &changelog = catalog->changelog();
    if (changelog.releases.isEmpty())
        return;
    for (const Note &note : changelog.notes)
        require(plainText(note.body()) == flatten(MarkdownTree::ofFragment(note.body())).text,
                "plain text has one reading");
    const auto oldest = ReleaseIndex(changelog.releases.size() - 1);
    exportAll(Exportable::release(catalog, 0));
    exportAll(Exportable::comparison(Plan::of({std::make_shared<const Comparison>(compare(catalog, oldest, 0))})));
    alignNotes(*catalog, oldest, 0);
    unifiedDiff(changelog, oldest, 0);
}

void fuzzVersion(const QByteArray &bytes)
{
    QList<Version> versions;
    for (const QString &line : QString::fromUtf8(bytes).split(u'\n').mid(0, 4)) {
        [[maybe_unused]] const auto found = lookUpVersion(sampleCatalog()->changelog(), line);
        for (const auto &version : {Version::parse(line), Version::parseDebian(line)}) {
            if (version)
                versions << *version << version->finalVersion();
        }
    }
    for (const Version &a : std::as_const(versions)) {
        for (const Version &b : std::as_const(versions)) {
            require((a < b) == (b > a), "the order is antisymmetric");
            require(!(a < b) || a.line() <= b.line(), "lines follow the order");
            for (const Version &c : std::as_const(versions))
                require(!(a <= b && b <= c) || a <= c, "the order is transitive");
        }
    }
}

void fuzzQuery(const QByteArray &bytes)
{
    const Catalog &catalog = *sampleCatalog();
    const QString text = QString::fromUtf8(bytes);
    const Query query(text);
    const QList<NoteIndex> all = allNotes(catalog.changelog());
    const QList<NoteIndex> found = filterNotes(catalog, all, query);
    require(filterNotes(catalog, all, query.narrowedBy(query)) == found, "a query narrowed by itself is the same");
    countFacet(catalog, all, query.withValues(Field::Sig, query.values(Field::Sig)), Field::Kind);
    int end = 0;
    for (const TextRange &range : query.highlights(text)) {
        require(end <= range.start && range.end() <= text.size(), "highlights are in order and in the text");
        end = range.end();
    }
}

void fuzzReview(const QByteArray &bytes)
{
    const QString folder = u"/reviews"_s;
    const auto review = parseReview(bytes, folder);
    if (!review)
        return;
    const auto again = parseReview(serializeReview(*review, folder), folder);
    const ProjectReview &project = review->projects.first();
    const auto decidesAlike = [](const Mark &a, const Mark &b) { return a.key == b.key && a.decidesAs(b); };
    require(again && std::ranges::equal(again->projects.first().marks, project.marks, decidesAlike)
                && again->projects.first().filter == project.filter,
            "saving loses nothing");
    require(mergeReviews({}, *review, *review).projects.size() == review->projects.size(),
            "merging equal reviews adds no project");
    const Review lone{{project}};
    require(mergeReviews({}, lone, lone).projects.first().marks == project.marks,
            "merging equal reviews changes nothing");
    static const auto comparison = std::make_shared<const Comparison>(compare(sampleCatalog(), 1, 0));
    exportAll(Exportable::comparison(Plan::of({comparison, {}, project.marks, Query(project.filter)})));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    static const auto target =
        QHash<QByteArray, void (*)(const QByteArray &)>{
            {"changelog", &fuzzChangelog},    {"version", &fuzzVersion},         {"query", &fuzzQuery},
            {"review", &fuzzReview},          {"userfile", &test::fuzzUserFile}, {"packed", &test::fuzzPacked},
            {"snapshot", &test::fuzzSnapshot}}
            .value(qgetenv("RELSCOPE_FUZZ_TARGET"));
    require(target != nullptr, "RELSCOPE_FUZZ_TARGET is one of those in scripts/fuzz");
    target(QByteArray(data, qsizetype(size)));
    return 0;
}
