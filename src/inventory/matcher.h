#pragma once

#include "inventory/condition.h"
#include "inventory/use.h"
#include "inventory/watchlist.h"

namespace relscope {

/// Says what an upgrade does to a use.
class Matcher
{
public:
    explicit Matcher(const Comparison &comparison);

    /// Its `doubt` is this use's. Nothing where the upgrade leaves the use alone.
    std::optional<Watch> watchOf(const Use &use, const Origin &origin) const;
    std::optional<Watch> watchOf(const BareName &name) const;
    const Watchlist &watchlist() const { return m_watchlist; }

private:
    Branch branchOf(const Use &use, const Watch &watch) const;
    QString programAt(const Site &site) const;
    bool isForCommand(const Watch &watch, const QString &program, const Site &site) const;
    std::optional<Watch> ofFlag(const Use &use) const;
    std::optional<Watch> ofGate(const Use &use) const;
    std::optional<Watch> ofMetric(const QString &series) const;
    std::optional<Watch> ofApi(const Use &use, const Origin &origin) const;
    std::optional<Watch> ofVersion(const QString &version, const QString &kind) const;
    std::optional<Watch> ofCommand(const Use &use) const;
    std::optional<Watch> ofCurated(const Use &use) const;
    std::optional<Watch> ofSettingOfAddOn(const QString &name) const;
    std::optional<Watch> ofNamedByNote(const QString &name) const;

    const Catalog &m_catalog;
    Watchlist m_watchlist;
    Line m_target;
    /// The collectors know its programs. Another project's are only known from its notes.
    bool m_isKubernetes;
};

} // namespace relscope
