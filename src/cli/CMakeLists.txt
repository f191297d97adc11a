relscope_layer(cli PCH Core
    SOURCES arguments cli commands.h comparecommand.cpp console fetchcommand.cpp help invocation readcommands.cpp
    PUBLIC relscope_report relscope_sources)
