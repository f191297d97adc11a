#include "base/json.h"

namespace relscope {

Result<QJsonDocument> parseJsonDocument(const QByteArray &bytes, Code broken)
{
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    // A fault of the disk leaves zeros. Qt lets them pass within a string, where they can hide a field.
    if (const qsizetype zero = bytes.indexOf('\0'); zero >= 0)
        error = {int(zero), QJsonParseError::IllegalValue};
    if (error.error != QJsonParseError::NoError)
        return Failure(broken, QByteArrayView(bytes).left(error.offset).count('\n') + 1, error.errorString());
    return document;
}

} // namespace relscope
