#include "sources/storedmessages.h"

#include <QJsonObject>
#include <QMetaEnum>

namespace relscope {
namespace {

struct ArgumentWriter {
    QJsonValue operator()(const QString &text) const { return text; }
    QJsonValue operator()(const QStringList &texts) const { return texts.join(", "_L1); }
    QJsonValue operator()(QDate date) const { return date.toString(Qt::ISODate); }
    QJsonValue operator()(const QDateTime &time) const { return time.toUTC().toString(Qt::ISODate); }
    QJsonValue operator()(const std::vector<Message> &inner) const
    {
        return messagesToJson({inner.begin(), inner.end()});
    }
};

Message messageFromJson(const QJsonValue &value)
{
    bool known = false;
    const QString name = value["code"_L1].toString(value.toString());
    const int code = QMetaEnum::fromType<Code>().keyToValue(name.toLatin1().constData(), &known);
    if (!known)
        return Message(Code::Verbatim, name);
    Message message(Code(code), Count{value["count"_L1].toInt(-1)});
    for (const auto &argument : value["arguments"_L1].toArray())
        argument.isArray() ? message.add(messagesFromJson(argument.toArray())) : message.add(argument.toString());
    // Without a variable, it is from a time when there was only GitHub's.
    if (QList{Code::SetToken, Code::TokenRefused, Code::NotFoundOrPrivate}.contains(message.code())
        && message.arguments().empty())
        message.add(u"GH_TOKEN"_s);
    return message;
}

} // namespace

QJsonArray messagesToJson(const Messages &messages)
{
    QJsonArray array;
    for (const Message &message : messages) {
        QJsonArray arguments;
        for (const Message::Argument &argument : message.arguments())
            arguments.append(std::visit(ArgumentWriter(), argument));
        const QLatin1StringView name(QMetaEnum::fromType<Code>().valueToKey(int(message.code())));
        array.append(QJsonObject{{u"code"_s, name}, {u"count"_s, message.count()}, {u"arguments"_s, arguments}});
    }
    return array;
}

Messages messagesFromJson(const QJsonArray &array)
{
    Messages messages;
    for (const auto &value : array)
        messages.append(messageFromJson(value));
    return messages;
}

} // namespace relscope
