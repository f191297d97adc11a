#pragma once

#include "review/review.h"

namespace relscope {

/// Whether a review is about the project that is open.
enum class Kinship : quint8 { Same, Unsure, Other };

/// Where the review has another source and does not say what that is about, the source is read to learn it. The
/// network is never asked.
Kinship kinshipOf(const ProjectReview &review, const Source &source, const Changelog &changelog);

/// The review files of a source among `known` ones, in the working folder and beside the source. Newest first.
QStringList savedReviewsOf(const Source &source, const QStringList &known);

} // namespace relscope
