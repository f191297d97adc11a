relscope_layer(cli PCH Core
    SOURCES arguments cli commands.h comparecommand.cpp console diffcommand.cpp fetchcommand.cpp help
        inventorycommand.cpp invocation platform readcommands.cpp
    PUBLIC relscope_report)
