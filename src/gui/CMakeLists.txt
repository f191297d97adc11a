relscope_layer(gui PCH Widgets
    SOURCES mainwindow mainwindowmenus.cpp startpage
            browse/browsepage browse/releasetree
            compare/changestab compare/comparepage compare/diffdelegate compare/difftab compare/diffview
            controls/elidedlabel controls/focusring controls/messagebar controls/progressstrip controls/searchbox
            controls/versionpicker
            core/settings core/taborder core/theme core/workspace
            detail/codeview detail/detailpane detail/details detail/richview
            dialogs/form dialogs/helppages dialogs/preferences
            export/exportdialog export/exporter
            inventory/clusterdialog inventory/editor
            navigation/navigator navigation/page
            open/opener open/sourcefilesdialog
            plan/carddelegate plan/cardlayout plan/findingactions plan/planheader plan/plantab plan/planview plan/routemap
            review/reviewactions review/reviewdialogs review/reviewsaver review/setupdialog
            stack/cataloguebox stack/projectdialog stack/projectlist
            tables/celldelegate tables/celltext tables/facetbutton tables/fittedtableview tables/glyphline
            tables/glyphtable tables/laidouttext.h tables/linktableview
            tables/notespanel tables/panel tables/recordpanel tables/tableview tables/textcache
            trace/timeline trace/tracedialog trace/tracepage
    PUBLIC relscope_models relscope_report Qt6::Widgets
    PRIVATE KF6::BreezeIcons Qt6::PrintSupport)
set_target_properties(relscope_gui PROPERTIES AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
