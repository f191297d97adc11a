relscope_layer(parse PCH Core
    SOURCES advisoryreader assemble classify credits decode draft.h inlinehtml jsonnotes markdown markdownreader
            notebuilder sourcelines styledtext tablereader
    PUBLIC relscope_changelog cmark::gfm)
