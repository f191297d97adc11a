relscope_layer(report PCH Core
    SOURCES comparisonreport csvwriter export htmlwriter json jsontext markdownwriter notereport pdfwriter phrases
            report textwriter
    PUBLIC relscope_render relscope_review Qt6::Gui)
