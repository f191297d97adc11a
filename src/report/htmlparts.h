#pragma once

#include "present/richtext.h"
#include "report/report.h"

namespace relscope {

// The HTML that a web page and printed pages have in common.

/// The title, the verdict and the facts.
QString headHtml(const Report &report, const RichText &rich);
/// An item of a checklist leaves its state to stateHtml().
QString itemHtml(const Report::Item &item, const RichText &rich, bool isOfChecklist);
/// A sign and a word, in a shape that tells the states apart without colour.
QString stateHtml(ReviewState state);

} // namespace relscope
