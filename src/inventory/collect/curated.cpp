#include "inventory/collect/curated.h"

#include "base/literals.h"
#include "inventory/collect/owners.h"
#include "inventory/lexicon.h"

namespace relscope {
namespace {

/// Whether a key or a kind of this name stands above a node.
bool standsBelow(const Node &node, QByteArrayView name)
{
    const bool mayBeKind = std::isupper(uchar(name.front())) != 0;
    for (const Node *above = node.parent; above; above = above->parent) {
        if (above->key == name || (mayBeKind && (*above)["kind"].text == name))
            return true;
    }
    return false;
}

bool fitsScope(const Lexicon::Curated &known, const Word &word, const UseLog &log)
{
    const Node &node = *word.spot.node;
    // The last word is the nearest, and rules out the most.
    return std::all_of(known.scope.crbegin(), known.scope.crend(), [&](const QByteArray &part) {
        if (part.startsWith("--"))
            return QByteArrayView(part).sliced(2) == word.holder;
        if (part == word.holder || standsBelow(node, part))
            return true;
        if (word.isKey)
            return known.scope.size() > 1 && node.parent && node.parent->child(part.constData());
        return part.startsWith("kube")
            && (word.owner ? *word.owner : ownerAround(node, log.origin().path)).program == QLatin1StringView(part);
    });
}

bool standsAsVolume(const Node &node)
{
    const Node *volume = node.parent;
    if (!volume || !volume->parent || !node.text.isEmpty())
        return false;
    return QLatin1StringView(volume->holder()).endsWith("volumes"_L1, Qt::CaseInsensitive)
        || (volume->key == "spec" && (*volume->parent)["kind"].text == "PersistentVolume");
}

/// A field is the last step of its scope, or stands beside it.
bool standsAsField(const Lexicon::Curated &known, const Word &word, const UseLog &log)
{
    const Node *parent = word.spot.node->parent;
    const bool isInKind = known.scope.size() == 1 && std::isupper(uchar(known.scope.first().front())) != 0;
    if (!parent || (isInKind && (*parent)["kind"].text != known.scope.first()))
        return false;
    return fitsScope(known, word, log);
}

bool standsAs(const Lexicon::Curated &known, const Word &word, const UseLog &log)
{
    switch (known.fact->type) {
    case FactType::AdmissionPlugin:
        return !word.isKey
            && (QLatin1StringView(word.holder).contains("admission"_L1, Qt::CaseInsensitive)
                || (word.holder == "name" && standsBelow(*word.spot.node, "AdmissionConfiguration")));
    case FactType::VolumeType:
        return word.isKey && standsAsVolume(*word.spot.node);
    case FactType::Field:
        return word.isKey && standsAsField(known, word, log);
    case FactType::Value:
        return !word.isKey && fitsScope(known, word, log);
    default:
        return true;
    }
}

bool isWrittenByServer(const Fact &fact, const UseLog &log)
{
    return log.object() && log.object()->isLive && Lexicon::get().serverWritten.contains(fact.name);
}

QString excerptOf(const Fact &fact, const Word &word)
{
    if (word.isKey || word.holder.isEmpty())
        return word.isKey ? fact.name + u':' : fact.name;
    const QString holder = QString::fromUtf8(word.holder);
    return (word.owner && word.holder != labelOf(*word.spot.node) ? u"--%1=%2"_s : u"%1: %2"_s).arg(holder, fact.name);
}

bool logNamed(QByteArrayView name, const Word &word, UseLog &log)
{
    const Lexicon &lexicon = Lexicon::get();
    if (name.isEmpty() || (lexicon.curatedLengths.at(uchar(name.front())) & lengthBit(name)) == 0)
        return false;
    const auto &curated = lexicon.curated;
    const auto found = curated.constFind(name);
    if (found == curated.cend())
        return false;
    bool logged = false;
    for (const Lexicon::Curated &known : *found) {
        if (isWrittenByServer(*known.fact, log) || !standsAs(known, word, log))
            continue;
        log.add({.type = UseType::Curated,
                 .switchesOff = QLatin1StringView(word.holder).contains("disable"_L1, Qt::CaseInsensitive),
                 .name = known.fact->name,
                 .scope = known.fact->scope,
                 .excerpt = excerptOf(*known.fact, word)},
                word.spot, word.owner ? *word.owner : Owner());
        logged = true;
    }
    return logged;
}

} // namespace

bool logCurated(const Word &word, UseLog &log)
{
    QByteArrayView name = word.spot.text;
    // A socket's path follows "unix://".
    while (name.size() > 1 && name[0] == '/' && name[1] == '/')
        name = name.sliced(1);
    // kubectl takes a label or a taint away with a dash after its name.
    name.chop(name.endsWith('-') ? 1 : 0);
    if (logNamed(name, word, log))
        return true;
    // An annotation such as "example.org/container" is known by its prefix, and an image by its registry.
    const qsizetype slash = name.indexOf('/');
    return slash > 0 && name.first(slash).contains('.')
        && (logNamed(name.first(slash + 1), word, log) || logNamed(name.first(slash), word, log));
}

} // namespace relscope
