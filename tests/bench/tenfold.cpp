#include "bench/tenfold.h"

#include "sources/files.h"
#include "sources/loader.h"

#include <QFileInfo>

namespace relscope::test {

void writeTenfold(const QString &source, const Folder &target)
{
    static const QRegularExpression version(uR"((?<![\w.])(v?)(\d+\.\d))"_s);
    static const QRegularExpression pull(uR"((#|/pull/)(\d{3,7})\b)"_s);
    static const QRegularExpression longWord(uR"((?<= )([a-z]{5,})[a-z](?= ))"_s);
    for (const QString &path : filesOnDisk({source})) {
        const auto bytes = readFile(path);
        for (int copy = 0; bytes && copy < 10; ++copy) {
            QString text = QString::fromUtf8(*bytes);
            if (copy > 0) {
                const QString digitBefore = u"\\1\uE000\\2"_s;
                text.replace(version, digitBefore).replace(pull, digitBefore).replace(u'\uE000', QChar(u'0' + copy));
                text.replace(longWord, u"\\1"_s + QChar(u'a' + copy));
            }
            target.write(u"%1-%2"_s.arg(copy).arg(QFileInfo(path).fileName()), text.toUtf8());
        }
    }
}

} // namespace relscope::test
