#include "parse/dialects/callouts.h"

#include "base/pattern.h"
#include "parse/dialects/repairs.h"

namespace relscope {
namespace {

bool isGraveKind(const QString &kind)
{
    static const Pattern grave = caseless(uR"(\A(?:warning|caution|danger|important|attention)\z)"_s);
    return occursIn(kind, grave);
}

void labelAlert(QByteArray &line)
{
    static const Pattern alert(uR"(\A( *+)> *+\\?\[!([A-Za-z]++)\\?\](?: ++\z)?)"_s);
    const QString text = QString::fromUtf8(line);
    if (const auto match = alert.match(text); match.hasMatch()) {
        line = (u"%1> **%2:**"_s.arg(match.captured(1), match.captured(2).toUpper()) + text.sliced(match.capturedEnd()))
                   .toUtf8();
    }
}

void showSign(QByteArray &line)
{
    static const QHash<QString, QString> signs{{u"warning"_s, u"⚠️"_s},
                                               {u"information_source"_s, u"ℹ️"_s},
                                               {u"boom"_s, u"💥"_s},
                                               {u"rotating_light"_s, u"🚨"_s}};
    static const Pattern opening(uR"(\A[ >*#-]*+(:(\w++):))"_s);
    QString text = QString::fromUtf8(line);
    const auto match = opening.match(text);
    if (const QString sign = signs.value(match.captured(2)); !sign.isEmpty())
        line = text.replace(match.capturedStart(1), match.capturedLength(1), sign).toUtf8();
}

/// The label of the warning that a line such as `{{% alert color="warning" %}}` opens; empty for any other line.
QString labelOfShortcode(const QByteArray &line)
{
    static const Pattern opener(uR"(\A *+\{\{[<%] *+(\w++)([^{}]{0,300})[>%]\}\} *+\z)"_s);
    static const Pattern style(uR"(\A +\x22?(\w+)\x22? *\z|\b(?:color|type)=\x22(\w+)\x22)"_s);
    static const Pattern title(uR"(\btitle=\x22([^\x22]*)\x22)"_s);
    const auto match = opener.match(QString::fromUtf8(line));
    const auto styled = style.match(match.captured(2));
    const QString kind = styled.hasMatch() ? styled.captured(styled.lastCapturedIndex()) : match.captured(1);
    return isGraveKind(kind) ? calloutLabel(kind, title.match(match.captured(2)).captured(1)) : QString();
}

void quoteBox(QByteArrayList &lines, qsizetype opener, qsizetype closer, const QString &label)
{
    const qsizetype indent = lines.at(opener).indexOf('{');
    const QByteArray margin(indent, ' ');
    lines[opener] = margin + "> " + label.toUtf8();
    for (qsizetype i = opener + 1; i < closer; ++i)
        lines[i] = margin + "> " + (lines.at(i).startsWith(margin) ? lines.at(i).sliced(indent) : lines.at(i));
    lines[closer].clear();
}

} // namespace

QString calloutLabel(const QString &kind, const QString &title)
{
    if (!isGraveKind(kind))
        return u"**%1:**"_s.arg(title.isEmpty() ? kind : title);
    const QString topic = isGraveKind(title.section(u':', 0, 0)) ? title.section(u':', 1).trimmed() : title;
    const QString label = u"**%1:**"_s.arg(kind.toUpper());
    return topic.isEmpty() || topic == "Note"_L1 ? label : u"%1 %2:"_s.arg(label, topic);
}

void labelCallouts(QByteArrayList &lines)
{
    // Each line of a box repeats its indent.
    constexpr qsizetype deepest = 16;
    static const Pattern closer(uR"(\A *+\{\{[<%] *+/\w++ *+[>%]\}\} *+\z)"_s);
    Fences fences;
    QString label;
    qsizetype opener = 0;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        QByteArray &line = lines[i];
        if (fences.isCode(line))
            continue;
        // The view lasts only until the line is rewritten, so each line takes one branch.
        const QByteArrayView start = QByteArrayView(line).left(deepest).trimmed();
        if (!start.startsWith("{{")) {
            if (start.startsWith('>') && start.contains("[!"))
                labelAlert(line);
            else if (start.left(deepest / 2).contains(':'))
                showSign(line);
            continue;
        }
        if (const QString opened = labelOfShortcode(line); !opened.isEmpty()) {
            label = opened;
            opener = i;
        } else if (!label.isEmpty() && occursIn(QString::fromUtf8(line), closer)) {
            quoteBox(lines, opener, i, std::exchange(label, {}));
        }
    }
}

} // namespace relscope
