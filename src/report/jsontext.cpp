#include "report/jsontext.h"

#include "present/messages.h"
#include "present/tr.h"

#include <QLocale>

namespace relscope {
namespace {

void appendAscii(std::string &to, QStringView text)
{
    const size_t start = to.size();
    to.resize(start + size_t(text.size()));
    std::ranges::transform(text, to.data() + start, [](QChar c) { return char(c.unicode()); });
}

std::string jsonString(QStringView text)
{
    // The C1 controls are escaped too, since they command a terminal just as well as the C0 ones.
    const auto isWide = [](QChar c) { return c.unicode() > 0x9F; };
    const auto isPlain = [](QChar c) { return c >= u' ' && c <= u'~' && c != u'"' && c != u'\\'; };
    // Most texts are plain throughout, and are copied as they are tested.
    std::string quoted(size_t(text.size()) + 2, '"');
    const QChar *odd = text.begin();
    for (char *out = quoted.data() + 1; odd != text.end() && isPlain(*odd); ++odd)
        *out++ = char(odd->unicode());
    if (odd == text.end())
        return quoted;
    quoted.resize(size_t(odd - text.begin()) + 1);
    text = QStringView(odd, text.end());
    while (!text.isEmpty()) {
        const char16_t first = text.front().unicode();
        qsizetype length = 1;
        if (isPlain(first)) {
            length = std::ranges::find_if_not(text, isPlain) - text.begin();
            appendAscii(quoted, text.first(length));
        } else if (isWide(first)) {
            length = std::ranges::find_if_not(text, isWide) - text.begin();
            quoted += std::string_view(text.first(length).toUtf8());
        } else if (first == u'"' || first == u'\\' || first == u'\n') {
            quoted += {'\\', first == u'\n' ? 'n' : char(first)};
        } else {
            quoted.append("\\u").append(std::string_view(QByteArray::number(first, 16).rightJustified(4, '0')));
        }
        text = text.sliced(length);
    }
    quoted += '"';
    return quoted;
}

} // namespace

JsonValue::JsonValue(bool value)
    : m_text(value ? "true" : "false")
{
}

JsonValue::JsonValue(int value)
    : m_text(std::to_string(value))
{
}

JsonValue::JsonValue(qsizetype value)
    : m_text(std::to_string(value))
{
}

JsonValue::JsonValue(double value)
    : m_text(qIsFinite(value) ? QByteArray::number(value, 'g', QLocale::FloatingPointShortest).toStdString()
                              : std::string())
{
}

JsonValue::JsonValue(const QString &text)
    : m_text(jsonString(text))
{
}

JsonValue::JsonValue(QLatin1StringView text)
    : m_text(jsonString(QString(text)))
{
}

JsonValue::JsonValue(JsonArray array)
    : m_text(std::move(array.m_text += ']'))
{
}

JsonValue::JsonValue(JsonObject object)
    : m_text(std::move(object.m_text += '}'))
{
}

void JsonArray::append(const JsonValue &value)
{
    const bool isObject = value.text().startsWith('{');
    if (m_text.size() > 1)
        m_text += isObject ? "," : ", ";
    if (isObject)
        m_text += "\n    ";
    m_text += std::string_view(value.text());
}

void JsonArray::appendAll(const std::vector<JsonValue> &values)
{
    constexpr size_t longestGap = 6;
    size_t size = m_text.size() + 1;
    for (const JsonValue &value : values)
        size += size_t(value.text().size()) + longestGap;
    m_text.reserve(size);
    for (const JsonValue &value : values)
        append(value);
}

JsonObject::JsonObject(std::initializer_list<Member> members)
{
    for (const Member &member : members)
        insert(member.key, member.value);
}

void JsonObject::insert(QLatin1StringView key, const JsonValue &value)
{
    if (m_text.size() > 1)
        m_text += ", ";
    m_text += '"';
    m_text.append(key.data(), size_t(key.size())).append("\": ").append(std::string_view(value.text()));
}

void JsonObject::insert(const QString &key, const JsonValue &value)
{
    m_text.append(m_text.size() > 1 ? ", " : "")
        .append(jsonString(key))
        .append(": ")
        .append(std::string_view(value.text()));
}

JsonObject JsonDocument::object() const
{
    JsonObject whole{{"schema"_L1, 1}, {"warnings"_L1, arrayOf(textsOf(warnings, Tongue::English))}};
    for (const JsonObject::Member &member : members)
        whole.insert(member.key, member.value);
    return whole;
}

QByteArray JsonDocument::bytes() const
{
    const JsonValue texts = arrayOf(textsOf(warnings, Tongue::English));
    QByteArray text = "{\n  \"schema\": 1,\n  \"warnings\": "_ba.append(texts.text());
    qsizetype size = text.size();
    for (const JsonObject::Member &member : members)
        size += member.key.size() + member.value.text().size() + 16;
    text.reserve(size);
    for (const JsonObject::Member &member : members)
        text.append(",\n  \"").append(member.key).append("\": ").append(member.value.text());
    text += "\n}\n";
    return text;
}

JsonValue orNull(const QString &text)
{
    return text.isEmpty() ? JsonValue() : JsonValue(text);
}

} // namespace relscope
