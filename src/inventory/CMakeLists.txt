relscope_layer(inventory PCH Core
    SOURCES audit factwatches filecheck filewalk flagowner surroundings useidentity userfile watch watchlist
    PUBLIC relscope_compare relscope_sources)
