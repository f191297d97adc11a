relscope_layer(report PCH Core
    SOURCES comparisonreport csvwriter export factjson factreport findingreport htmlwriter json jsontext markdownwriter
            notereport pdfwriter report textwriter
    PUBLIC relscope_present)
