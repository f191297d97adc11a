#include "report/sarif.h"

#include "base/pattern.h"
#include "markdown/styledtext.h"
#include "present/addonphrases.h"
#include "present/findingphrases.h"
#include "present/inventoryphrases.h"
#include "present/links.h"
#include "present/reviewphrases.h"
#include "present/tr.h"
#include "report/notereport.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace relscope {
namespace {

/// SARIF reads brackets as a link.
QJsonObject sarifText(const QString &text)
{
    static const Pattern bracket(uR"((?=[\\\[\]]))"_s);
    return {{u"text"_s, bracket.replaceIn(text, u"\\"_s)}};
}

/// From the root of its checkout, where a forge looks for it.
QString sarifPathOf(const Audit &audit, const Finding &finding)
{
    const QString &file = audit.originOf(finding).editable;
    for (QString folder = file.section(u'/', 0, -2); !folder.isEmpty(); folder = folder.section(u'/', 0, -2)) {
        if (QFileInfo::exists(folder + "/.git"_L1))
            return QDir(folder).relativeFilePath(file);
    }
    return withRelativePaths(finding.file, *audit.inventory);
}

QJsonObject sarifLocationOf(const Audit &audit, const Finding &finding)
{
    QJsonObject physical{
        {u"artifactLocation"_s,
         QJsonObject{{u"uri"_s, QString::fromLatin1(QUrl::toPercentEncoding(sarifPathOf(audit, finding), "/"))}}}};
    // The lines of an archive's member or of a Helm release are not those of any file.
    if (finding.line > 0 && !audit.originOf(finding).editable.isEmpty())
        physical.insert("region"_L1, QJsonObject{{u"startLine"_s, finding.line}});
    QJsonObject location{{u"physicalLocation"_s, physical}};
    if (const QString object = finding.identity.objectName(); !object.isEmpty())
        location.insert("logicalLocations"_L1,
                        QJsonArray{QJsonObject{{u"fullyQualifiedName"_s, object}, {u"kind"_s, u"resource"_s}}});
    return location;
}

QString sarifLevelOf(const Finding &finding)
{
    const Effect effect = finding.what.effect;
    if (effect == Effect::Later)
        return u"note"_s;
    return finding.isCertain() && effect != Effect::Changes ? u"error"_s : u"warning"_s;
}

QJsonObject sarifRuleOf(const Catalog &catalog, const Watch &what, const QString &id)
{
    QJsonObject rule{{u"id"_s, id},
                     {u"shortDescription"_s,
                      QJsonObject{{u"text"_s, Tr::tr("%1: %2").arg(effectLabel(what.effect), what.subject.name)}}}};
    if (const QString url = urlOfNote(catalog.changelog(), what.note); !url.isEmpty())
        rule.insert("helpUri"_L1, url);
    return rule;
}

QJsonObject sarifResultOf(const Plan &plan, const PlanItem &item, const QString &rule)
{
    const Finding &finding = plan.finding(item);
    const QString text = Tr::tr("%1: %2").arg(effectLabel(finding.what.effect),
                                              plainText(findingMarkdown(plan.comparison->changelog(), finding.what)));
    QJsonObject result{{u"ruleId"_s, rule},
                       {u"level"_s, sarifLevelOf(finding)},
                       {u"message"_s, sarifText((text + u' ' + textOf(finding.what.doubt)).trimmed())},
                       {u"locations"_s, QJsonArray{sarifLocationOf(*plan.audit, finding)}},
                       {u"partialFingerprints"_s, QJsonObject{{u"relscope/v1"_s, digestOf(finding.id.toUtf8())}}}};
    if (item.state == ReviewState::NotRelevant)
        result.insert("suppressions"_L1,
                      QJsonArray{QJsonObject{{u"kind"_s, u"external"_s},
                                             {u"status"_s, u"accepted"_s},
                                             {u"justification"_s, commentText(plan.markOn(item))}}});
    return result;
}

/// A run that checked nothing must not look like a clean one.
QJsonObject sarifInvocationOf(const Plan &plan)
{
    QStringList warnings = textsOf(plan.warnings + plan.memberWarnings());
    if (!plan.audit)
        warnings.append(Tr::tr("No files were checked."));
    if (const QString unsupported = unsupportedAddonsText(plan); !unsupported.isEmpty())
        warnings.append(unsupported);
    QJsonArray notifications;
    for (const QString &warning : std::as_const(warnings))
        notifications.append(QJsonObject{
            {u"level"_s, u"warning"_s},
            {u"message"_s, sarifText(plan.audit ? withRelativePaths(warning, *plan.audit->inventory) : warning)}});
    return {{u"executionSuccessful"_s,
             plan.audit && plan.audit->inventory->unreadPaths.isEmpty() && plan.unreadMembers().isEmpty()},
            {u"toolExecutionNotifications"_s, notifications}};
}

} // namespace

QByteArray writeSarif(const Plan &plan)
{
    QJsonArray rules;
    QJsonArray results;
    QSet<QString> known;
    const auto addFindings = [&](const Plan &own, const QString &prefix) {
        for (const PlanItem &item : own.findings()) {
            const Watch &what = own.finding(item).what;
            const QString id = prefix + effectId(what.effect) + u'/' + what.subject.name;
            if (!known.contains(id))
                rules.append(sarifRuleOf(*own.comparison->catalog, what, id));
            known.insert(id);
            results.append(sarifResultOf(own, item, id));
        }
    };
    addFindings(plan, {});
    for (const MemberPlan &member : plan.members) {
        if (member.plan)
            addFindings(*member.plan, member.name + u'/');
    }
    const QJsonObject driver{
        {u"name"_s, u"Relscope"_s}, {u"version"_s, QLatin1StringView(RELSCOPE_VERSION)}, {u"rules"_s, rules}};
    const QJsonObject run{{u"tool"_s, QJsonObject{{u"driver"_s, driver}}},
                          {u"invocations"_s, QJsonArray{sarifInvocationOf(plan)}},
                          {u"results"_s, results}};
    return QJsonDocument(
               QJsonObject{
                   {u"$schema"_s,
                    u"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"_s},
                   {u"version"_s, u"2.1.0"_s},
                   {u"runs"_s, QJsonArray{run}}})
        .toJson();
}

} // namespace relscope
