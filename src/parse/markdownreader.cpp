#include "parse/markdownreader.h"

#include "base/literals.h"
#include "parse/guidereader.h"
#include "parse/releasereader.h"
#include "parse/repository.h"
#include "parse/skeleton.h"

#include <QFileInfo>

namespace relscope {
namespace {

/// A repository that the text never links to is a fork or a mirror, whose numbers are not the text's.
Repository repositoryOf(const SourceFile &source, const Repository &known)
{
    // A guide links to the tools that it speaks of, and hardly to its own pull requests.
    const bool linked = !known.address.isEmpty() && source.text.contains(QString(known.address + u'/').toUtf8());
    return linked || source.role == FileRole::Guide
        ? known
        : mostLinkedRepository(
              source.text,
              (source.path.isEmpty() ? source.path : QFileInfo(source.path).absolutePath()).section(u'/', -1));
}

} // namespace

Result<ParsedFile> readMarkdown(SourceFile source, const Repository &known, const Converted &converted)
{
    const SourceLines lines(converted.markdown);
    const auto tree = parseBlocks(lines);
    if (!tree)
        return tree.failure();
    const QList<Block> blocks = Block{tree->root(), 1, lines.count()}.children(lines);

    ParsedFile file;
    file.source = std::move(source);
    if (converted.replacesFile)
        file.source.text = converted.markdown;
    if (converted.fromTags)
        file.source.role = FileRole::Supplement;
    else if (file.source.role != FileRole::Supplement && isTitledAsGuide(lines, blocks, converted))
        file.source.role = FileRole::Guide;
    file.fromTags = converted.fromTags;
    file.rootProduct = converted.rootProduct;
    file.toolStyle = converted.toolStyle;
    const Repository own = repositoryOf(file.source, known);
    file.repository = {own.address, own.address.isEmpty() ? known.forge : own.forge};
    for (const Diagnostic &problem : converted.problems)
        file.report(problem.line, problem.message);
    if (file.source.role == FileRole::Guide) {
        readGuide(lines, blocks, converted, file);
        if (!file.releases.isEmpty())
            return file;
        if (file.source.name.endsWith("README.md"_L1))
            return Failure(Code::NoNotesInFile);
        // It opens as any unknown shape does, unless other files are there to read.
        file.source.role = FileRole::Candidate;
    }

    const auto readWith = [&](const Profile &profile) {
        ParsedFile read = file;
        read.profile = &profile;
        readReleases(lines, blocks, converted, read);
        return read;
    };
    ParsedFile read = readWith(profileOfRepository(own.address.isEmpty() ? known.address : own.address));
    // Without headings, the version is known only now, from the file's name.
    const auto versionOf = [](const ReleaseDraft &draft) { return draft.release.version; };
    file = onlyQuotes(*read.profile, read.releases, versionOf) ? readWith(profileNamed({})) : std::move(read);
    if (file.releases.isEmpty())
        return Failure(Code::NoNotesInFile);
    return file;
}

} // namespace relscope
