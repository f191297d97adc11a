#pragma once

#include <QStringView>

namespace relscope {

class MarkdownTree;

/// Leaves no HTML in a tree. Formatting tags become their Markdown equivalents and comments go.
/// Everything else, such as the placeholder in "kubectl logs <pod>" or a script, becomes visible text.
void resolveHtml(const MarkdownTree &tree, QStringView source);

} // namespace relscope
