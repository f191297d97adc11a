relscope_layer(report PCH Core
    SOURCES comparisonreport export json markdownwriter notereport phrases report.h textwriter
    PUBLIC relscope_analysis relscope_render)
