relscope_layer(inventory PCH Core
    SOURCES audit filecheck flagowner userfile watchlist
    PUBLIC relscope_compare)
