#pragma once

#include "gui/core/workspace.h"

#include <QComboBox>

namespace relscope {

/// A list of the releases that also completes and takes free text, such as a vendor's version.
class VersionPicker : public QComboBox
{
    Q_OBJECT

public:
    explicit VersionPicker(Workspace &workspace, QWidget *parent = nullptr);

    /// What was last picked or set; not what is still being typed.
    const QString &version() const { return m_announced; }
    void setVersion(const QString &text);

Q_SIGNALS:
    /// The user chose a release or finished typing.
    void picked();

private:
    void fill(const CatalogPtr &catalog);
    void announce();

    QString m_announced;
};

} // namespace relscope
