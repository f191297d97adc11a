#pragma once

#include <QObject>

namespace relscope {

Q_NAMESPACE

/// All that the layers below present/ can have to say. present/messagetexts.cpp has the words and their arguments.
/// The source cache stores a code by its name.
enum class Code : quint8 {
    None,
    /// Its one argument, as it is.
    Verbatim,
    /// Its messages, a line each.
    Lines,

    // Joining
    AndMore,
    CauseAt,
    TwoSentences,

    // Reading
    IncompleteDownload,
    NoNotesInFile,
    TextBeforeReleases,
    AmbiguousDate,
    NoVersionInFileName,
    NotJsonNotes,
    BrokenJson,
    LfsPointer,
    SavedWebPage,
    EmptyFile,
    TooManyLines,
    BinaryFile,
    ReleaseListedTwice,
    ActionNotListed,
    CreditDisagrees,
    NoPublishedReleases,
    TagIsNoVersion,
    NestedTooDeep,

    // Files
    CannotWrite,
    NoSuchFile,
    FileUnreadable,
    SourceTooLarge,
    DamagedGzip,
    FileTooLarge,
    NoReleases,
    NoPackages,
    NotCached,
    UnknownPackage,
    FolderWithoutChangelog,
    FolderUnreadable,
    NoSuchPath,

    // The network
    DownloadCancelled,
    RedirectLoop,
    InsecureRedirect,
    AnswerIsWebPage,
    DownloadCutOff,
    NoConnection,
    ServerSilent,
    AnswerTooLarge,
    RequestRefused,
    ServerProblem,
    NotFound,
    NotFoundOrPrivate,
    SignInWanted,
    TokenRefused,
    SetToken,
    RateLimit,
    RateLimitUntil,
    CannotMakeFolder,
    FileNotFetched,
    JsonNotesNotFetched,
    ReleasesCutShort,
    NeitherChangelogNorReleases,
    RemoteFolderWithoutChangelog,
    UnexpectedJson,
    NoRepositoryNamed,

    // Advisories
    AdvisorySilent,
    ListedAsAffected,
    NewerThanAdvisory,
    FixedIn,
    FixedAndAffected,
    LineFixedFrom,
    NoVersionNumber,

    // Queries
    UnknownQueryValue,
    NoPullNumber,
    TermMatchesNothing,
    LoneDash,
    OperatorWord,
    FilterHidesAll,

    // Twins
    SamePull,
    Reworded,
    TextAlike,
    WordsShared,
    SameIdentifiers,
    SameAuthor,
    SameBump,
    SameTextAsIn,
    SameText,

    // Versions
    LineReadAs,
    VersionReadAs,
    ServerVersionReadAs,
    NoServerVersion,
    UnknownVersion,
    NotAVersion,
    NoNumberedReleases,

    // The limits of a comparison
    AdvisoryConflict,
    AddJsonNotes,
    NoJsonNotes,
    NoOwnNotes,
    IsPrerelease,
    NotReleasedYet,
    Withdrawn,
    OutOfSupport,
    OutOfSupportSince,
    DifferentPackages,
    FileSkipped,
    SourceHasGaps,
    Downgrade,
    SameEnds,
    StartIsMissing,
    AdvisoriesNameMissing,
    NotesWithoutRelease,

    // The user's files
    ApiListEnds,
    FlagWithoutDashes,
    OnlyInPrerelease,
    BroughtBack,
    NameMayMeanOther,
    LabelMayNotMatter,
    OtherKindsNamed,
    KindUnclear,
    MetricPrefixDiffers,
    NotVisiblyAGate,
    NoteNamesNoProgram,
    FlagOwnerUnclear,
    NothingRead,
    PermissionDenied,
    NotChecked,
    SkipDocumentation,
    SkipOwnFile,
    SkipBinary,
    SkipTooLarge,
    SkipUnreadable,
    SkipEmpty,
    SkipNoRegularFile,
    SkipLinkLoop,
    FilesNotChecked,
    CheckCancelled,
    CheckRunning,

    // Reviews
    MarkDamaged,
    ReviewIncomplete,
    NotAReview,
    ReviewTooNew,
    ReviewDamagedAt,
    ReviewHasConflicts,
    ReviewChangedOnDisk,
    ReviewLocked,
    DraftDamaged,
    DraftKeptAs,
    NoDraftForStream,
    MarksOnlyInWindow,
    InOtherCopy,

    // The plan
    SetAsideByFilter,
    FilterSetsAllAside,
    FilterHasError,
    ReviewMayBeOfAnother,
    ReviewOfAnotherProject,
    AdditionMissing,
    MoreProjects,
    ReviewOfAReview,
    SourceWasAStream,
    ComparisonCancelled,
    WouldReplaceInput,
    GateHasNoFiles,
    GateReadNothing,
    WouldReplaceReview,
    FilterHidesUnreviewed,
    GateSeesNoUnreviewed,
};
Q_ENUM_NS(Code)

} // namespace relscope
