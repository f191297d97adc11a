#pragma once

#include <QHash>
#include <QStringList>

#include "base/pattern.h"

namespace relscope {

/// The programs that a project ships, and the ways in which people name them.
class Programs
{
public:
    struct Program {
        QString name;
        /// Other names in a heading, a note's label or a configuration key. Case and dashes do not count.
        QStringList labels;
        /// A pattern for how a sentence speaks of it.
        QString inProse;
        bool hasSubcommands = false;
    };

    Programs() = default;
    explicit Programs(const QList<Program> &programs);

    bool isEmpty() const { return m_byLabel.isEmpty(); }
    /// The first program that a text names by its own name; empty when it names none.
    QString namedIn(QStringView text) const;
    /// The first that a sentence speaks of, as in "the API server".
    QString spokenOfIn(QStringView sentence) const;
    /// The program that a label such as "apiServer" stands for; empty for any other label.
    QString called(QStringView label) const;
    /// The subcommands that a text gives to a program.
    QStringList subcommandsIn(const QString &text, const QString &program) const;

private:
    QHash<QString, QString> m_byLabel;
    /// Every name starts with one of these, which are far cheaper to look for than the pattern.
    QByteArrayList m_stems;
    Pattern m_names;
    Pattern m_prose;
    /// One for each group of `m_prose`.
    QStringList m_spokenOf;
    Pattern m_call;
};

} // namespace relscope
