#include "inventory/apiremovals.h"

#include "base/literals.h"

#include <QFile>

namespace relscope {

const ApiRemovals &knownApiRemovals()
{
    static const ApiRemovals known = [] {
        ApiRemovals table;
        QFile file(u":/data/api-removals.tsv"_s);
        const QString text =
            file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
        for (const QString &row : text.split(u'\n')) {
            const QStringList cells = row.split(u'\t');
            if (row.startsWith("# repository: "_L1))
                table.repository = row.section(u' ', -1);
            else if (row.startsWith("# reaches: "_L1))
                table.reach = Version::parse(row.section(u' ', -1)).value_or(Version()).line();
            else if (const auto version = Version::parse(cells.first()))
                table.removals.append({version->line(), cells.value(1), cells.value(2), cells.value(3)});
        }
        return table;
    }();
    return known;
}

} // namespace relscope
