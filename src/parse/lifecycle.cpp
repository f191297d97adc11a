#include "parse/lifecycle.h"

#include "base/literals.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace relscope {

std::optional<ParsedFile> readLifecycle(const SourceFile &source)
{
    if (!source.text.contains("\"isEol\""))
        return std::nullopt;
    ParsedFile file{source};
    for (const auto &value : QJsonDocument::fromJson(source.text)["result"_L1]["releases"_L1].toArray()) {
        const QJsonObject line = value.toObject();
        const auto date = [&line](QLatin1StringView key) {
            return QDate::fromString(line[key].toString(), Qt::ISODate);
        };
        if (const auto version = Version::parse(line["name"_L1].toString()))
            file.support.insert(version->line(),
                                {date("releaseDate"_L1), date("eolFrom"_L1), line["isEol"_L1].toBool()});
    }
    return file.support.isEmpty() ? std::nullopt : std::optional(file);
}

} // namespace relscope
