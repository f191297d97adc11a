#include "report/export.h"

#include "changelog/tr.h"
#include "report/comparisonreport.h"
#include "report/json.h"
#include "report/markdownwriter.h"
#include "report/notereport.h"

#include <QFileInfo>

namespace relscope {

QList<FormatInfo> allFormats()
{
    return {{Format::Markdown, u"markdown"_s, Tr::tr("Markdown"), {u"md"_s, u"markdown"_s}},
            {Format::Json, u"json"_s, Tr::tr("JSON"), {u"json"_s}},
            {Format::Text, u"text"_s, Tr::tr("Plain text"), {u"txt"_s}}};
}

std::optional<Format> formatFromId(const QString &id)
{
    for (const FormatInfo &info : allFormats()) {
        if (info.id == id.toLower() || info.endings.contains(id, Qt::CaseInsensitive))
            return info.format;
    }
    return std::nullopt;
}

std::optional<Format> formatFromFileName(const QString &name)
{
    return formatFromId(QFileInfo(name).suffix());
}

Exportable Exportable::releaseList(const CatalogPtr &catalog)
{
    return {catalog->changelog().name + u"-releases"_s, [=] { return releaseListReport(catalog); },
            [=] { return releaseListJson(*catalog); }};
}

Exportable Exportable::release(const CatalogPtr &catalog, ReleaseIndex release)
{
    return {catalog->changelog().name + u'-' + catalog->changelog().versionText(release),
            [=] { return releaseReport(catalog, release); }, [=] { return releaseJson(*catalog, release); }};
}

Exportable Exportable::notes(const CatalogPtr &catalog, const QList<NoteIndex> &notes, const Query &query,
                             const QString &scope)
{
    return {catalog->changelog().name + u"-notes"_s, [=] { return noteListReport(catalog, notes, query, scope); },
            [=] { return noteListJson(*catalog, notes, query); }};
}

Exportable Exportable::comparison(const ComparisonPtr &comparison, const Query &query)
{
    const Changelog &changelog = comparison->changelog();
    return {u"%1-%2-to-%3"_s.arg(changelog.name, changelog.versionText(comparison->from),
                                 changelog.versionText(comparison->to)),
            [=] { return comparisonReport(*comparison, query); }, [=] { return comparisonJson(*comparison, query); }};
}

QByteArray exportBytes(const Exportable &exportable, const ExportOptions &options, const Progress &progress)
{
    switch (options.format) {
    case Format::Json: {
        QJsonObject document = exportable.json();
        addWarnings(document, options.remarks);
        return writeJson(document);
    }
    case Format::Markdown:
        return writeMarkdown(exportable.report(), progress).toUtf8();
    case Format::Text:
        break;
    }
    return writeText(exportable.report(), options.textStyle).toUtf8();
}

} // namespace relscope
