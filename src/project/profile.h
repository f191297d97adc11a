#pragma once

#include "base/pattern.h"
#include "project/facts.h"
#include "project/programs.h"

#include <QMap>

namespace relscope {

/// What is known of one project beyond its notes, read from resources/projects/NAME/. It applies to no other project.
struct Profile {
    /// Where a project that can be opened by its name keeps its notes.
    struct Remote {
        /// In its GitHub repository.
        QString folder;
        /// Its name at endoflife.date.
        QString lifecycle;
        /// The address of the index of its JSON notes, and the environment variable that overrides it.
        QString notesIndex;
        QByteArray notesIndexVariable;
        /// What stands for the bucket in the index's gs:// addresses.
        QString bucket;
        /// Where its repository lists its gates, metrics and APIs. The first path that exists counts.
        QMap<FactType, QStringList> lists;
    };

    /// Empty for a project of which nothing is known.
    QString name;
    /// "owner/name". Without a host it is meant on any, so that a mirror counts.
    QString repository;
    QString host;
    QList<qint64> majorVersions;
    std::optional<Remote> remote;

    Programs programs;
    /// Programs of its own that only start another.
    QStringList launchers;
    /// Words in a variable's name that say who wrote it, not whom it is for, as in KUBELET_KUBEADM_ARGS.
    QStringList variableInfixes;
    /// What it bundles, whose versions operators ask about, and other names for those.
    QStringList components;
    QHash<QString, QString> componentSpellings;
    /// The teams whose bare names head its hand-written notes.
    QStringList groups;
    QHash<QString, QString> groupSpellings;
    QStringList metricPrefixes;
    /// Names that its notes remove things from, and that its users' files have anyway.
    QStringList everydayNames;
    /// Signs that a note is for those who write code against it, or for those who run it.
    std::optional<Pattern> forDevelopers;
    std::optional<Pattern> forOperators;
    /// The programs that a provider runs for its customers, and words for what is set only on those.
    QStringList controlPlane;
    std::optional<Pattern> forControlPlane;
    /// For a feature gate, the words by which notes mean its feature without naming the gate.
    QMap<QString, Pattern> gatedFeatures;
    /// A "default" that is the version of something bundled, and no setting.
    std::optional<Pattern> bundledDefault;

    /// Its notes are for clusters, so a set-up can set some of them aside.
    bool hasSetups = false;
    /// It is the built-in sample, which comes with files to check.
    bool hasSampleFiles = false;

    bool isKubernetes() const { return name == u"kubernetes"; }
    /// The facts that ship with the program. They are read on first use.
    const Facts &facts() const;
};

// Each returns the empty profile when there is no other.
const Profile &profileNamed(const QString &name);
/// `address` is a repository's, such as "https://github.com/owner/name".
const Profile &profileOfRepository(const QString &address);

} // namespace relscope
