relscope_layer(parse PCH Core
    SOURCES advisoryreader assemble classify credits decode dialects draft.h jsonnotes lifecycle loosecredits
            markdownreader notebuilder releaseheading repository sectiontitle skeleton sourcelines tablereader
            upstreamlists yamlvalue
    PUBLIC relscope_markdown relscope_project
    PRIVATE yaml::yaml)
