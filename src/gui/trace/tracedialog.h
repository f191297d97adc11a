#pragma once

#include "extract/catalog.h"
#include "session/job.h"

#include <QInputDialog>

namespace relscope {

/// Asks for a name to trace, and completes it from those that the facts and the notes know.
class TraceDialog : public QInputDialog
{
    Q_OBJECT

public:
    explicit TraceDialog(const CatalogPtr &catalog, QWidget *parent = nullptr);

private:
    void offerNames(const QStringList &names);

    Job m_job;
};

} // namespace relscope
