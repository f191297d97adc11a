relscope_layer(report PCH Core
    SOURCES comparisonreport csvwriter export htmlwriter json jsontext markdownwriter notereport pdfwriter report
            textwriter
    PUBLIC relscope_present)
