#include "cli/invocation.h"
#include "inventory/files/userfiles.h"
#include "review/reviewfile.h"
#include "sources/files.h"

namespace relscope {

ExitCode runInventory(Invocation &call)
{
    const Arguments &arguments = call.arguments();
    auto inventory = readUserFiles(arguments.operands(), arguments.values(u"exclude"_s));
    if (!inventory) {
        call.warn({inventory.error()});
        return ExitCode::Failed;
    }
    const QString output = arguments.value(u"output"_s);
    const bool replacesInput = std::ranges::any_of(
        inventory->filesRead + inventory->paths, [&output](const QString &input) { return isSameFile(output, input); });
    if (!output.isEmpty() && (replacesInput || ReviewFile::holdsReview(output))) {
        call.warn({Message(replacesInput ? Code::WouldReplaceInput : Code::WouldReplaceReview, output)});
        return ExitCode::Usage;
    }
    if (const InventoryPtr cluster = call.readCluster())
        inventory->add(*cluster);
    call.warn(inventory->warnings());
    // A snapshot of nothing must not take the place of a good one.
    if (inventory->origins.isEmpty() && inventory->server.isEmpty())
        return ExitCode::Failed;
    const bool isWhole = inventory->unreadPaths.isEmpty();
    const ExitCode written =
        call.write(Exportable::inventory(std::make_shared<const Inventory>(std::move(*inventory))));
    return written == ExitCode::Done && !isWhole ? ExitCode::Failed : written;
}

} // namespace relscope
