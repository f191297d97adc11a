relscope_layer(models PCH Core
    SOURCES cell.h diffmodel diffrows findingtable groupedtablemodel impacttables milestones notetablemodel notetext
        plantables recordmodel recordtables releasetreemodel scope
    PUBLIC relscope_present)
