#pragma once

#include "analysis/catalog.h"

#include <variant>

namespace relscope {

/// The one structure that every format but JSON is written from. Fields called `markdown` may hold text from a
/// changelog; writers pass them through RichText. Titles and labels are plain text.
struct Report {
    struct Paragraph {
        QString markdown;
        bool warning = false;
    };
    struct Heading {
        QString title;
    };
    struct Item {
        QString markdown;
        /// One line of Markdown: release, pull requests, authors.
        QString credit;
        /// Lines of Markdown that say what was inferred, and from what.
        QStringList remarks;
        std::optional<NoteIndex> note;
    };
    struct List {
        QList<Item> items;
        bool checklist = false;
    };
    struct Table {
        QStringList headers;
        /// Each cell is one line of Markdown.
        QList<QStringList> rows;
    };
    using Block = std::variant<Paragraph, Heading, List, Table>;

    struct Section {
        QString title;
        QList<Block> blocks;
    };
    struct Fact {
        QString label;
        QString markdown;
    };

    CatalogPtr catalog;
    QString title;
    /// The source, the versions and any filter.
    QList<Fact> facts;
    QList<Section> sections;

    void add(const QString &sectionTitle, const QList<Block> &blocks)
    {
        if (!blocks.isEmpty())
            sections.append({sectionTitle, blocks});
    }
};

} // namespace relscope
