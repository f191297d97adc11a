relscope_layer(present PCH Core
    SOURCES addonphrases agenda entryphrases factphrases findinggroups findingphrases impactphrases inventoryphrases labels links
        messages messagetexts phrases queryforms readiness reviewphrases richtext riskphrases sourcephrases
        stackagenda syntax tr translations
    PUBLIC relscope_session)
add_dependencies(relscope_present relscope-syntax)
