relscope_layer(audit PCH Core
    SOURCES apiremovals audit filecheck flagowner userfile watchlist
    PUBLIC relscope_analysis)
