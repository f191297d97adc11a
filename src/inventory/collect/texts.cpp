#include "inventory/collect/texts.h"

#include "inventory/collect/exposition.h"
#include "inventory/collect/judge.h"
#include "inventory/syntax/jsontree.h"
#include "inventory/syntax/outline.h"
#include "inventory/syntax/yamltree.h"

namespace relscope {
namespace {

/// A script, a unit or a program may be valid YAML by accident.
bool isNeverYaml(const QByteArray &text, const QString &name)
{
    static const QStringList endings =
        u"sh bash ps1 bat cmd service tf tfvars hcl jsonnet libsonnet py go mk toml ini"_s.split(u' ');
    return text.startsWith("#!") || endings.contains(name.section(u'.', -1)) || name.endsWith("Makefile"_L1)
        || name.endsWith("Dockerfile"_L1);
}

} // namespace

void readDocuments(const QByteArray &text, const QString &name, TextPlace place, Tree &tree, const DocumentSink &sink,
                   const std::function<void()> &restart)
{
    constexpr qsizetype smallFlow = qsizetype(1024) * 1024;
    if (looksLikeJson(text)) {
        if (readJsonTree(text, place, tree, sink))
            return;
        restart();
    }
    if (!isNeverYaml(text, name) && (!looksLikeJson(text) || text.size() < smallFlow)) {
        if (readYamlTree(text, place, tree, sink))
            return;
        restart();
    }
    // The scanner's nodes all point into one copy of the text, so the sink may only clear the tree after the last.
    QList<Node *> documents;
    readOutline(text, place, tree, [&documents](Node &document) { documents.append(&document); });
    Node &all = tree.add(nullptr, Node::Shape::List, {}, place.firstLine);
    for (Node *document : std::as_const(documents))
        Tree::attach(all, *document);
    sink(all);
}

void collectText(const QByteArray &text, Origin origin, Inventory &inventory, int depth)
{
    Tree tree;
    Inventory found;
    std::optional<UseLog> log(std::in_place, origin, tree, text);
    const auto judge = [&](Node &document) {
        Judge(tree, *log, found, depth).judge(document);
        log->endDocument();
        tree.clear();
    };
    const auto restart = [&] {
        tree.clear();
        found = {};
        origin.uses.clear();
        origin.names.clear();
        log.emplace(origin, tree, text);
    };
    if (isExposition(text))
        logExposition(text, *log);
    else
        readDocuments(text, origin.path, {}, tree, judge, restart);
    log->finish();
    inventory.origins.append(std::move(origin));
    inventory.add(found);
}

} // namespace relscope
