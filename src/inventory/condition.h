#pragma once

#include "project/facts.h"

namespace relscope {

// A condition says when a template writes a text, as far as that depends on the cluster. It is in postfix order:
// "has:policy/v1 !" holds where that API is not served, and "version:>=1.21 ? &" from 1.21 on if something that has
// nothing to do with the cluster holds too. "cluster?" depends on the cluster in a way that was not understood.

/// Of the expression after "if" in a Go template or in Jinja. Empty where it does not depend on the cluster.
QString conditionOfGoTemplate(QByteArrayView expression);
QString conditionOfJinja(QByteArrayView expression);
/// Of each value in an expression that chooses among several, as "ternary" does.
QString conditionOfChoice(QByteArrayView expression);
QString negated(const QString &condition);
QString bothOf(const QString &one, const QString &other);

enum class Branch : quint8 { Taken, Unsure, RuledOut };
/// Whether a chart that is installed on a line writes the text. A branch that only `helm template` takes is unsure,
/// since that knows no kinds.
Branch branchOn(const QString &condition, const Facts &facts, const Line &line);

} // namespace relscope
