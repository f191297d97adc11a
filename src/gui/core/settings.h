#pragma once

#include "gui/core/theme.h"
#include "sources/loader.h"

#include <QSettings>

class QSplitter;

namespace relscope {

/// What the window remembers. The keys are a stored format: see docs/window.md before changing one.
class Settings
{
public:
    struct Recent {
        /// Or, as its location, a review file.
        Source source;
        /// The last comparison, as the user wrote its ends.
        QString from;
        QString to;
    };

    Settings();

    Theme theme() const;
    void setTheme(Theme theme);

    /// Empty for the system's. It writes nothing, so that a command leaves no file behind.
    static QString storedLanguage();
    void setLanguage(const QString &code);
    /// The size of text, in percent of the system's.
    int zoom() const;
    void setZoom(int percent);

    /// The command that opens one of the user's files; empty for the first known editor. See editor.h.
    QString editor() const;
    void setEditor(const QString &command);

    /// Last used first.
    QList<Recent> recent() const;
    std::optional<Recent> recent(const QString &location) const;
    void remember(const Recent &entry);
    void clearRecent();
    /// Review files that were opened or saved, also those that Recent no longer lists.
    QStringList knownReviews() const;
    void rememberReview(const QString &path);

    /// For the state of views, which may be lost without harm.
    QVariant viewState(const QString &key, const QVariant &fallback = {}) const;
    void setViewState(const QString &key, const QVariant &value);
    /// Restores a splitter under its object name, and saves it whenever the user moves it.
    void track(QSplitter *splitter);

private:
    QSettings m_store;
};

} // namespace relscope
