#include "gui/core/settings.h"

#include "present/tr.h"

#include <QSplitter>

namespace relscope {
namespace {

constexpr int settingsFormat = 1;
constexpr qsizetype mostRecent = 10;
constexpr std::array themeNames{"system"_L1, "light"_L1, "dark"_L1};

QString recentKey(qsizetype position, QLatin1StringView field)
{
    return u"recent/%1/%2"_s.arg(QString::number(position + 1), field);
}

} // namespace

Settings::Settings()
    : m_store(QSettings::IniFormat, QSettings::UserScope, u"relscope"_s, u"relscope"_s)
{
    if (!m_store.contains("format"_L1))
        m_store.setValue("format"_L1, settingsFormat);
}

Theme Settings::theme() const
{
    const auto *const found = std::ranges::find(themeNames, m_store.value("theme"_L1).toString());
    return found == themeNames.end() ? Theme::System : Theme(found - themeNames.begin());
}

void Settings::setTheme(Theme theme)
{
    m_store.setValue("theme"_L1, QString(themeNames.at(size_t(theme))));
}

QString Settings::storedLanguage()
{
    return QSettings(QSettings::IniFormat, QSettings::UserScope, u"relscope"_s, u"relscope"_s)
        .value("language"_L1)
        .toString();
}

void Settings::setLanguage(const QString &code)
{
    m_store.setValue("language"_L1, code);
}

QString Settings::editor() const
{
    return m_store.value("editor"_L1).toString();
}

void Settings::setEditor(const QString &command)
{
    m_store.setValue("editor"_L1, command.trimmed());
}

int Settings::zoom() const
{
    const int percent = m_store.value("zoom"_L1).toInt();
    return percent < smallestZoom || percent > largestZoom ? 100 : percent;
}

void Settings::setZoom(int percent)
{
    m_store.setValue("zoom"_L1, std::clamp(percent, smallestZoom, largestZoom));
}

QList<Settings::Recent> Settings::recent() const
{
    QList<Recent> entries;
    for (qsizetype i = 0; i < mostRecent && m_store.contains(recentKey(i, "location"_L1)); ++i) {
        const auto field = [&](QLatin1StringView name) { return m_store.value(recentKey(i, name)); };
        entries.append({{field("location"_L1).toString(),
                         field("with"_L1).toStringList(),
                         field("repository"_L1).toString(),
                         field("package"_L1).toString(),
                         {field("take"_L1).toStringList(), field("skip"_L1).toStringList()}},
                        field("from"_L1).toString(),
                        field("to"_L1).toString()});
    }
    return entries;
}

std::optional<Settings::Recent> Settings::recent(const QString &location) const
{
    for (const Recent &entry : recent()) {
        if (entry.source.place() == Source{location}.place())
            return entry;
    }
    return std::nullopt;
}

void Settings::remember(const Recent &entry)
{
    QList<Recent> entries = recent();
    entries.removeIf([&](const Recent &old) { return old.source.place() == entry.source.place(); });
    entries.prepend(entry);
    m_store.remove("recent"_L1);
    for (qsizetype i = 0; i < std::min(entries.size(), mostRecent); ++i) {
        const Recent &each = entries.at(i);
        m_store.setValue(recentKey(i, "location"_L1), each.source.storable().location);
        if (!each.source.additions.isEmpty())
            m_store.setValue(recentKey(i, "with"_L1), each.source.additions);
        if (!each.source.files.isEmpty()) {
            m_store.setValue(recentKey(i, "take"_L1), each.source.files.take);
            m_store.setValue(recentKey(i, "skip"_L1), each.source.files.skip);
        }
        m_store.setValue(recentKey(i, "repository"_L1), each.source.repository);
        m_store.setValue(recentKey(i, "package"_L1), each.source.package);
        m_store.setValue(recentKey(i, "from"_L1), each.from);
        m_store.setValue(recentKey(i, "to"_L1), each.to);
    }
}

void Settings::clearRecent()
{
    m_store.remove("recent"_L1);
    m_store.remove("reviews"_L1);
}

QStringList Settings::knownReviews() const
{
    return m_store.value("reviews"_L1).toStringList();
}

void Settings::rememberReview(const QString &path)
{
    constexpr qsizetype mostReviews = 50;
    QStringList paths = QStringList{path} + knownReviews();
    paths.removeDuplicates();
    m_store.setValue("reviews"_L1, paths.mid(0, mostReviews));
    remember({{path}});
}

QVariant Settings::viewState(const QString &key, const QVariant &fallback) const
{
    return m_store.value(u"view/"_s + key, fallback);
}

void Settings::setViewState(const QString &key, const QVariant &value)
{
    m_store.setValue(u"view/"_s + key, value);
}

void Settings::track(QSplitter *splitter)
{
    splitter->restoreState(viewState(splitter->objectName()).toByteArray());
    splitter->setChildrenCollapsible(false);
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [this, splitter] { setViewState(splitter->objectName(), splitter->saveState()); });
}

} // namespace relscope
