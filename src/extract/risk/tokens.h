#pragma once

#include "base/text.h"
#include <QVarLengthArray>

namespace relscope {

/// A word of a note, as the model sees it.
struct Token {
    /// In lower case and without its ending. A name of any kind is only its shape, such as "FLAG".
    QVarLengthArray<char, 24> stem;
    TextRange range;
    /// Its position in wordClasses(), or -1.
    int wordClass = -1;
    /// A bit for each of breakRules() that it is a cue for.
    quint32 cues = 0;

    QByteArrayView text() const { return {stem.constData(), stem.size()}; }
};

/// `sentence` is a stretch of `text`.
std::vector<Token> tokensOf(QStringView text, TextRange sentence);

/// The names of groups of words that mean much the same, so that what is learnt of one holds for the others.
const QByteArrayList &wordClasses();

} // namespace relscope
