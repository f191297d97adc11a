#pragma once

#include <QList>
#include <QString>

namespace relscope {

/// The query language in brief, for the window's help and the command line's.
struct QueryForm {
    QString example;
    QString meaning;
};

QString queryRule();
QList<QueryForm> queryForms();

} // namespace relscope
