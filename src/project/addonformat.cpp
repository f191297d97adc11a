#include "project/addonformat.h"

#include "base/json.h"
#include "base/pattern.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace relscope {
namespace {

/// Takes the fields out of one object, and remembers the first that is wrong.
class Fields
{
public:
    Fields(const QJsonValue &value, QString path, Message &mistake)
        : m_object(value.toObject())
        , m_path(std::move(path))
        , m_mistake(mistake)
    {
        require(value.isObject() || value.isUndefined(), {});
    }

    void require(bool holds, QLatin1StringView key)
    {
        if (!holds && m_mistake.isEmpty())
            m_mistake = Message(Code::AddonFieldWrong, pathOf(key));
    }

    bool has(QLatin1StringView key) const { return m_object.contains(key); }

    QJsonValue take(QLatin1StringView key, QJsonValue::Type type)
    {
        const QJsonValue value = m_object.take(key);
        require(value.isUndefined() || value.type() == type, key);
        return value;
    }

    QString text(QLatin1StringView key) { return take(key, QJsonValue::String).toString(); }
    bool flag(QLatin1StringView key) { return take(key, QJsonValue::Bool).toBool(); }
    Fields part(QLatin1StringView key) { return {m_object.take(key), pathOf(key), m_mistake}; }

    QStringList texts(QLatin1StringView key)
    {
        QStringList all;
        for (const auto &value : take(key, QJsonValue::Array).toArray())
            require(!all.emplace_back(value.toString()).isEmpty(), key);
        return all;
    }

    /// The position of its word among `words`, and `usual` without one.
    qsizetype choice(QLatin1StringView key, const QStringList &words, qsizetype usual = 0)
    {
        const qsizetype position = has(key) ? words.indexOf(text(key)) : usual;
        require(position >= 0, key);
        return std::max<qsizetype>(position, 0);
    }

    QDate date(QLatin1StringView key)
    {
        const QString written = text(key);
        const QDate day = QDate::fromString(written, Qt::ISODate);
        require(day.isValid() || written.isEmpty(), key);
        return day;
    }

    Version version(const QString &written, QLatin1StringView key)
    {
        const auto parsed = Version::parse(written);
        require(parsed.has_value(), key);
        return parsed.value_or(Version());
    }

    /// Calls read(Fields &) for each object of a list.
    template <typename Read>
    void forEach(QLatin1StringView key, Read read)
    {
        int position = 0;
        for (const auto &value : take(key, QJsonValue::Array).toArray()) {
            Fields each(value, u"%1[%2]"_s.arg(pathOf(key), QString::number(position++)), m_mistake);
            read(each);
            each.finish();
        }
    }

    /// A mistyped key would otherwise drop a fact in silence. `unused` are for people and for scripts/refresh-addons.
    void finish(const QStringList &unused = {})
    {
        for (auto entry = m_object.constBegin(); entry != m_object.constEnd() && m_mistake.isEmpty(); ++entry) {
            if (!unused.contains(entry.key()))
                m_mistake = Message(Code::AddonFieldUnknown, pathOf(QLatin1StringView(entry.key().toLatin1())));
        }
    }

private:
    QString pathOf(QLatin1StringView key) const
    {
        return m_path.isEmpty() || key.isEmpty() ? m_path + key : m_path + u'.' + key;
    }

