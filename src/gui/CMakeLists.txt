relscope_layer(gui PCH Widgets
    SOURCES
        core/job core/settings core/sourceloader core/taborder core/theme core/translations core/workspace
        widgets/celldelegate widgets/celltext widgets/codeview widgets/detailpane widgets/details widgets/facetbutton
        widgets/linktableview widgets/messagebar widgets/notespanel widgets/page widgets/panel widgets/recordpanel
        widgets/richview widgets/searchbox widgets/tableview widgets/versionpicker
        widgets/focusring widgets/progressstrip
        browse/browsepage browse/releasetree
        compare/changestab compare/comparepage compare/diffdelegate compare/difftab compare/diffview compare/filestab
        compare/routemap compare/summarytab compare/tile
        dialogs/helppages dialogs/preferences
        export/exportdialog export/exporter review/reviewactions review/reviewsession trace/timeline trace/tracepage
        mainwindow mainwindowmenus.cpp reader startpage
    PUBLIC relscope_models relscope_sources Qt6::Widgets
    PRIVATE KF6::BreezeIcons Qt6::Concurrent Qt6::PrintSupport)
set_target_properties(relscope_gui PROPERTIES AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
