#include "project/profile.h"

#include "base/literals.h"
#include "base/resources.h"
#include "base/text.h"
#include "project/facttable.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <mutex>

namespace relscope {
namespace {

QStringList wordsIn(const QJsonValue &array)
{
    return array.toVariant().toStringList();
}

QHash<QString, QString> spellingsIn(const QJsonObject &object)
{
    QHash<QString, QString> spellings;
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        spellings.insert(entry.key(), entry.value().toString());
    return spellings;
}

std::optional<Pattern> patternIn(const QJsonValue &value)
{
    return value.isString() ? std::optional(caseless(value.toString())) : std::nullopt;
}

Programs programsIn(const QJsonArray &array)
{
    QList<Programs::Program> programs;
    for (const auto &value : array) {
        const QJsonObject each = value.toObject();
        programs.append({each["name"_L1].toString(), wordsIn(each["labels"_L1]), each["in_prose"_L1].toString(),
                         each["subcommands"_L1].toBool()});
    }
    return Programs(programs);
}

QMap<FactType, QStringList> listPathsIn(const QJsonObject &object)
{
    QMap<FactType, QStringList> paths;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (const auto type = factTypeFromId(entry.key()))
            paths.insert(*type, wordsIn(entry.value()));
    }
    return paths;
}

Profile readProfile(const QDir &folder)
{
    const QJsonObject data = QJsonDocument::fromJson(resourceBytes(folder.filePath(u"profile.json"_s))).object();
    Profile profile{folder.dirName(), data["repository"_L1].toString(), data["host"_L1].toString()};
    for (const auto &major : data["major_versions"_L1].toArray())
        profile.majorVersions.append(major.toInteger());
    if (const QJsonValue remote = data["remote"_L1]; remote.isObject())
        profile.remote = {remote["folder"_L1].toString(),      remote["lifecycle"_L1].toString(),
                          remote["notes_index"_L1].toString(), remote["notes_index_variable"_L1].toString().toLatin1(),
                          remote["bucket"_L1].toString(),      listPathsIn(remote["lists"_L1].toObject())};
    profile.programs = programsIn(data["programs"_L1].toArray());
    profile.launchers = wordsIn(data["launchers"_L1]);
    profile.variableInfixes = wordsIn(data["variable_infixes"_L1]);
    profile.components = wordsIn(data["components"_L1]);
    profile.componentSpellings = spellingsIn(data["component_spellings"_L1].toObject());
    profile.groups = wordsIn(data["groups"_L1]);
    profile.groupSpellings = spellingsIn(data["group_spellings"_L1].toObject());
    profile.metricPrefixes = wordsIn(data["metric_prefixes"_L1]);
    profile.everydayNames = wordsIn(data["everyday_names"_L1]);
    profile.forDevelopers = patternIn(data["for_developers"_L1]);
    profile.forOperators = patternIn(data["for_operators"_L1]);
    profile.bundledDefault = patternIn(data["bundled_default"_L1]);
    profile.hasSetups = data["setups"_L1].toBool();
    profile.hasSampleFiles = data["sample_files"_L1].toBool();
    profile.controlPlane = wordsIn(data["control_plane"_L1]);
    profile.forControlPlane = patternIn(data["for_control_plane"_L1]);
    const QJsonObject features = data["gated_features"_L1].toObject();
    for (auto feature = features.begin(); feature != features.end(); ++feature)
        profile.gatedFeatures.insert(feature.key(), caseless(uR"(\b(?:%1))"_s.arg(feature.value().toString())));
    return profile;
}

template <typename Predicate>
const Profile &firstProfile(Predicate fits)
{
    static const Profile none;
    static const QList<Profile> profiles = [] {
        QList<Profile> all;
        for (const QFileInfo &folder : QDir(u":/projects"_s).entryInfoList(QDir::Dirs))
            all.append(readProfile(folder.filePath()));
        return all;
    }();
    const auto found = std::ranges::find_if(profiles, fits);
    return found == profiles.end() ? none : *found;
}

} // namespace

const Facts &Profile::facts() const
{
    static std::mutex mutex;
    // Never destroyed, which spares a command the time at its exit.
    static auto &byProject = *new std::map<QString, Facts>;
    const std::scoped_lock lock(mutex);
    if (!byProject.contains(name))
        byProject.emplace(name, readFacts(u":/projects/%1/facts"_s.arg(name)));
    return byProject.at(name);
}

const Profile &profileNamed(const QString &name)
{
    return firstProfile([&](const Profile &profile) { return profile.name == name; });
}

const Profile &profileOfRepository(const QString &address)
{
    return firstProfile([&](const Profile &profile) {
        return address.endsWith(profile.host + u'/' + profile.repository, Qt::CaseInsensitive);
    });
}

} // namespace relscope
