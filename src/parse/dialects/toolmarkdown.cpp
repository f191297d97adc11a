#include "parse/dialects/toolmarkdown.h"

namespace relscope {

bool isToolMarkdown(const DialectInput &input)
{
    const QByteArray &text = input.text;
    return (text.contains("\n## Downloads for v") || text.contains("\n## Changelog since v"))
        && (text.startsWith("# v") || text.contains("\n# v"));
}

Result<Converted> fromToolMarkdown(const DialectInput &input)
{
    return Converted{.markdown = input.text, .toolStyle = true};
}

} // namespace relscope
