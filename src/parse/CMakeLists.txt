relscope_layer(parse PCH Core
    SOURCES advisoryreader assemble classify credits decode dialects draft.h inlinehtml jsonnotes lifecycle loosecredits
            markdown markdownreader notebuilder releaseheading repository sectiontitle skeleton
            sourcelines styledtext tablereader
    PUBLIC relscope_changelog cmark::gfm)
