#pragma once

#include "inventory/syntax/tree.h"

namespace relscope {

/// Stands where a directive stood. Unlike a space, it does not indent what follows.
inline constexpr char blanked = '\x01';

/// Blanks the comments and the control directives of Go, Jinja and Terraform templates, and tells the tree which
/// stretches of `text` depend on the cluster. Expressions such as {{ .Values.name }} stay.
void blankDirectives(std::span<char> text, Tree &tree);

} // namespace relscope
