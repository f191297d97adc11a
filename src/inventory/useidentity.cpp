#include "inventory/useidentity.h"

#include "base/literals.h"
#include "base/text.h"

namespace relscope {
namespace {

constexpr qsizetype longestStep = 80;

QString shortText(QByteArrayView text)
{
    return shortened(QString::fromUtf8(text.left(4 * longestStep)), longestStep);
}

} // namespace

QString UseLocator::valueBeside(int line, QByteArrayView key) const
{
    const int found = m_file.sibling(line, key);
    return found < 0 ? QString() : shortText(m_file.entry(found).value);
}

/// "shop/billing", or "billing" without a namespace.
QString UseLocator::nameOfObject(int metadata) const
{
    static const QRegularExpression inlineField(uR"(\b(name|namespace)["']?: *["']?([^\s,"'}]+))"_s);
    QHash<QString, QString> fields;
    for (const auto &match : inlineField.globalMatch(QString::fromUtf8(m_file.line(metadata).left(10 * longestStep))))
        fields.insert(match.captured(1), fields.value(match.captured(1), match.captured(2)));
    int child = metadata + 1;
    while (child < m_file.lineCount() && m_file.depth(child) < 0)
        ++child;
    if (child < m_file.lineCount() && m_file.depth(child) > m_file.depth(metadata))
        fields = {{u"name"_s, valueBeside(child, "name")}, {u"namespace"_s, valueBeside(child, "namespace")}};
    const QString name = fields.value(u"name"_s);
    const QString space = fields.value(u"namespace"_s);
    return name.isEmpty() || space.isEmpty() ? name : space + u'/' + name;
}

/// As in a chart, where every object may be called after the release.
bool UseLocator::hasNamesake(const QString &object)
{
    if (m_objectCounts.isEmpty()) {
        for (int line = 0; line < m_file.lineCount(); ++line) {
            const UserFile::Entry entry = m_file.entry(line);
            if (const int metadata = entry.key == "kind" ? m_file.sibling(line, "metadata") : -1; metadata >= 0)
                ++m_objectCounts[shortText(entry.value) + u'/' + nameOfObject(metadata)];
        }
    }
    return m_objectCounts.value(object) > 1;
}

/// "[web].args": the name of the item that a key belongs to, and the key. In a script, the line that opens a block.
QString UseLocator::stepAt(int line, bool isOwnLine) const
{
    const UserFile::Entry entry = m_file.entry(line);
    if (entry.key.isEmpty())
        return isOwnLine || entry.value.isEmpty() ? QString() : u'.' + shortText(entry.value);
    QString step = isOwnLine ? QString() : u'.' + shortText(entry.key);
    for (const QByteArrayView key : {"name", "alert", "record", "title"}) {
        if (const QString label = valueBeside(line, key); !label.isEmpty())
            return u'[' + label + u']' + step;
    }
    return step;
}

std::pair<int, int> UseLocator::commandAround(int line) const
{
    constexpr int mostContinuations = 200;
    const auto continues = [this](int number) { return m_file.line(number).trimmed().endsWith('\\'); };
    int first = line;
    while (first > std::max(line - mostContinuations, 0) && continues(first - 1))
        --first;
    int last = line;
    while (last < std::min(line + mostContinuations, m_file.lineCount() - 1) && continues(last))
        ++last;
    return {first, last};
}

QString UseLocator::digestOfLines(std::pair<int, int> range)
{
    QString &digest = m_digests[range];
    if (digest.isEmpty()) {
        QByteArray text;
        for (int line = range.first; line <= range.second; ++line)
            text.append(m_file.line(line)).append(' ');
        digest = digestOf(text.simplified());
    }
    return digest;
}

void UseLocator::locate(int line, UseIdentity &use)
{
    use.line = digestOfLines({line, line});
    use.context = digestOfLines(commandAround(line));
    for (const int level : QList{line} + m_file.ancestors(line)) {
        use.keys.prepend(stepAt(level, level == line));
        const int kind = m_file.entry(level).key.isEmpty() ? -1 : m_file.sibling(level, "kind");
        const int metadata = kind < 0 ? -1 : m_file.sibling(level, "metadata");
        // A reference to an object has a kind too, but it has no metadata and is never a whole document.
        if (metadata < 0 && (kind < 0 || m_file.depth(level) > 0))
            continue;
        use.object = shortText(m_file.entry(kind).value);
        use.context = digestOfLines(m_file.extent(kind));
        // A configuration file needs no name.
        if (metadata < 0)
            break;
        const QString name = nameOfObject(metadata);
        use.object += name.isEmpty() ? QString() : u'/' + name;
        // An object without a name of its own is known by its content.
        if (name.isEmpty() || hasNamesake(use.object))
            use.object += "/#"_L1 + use.context;
        break;
    }
    use.keys.remove(0, use.keys.startsWith(u'.') ? 1 : 0);
}

void countLookalikes(const QList<UseIdentity *> &uses)
{
    const auto traitsOf = [](const UseIdentity &use) {
        const QStringList place{use.name, use.object, use.keys};
        return std::array{place, place + QStringList{use.line}, place + QStringList{use.line, use.context}};
    };
    QHash<QStringList, int> counts;
    for (const UseIdentity *use : uses) {
        for (const QStringList &traits : traitsOf(*use))
            ++counts[traits];
    }
    for (UseIdentity *use : uses) {
        const auto [place, line, context] = traitsOf(*use);
        use->neighbours = counts.value(place);
        use->lookalikes = counts.value(line);
        use->copies = counts.value(context);
    }
}

} // namespace relscope
