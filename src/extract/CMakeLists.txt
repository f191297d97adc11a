relscope_layer(extract PCH Core
    SOURCES bareversions breakage bump catalog clauses locks names pernote.h risk/audiencesigns risk/features risk/model risk/rules
        risk/tokens searchtexts sentences subjects wording
    PUBLIC relscope_project)
