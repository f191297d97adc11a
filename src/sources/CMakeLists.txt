relscope_layer(sources PCH Core
    SOURCES addonfiles cache checkout discovery downloads factdownloads files forge/addonnotes forge/forge forge/forgenotes forge/gitea
            forge/github forge/gitlab forge/place forge/releasefile forge/remotetree forge/services gather http loader refusals
            releasebranches remote secrets source storedmessages
    PUBLIC relscope_parse
    PRIVATE KF6::Archive Qt6::Concurrent)
add_dependencies(relscope_sources relscope-network)
