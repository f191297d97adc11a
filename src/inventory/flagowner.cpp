#include "inventory/flagowner.h"

#include "base/literals.h"
#include "base/text.h"

namespace relscope {
namespace {

/// "kubelet" for "/usr/bin/kubelet" or "registry.example/kubelet:v1".
QString baseNameOf(const QString &word)
{
    static const QRegularExpression ending(uR"((?:[:@].*|\.exe)\z)"_s);
    return word.section(u'/', -1).section(u'\\', -1).remove(ending);
}

class OwnerSearch
{
public:
    OwnerSearch(const UserFile &file, const Watchlist &watchlist)
        : m_file(file)
        , m_programs(watchlist.programs())
        , m_profile(watchlist.profile())
    {
    }

    /// "KUBELET_EXTRA_ARGS", "apiServer", "kube-scheduler.service" and "kubeletExtraArgs" all name a program.
    QString programNamedBy(const QString &word) const
    {
        static const QRegularExpression filler =
            caseless(uR"((?:[-_]?(?:extra|args?|arguments|opts|options|flags|config(?:uration)?))+\z)"
                     uR"(|\.\w+(?:\.d)?\z|\A\d+-|-(?:amd64|arm64)\z)"_s);
        QString name = baseNameOf(word);
        if (m_programs.contains(name))
            return name;
        QString stem = name;
        for (const QString &infix : m_profile.variableInfixes)
            stem.replace(u'_' + infix + u'_', "_"_L1, Qt::CaseInsensitive);
        stem.remove(filler);
        const QString whole = m_profile.programs.called(name);
        const QString known = whole.isEmpty() ? m_profile.programs.called(stem) : whole;
        return known.isEmpty() && m_programs.contains(toLabel(stem)) ? toLabel(stem) : known;
    }

    FlagOwner inCommand(int line, qsizetype column) const
    {
        static const QRegularExpression separator(uR"([\s"'=,\[\]{}$]+)"_s);
        static const QRegularExpression commandStart(uR"(.*(?:\|\|?|&&|;|\$\(|`))"_s);
        static const QRegularExpression lead(
            uR"(\A\s*(?:- +)?(?:(?:Exec\w+=[-@+!]*|RUN |(?:run|shell|cmd|command): +[\["']*)|(?:sudo|exec|env)"
            uR"(|nohup|time|if|then|do|!|&|[A-Z_]+=\S*) +)*)"_s);
        static const QRegularExpression executable(uR"(\A["']?((?:[A-Za-z]:(?=[\\/]))?[\w./\\][\w./\\-]*)["']?,?\s)"_s);
        constexpr int mostContinuations = 200;
        constexpr qsizetype reach = 4000;

        QString command = QString::fromUtf8(m_file.line(line).first(column).right(reach));
        for (int above = line - 1;
             above >= std::max(line - mostContinuations, 0) && m_file.line(above).trimmed().endsWith('\\'); --above)
            command.prepend(QString::fromUtf8(m_file.line(above).trimmed().chopped(1).right(reach)) + u' ');
        command.remove(0, commandStart.match(command).capturedLength());

        // The last program before any flag: in "kubectl exec x -- etcd --name", the flag is etcd's.
        const qsizetype handOver = command.lastIndexOf(" -- "_L1);
        command.remove(0, handOver < 0 ? 0 : handOver + 4);
        const QString called =
            executable.matchView(QStringView(command).sliced(lead.match(command).capturedLength())).captured(1);
        const QStringList words = command.split(separator, Qt::SkipEmptyParts);
        const bool onlyLaunches = called.isEmpty() || isLauncher(baseNameOf(called));
        for (qsizetype i = 0; i < words.size(); ++i) {
            const bool isValue = i > 0 && words[i - 1].startsWith("--"_L1) && command.contains(words[i - 1] + u'=');
            const QString program =
                (onlyLaunches || words[i] == called) && !isValue ? programNamedBy(words[i]) : QString();
            if (!program.isEmpty())
                return {program, words.sliced(i + 1)};
        }
        return {onlyLaunches ? QString() : baseNameOf(called), {}};
    }

    FlagOwner inStructure(int line) const
    {
        const QList<int> ancestors = m_file.ancestors(line);
        for (const int ancestor : ancestors) {
            const QString key = QString::fromUtf8(m_file.entry(ancestor).key);
            if (key == "command"_L1 || key == "args"_L1) {
                if (const FlagOwner owner = inContainer(ancestor); !owner.program.isEmpty())
                    return owner;
            }
            if (const QString program = programNamedBy(key); !program.isEmpty())
                return {program, {}};
        }
        return inContainer(line);
    }

    FlagOwner inPath() const
    {
        const QStringList parts = m_file.path().split(u'/');
        // Only the file and a unit's drop-in folder: "10-kubeadm.conf" in "kubelet.service.d" configures the kubelet.
        const QString folder = parts.value(parts.size() - 2);
        return {programNamedBy(folder.endsWith(".d"_L1) ? folder : parts.last()), {}};
    }

private:
    bool isLauncher(const QString &name) const
    {
        static const QStringList launchers =
            u"sh bash dash ash tini dumb-init docker podman nerdctl ssh echo printf cat sed tee xargs timeout nsenter export"_s
                .split(u' ');
        return launchers.contains(name) || m_profile.launchers.contains(name) || name.endsWith(".sh"_L1);
    }

    /// `line` is a key of a container's mapping.
    FlagOwner inContainer(int line) const
    {
        QStringList words;
        for (const QByteArrayView key : {QByteArrayView("command"), QByteArrayView("args")}) {
            const int list = m_file.sibling(line, key);
            for (int item = list; list >= 0 && item < std::min(list + 6, m_file.lineCount())
                 && (item == list || m_file.entry(item).key.isEmpty());
                 ++item)
                words += QString::fromUtf8(m_file.entry(item).value)
                             .remove(u'"')
                             .replace(u',', u' ')
                             .split(u' ', Qt::SkipEmptyParts);
        }
        const auto first = std::ranges::find_if(words, [this](const QString &word) {
            return word.size() > 1 && !word.startsWith(u'-') && !isLauncher(baseNameOf(word));
        });
        const bool hasCommand = m_file.sibling(line, "command") >= 0 && first != words.end()
            && !first->contains("{{"_L1) && !first->contains(u'$');
        if (first != words.end() && (hasCommand || !programNamedBy(*first).isEmpty()))
            return {programNamedBy(*first).isEmpty() ? baseNameOf(*first) : programNamedBy(*first), words};

        const auto valueOf = [&](QByteArrayView key) {
            const int found = m_file.sibling(line, key);
            return found < 0 ? QString() : QString::fromUtf8(m_file.entry(found).value);
        };
        const QString image = valueOf("image");
        for (const QString &name : {image, image.isEmpty() ? QString() : valueOf("name")}) {
            if (const QString program = programNamedBy(name); !program.isEmpty())
                return {program, words};
        }
        // A templated image could be anything.
        return {image.contains(".Values"_L1) || image.contains(u'$') || isLauncher(baseNameOf(image))
                    ? QString()
                    : baseNameOf(image),
                words};
    }

    const UserFile &m_file;
    const QSet<QString> &m_programs;
    const Profile &m_profile;
};

} // namespace

FlagOwner findFlagOwner(const UserFile &file, int line, qsizetype column, const Watchlist &watchlist)
{
    const OwnerSearch search(file, watchlist);
    FlagOwner owner = search.inCommand(line, column);
    if (owner.program.isEmpty())
        owner = search.inStructure(line);
    return owner.program.isEmpty() ? search.inPath() : owner;
}

} // namespace relscope
