relscope_layer(models PCH Core
    SOURCES cell.h diffmodel diffrows groupedtablemodel impacttables milestones notetablemodel notetext
        plancard planmodel recordmodel recordtables releasetreemodel scope
    PUBLIC relscope_present)
