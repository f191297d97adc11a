#include "parse/dialects/forgereleases.h"

#include "base/json.h"
#include "base/pattern.h"
#include "parse/dialects/callouts.h"
#include "parse/dialects/repairs.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QUrl>

namespace relscope {
namespace {

struct Tagged {
    QJsonObject release;
    QString tag;
    /// The "api" of "api/v1.9.0".
    QString product;
    std::optional<ReleaseHeading> heading;
};

Tagged taggedOf(const QJsonObject &release)
{
    static const Pattern prefixed(uR"(\A([A-Za-z][\w./-]{0,99}?)[-_/](v?\d+(?:\.\d+)+\S*)\z)"_s);
    static const Pattern noProduct = caseless(uR"(\A(?:release|rel|version|ver|v|tag)s?\z)"_s);
    Tagged tagged{release, release["tag_name"_L1].toString().simplified()};
    const auto match = prefixed.match(tagged.tag);
    tagged.heading = readReleaseHeading(match.hasMatch() ? match.captured(2) : tagged.tag);
    if (!tagged.heading)
        tagged.heading = readReleaseHeading(release["name"_L1].toString());
    else if (!occursIn(match.captured(1), noProduct))
        tagged.product = match.captured(1);
    return tagged;
}

/// The product of the repository's root: the one without a prefix, or else the commonest that is no companion.
QString rootProductOf(const QList<Tagged> &releases)
{
    static const Pattern companion = caseless(uR"(/|\b(?:helm|charts?|api|sdk|client)\b)"_s);
    QMap<QString, int> counts;
    for (const Tagged &each : releases) {
        if (each.heading)
            ++counts[each.product];
    }
    const QStringList products = counts.keys();
    // Among many products, none is the repository's own.
    constexpr qsizetype fewProducts = 3;
    if (products.isEmpty() || counts.contains({}) || products.size() > fewProducts)
        return {};
    return std::ranges::max(products, {}, [&](const QString &product) {
        return std::pair(!occursIn(product, companion), counts.value(product));
    });
}

/// What one body leaves open must not swallow the next release.
QString closedBodyOf(const QJsonObject &release)
{
    QString body = release["body"_L1].toString().replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    Fences fences;
    for (const QByteArray &line : body.toUtf8().split('\n'))
        fences.isCode(line);
    if (fences.isOpen())
        body += u'\n' + QString::fromUtf8(fences.closingLine());
    if (body.lastIndexOf("<!--"_L1) > body.lastIndexOf("-->"_L1))
        body += u" -->"_s;
    QByteArrayList lines = body.toUtf8().split('\n');
    labelCallouts(lines);
    return QString::fromUtf8(lines.join('\n'));
}

} // namespace

bool isForgeReleases(const DialectInput &input)
{
    static const Pattern array(uR"(\A\s*+\[\s*+[{\]])"_s);
    return QByteArrayView(input.text).trimmed().startsWith('[') && occursIn(input.head, array);
}

Result<Converted> fromForgeReleases(const DialectInput &input)
{
    const auto document = parseJsonDocument(input.text);
    if (!document)
        return document.failure();
    const QJsonArray listed = document->array();
    QList<Tagged> releases;
    for (const auto &value : listed)
        releases.append(taggedOf(value.toObject()));
    releases.removeIf([](const Tagged &each) { return each.tag.isEmpty() || each.release["draft"_L1].toBool(); });
    if (releases.isEmpty())
        return Failure(Code::NoPublishedReleases);

    const QString root = rootProductOf(releases);
    Converted converted{.replacesFile = true, .fromTags = true, .rootProduct = root};
    int line = 1;
    for (const auto &[release, tag, product, read] : std::as_const(releases)) {
        if (!read)
            converted.problems.append({{}, 0, Message(Code::TagIsNoVersion, tag)});
        ReleaseHeading heading = read.value_or(ReleaseHeading{Version::named(tag)});
        if (read && product != root)
            heading.version = heading.version.inPackage(product);
        heading.date = findDate(release["published_at"_L1].toString().section(u'T', 0, 0));
        heading.flaggedPrerelease = release["prerelease"_L1].toBool();
        const QString page = release["html_url"_L1].toString().simplified();
        const QString link = page.isEmpty() ? page : u"[%1](%2)"_s.arg(QUrl(page).host(), page);
        const QString text = u"# %1\n\n%2\n\n%3\n\n"_s.arg(tag, link, closedBodyOf(release));
        converted.releases.insert(line, heading);
        converted.markdown += text.toUtf8();
        line += int(text.count(u'\n'));
    }
    return converted;
}

} // namespace relscope
