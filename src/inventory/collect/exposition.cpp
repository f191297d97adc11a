#include "inventory/collect/exposition.h"

#include "base/literals.h"
#include "inventory/collect/words.h"
#include "inventory/lexicon.h"

namespace relscope {
namespace {

constexpr QByteArrayView requestedApis = "apiserver_requested_deprecated_apis{";
constexpr QByteArrayView enabledGates = "kubernetes_feature_enabled{";
constexpr QByteArrayView buildInfo = "kubernetes_build_info{";

QString labelIn(QByteArrayView sample, const QByteArray &name)
{
    const qsizetype start = std::max(sample.indexOf('{' + name + "=\""), sample.indexOf(',' + name + "=\""));
    const QByteArrayView rest = start < 0 ? QByteArrayView() : sample.sliced(start + name.size() + 3);
    return QString::fromUtf8(QByteArrayView(rest.begin(), std::ranges::find_if_not(rest, isNameCharacter)));
}

bool isOn(QByteArrayView sample)
{
    return sample.sliced(sample.lastIndexOf('}') + 1).trimmed().startsWith('1');
}

bool differsFromDefault(QByteArrayView sample, const std::optional<Version> &server)
{
    for (const Fact *fact : Lexicon::get().profile.facts().named(labelIn(sample, "name"))) {
        const auto state = server && fact->type == FactType::Gate && fact->scope.isEmpty()
            ? fact->stateIn(server->line())
            : std::nullopt;
        if (state && state->defaultValue && Lexicon::get().profile.facts().covers(*fact, server->line()))
            return state->isOffByDefault() == isOn(sample);
    }
    // What is alpha is off by default.
    return isOn(sample) && labelIn(sample, "stage") == "ALPHA"_L1;
}

} // namespace

bool isExposition(QByteArrayView text)
{
    const QByteArrayView head = text.left(1000).trimmed();
    const bool isSample = head.startsWith(requestedApis) || head.startsWith(enabledGates) || head.startsWith(buildInfo);
    const QByteArrayView line(head.begin(), std::ranges::find(head, '\n'));
    return head.startsWith("# HELP ") || head.startsWith("# TYPE ")
        || (isSample && std::isdigit(uchar(line.trimmed().back())) && line.contains("} ") && !line.contains("== "));
}

void logExposition(QByteArrayView text, UseLog &log)
{
    const qsizetype build = text.indexOf(buildInfo);
    const auto server = Version::parse(build < 0 ? QString() : labelIn(text.sliced(build), "git_version"));
    Node sample;
    QString lastRequested;
    for (QByteArrayView rest = text; !rest.isEmpty(); ++sample.textLine) {
        sample.text = {rest.begin(), std::ranges::find(rest, '\n')};
        rest = rest.mid(sample.text.size() + 1);
        if (sample.text.startsWith(requestedApis) && isOn(sample.text)) {
            const QString group = labelIn(sample.text, "group");
            const QString resource = labelIn(sample.text, "resource");
            Use use = apiUse((group.isEmpty() ? group : group + u'/') + labelIn(sample.text, "version"),
                             Lexicon::get().kinds.value(resource), UseDoubt::Reported);
            use.excerpt = u"apiserver_requested_deprecated_apis: %1 %2"_s.arg(use.name, resource);
            // Each subresource has a sample of its own.
            if (std::exchange(lastRequested, use.excerpt) != use.excerpt)
                log.add(use, {&sample, sample.text});
        } else if (sample.text.startsWith(enabledGates) && differsFromDefault(sample.text, server)) {
            Use use{.type = UseType::Gate,
                    .doubt = UseDoubt::Reported,
                    .name = labelIn(sample.text, "name"),
                    .value = isOn(sample.text) ? u"true"_s : u"false"_s};
            use.excerpt = u"kubernetes_feature_enabled: %1=%2"_s.arg(use.name, use.value);
            log.add(use, {&sample, sample.text}, {u"kube-apiserver"_s});
        }
    }
}

} // namespace relscope
