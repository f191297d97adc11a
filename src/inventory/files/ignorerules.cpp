#include "inventory/files/ignorerules.h"

#include "base/literals.h"
#include "base/pattern.h"

namespace relscope {
namespace {

QString expressionOf(QStringView glob)
{
    QString expression;
    for (qsizetype i = 0; i < glob.size(); ++i) {
        const QStringView rest = glob.sliced(i);
        const bool startsPart = i == 0 || glob[i - 1] == u'/';
        const qsizetype setEnd = rest.startsWith(u'[') ? rest.indexOf(u']', 2) : -1;
        if (startsPart && rest.startsWith(u"**/")) {
            expression += "(?:.*/)?"_L1;
            i += 2;
        } else if (startsPart && rest == u"**") {
            return expression + ".+"_L1;
        } else if (rest.startsWith(u'*') || rest.startsWith(u'?')) {
            expression += rest.startsWith(u'*') ? "[^/]*"_L1 : "[^/]"_L1;
        } else if (setEnd > 0) {
            expression += rest.first(setEnd + 1).toString().replace("[!"_L1, "[^"_L1);
            i += setEnd;
        } else {
            i += rest.startsWith(u'\\') && rest.size() > 1 ? 1 : 0;
            expression += Pattern::escape(glob.sliced(i, 1));
        }
    }
    return expression;
}

} // namespace

void IgnoreRules::add(const QStringList &patterns, const QString &folder)
{
    for (const QString &line : patterns) {
        QStringView glob = QStringView(line).trimmed();
        if (glob.isEmpty() || glob.startsWith(u'#'))
            continue;
        Rule rule{folder, {}, glob.startsWith(u'!'), glob.endsWith(u'/')};
        glob = glob.sliced(rule.isException ? 1 : 0);
        glob.chop(rule.onlyFolders ? 1 : 0);
        const bool isAnchored = glob.contains(u'/');
        glob = glob.sliced(glob.startsWith(u"./") ? 2 : glob.startsWith(u'/') ? 1 : 0);
        rule.pattern = Pattern((isAnchored ? uR"(\A/?)"_s : uR"((?:\A|/))"_s) + expressionOf(glob) + uR"(\z)"_s);
        if (rule.pattern.isValid() && !glob.isEmpty())
            m_rules.append(rule);
    }
}

bool IgnoreRules::ignores(const QString &path, bool isFolder) const
{
    const auto last = std::find_if(m_rules.crbegin(), m_rules.crend(), [&](const Rule &rule) {
        return (isFolder || !rule.onlyFolders) && path.startsWith(rule.folder)
            && rule.pattern.matchView(QStringView(path).sliced(rule.folder.size())).hasMatch();
    });
    return last != m_rules.crend() && !last->isException;
}

QString patternOfPath(const QString &path)
{
    static const Pattern special(uR"(([*?\[\\]))"_s);
    return u'/' + special.replaceIn(path, uR"(\\1)"_s);
}

} // namespace relscope
