#include "parse/tablereader.h"

#include "base/literals.h"

namespace relscope {
namespace {

using Cells = QList<QByteArrayView>;

Cells cellsOf(QByteArrayView row)
{
    Cells cells;
    row = row.trimmed();
    for (qsizetype start = row.startsWith('|') ? 1 : 0; start < row.size();) {
        const qsizetype bar = row.indexOf('|', start);
        const qsizetype end = bar < 0 ? row.size() : bar;
        cells.append(row.sliced(start, end - start).trimmed());
        start = end + 1;
    }
    return cells;
}

QString withoutBackticks(QByteArrayView cell)
{
    const bool quoted = cell.size() > 1 && cell.startsWith('`') && cell.endsWith('`');
    return QString::fromUtf8(quoted ? cell.sliced(1, cell.size() - 2) : cell);
}

/// "[label](url)", or a label alone.
Link linkIn(QByteArrayView cell)
{
    const qsizetype middle = cell.startsWith('[') && cell.endsWith(')') ? cell.indexOf("](") : -1;
    if (middle < 0)
        return {withoutBackticks(cell), {}};
    return {withoutBackticks(cell.sliced(1, middle - 1)), QString::fromUtf8(cell.sliced(middle + 2).chopped(1))};
}

bool listsImages(QByteArrayView header)
{
    return QLatin1StringView(header).contains("architectures"_L1, Qt::CaseInsensitive);
}

QStringList architecturesIn(QByteArrayView cell)
{
    QStringList names;
    while (!cell.isEmpty()) {
        const qsizetype comma = cell.indexOf(',');
        const QByteArrayView entry = (comma < 0 ? cell : cell.first(comma)).trimmed();
        const qsizetype labelEnd = entry.startsWith('[') ? entry.indexOf(']') : -1;
        names.append(QString::fromUtf8(labelEnd < 0 ? entry : entry.sliced(1, labelEnd - 1)));
        cell = comma < 0 ? QByteArrayView() : cell.sliced(comma + 1);
    }
    return names;
}

template <typename Take>
void forEachRow(const Release &release, Content content, Take take)
{
    const auto firstRow = [](QByteArrayView text) { return cellsOf(text.chopped(afterLines(text, 1).size())); };
    for (const ArtifactTable &table : release.artifacts) {
        if (table.content != content)
            continue;
        QByteArrayView rest = QByteArrayView(table.text).sliced(table.offset);
        const Cells header = firstRow(rest);
        rest = afterLines(rest, 2);
        for (int line = table.source.firstLine; line <= table.source.lastLine; ++line, rest = afterLines(rest, 1)) {
            if (const Cells cells = firstRow(rest); !cells.isEmpty())
                take(table, header, cells, SourceSpan{table.source.file, line, line});
        }
    }
}

} // namespace

std::optional<int> findArtifactTable(const SourceLines &lines, const Block &paragraph)
{
    for (int number = paragraph.firstLine; number < paragraph.lastLine; ++number) {
        const QByteArrayView rule = lines.line(number + 1);
        const bool isRule =
            std::ranges::all_of(rule, [](char c) { return c == '-' || c == '|' || c == ' ' || c == ':'; });
        if (!isRule || !rule.contains('|'))
            continue;
        const QByteArrayView header = lines.line(number);
        if (listsImages(header) || QLatin1StringView(header).contains(" hash"_L1, Qt::CaseInsensitive))
            return number;
    }
    return std::nullopt;
}

ArtifactTable artifactTableAt(const SourceLines &lines, int headerLine, int lastLine, const QString &group)
{
    return {listsImages(lines.line(headerLine)) ? Content::Images : Content::Downloads,
            group,
            lines.text(),
            lines.offsetOf(headerLine),
            {0, headerLine + 2, lastLine}};
}

QList<Download> downloadsOf(const Release &release)
{
    QList<Download> downloads;
    forEachRow(release, Content::Downloads,
               [&](const ArtifactTable &table, const Cells &header, const Cells &cells, SourceSpan source) {
                   Download &download = downloads.emplace_back(Download{table.group, linkIn(cells[0]), {}, source});
                   for (qsizetype column = 1; column < std::min(cells.size(), header.size()); ++column)
                       download.hashes.append(
                           {QString::fromUtf8(header[column]).section(u' ', 0, 0), withoutBackticks(cells[column])});
               });
    return downloads;
}

QList<Image> imagesOf(const Release &release)
{
    QList<Image> images;
    forEachRow(release, Content::Images,
               [&](const ArtifactTable &, const Cells &, const Cells &cells, SourceSpan source) {
                   images.append({linkIn(cells[0]), architecturesIn(cells.value(1)), source});
               });
    return images;
}

std::optional<DependencyChange> readDependency(QByteArrayView itemLine, const QString &heading)
{
    constexpr QByteArrayView arrow = " → ";
    const QByteArrayView entry = itemLine.trimmed().mid(2);
    const qsizetype colon = entry.indexOf(": ");
    if (colon <= 0 || entry.first(colon).contains(' '))
        return std::nullopt;
    const Link versions = linkIn(entry.sliced(colon + 2).trimmed());
    const QStringList ends = versions.label.split(QString::fromUtf8(arrow));
    if (ends.size() > 2
        || std::ranges::any_of(ends, [](const QString &end) { return end.isEmpty() || end.contains(u' '); }))
        return std::nullopt;

    DependencyChange change{QString::fromUtf8(entry.first(colon)), {}, {}, versions.url, {}};
    if (ends.size() == 2) {
        change.from = ends[0];
        change.to = ends[1];
    } else if (heading.compare("added"_L1, Qt::CaseInsensitive) == 0) {
        change.to = ends[0];
    } else if (heading.compare("removed"_L1, Qt::CaseInsensitive) == 0) {
        change.from = ends[0];
    } else {
        return std::nullopt;
    }
    return change;
}

} // namespace relscope