    QJsonObject m_object;
    QString m_path;
    Message &m_mistake;
};

Addon::NotesPlace notesPlaceOf(Fields &fields)
{
    static const Pattern ownerAndName(uR"(\A[\w-]+/[\w.-]+\z)"_s);
    Addon::NotesPlace place{
        fields.text("repository"_L1),    fields.texts("files"_L1),
        fields.texts("folders"_L1),      fields.text("branch"_L1),
        fields.texts("branch_files"_L1), fields.take("release_pages"_L1, QJsonValue::Double).toInt()};
    fields.require(occursIn(place.repository, ownerAndName), "repository"_L1);
    fields.require(place.branch.isEmpty() == place.branchFiles.isEmpty(), "branch"_L1);
    return place;
}

Addon::Chart chartOf(Fields &fields)
{
    constexpr auto key = "versions"_L1;
    Addon::Chart chart{fields.text("name"_L1), fields.choice("app"_L1, {u"equal"_s}, 1) == 0};
    fields.require(!chart.name.isEmpty(), "name"_L1);
    for (const auto &value : fields.take(key, QJsonValue::Array).toArray()) {
        const QJsonArray row = value.toArray();
        const Addon::Chart::Span span{fields.version(row.at(0).toString(), key),
                                      fields.version(row.at(1).toString(), key),
                                      fields.version(row.at(2).toString(), key)};
        fields.require(span.first <= span.last && (chart.spans.isEmpty() || chart.spans.constLast().last < span.first),
                       key);
        chart.spans.append(span);
    }
    for (const auto unused : {"index"_L1, "source"_L1, "date"_L1})
        fields.text(unused);
    return chart;
}

/// "1.26,1.28-1.30"
QList<Line> linesIn(Fields &fields, QLatin1StringView key)
{
    constexpr int longestRange = 200;
    QList<Line> lines;
    for (const QString &range : fields.text(key).remove(u' ').split(u',', Qt::SkipEmptyParts)) {
        Line line = fields.version(range.section(u'-', 0, 0), key).line();
        const Line last = fields.version(range.section(u'-', -1), key).line();
        const bool isRange =
            line <= last && line.majorNumber == last.majorNumber && last.minorNumber - line.minorNumber < longestRange;
        fields.require(isRange && (lines.isEmpty() || lines.constLast() < line), key);
        for (; isRange && line <= last; ++line.minorNumber)
            lines.append(line);
    }
    return lines;
}

/// A row can overrule what the table says of the lines beyond its ranges.
void readBeyond(Fields &fields, Addon::Row &row)
{
    const QStringList words{u"unsupported"_s, u"unknown"_s};
    row.isOlderUnknown = fields.choice("older"_L1, words, row.isOlderUnknown ? 1 : 0) == 1;
    row.isNewerUnknown = fields.choice("newer"_L1, words, row.isNewerUnknown ? 1 : 0) == 1;
}

Addon::Row rowOf(Fields &fields, Addon::Row row, const QString &platform)
{
    using enum Addon::Row::Reach;
    const QString written = fields.text("version"_L1);
    row.reach = written.count(u'.') > 1 ? FromPatch : written.contains(u'.') ? Line : Major;
    row.version = fields.version(row.reach == Major ? written + ".0"_L1 : written, "version"_L1);
    row.supported = linesIn(fields, QLatin1StringView(platform.toLatin1()));
    if (fields.has("floor"_L1))
        row.floor = fields.version(fields.text("floor"_L1), "floor"_L1).line();
    readBeyond(fields, row);
    row.endOfLife = fields.date("end_of_life"_L1);
    if (fields.has("source"_L1))
        row.source = fields.text("source"_L1);
    return row;
}

void readSupport(Fields fields, Addon &addon)
{
    addon.support = {fields.text("source"_L1), fields.date("date"_L1)};
    addon.claim = Addon::Claim(fields.choice("claim"_L1, {u"supported"_s, u"tested"_s, u"shipped"_s}));
    Addon::Row usual{.source = addon.support.source};
    readBeyond(fields, usual);
    fields.forEach("versions"_L1, [&](Fields &each) {
        const Addon::Row row = rowOf(each, usual, addon.platform);
        each.require(addon.rows.isEmpty() || addon.rows.constLast().version < row.version, "version"_L1);
        addon.rows.append(row);
    });
    fields.finish({u"refresh"_s});
}

void readUpgrade(Fields fields, Addon &addon)
{
    addon.movesOneMinorAtATime = fields.flag("one_minor_at_a_time"_L1);
    for (const QString &stop : fields.texts("stops"_L1))
        addon.stops.append({fields.version(stop.section(u'-', 0, 0), "stops"_L1),
                            fields.version(stop.section(u'-', -1), "stops"_L1).line()});
    for (const auto &pair : fields.take("shortcuts"_L1, QJsonValue::Array).toArray()) {
        const auto lineAt = [&](int end) {
            return fields.version(pair.toArray().at(end).toString(), "shortcuts"_L1).line();
        };
        addon.shortcuts.append({lineAt(0), lineAt(1)});
    }
    addon.upgrade = {fields.text("source"_L1), fields.date("date"_L1)};
    fields.finish();
}

} // namespace

Result<Addon> parseAddon(const QString &name, const QByteArray &bytes, const QString &folder)
{
    const auto parsed = parseJsonDocument(bytes.startsWith("\xEF\xBB\xBF") ? bytes.sliced(3) : bytes);
    if (!parsed)
        return parsed.failure();
    const QJsonDocument &document = *parsed;
    Message mistake;
    Fields fields(document.object(), {}, mistake);
    Addon addon{name, fields.text("title"_L1), fields.text("summary"_L1), fields.text("platform"_L1),
                fields.text("repository"_L1)};
    fields.require(!addon.title.isEmpty(), "title"_L1);
    if (addon.platform.isEmpty())
        addon.platform = u"kubernetes"_s;

    fields.forEach("notes"_L1, [&addon](Fields &each) { addon.notes.append(notesPlaceOf(each)); });
    addon.notesSource = fields.text("notes_source"_L1);
    if (addon.notesSource.startsWith(u'.'))
        addon.notesSource = QDir::cleanPath(folder + u'/' + addon.notesSource);
    addon.package = fields.text("package"_L1);

    addon.images = fields.texts("images"_L1);
    addon.companionImages = fields.texts("companion_images"_L1);
    addon.labels = fields.texts("labels"_L1);
    addon.runtime = fields.text("runtime"_L1);
    addon.managedNames = fields.texts("managed_names"_L1);
    fields.forEach("charts"_L1, [&addon](Fields &each) { addon.charts.append(chartOf(each)); });

    readSupport(fields.part("support"_L1), addon);
    addon.isPartOfPlatform = fields.flag("part_of_platform"_L1);
    readUpgrade(fields.part("upgrade"_L1), addon);
    addon.movesWith = Addon::MovesWith(fields.choice("moves_with"_L1, {{}, u"control_plane"_s, u"nodes"_s}));
    Fields retired = fields.part("retired"_L1);
    addon.retired = {retired.text("source"_L1), retired.date("since"_L1)};
    retired.finish();
    fields.finish({u"signs_source"_s, u"end_of_life_source"_s});
    return mistake.isEmpty() ? Result<Addon>(addon) : Failure(mistake);
}

} // namespace relscope
