#pragma once

#include "inventory/audit.h"

namespace relscope {

// The words of a finding, as plain text unless a name says otherwise.

QString effectLabel(Effect effect);
/// "Certain", "Possible", or the title of those that are carried forward.
QString findingGroupTitle(const Finding &finding);
/// The release, or the lines in one of which it happens.
QString findingRelease(const Changelog &changelog, const Watch &watch);
/// "Removed" or "Locked to true"
QString findingChangeLabel(const Watch &watch);
/// "`--old` (Flag of kubelet): Removed in v1.2.0. Use `--new`."
QString findingMarkdown(const Changelog &changelog, const Watch &watch);
/// "CronJob/shop/billing (Helm release shop)"; empty outside an object.
QString findingObjectText(const Finding &finding);
/// How a finding is known.
QString findingBasisText(const Catalog &catalog, const Watch &watch);

} // namespace relscope
