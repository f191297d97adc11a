#include "inventory/collect/helmrelease.h"

#include "inventory/syntax/jsontree.h"
#include "sources/files.h"

namespace relscope {

bool holdsHelmRelease(const Node &object)
{
    const QByteArrayView kind = object["kind"].text;
    return object["data"].child("release")
        && ((kind == "Secret" && object["type"].text == "helm.sh/release.v1")
            || (kind == "ConfigMap" && object["metadata"]["labels"]["owner"].text == "helm"));
}

std::variant<StoredRelease, SkipReason> readHelmRelease(const Node &object)
{
    const QByteArrayView stored = object["data"]["release"].text;
    QByteArray bytes = QByteArray::fromBase64(QByteArray::fromRawData(stored.data(), stored.size()));
    if (object["kind"].text == "Secret")
        bytes = QByteArray::fromBase64(bytes);
    if (isGzip(bytes)) {
        auto unpacked = unpackGzip(bytes, maxInventoryInput);
        if (!unpacked)
            return unpacked.error().code() == Code::FileTooLarge ? SkipReason::TooLarge : SkipReason::Damaged;
        bytes = std::move(*unpacked);
    }
    StoredRelease read;
    Tree tree;
    const bool isJson = readJsonTree(bytes, {}, tree, [&read](const Node &json) {
        const auto text = [](const Node &node) { return QString::fromUtf8(node.text); };
        const Node &chart = json["chart"]["metadata"];
        read.release = {text(json["name"]),           text(json["namespace"]), json["version"].text.toInt(),
                        text(json["info"]["status"]), text(chart["name"]),     text(chart["version"]),
                        text(chart["appVersion"])};
        read.manifest = json["manifest"].text.toByteArray();
        for (const Node &hook : json["hooks"])
            read.manifest.append("\n---\n").append(hook["manifest"].text);
    });
    if (!isJson || read.release.name.isEmpty())
        return SkipReason::Damaged;
    return read;
}

} // namespace relscope
