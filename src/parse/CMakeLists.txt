relscope_layer(parse PCH Core
    SOURCES advisoryreader assemble classify credits decode dialects draft.h jsonnotes lifecycle loosecredits
            markdownreader notebuilder releaseheading repository sectiontitle skeleton sourcelines tablereader
    PUBLIC relscope_markdown relscope_project)
