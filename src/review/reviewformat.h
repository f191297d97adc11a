#pragma once

#include "base/result.h"
#include "review/review.h"

namespace relscope {

// The bytes of a review that lies in `folder`. The format is described in docs/review.md.

/// Never holds a token.
QByteArray serializeReview(const Review &review, const QString &folder);
/// Reads every format that was ever written.
Result<Review> parseReview(const QByteArray &bytes, const QString &folder);

} // namespace relscope
