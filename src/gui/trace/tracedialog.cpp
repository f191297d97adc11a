#include "gui/trace/tracedialog.h"

#include "compare/trace.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>

namespace relscope {

TraceDialog::TraceDialog(const CatalogPtr &catalog, QWidget *parent)
    : QInputDialog(parent)
{
    constexpr int widthInLetters = 64;
    setObjectName(u"traceDialog"_s);
    setWindowTitle(tr("Trace a Name"));
    setLabelText(tr("A feature gate, flag, metric or API version:"));
    setInputMode(TextInput);
    resize(widthInLetters * fontMetrics().averageCharWidth(), 0);
    m_job.start([catalog](const Progress &) { return traceableNames(*catalog); },
                [this](const QStringList &names) { offerNames(names); });
}

void TraceDialog::offerNames(const QStringList &names)
{
    auto *completer = new QCompleter(names, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    completer->popup()->setAccessibleName(tr("Known names"));
    auto *edit = findChild<QLineEdit *>();
    edit->setCompleter(completer);
    // The user may have typed while the names were gathered.
    if (!edit->text().isEmpty()) {
        completer->setCompletionPrefix(edit->text());
        completer->complete();
    }
}

} // namespace relscope
