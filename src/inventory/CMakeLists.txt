relscope_layer(inventory PCH Core
    SOURCES apiremovals audit filecheck flagowner userfile watchlist
    PUBLIC relscope_compare)
