relscope_layer(inventory PCH Core
    SOURCES audit filecheck filewalk flagowner useidentity userfile watchlist
    PUBLIC relscope_compare relscope_sources)
