set(features MESH_COMPRESSION POINT_CLOUD_COMPRESSION NORMAL_ENCODING STANDARD_EDGEBREAKER PREDICTIVE_EDGEBREAKER
    BACKWARDS_COMPATIBILITY)
list(TRANSFORM features REPLACE ".+" "#define DRACO_\\0_SUPPORTED\n")
list(JOIN features "" features)
troupe_write_(draco/draco_features.h "${features}")
set(folders attributes compression compression/* compression/*/* core mesh metadata point_cloud)
list(TRANSFORM folders REPLACE ".+" "src/draco/\\0/*.cc")
# Only what decoding needs.
troupe_static_(FILES ${folders} HEADERS src "${made}" JOINED_AS draco.cc
    EXCEPT "test|encode|encoding|builder|cleanup|equivalent|splitter|stripifier|mesh_utils|mesh_features|shannon|timer")
# Left to itself it would take minutes to compile, and gain little.
target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Os>)
