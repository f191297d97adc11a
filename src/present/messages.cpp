#include "present/messages.h"

#include "base/pattern.h"
#include "present/messagetexts.h"
#include "present/tr.h"
#include "present/translations.h"

namespace relscope {
namespace {

struct ArgumentText {
    Tongue tongue;
    QLatin1StringView separator;

    QString operator()(const QString &text) const { return text; }
    QString operator()(const QStringList &texts) const { return texts.join(separator); }
    QString operator()(QDate date) const
    {
        return tongue == Tongue::English ? date.toString(Qt::ISODate) : dateText(date);
    }
    QString operator()(const QDateTime &time) const { return (*this)(time.date()) + time.toString(u" HH:mm t"_s); }
    QString operator()(const std::vector<Message> &inner) const
    {
        return (*this)(textsOf({inner.begin(), inner.end()}, tongue));
    }
};

QString formOf(const Message &message, Tongue tongue)
{
    const char *source = sourceTextOf(message.code());
    if (!source)
        return u"%1"_s;
    if (tongue == Tongue::Users)
        return Tr::tr(source, nullptr, message.count());
    return englishText("Tr", source, message.count())
        .replace("%Ln"_L1, "%n"_L1)
        .replace("%n"_L1, QString::number(message.count()));
}

} // namespace

QString textOf(const Message &message, Tongue tongue)
{
    static const Pattern placeholder(uR"(%([1-9]))"_s);
    const QString form = formOf(message, tongue);
    const ArgumentText argumentText{tongue, message.code() == Code::Lines ? "\n"_L1 : ", "_L1};
    // In one pass, so that a "%2" in a file's name stays what it is.
    QString text;
    qsizetype copied = 0;
    for (const auto &match : placeholder.globalMatch(form)) {
        text += QStringView(form).sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        if (const size_t position = match.capturedView(1).toUInt() - 1; position < message.arguments().size())
            text += std::visit(argumentText, message.arguments()[position]);
    }
    return text + form.sliced(copied);
}

QStringList textsOf(const Messages &messages, Tongue tongue)
{
    QStringList texts;
    for (const Message &message : messages)
        texts.append(textOf(message, tongue));
    return texts;
}

QString linesOf(const Messages &messages)
{
    return textOf(Message(Code::Lines, messages));
}

} // namespace relscope
