#include "inventory/collect/apis.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "inventory/collect/memo.h"
#include "inventory/collect/words.h"
#include "inventory/condition.h"
#include "inventory/lexicon.h"
#include "inventory/syntax/flowtree.h"

namespace relscope {
namespace {

/// Empty for one that a template fills in.
QString plainKind(QByteArrayView kind)
{
    const bool isPlain = std::ranges::all_of(kind, [](char c) { return std::isalnum(uchar(c)); });
    return isPlain ? sharedText(kind) : QString();
}

/// The branches of a template may each have a version and a kind.
QString kindNearest(const Node &version)
{
    constexpr int nearby = 60;
    const Node *nearest = nullptr;
    int distance = 0;
    for (const Node *after = version.next; after && !nearest && ++distance < nearby; after = after->next)
        nearest = after->key == "kind" ? after : nullptr;
    int seen = 0;
    for (const Node *before = version.parent->first; before != &version && ++seen < nearby; before = before->next) {
        if (before->key == "kind"
            && (!nearest || std::abs(version.line - before->line) < std::abs(nearest->line - version.line)))
            nearest = before;
    }
    return nearest ? plainKind(nearest->text) : QString();
}

void logVersion(const Node &version, UseLog &log)
{
    const bool isConverted = version.parent == log.objectRoot() && log.object()->isLive;
    const QString kind = kindNearest(version);
    // A chart that asks whether an API is served does not use it.
    const bool isChoice = version.text.contains("APIVersions");
    forEachWord(version.text, [&](QByteArrayView word) {
        if (isApiVersion(word, kind.isEmpty()) && !isChoice && kind != "List"_L1) {
            Use use = apiUse(sharedText(word), kind, isConverted ? UseDoubt::Converted : UseDoubt::None);
            use.condition = version.text.contains("{{") ? conditionOfChoice(version.text) : QString();
            log.add(std::move(use), {&version, word});
        }
    });
}

QString versionIn(QByteArrayView group, QByteArrayView version)
{
    return QString::fromUtf8(group) + (group.isEmpty() ? u""_s : u"/"_s) + QString::fromUtf8(version);
}

/// A rule that names several versions, or all, still matches when one goes.
void logRule(const Node &rule, const Node &versions, UseLog &log)
{
    const Node *version = versions.first;
    const Node *group = rule["apiGroups"].first;
    if (!version || version->next || !group || group->next || !isApiVersion(version->text, false))
        return;
    for (const Node &resource : rule["resources"]) {
        if (const QString kind = Lexicon::get().kinds.value(QString::fromUtf8(resource.text)); !kind.isEmpty())
            log.add(apiUse(versionIn(group->text, version->text), kind, UseDoubt::OnlyMatched),
                    {version, version->text});
    }
}

} // namespace

bool namesApiVersion(QByteArrayView key)
{
    return key == "apiVersion" || key == "api_version";
}

void logApisOf(const Node &map, UseLog &log)
{
    for (const Node &member : map) {
        if (namesApiVersion(member.key)) {
            logVersion(member, log);
        } else if (member.key == "version" && isApiVersion(member.text, false) && map.child("kind")) {
            log.add(apiUse(versionIn(map["group"].text, member.text), plainKind(map["kind"].text)),
                    {&member, member.text});
        } else if (member.key == "apiVersions") {
            logRule(map, member, log);
        } else if (member.key == "status") {
            const Node &spec = map["spec"];
            for (const Node &stored : member["storedVersions"])
                log.add(apiUse(versionIn(spec["group"].text, stored.text), plainKind(spec["names"]["kind"].text)),
                        {&stored, stored.text});
        }
    }
}

void logLastApplied(const Node &annotation, UseLog &log)
{
    // kubectl sorts the keys, so the version comes first. The rest may be a Secret's values.
    constexpr qsizetype head = 200;
    Tree tree;
    Node &applied = tree.add(nullptr, Node::Shape::Map, {}, annotation.line);
    if (annotation.text.startsWith('{') && log.object())
        readFlowInto(applied, annotation.text.left(head), {}, tree, 0);
    if (const QByteArrayView version = applied["apiVersion"].text; isApiVersion(version, false))
        log.add(apiUse(QString::fromUtf8(version), log.object()->kind), {&annotation, annotation.text.first(1)});
}

std::optional<std::pair<UsedObject, Use>> terraformResourceOf(const Node &statement)
{
    static const Pattern opening(uR"re(\A(?:resource|data)\s+"(\w+)"\s+"([\w-]+)"\s*\{)re"_s);
    if (!statement.text.startsWith("resource ") && !statement.text.startsWith("data "))
        return std::nullopt;
    const auto match = opening.match(QString::fromUtf8(statement.text));
    if (!match.hasMatch())
        return std::nullopt;
    const QString api = Lexicon::get().terraform.value(match.captured(1));
    Use use = apiUse(api.section(u' ', 0, 0), api.section(u' ', 1));
    use.excerpt = u"resource \"%1\""_s.arg(match.captured(1));
    return std::pair(UsedObject{match.captured(1), {}, match.captured(2)}, use);
}

} // namespace relscope
