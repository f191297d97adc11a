#include "parse/parsefile.h"

#include "parse/decode.h"
#include "parse/jsonnotes.h"
#include "parse/lifecycle.h"
#include "parse/markdownreader.h"
#include "parse/packing.h"

namespace relscope {

Result<ParsedFile> parseFile(SourceFile source, const Repository &repository)
{
    auto text = decodeText(std::move(source.text));
    if (!text)
        return text.failure();
    source.text = std::move(*text);
    const QByteArrayView start = QByteArrayView(source.text).trimmed();
    const bool isTemplate =
        start.startsWith("{{") || start.startsWith("{%") || start.startsWith("{/*") || start.startsWith("{:");
    if ((source.name.endsWith(".json"_L1, Qt::CaseInsensitive) && !start.startsWith('['))
        || (start.startsWith('{') && !isTemplate)) {
        auto lifecycle = readLifecycle(source);
        return lifecycle ? *std::move(lifecycle) : readJsonNotes(std::move(source));
    }
    const auto converted = convertToMarkdown(source.name.section(u'/', -1), source.text);
    if (!converted)
        return converted.failure();
    if (source.name.endsWith(".json"_L1, Qt::CaseInsensitive) && !converted->fromTags)
        return readJsonNotes(std::move(source));
    auto file = readMarkdown(std::move(source), repository, *converted);
    if (file)
        packNotes(*file);
    return file;
}

} // namespace relscope
