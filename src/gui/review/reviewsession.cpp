#include "gui/review/reviewsession.h"

#include "base/tr.h"
#include "present/messages.h"
#include "sources/files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace relscope {
namespace {

/// In a draft: what the review's file held when the draft branched from it.
constexpr auto baseKey = "draft_base"_L1;

ReviewFile draftFor(const QString &sourceOrFile)
{
    const QByteArray name =
        QCryptographicHash::hash(sourceOrFile.toUtf8(), QCryptographicHash::Sha256).toHex().left(20);
    return ReviewFile(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/relscope/drafts/"_s
                      + QLatin1StringView(name) + u".relscope.json"_s);
}

/// Carries the difference between two reviews, so that undo leaves alone what was merged in meanwhile.
class ReviewEdit : public QUndoCommand
{
public:
    using Step = std::function<void(const Review &from, const Review &to)>;

    ReviewEdit(const QString &text, Review before, Review after, Step step)
        : QUndoCommand(text)
        , m_before(std::move(before))
        , m_after(std::move(after))
        , m_step(std::move(step))
    {
    }

    void undo() override { m_step(m_after, m_before); }
    void redo() override { m_step(m_before, m_after); }

private:
    Review m_before;
    Review m_after;
    Step m_step;
};

} // namespace

ReviewSession::ReviewSession(Workspace &workspace, QObject *parent)
    : QObject(parent)
    , m_workspace(workspace)
{
}

bool ReviewSession::start(const Source &source, const QString &path)
{
    m_undo.clear();
    m_file = path.isEmpty() ? ReviewFile() : ReviewFile(path);
    m_draft = source.location.isEmpty() || source.location == "-"_L1
        ? ReviewFile()
        : draftFor(path.isEmpty() ? source.location + source.package : m_file.path());
    m_saved = {source};
    if (const auto stored = path.isEmpty() ? m_saved : m_file.read())
        m_saved = *stored;
    else
        Q_EMIT m_workspace.problemFound(textOf(stored.error()));

    std::optional<Review> draft = readDraft();
    if (draft) {
        const auto base = parseReview(draft->extras.take(baseKey).toString().toUtf8(), QFileInfo(m_file.path()).path());
        draft = mergeReviews(base ? *base : Review(), *draft, m_saved);
        draft->source = source;
    }
    m_workspace.setReview(draft.value_or(m_saved));
    return draft && (draft->marks != m_saved.marks || draft->filter != m_saved.filter);
}

std::optional<Review> ReviewSession::readDraft()
{
    if (!QFileInfo::exists(m_draft.path()))
        return std::nullopt;
    const auto draft = m_draft.read();
    if (draft)
        return *draft;
    const QString aside = m_draft.path() + QDateTime::currentDateTimeUtc().toString(u".yyyyMMdd-hhmmss"_s);
    Q_EMIT m_workspace.problemFound(
        tr("The unsaved review could not be restored. %1").arg(textOf(draft.error())) + u'\n'
        + tr("It is kept as %1").arg(QFile::rename(m_draft.path(), aside) ? aside : m_draft.path()));
    return std::nullopt;
}

bool ReviewSession::isModified() const
{
    const Review &review = m_workspace.review();
    return m_file.path().isEmpty() ? !review.marks.isEmpty() || !review.filter.isEmpty() : review != m_saved;
}

void ReviewSession::writeDraft()
{
    if (m_draft.path().isEmpty())
        return;
    // Another window may be reviewing the same source.
    if (m_draft.changedOnDisk()) {
        if (auto merged = m_draft.merge(m_workspace.review())) {
            merged->extras.remove(baseKey);
            m_workspace.setReview(*merged);
        }
    }
    if (!isModified() && m_workspace.review().affecting == m_saved.affecting && !m_draft.changedOnDisk()) {
        QFile::remove(m_draft.path());
        m_draft = ReviewFile(m_draft.path());
        return;
    }
    Review draft = m_workspace.review();
    draft.extras.insert(baseKey, QString::fromUtf8(m_file.known()));
    QDir().mkpath(QFileInfo(m_draft.path()).path());
    if (const Status status = m_draft.save(draft); !status)
        Q_EMIT m_workspace.problemFound(
            tr("Your marks are only in this window until you save the review. %1").arg(textOf(status.error())));
}

void ReviewSession::apply(const Review &review)
{
    if (review == m_workspace.review())
        return;
    m_workspace.setReview(review);
    writeDraft();
}

void ReviewSession::edit(const Review &review, const QString &undoText)
{
    if (review != m_workspace.review())
        m_undo.push(
            new ReviewEdit(undoText, m_workspace.review(), review, [this](const Review &from, const Review &to) {
                apply(mergeReviews(from, m_workspace.review(), to));
            }));
}

void ReviewSession::store(const QList<Mark> &marks, const QString &undoText)
{
    Review review = m_workspace.review();
    for (const Mark &mark : marks) {
        if (mark.isBlank())
            review.marks.remove(mark.key);
        else
            review.marks.insert(mark.key, mark);
    }
    edit(review, undoText);
}

void ReviewSession::setFilter(const QString &filter)
{
    Review review = m_workspace.review();
    review.filter = filter.trimmed();
    edit(review, tr("Saved Filter"));
}

void ReviewSession::setAffecting(const QStringList &paths)
{
    Review review = m_workspace.review();
    review.affecting = paths;
    edit(review, tr("Check My Files"));
}

void ReviewSession::setSource(const Source &source)
{
    Review review = m_workspace.review();
    review.source = source;
    apply(review);
}

void ReviewSession::setEnds(const QString &from, const QString &to)
{
    Review review = m_workspace.review();
    review.from = from;
    review.to = to;
    apply(review);
}

void ReviewSession::clear()
{
    const Review &old = m_workspace.review();
    edit({old.source, old.from, old.to}, tr("Clear Review"));
}

Status ReviewSession::saveTo(ReviewFile file)
{
    Status status = file.save(m_workspace.review());
    if (status) {
        m_file = file;
        m_saved = m_workspace.review();
        if (!m_draft.changedOnDisk())
            QFile::remove(m_draft.path());
        m_draft = draftFor(m_file.path());
    }
    return status;
}

Status ReviewSession::save()
{
    return saveTo(m_file);
}

Status ReviewSession::saveAs(const QString &path)
{
    const auto there = QFileInfo(path).isFile() ? readFile(path) : QByteArray();
    return saveTo(ReviewFile(path, there ? *there : QByteArray()));
}

Status ReviewSession::mergeAndSave()
{
    const auto merged = m_file.merge(m_workspace.review());
    if (!merged)
        return merged.failure();
    apply(*merged);
    return save();
}

} // namespace relscope
