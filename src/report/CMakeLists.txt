relscope_layer(report PCH Core
    SOURCES comparisonreport csvwriter export factjson factreport findingreport htmlwriter inventoryjson
        inventoryreport json jsontext markdownwriter notereport pdfwriter report textwriter
    PUBLIC relscope_present)
