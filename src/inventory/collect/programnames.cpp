#include "inventory/collect/programnames.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "inventory/collect/ascii.h"
#include "inventory/collect/memo.h"
#include "inventory/lexicon.h"

namespace relscope {
namespace {

QByteArrayView withoutFolderAndTag(QByteArrayView path)
{
    const char *start = std::find_if(path.rbegin(), path.rend(), [](char c) { return c == '/' || c == '\\'; }).base();
    return {start, std::find_if(start, path.end(), [](char c) { return c == ':' || c == '@'; })};
}

QStringList lowerWordsOf(const QString &name)
{
    static const Pattern word(uR"([A-Z]+(?![a-z])|[A-Z]?[a-z]+)"_s);
    QStringList words;
    for (const auto &match : word.globalMatch(name))
        words.append(match.captured().toLower());
    return words;
}

NamedProgram programSpelledBy(const QStringList &words)
{
    const Lexicon &lexicon = Lexicon::get();
    const QString joined = words.join(u'-');
    const QString program = lexicon.programKeys.value(joined, lexicon.profile.programs.called(joined));
    if (!program.isEmpty()) {
        const bool isWhole = QString(program).remove(u'-') == words.join(QString()) || joined.contains("kube"_L1);
        return {program, isWhole ? NamedProgram::Fit::Whole : NamedProgram::Fit::Label};
    }
    return {};
}

NamedProgram lookUp(QByteArrayView name)
{
    constexpr qsizetype mostWords = 12;
    static const QStringList fillers =
        u"extra additional custom arg args arguments opts options flags config configuration amd arm"_s.split(u' ');
    static const Pattern ending(uR"(\A\d+-|\.[a-z]\w*(?:\.\w+)*\z)"_s);
    const Profile &profile = Lexicon::get().profile;
    const QString base =
        isExpression(name) && !name.contains('/') ? QString::fromUtf8(name) : ending.removeFrom(baseNameOf(name));
    QStringList words = lowerWordsOf(base).mid(0, mostWords);
    while (words.size() > 1 && fillers.contains(words.constLast()))
        words.removeLast();
    if (words.size() > 1)
        words.removeIf([&](const QString &word) { return profile.variableInfixes.contains(word); });
    NamedProgram named = programSpelledBy(words);
    // In "kube_apiserver_extra_args", the prefix says whose label it is.
    if (named.fit == NamedProgram::Fit::None && words.value(0) == "kube"_L1) {
        named = programSpelledBy(words.mid(1));
        named.fit = named.program.isEmpty() ? NamedProgram::Fit::None : NamedProgram::Fit::Whole;
    }
    // "KUBELET_NETWORK_ARGS" is the kubelet's, but "kubelet-exporter" is another program.
    const bool isVariable = !isExpression(name) && std::ranges::none_of(name, isLower);
    for (qsizetype length = 3; length > 0 && named.program.isEmpty(); --length) {
        for (qsizetype start = 0; start + length <= words.size() && named.program.isEmpty(); ++start) {
            if (const NamedProgram part = programSpelledBy(words.mid(start, length));
                part.fit == NamedProgram::Fit::Whole)
                named = {part.program, isVariable && start == 0 ? NamedProgram::Fit::Label : NamedProgram::Fit::Part};
        }
    }
    named.stem = words.join(u'-');
    return named;
}

} // namespace

bool isExpression(QByteArrayView text)
{
    return text.contains("{{") || text.contains('$');
}

QString baseNameOf(QByteArrayView path)
{
    path = withoutFolderAndTag(path);
    return sharedText(path.endsWith(".exe") ? path.chopped(4) : path);
}

NamedProgram programNamedBy(QByteArrayView name)
{
    constexpr qsizetype longest = 300;

    // The same few keys and images come again and again, if with other tags.
    thread_local Memo<QByteArray, NamedProgram> remembered;
    if (name.isEmpty() || name.size() > longest)
        return {};
    if (!name.contains('{') && !name.contains('$'))
        name = withoutFolderAndTag(name);
    return remembered.get(name, [name] { return lookUp(name); });
}

bool namesArguments(QByteArrayView key)
{
    // k3s appends to a list whose key ends in a plus.
    key.chop(key.endsWith('+') ? 1 : 0);
    return endsWithWord(key, "args") || endsWithWord(key, "arg") || endsWithWord(key, "flags")
        || endsWithWord(key, "arguments");
}

bool namesGates(QByteArrayView key)
{
    return endsWithWord(key, "gates") && QLatin1StringView(key).contains("feature"_L1, Qt::CaseInsensitive);
}

} // namespace relscope
