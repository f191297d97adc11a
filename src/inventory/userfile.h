#pragma once

#include <QHash>
#include <QList>
#include <QString>

namespace relscope {

/// One of the user's files as lines without their comments. It goes by indentation alone, which serves YAML,
/// templates that are not valid YAML, and indented JSON alike. Lines count from 0.
class UserFile
{
public:
    UserFile(QString path, QByteArray text);
    Q_DISABLE_COPY_MOVE(UserFile)
    ~UserFile() = default;

    const QString &path() const { return m_path; }
    int lineCount() const { return int(m_lines.size()); }
    QByteArrayView line(int number) const { return m_lines[number]; }

    /// Whether the text has this anywhere. Each answer is remembered.
    bool mentions(const QByteArray &text) const;

    /// "name" and "web" for `- name: "web"`. The key is empty for a line that is no entry of a mapping.
    struct Entry {
        QByteArrayView key;
        QByteArrayView value;
    };
    Entry entry(int number) const;
    /// The lines of the keys that hold a line, innermost first.
    QList<int> ancestors(int number) const;
    /// The line of another key of the same mapping; -1 when it has none.
    int sibling(int number, QByteArrayView key) const;

    /// The column of a line's content, after any "- ". -1 for a blank line or a template directive.
    int depth(int number) const;
    /// The first and the last line of the mapping that has a line as a key.
    std::pair<int, int> extent(int number) const;

private:
    bool startsItem(int number) const;

    QString m_path;
    QByteArray m_text;
    QList<QByteArrayView> m_lines;
    mutable QHash<QByteArray, bool> m_mentions;
};

/// Without quotes, brackets and a trailing comma.
QByteArrayView bareValue(QByteArrayView value);

} // namespace relscope
