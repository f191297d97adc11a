#pragma once

#include <QList>

#include "base/pattern.h"

namespace relscope {

/// Patterns as in a .gitignore file.
class IgnoreRules
{
public:
    /// `folder` is what the patterns are relative to, with a slash at its end, or empty. Later ones win.
    void add(const QStringList &patterns, const QString &folder = {});
    bool ignores(const QString &path, bool isFolder) const;

private:
    struct Rule {
        QString folder;
        Pattern pattern;
        bool isException = false;
        bool onlyFolders = false;
    };
    QList<Rule> m_rules;
};

/// The pattern that matches this path and no other.
QString patternOfPath(const QString &path);

} // namespace relscope
