#include "present/queryforms.h"

#include "changelog/note.h"
#include "present/tr.h"

namespace relscope {

QString queryRule()
{
    return Tr::tr("A note must match every term. Case does not matter.");
}

QList<QueryForm> queryForms()
{
    QStringList kinds;
    std::ranges::transform(allKinds(), std::back_inserter(kinds), kindId);
    return {
        {u"cgroup \"swap limit\""_s, Tr::tr("A word, a phrase.")},
        {u"-windows -kind:cleanup"_s, Tr::tr("One dash excludes; two start a flag's name.")},
        {u"sig:node,network"_s, Tr::tr("A label; a comma means or. Also %1.").arg("component: area:"_L1)},
        {u"kind:bug"_s, Tr::tr("A kind: %1.").arg(kinds.join(", "_L1))},
        {u"#1234 @name"_s, Tr::tr("A pull request, an author. Also %1.").arg("pr: author:"_L1)},
        {u"cve:2023-3676"_s, Tr::tr("A CVE that the note names.")},
        {u"section:\"known issues\""_s, Tr::tr("Part of a heading above the note.")},
        {u"flag:cloud-provider"_s, Tr::tr("A name that the note is about. Also %1.").arg("gate: metric: api:"_L1)},
        {u"release:1.28..1.30"_s, Tr::tr("A line, a release or a range.")},
        {u"is:action"_s,
         Tr::tr("What needs action. Also %1.")
             .arg("is:breaking is:worth-a-look is:security is:known-issue is:prerelease"_L1)},
        {u"is:unreviewed"_s, Tr::tr("A state in the review. Also %1.").arg("is:todo is:done is:not-relevant"_L1)},
    };
}

} // namespace relscope
