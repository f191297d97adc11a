#include "risk/examples.h"

#include "base/literals.h"
#include "extract/risk/audiencesigns.h"
#include "sources/loader.h"
#include <QDir>

namespace relscope::test {
namespace {

/// "kubeadm+alpha,control-plane" is anyone with the first two, or with the third.
QList<uint> audiencesOf(const QString &concerned)
{
    QList<uint> audiences;
    for (const QString &group : concerned.split(u',', Qt::SkipEmptyParts)) {
        const QStringList ids = group.split(u'+');
        uint &needs = audiences.emplace_back(0);
        for (int need = 0; need < needCount; ++need)
            needs |= ids.contains(needId(Need(need))) ? needBit(Need(need)) : 0;
    }
    return audiences;
}

struct LabelledSource {
    CatalogPtr catalog;
    /// By release and digest.
    QHash<QString, NoteIndex> notes;
};

LabelledSource sourceAt(const QString &path)
{
    auto changelog = load({path});
    LabelledSource source{std::make_shared<const Catalog>(changelog ? std::move(*changelog) : Changelog())};
    for (NoteIndex note = 0; note < source.catalog->changelog().notes.size(); ++note)
        source.notes.insert(source.catalog->versionOf(note).text() + digestOf(source.catalog->note(note).text.toUtf8()),
                            note);
    return source;
}

Example exampleOf(const QStringList &cells)
{
    Example example{.isOfKubernetes = cells.first() == "kubernetes"_L1};
    example.group = example.isOfKubernetes ? cells.value(1) : cells.first();
    example.label = cells.value(4) == "breaks"_L1 ? Label::Breaks
        : cells.value(4) == "no"_L1               ? Label::No
                                                  : Label::Unsure;
    example.leaning = cells.value(4) == "likely"_L1 ? 1 : cells.value(4) == "unlikely"_L1 ? -1 : 0;
    for (int way = 0; way < breakWayCount; ++way)
        example.way = breakWayId(BreakWay(way)) == cells.value(5) ? BreakWay(way) : example.way;
    example.audiences = audiencesOf(cells.value(6));
    return example;
}

} // namespace

Examples loadExamples(const QString &labels, const QString &corpus)
{
    Examples examples;
    QHash<QString, LabelledSource> sources;
    const QFileInfoList tables = QDir(labels).entryInfoList({u"*.tsv"_s}, QDir::Files, QDir::Name);
    for (const QFileInfo &table : tables) {
        QFile file(table.filePath());
        const QStringList lines =
            QString::fromUtf8(file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QByteArray())
                .split(u'\n', Qt::SkipEmptyParts);
        for (const QString &line : lines) {
            const QStringList cells = line.split(u'\t');
            if (line.startsWith(u'#'))
                continue;
            if (!sources.contains(cells.first()))
                sources.insert(cells.first(), sourceAt(corpus + u'/' + cells.first()));
            const LabelledSource &source = sources[cells.first()];
            Example example = exampleOf(cells);
            example.catalog = source.catalog;
            example.note = source.notes.value(cells.value(1) + cells.value(3), -1);
            if (example.note < 0) {
                ++examples.lost;
                continue;
            }
            example.features = featuresOf(*source.catalog, example.note, &examples.featureNames).features;
            if (!example.audiences.isEmpty())
                std::ranges::copy(audienceSignsOf(*source.catalog, example.note, &examples.featureNames),
                                  std::back_inserter(example.features));
            examples.all.push_back(std::move(example));
        }
    }
    return examples;
}

} // namespace relscope::test
