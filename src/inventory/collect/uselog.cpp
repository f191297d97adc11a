#include "inventory/collect/uselog.h"

#include "base/literals.h"
#include "base/text.h"
#include "inventory/collect/secrecy.h"
#include "inventory/condition.h"

namespace relscope {
namespace {

/// So many objects of one kind in one file show where a bare name stands. More would only cost memory.
constexpr int mostPlacesOfName = 20;

QString stepText(QByteArrayView text)
{
    constexpr int longestStep = 80;
    return text.size() > longestStep ? shortened(QString::fromUtf8(text.left(qsizetype(4) * longestStep)), longestStep)
                                     : QString::fromUtf8(text);
}

/// ".args", "[web]" for an item with a name, and for a block of a script its first word and a digest of the rest.
QString stepTo(const Node &node)
{
    if (node.shape == Node::Shape::Statement) {
        const auto *end =
            std::ranges::find_if(node.text, [](char c) { return !std::isalnum(uchar(c)) && c != '_' && c != '-'; });
        return u'.' + stepText({node.text.begin(), end}) + u'#' + digestText(Digest().add(node.text).value()).left(4);
    }
    QString step = node.key.isEmpty() ? QString() : u'.' + stepText(node.key);
    constexpr int nearby = 40;
    int seen = 0;
    for (const Node *child = node.first; child && seen < nearby && node.key != "metadata";
         child = child->next, ++seen) {
        if ((child->key == "name" || child->key == "alert" || child->key == "record" || child->key == "title")
            && !child->text.isEmpty())
            return step + u'[' + stepText(child->text) + u']';
    }
    return step;
}

/// An equal text whose memory is shared. A dump has the same few names, keys and excerpts many thousand times.
template <typename Text>
Text shared(const Text &text)
{
    constexpr qsizetype mostShared = 20'000;
    thread_local QSet<Text> known;
    if (known.size() > mostShared)
        known.clear();
    return text.isEmpty() ? Text() : *known.insert(text);
}

} // namespace

UseLog::UseLog(Origin &origin, const Tree &tree, QByteArrayView source)
    : m_origin(origin)
    , m_tree(tree)
    , m_source(source)
    , m_scopes{{nullptr, std::make_shared<const Site>()}}
{
}

void UseLog::enter(const Node &root, const UsedObject &object, quint32 digest)
{
    const auto kept = std::make_shared<UsedObject>(object);
    kept->kind = shared(object.kind);
    kept->space = shared(object.space);
    m_objects.append({kept, digest});
    m_scopes.append({&root, std::make_shared<const Site>(Site{kept})});
}

QString UseLog::keysTo(const Node &node) const
{
    QString keys;
    for (const Node *step = &node; step && step != objectRoot(); step = step->parent)
        keys.prepend(stepTo(*step));
    return keys.startsWith(u'.') ? keys.sliced(1) : keys;
}

/// A parser has folded the text, so the word is looked for in the file's own lines.
int UseLog::findLine(const Spot &spot)
{
    constexpr int farthest = 500;
    if (m_lineStarts.isEmpty()) {
        m_lineStarts.append(0);
        for (qsizetype end = m_source.indexOf('\n'); end >= 0; end = m_source.indexOf('\n', end + 1))
            m_lineStarts.append(end + 1);
    }
    const int last = std::min({spot.node->lastLine, spot.node->textLine + farthest, int(m_lineStarts.size())});
    for (int line = spot.node->textLine; line <= last; ++line) {
        const qsizetype start = m_lineStarts.at(line - 1);
        if (m_source.sliced(start, m_lineStarts.value(line, m_source.size()) - start).contains(spot.text))
            return line;
    }
    return spot.node->textLine;
}

std::pair<int, quint32> UseLog::locate(const Spot &spot, bool wantsDigest)
{
    constexpr qsizetype reach = 300;
    const Node &node = *spot.node;
    const bool isInText =
        std::less_equal()(node.text.begin(), spot.text.begin()) && std::less()(spot.text.begin(), node.text.end());
    if (!isInText)
        return {node.line, wantsDigest ? Digest().add(node.key).add(node.text.left(reach)).value() : 0};
    const QByteArrayView before(node.text.begin(), spot.text.begin());
    quint32 digest = 0;
    if (wantsDigest) {
        const QByteArrayView head = before.right(reach);
        const QByteArrayView tail = node.text.sliced(before.size()).left(reach);
        Digest ofLine;
        // A line that continues a command says too little without that command's first.
        if (node.layout == Node::Layout::Joined && head.contains('\n'))
            ofLine.add(node.text.first(node.text.indexOf('\n')).left(reach));
        digest = ofLine.add({head.begin() + head.lastIndexOf('\n') + 1, std::ranges::find(tail, '\n')}).value();
    }
    if (node.layout == Node::Layout::OneLine)
        return {node.textLine, digest};
    if (node.layout == Node::Layout::Folded)
        return {findLine(spot), digest};
    if (m_counted.node != &node)
        m_counted = {&node, node.text.begin(), 0};
    const char *from = std::exchange(m_counted.position, before.end());
    m_counted.breaks +=
        int(from < before.end() ? std::count(from, before.end(), '\n') : -std::count(before.end(), from, '\n'));
    return {node.textLine + m_counted.breaks, digest};
}

void UseLog::add(Use use, const Spot &spot, const Owner &owner)
{
    const std::pair key(spot.node, qHashMulti(size_t(spot.text.data()), use.type, use.name, use.scope, use.excerpt));
    if (m_logged.contains(key))
        return;
    m_logged.insert(key);
    std::tie(use.line, use.lineDigest) = locate(spot, true);
    use.condition = bothOf(use.condition, m_tree.conditionAt(spot.text.data()));
    // A key that is the name itself, an item and a statement are placed by what holds them.
    const bool isOwnHolder = !spot.node->key.isEmpty() && spot.text.data() != spot.node->key.data();
    const Node *holder = isOwnHolder || !spot.node->parent || spot.node == objectRoot() ? spot.node : spot.node->parent;
    const quint32 context = owner.context == 0 ? use.lineDigest : owner.context;
    if (holder != m_lastHolder || m_lastSite->context != context || m_lastSite->program != owner.program
        || m_lastSite->command != owner.command) {
        const QString keys = holder == m_lastHolder ? m_lastSite->keys : shared(keysTo(*holder));
        m_lastSite =
            std::make_shared<const Site>(Site{m_scopes.constLast().site->object, keys, shared(owner.program),
                                              owner.command, shared(owner.hints), owner.words, context, owner.likely});
        m_lastHolder = holder;
    }
    use.site = m_lastSite;
    use.name = shared(use.name);
    use.scope = shared(use.scope);
    use.excerpt = shared(use.excerpt);
    m_origin.uses.append(std::move(use));
}

UseLog::Seen &UseLog::seenOf(QByteArrayView name, const Site &site, bool isKey)
{
    return m_names[qHash(name, site.object ? qHash(site.object->kind) : 0) + (isKey ? 1 : 0)];
}

void UseLog::addName(const Spot &spot, bool isKey)
{
    const std::shared_ptr<const Site> &site = m_scopes.constLast().site;
    Seen &seen = seenOf(spot.text, *site, isKey && site->object);
    if (seen.count >= mostPlacesOfName || (site->object && seen.site == site.get()))
        return;
    const int line = locate(spot, false).first;
    if (!site->object && seen.line == line)
        return;
    seen = {seen.count + 1, site.get(), line};
    m_origin.names.append({shared(QString::fromUtf8(spot.text)), line, isKey && site->object, site});
}

void UseLog::endDocument()
{
    m_lastHolder = nullptr;
    m_counted = {};
    m_logged.clear();
}

void UseLog::append(UseLog &later)
{
    m_origin.uses += std::move(later.m_origin.uses);
    m_objects += later.m_objects;
    for (const BareName &name : std::as_const(later.m_origin.names)) {
        if (seenOf(name.name.toUtf8(), *name.site, name.isKey).count++ < mostPlacesOfName)
            m_origin.names.append(name);
    }
}

void UseLog::finish()
{
    const auto titleHash = [](const UsedObject &object) {
        return qHashMulti(0, object.kind, object.space, object.name);
    };
    QHash<size_t, int> counts;
    for (const auto &[object, digest] : std::as_const(m_objects))
        ++counts[titleHash(*object)];
    for (const auto &[object, digest] : std::as_const(m_objects)) {
        if (digest != 0 && (object->name.isEmpty() || counts.value(titleHash(*object)) > 1))
            object->digest = digestText(digest);
    }
    // Squeezing a long list would hold it twice.
    if (constexpr qsizetype longList = 10'000; m_origin.uses.size() < longList)
        m_origin.uses.squeeze();
    m_origin.names.squeeze();
}

} // namespace relscope
