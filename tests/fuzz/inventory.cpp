#include "fuzz/inventory.h"

#include "inventory/files/contents.h"
#include "inventory/files/ignorerules.h"
#include "inventory/matcher.h"
#include "inventory/snapshot.h"
#include "parse/assemble.h"
#include "parse/parsefile.h"
#include "report/export.h"

namespace relscope::test {
namespace {

const ComparisonPtr &upgradeOfKubernetes()
{
    static const ComparisonPtr comparison = [] {
        QByteArray text;
        for (const QByteArray &minor : QByteArrayList{"25", "24"})
            text += "# v1." + minor + ".0\n- A fix. ([#1](https://github.com/kubernetes/kubernetes/pull/1), @a)\n";
        const auto catalog = std::make_shared<const Catalog>(assemble({*parseFile({u"CHANGELOG.md"_s, {}, text})}));
        return std::make_shared<const Comparison>(compare(catalog, 1, 0));
    }();
    return comparison;
}

void checkAndSave(const Inventory &read)
{
    const auto inventory = std::make_shared<const Inventory>(read);
    static const Matcher matcher(*upgradeOfKubernetes());
    for (const Origin &origin : read.origins) {
        for (const Use &use : origin.uses)
            matcher.watchOf(use, origin);
        for (const BareName &name : origin.names)
            matcher.watchOf(name);
    }
    const auto again = readSnapshot(exportBytes(Exportable::inventory(inventory), {Format::Json}));
    const auto useCount = [](const Origin &origin) { return origin.uses.size(); };
    if (!again || !std::ranges::equal(again->origins, read.origins, {}, useCount, useCount))
        qFatal("broken: a snapshot has every use");
    if (skewConflicts(*upgradeOfKubernetes(), *again).size() != skewConflicts(*upgradeOfKubernetes(), read).size())
        qFatal("broken: a snapshot has the same skew");
}

void readAs(const QString &name, const QByteArray &bytes)
{
    Inventory inventory;
    collectContents(bytes, {name, name, name, name}, inventory);
    checkAndSave(inventory);
}

} // namespace

void fuzzUserFile(const QByteArray &bytes)
{
    readAs(u"a.yaml"_s, bytes);
    readAs(u"a.sh"_s, bytes);
    IgnoreRules rules;
    rules.add({QString::fromUtf8(bytes.left(40))});
    [[maybe_unused]] const bool ignores = rules.ignores(QString::fromUtf8(bytes.right(40)), true);
}

void fuzzPacked(const QByteArray &bytes)
{
    readAs(u"a.yaml"_s, "kind: ConfigMap\nmetadata: {labels: {owner: helm}}\ndata:\n  release: " + bytes.toBase64());
    // A fuzzer seldom hits upon the mark and the checksum of a tar header.
    constexpr qsizetype block = 512;
    constexpr qsizetype sumAt = 148;
    constexpr qsizetype markAt = 257;
    QByteArray archive = bytes.leftJustified(block, '\0');
    archive.replace(markAt, 6, "ustar\0"_ba).replace(sumAt, 8, QByteArray(8, ' '));
    const int sum = std::accumulate(archive.cbegin(), archive.cbegin() + block, 0,
                                    [](int total, char c) { return total + uchar(c); });
    readAs(u"a.tar"_s, archive.replace(sumAt, 7, QByteArray::number(sum, 8).rightJustified(6, '0') + '\0'));
}

void fuzzSnapshot(const QByteArray &bytes)
{
    if (const auto inventory = readSnapshot(bytes))
        checkAndSave(*inventory);
}

} // namespace relscope::test
