#include "bench/repeattable.h"

#include "bench/samples.h"
#include "support/fixtures.h"

#include <QCoreApplication>

#include <ctime>

namespace relscope::test {
namespace {

constexpr auto soughtTokens = std::to_array<const char *>({"([#1",
                                                           "([#1](",
                                                           "(#1",
                                                           "(#1 ",
                                                           "([@a](",
                                                           "[#1](https://github.com/a/b/pull/1)",
                                                           "[SIG ",
                                                           "(#1, @a) [SIG a",
                                                           "#1 ",
                                                           "@a ",
                                                           "@a",
                                                           "GH-1 ",
                                                           "!1 ",
                                                           "https://a/",
                                                           "https://a/b/pull/1 ",
                                                           "http://",
                                                           "/pull/",
                                                           "://",
                                                           "[",
                                                           "[a]",
                                                           "[a](",
                                                           "[a](b)",
                                                           "](",
                                                           "![",
                                                           "[a][b]",
                                                           "[a]: ",
                                                           "(",
                                                           ")",
                                                           "`",
                                                           "`a` ",
                                                           "``",
                                                           "*",
                                                           "**a ",
                                                           "_",
                                                           "_a ",
                                                           "<",
                                                           "<a ",
                                                           "<!--",
                                                           "&",
                                                           "&amp;",
                                                           "\\",
                                                           "|",
                                                           "-",
                                                           "--a ",
                                                           "--a=",
                                                           "--",
                                                           "a.",
                                                           "a-",
                                                           "a_",
                                                           "aA",
                                                           "a/",
                                                           "a:",
                                                           "a: ",
                                                           "1",
                                                           "1.",
                                                           "1.1 ",
                                                           "v1.2.3 ",
                                                           "v1.",
                                                           "a@1.0 ",
                                                           "CVE-2020-1000 ",
                                                           "CVE-",
                                                           ". ",
                                                           "A. ",
                                                           "! ",
                                                           " ",
                                                           "\t",
                                                           ", ",
                                                           "and ",
                                                           "the ",
                                                           "removed ",
                                                           "deprecated ",
                                                           "renamed to ",
                                                           "default ",
                                                           "feature gate ",
                                                           "Foo feature gate, ",
                                                           "a_b metric ",
                                                           "a.io/v1 ",
                                                           "v1beta1 ",
                                                           "action required ",
                                                           "no breaking ",
                                                           "before upgrading ",
                                                           "please ",
                                                           "bump a to 1.0 ",
                                                           "from 1.0 to ",
                                                           "kubelet ",
                                                           "kubectl a ",
                                                           "{{",
                                                           "{{< a ",
                                                           "{%",
                                                           "{/*",
                                                           ":::",
                                                           ":warning: ",
                                                           "⚠️",
                                                           "> ",
                                                           "\"",
                                                           "'",
                                                           "é",
                                                           "修复",
                                                           "$",
                                                           "~",
                                                           "=",
                                                           "2020-01-01 ",
                                                           "Jan ",
                                                           "(by ",
                                                           "thanks ",
                                                           "\"a\", ",
                                                           "--a, --b ",
                                                           "see ",
                                                           "will be ",
                                                           "is "});

struct RepeatPlace {
    const char *name;
    const char *file;
    /// The run of tokens stands for each "%".
    QByteArray form;
    /// What follows each token.
    QByteArray between;
};

QList<RepeatPlace> repeatPlaces()
{
    const QByteArray older = "\n\n# v1.1.1\n- Old\n";
    const QByteArray generated = "# v1.2.0\n## Changelog since v1.1.1\n## Changes by Kind\n### Feature\n";
    const QByteArray credit = " ([#1](https://github.com/kubernetes/kubernetes/pull/1), [@a](https://github.com/a))";
    return {
        {"a whole note", "CHANGELOG.md", "# v1.2.0\n- %" + older},
        {"within a note", "CHANGELOG.md", "# v1.2.0\n- Removed % z" + older},
        {"a note of Kubernetes", "CHANGELOG.md", generated + "- Removed % z" + credit + "\n- B" + credit + older},
        {"lines of prose", "CHANGELOG.md", "# v1.2.0\n### Breaking changes\n%" + older, "\n"},
        {"lines of a note", "CHANGELOG.md", "# v1.2.0\n- A\n  %" + older, "\n  "},
        {"headings", "CHANGELOG.md", "# v1.2.1 %\n- A\n# v1.2.0\n## %\n- B" + older},
        {"an advisory", "CHANGELOG.md", "# v1.2.0\n### CVE-2020-1000: x\n\n%\n\n**Affected Versions**:\n- %" + older},
        {"an upgrade guide", "UPGRADING.md", "# Upgrading\n## From 1.1.1 to 1.2.0\n%\n## From 1.1.0 to 1.1.1\n- A\n"},
        {"reStructuredText", "CHANGES.rst", "1.2.0\n-----\n\n- A %\n\n1.1.1\n-----\n\n- B\n"}};
}

/// In a process of its own, because a heap that earlier cases have shuffled slows large inputs more than small ones.
double millisecondsFor(const RepeatPlace &place, const QByteArray &token, qsizetype bytes)
{
    const QByteArray unit = token + place.between;
    const auto write = [&](const Folder &folder, qsizetype count) {
        return folder.write(place.file, QByteArray(place.form).replace('%', unit.repeated(count)));
    };
    const Folder warmUp;
    const Folder measured;
    return outputOf(QCoreApplication::applicationFilePath(),
                    {"--repeat", write(warmUp, 3), write(measured, bytes / unit.size())})
        .toDouble();
}

constexpr double mostGrowth = 12;

/// How many times as much ten times the bytes cost.
double growthFrom(qsizetype bytes, const RepeatPlace &place, const QByteArray &token)
{
    constexpr int mostTries = 7;
    double small = std::numeric_limits<double>::max();
    double large = small;
    // Noise only ever adds time, so the least of several tries is the truest.
    for (int tries = 0; tries < mostTries && (tries == 0 || large > mostGrowth * small); ++tries) {
        small = std::min(small, millisecondsFor(place, token, bytes));
        large = std::min(large, millisecondsFor(place, token, 10 * bytes));
    }
    if (large > mostGrowth * small)
        std::fprintf(stderr, "%s, \"%s\", from %d KB: %.1f ms and %.1f ms\n", place.name, token.constData(),
                     int(bytes / 1000), small, large);
    return large / small;
}

} // namespace

int printTimeOfComparing(const QString &warmUp, const QString &measured)
{
    const auto compare = [](const QString &path) { run({"compare", path, "1.1.1", "1.2.0", "--format", "markdown"}); };
    // What is paid once would hide the growth.
    compare(warmUp);
    // Of the processor, on all threads, which other programs disturb less than the time on the clock.
    const std::clock_t start = std::clock();
    compare(measured);
    std::printf("%f", 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
    return 0;
}

int printRepeatTable()
{
    // Above the longest heading, since one that is longer is read in another way.
    constexpr qsizetype smallBytes = 21'000;
    std::printf("%d tokens\n\n| Place | Worst token | 21 KB to 210 KB | Tokens over 12 × | "
                "Their worst from 210 KB to 2.1 MB |\n|---|---|---|---|---|\n",
                int(soughtTokens.size()));
    for (const RepeatPlace &place : repeatPlaces()) {
        std::pair<double, QByteArray> worst;
        int over = 0;
        double worstBeyond = 0;
        for (const char *token : soughtTokens) {
            const double growth = growthFrom(smallBytes, place, token);
            worst = std::max(worst, {growth, token});
            if (growth <= mostGrowth)
                continue;
            // Outgrowing the processor's cache costs extra once. A scan that is not linear gets worse at the next step.
            ++over;
            worstBeyond = std::max(worstBeyond, growthFrom(10 * smallBytes, place, token));
        }
        const QByteArray beyond = over > 0 ? QByteArray::number(worstBeyond, 'f', 1) + " ×" : QByteArray();
        std::printf("| %s | `%s` | %.1f × | %d | %s |\n", place.name, worst.second.constData(), worst.first, over,
                    beyond.constData());
        std::fflush(stdout);
    }
    return 0;
}

} // namespace relscope::test
