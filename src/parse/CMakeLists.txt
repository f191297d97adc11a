relscope_layer(parse PCH Core
    SOURCES advisoryreader assemble classify credits decode demands dialects/asciidoc dialects/bulletreleases dialects/callouts
            dialects/chartchanges dialects/debian dialects/dialect
            dialects/forgereleases dialects/news dialects/packagelists dialects/repairs dialects/rst dialects/sitemarkdown
            dialects/tomllibrary.h dialects/tomlnotes dialects/toolmarkdown dialects/yamlnotes draft.h draftmerge filenames guideparts guidereader guidesteps
            jsonnotes leadin lifecycle loosecredits markdownreader memo.h notebuilder packagechoice packing parsefile
            releaseheading releaseoutline releasereader repository sectiontitle skeleton sourcelines stocktext tablereader upstreamlists yamlvalue
    PUBLIC relscope_markdown relscope_project
    PRIVATE toml::toml yaml::yaml)
# toml++ is compiled from its headers, and need not be again whenever a reader changes.
if(NOT RELSCOPE_LINT)
    set_source_files_properties(dialects/tomlnotes.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
