# Sets `result` to the C files of these folders.
function(troupe_runtime_sources result)
    set(sources "")
    foreach(folder IN LISTS ARGN)
        troupe_files_under_(found "${CMAKE_CURRENT_SOURCE_DIR}/${folder}" *.c)
        list(APPEND sources ${found})
    endforeach()
    set(${result} "${sources}" PARENT_SCOPE)
endfunction()

# An optional part is whole files. Takes one side out of the list `sources`: the files WITH the part, or those WITHOUT.
function(troupe_choose_sources sources is_built)
    cmake_parse_arguments(PARSE_ARGV 2 files "" "" "WITH;WITHOUT")
    set(unused ${files_WITH})
    if(is_built)
        set(unused ${files_WITHOUT})
    endif()
    foreach(file IN LISTS unused)
        cmake_path(ABSOLUTE_PATH file)
        list(REMOVE_ITEM ${sources} "${file}")
    endforeach()
    set(${sources} "${${sources}}" PARENT_SCOPE)
endfunction()

# Sets `result` to this platform's C files in os/ or platform/: those that lie in the folder itself, and those of its
# subfolders that TROUPE_PORTS names. A file takes the place of any earlier one of the same name.
function(troupe_port_sources result folder)
    troupe_runtime_sources(all ${folder})
    set(sources "")
    foreach(port IN ITEMS "" ${TROUPE_PORTS})
        foreach(file IN LISTS all)
            cmake_path(GET file STEM stem)
            if(file PATH_EQUAL "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${port}/${stem}.c")
                list(FILTER sources EXCLUDE REGEX "/${stem}\\.c$")
                list(APPEND sources "${file}")
            endif()
        endforeach()
    endforeach()
    set(${result} "${sources}" PARENT_SCOPE)
endfunction()

function(troupe_runtime_library name)
    # Static, so that a host's tr_out_of_memory keeps the linker from taking the default one.
    add_library(troupe_${name} STATIC ${ARGN})
    add_library(Troupe::${name} ALIAS troupe_${name})
    set_target_properties(troupe_${name} PROPERTIES EXPORT_NAME ${name})
    target_include_directories(troupe_${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_compile_definitions(troupe_${name} PRIVATE $<$<BOOL:${TROUPE_CHECKS}>:TR_CHECKING=1>)
    troupe_own_warnings(troupe_${name})
endfunction()

# Each header in os/ has a whole file for each platform, in a folder such as os/posix/.
troupe_port_sources(os_sources os)
set_source_files_properties(${os_sources} PROPERTIES COMPILE_DEFINITIONS _DEFAULT_SOURCE)
# Signal handlers need globals, which the core may not have.
set(signal_sources ${os_sources})
list(FILTER signal_sources INCLUDE REGEX "/(signals|console)\\.c$")
list(REMOVE_ITEM os_sources ${signal_sources})

# The simulation: no window, no GL.
troupe_runtime_sources(core_sources base object geometry content world systems engine state core net)
troupe_runtime_sources(link_sources net/link)
list(REMOVE_ITEM core_sources ${link_sources})
troupe_runtime_library(core ${core_sources} ${os_sources}
    "${PROJECT_SOURCE_DIR}/generated/framework.gen.c")
target_include_directories(troupe_core PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/generated>")
target_compile_features(troupe_core PUBLIC c_std_11)
# A game shares cglm's types with the runtime, so both must lay them out alike whatever the instruction set.
target_compile_definitions(troupe_core PUBLIC CGLM_ALL_UNALIGNED CGLM_USE_ANONYMOUS_STRUCT=1)
# Fused multiply-adds would make a run depend on the compiler and the processor.
target_compile_options(troupe_core PUBLIC -ffp-contract=off)
target_link_libraries(troupe_core PUBLIC troupe_lib_cglm troupe_lib_musl PRIVATE troupe_lib_jansson)
# Only a game that has an agent, or asks for a path, takes these from the archives.
target_link_libraries(troupe_core PRIVATE troupe_lib_recast)
troupe_add_cxx_(troupe_core recast "${CMAKE_CURRENT_SOURCE_DIR}/systems/navigation/recast_tile.cpp")
troupe_add_cxx_(troupe_core recast "${CMAKE_CURRENT_SOURCE_DIR}/systems/navigation/detour_mesh.cpp")

if(WIN32)
    # MinGW's printf rounds and spells numbers as other systems do, where Microsoft's does not.
    target_compile_definitions(troupe_core PUBLIC __USE_MINGW_ANSI_STDIO=1)
    target_link_libraries(troupe_core PRIVATE -lshell32 -luser32)
endif()
set_source_files_properties(systems/diagnostics/diagnostics.c PROPERTIES
    COMPILE_DEFINITIONS TR_FOR_PLAYERS=$<BOOL:${TROUPE_FOR_PLAYERS}>)

if(TROUPE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_sources(troupe_core PRIVATE "${PROJECT_SOURCE_DIR}/cmake/sanitizer_settings.c")
    target_compile_options(troupe_core PUBLIC ${sanitizers} -fno-omit-frame-pointer)
    target_link_options(troupe_core PUBLIC ${sanitizers} LINKER:--undefined=tr_sanitizer_settings_)
endif()

# Finds, reads and decodes files. Linking it is what gives an engine its decoders.
troupe_runtime_sources(assets_sources assets)
troupe_runtime_sources(model_sources assets/model)
troupe_choose_sources(assets_sources "${TROUPE_MODELS}" WITH ${model_sources} WITHOUT assets/model_none.c)
troupe_runtime_sources(sound_sources assets/sound)
troupe_choose_sources(assets_sources "${TROUPE_SOUND}" WITH ${sound_sources} WITHOUT assets/sound_none.c)
troupe_runtime_sources(glyph_sources assets/font/raster)
troupe_choose_sources(assets_sources "${TROUPE_GRAPHICS}"
    WITH assets/texture.c ${glyph_sources} WITHOUT assets/texture_none.c assets/font/raster_none.c)
if(NOT TROUPE_MODELS)
    troupe_runtime_sources(image_sources assets/image)
    troupe_choose_sources(assets_sources "${TROUPE_GRAPHICS}" WITH ${image_sources})
endif()
troupe_runtime_library(assets ${assets_sources})
target_compile_definitions(troupe_assets PUBLIC TR_WITH_DECODERS_)
target_link_libraries(troupe_assets PUBLIC troupe_core)
include("${PROJECT_SOURCE_DIR}/cmake/Font.cmake")
troupe_embed_font(troupe_assets)
target_link_libraries(troupe_assets PRIVATE troupe_lib_harfbuzz troupe_lib_icu)
if(TROUPE_GRAPHICS)
    target_link_libraries(troupe_assets PRIVATE troupe_lib_freetype)
endif()
if(TROUPE_GRAPHICS OR TROUPE_MODELS)
    target_link_libraries(troupe_assets PRIVATE troupe_lib_stb troupe_lib_webp)
endif()

# What a game's main calls: the flags, the sound, and with graphics the window and the renderer.
troupe_runtime_sources(app_sources app audio)
troupe_choose_sources(app_sources "${TROUPE_GRAPHICS}" WITH app/display.c WITHOUT app/display_none.c)
troupe_choose_sources(app_sources "${TROUPE_VIDEO}" WITH app/ffmpeg.c app/matroska.c WITHOUT app/ffmpeg_none.c)
troupe_runtime_sources(audio_sources audio)
list(FILTER audio_sources EXCLUDE REGEX "_none\\.c$")
troupe_choose_sources(app_sources "${TROUPE_SOUND}" WITH ${audio_sources} WITHOUT audio/audio_none.c)
troupe_choose_sources(app_sources "${EMSCRIPTEN}" WITH audio/web/device.c WITHOUT audio/device.c)
troupe_port_sources(link_sources net/link)
list(FILTER link_sources EXCLUDE REGEX "/(identity|link_none)\\.c$")
list(APPEND app_sources net/link/identity.c "${CMAKE_CURRENT_SOURCE_DIR}/net/link/link_none.c" ${link_sources})
troupe_choose_sources(app_sources "${EMSCRIPTEN}" WITH net/link/link_none.c WITHOUT ${link_sources})
troupe_runtime_library(app ${app_sources} ${signal_sources})
target_link_libraries(troupe_app PUBLIC troupe_assets)

if(NOT EMSCRIPTEN)
    target_link_libraries(troupe_app PRIVATE troupe_lib_enet troupe_lib_sodium $<$<NOT:$<BOOL:${WIN32}>>:-lpthread>)
    set_source_files_properties(net/link/handshake.c PROPERTIES
        COMPILE_DEFINITIONS "TR_HAS_MODELS=$<BOOL:${TROUPE_MODELS}>;TR_HAS_SOUND=$<BOOL:${TROUPE_SOUND}>")
endif()

if(TROUPE_MODELS)
    target_link_libraries(troupe_assets PRIVATE
        troupe_lib_cgltf troupe_lib_draco troupe_lib_jansson troupe_lib_meshoptimizer troupe_lib_stb)
    troupe_add_cxx_(troupe_assets draco "${CMAKE_CURRENT_SOURCE_DIR}/assets/model/draco_mesh.cpp")
endif()

if(TROUPE_SOUND)
    target_link_libraries(troupe_assets PRIVATE troupe_lib_miniaudio troupe_lib_ogg troupe_lib_vorbis troupe_lib_opusfile)
    target_link_libraries(troupe_app PRIVATE troupe_lib_miniaudio)
endif()

if(TROUPE_GRAPHICS)
    include("${PROJECT_SOURCE_DIR}/cmake/Graphics.cmake")
    troupe_runtime_sources(render_sources render)
    troupe_port_sources(platform_sources platform)
    troupe_choose_sources(platform_sources "${EMSCRIPTEN}"
        WITHOUT platform/gamepad_mappings.c platform/posix/glfw_start.c platform/window_frame.c)
    target_sources(troupe_app PRIVATE ${render_sources} ${platform_sources})
    troupe_add_gl_loader(troupe_app)
    troupe_embed_shaders(troupe_app "${CMAKE_CURRENT_SOURCE_DIR}/render/shaders")
    target_link_libraries(troupe_assets PRIVATE troupe_lib_stb)
    target_link_libraries(troupe_app PRIVATE troupe_lib_stb)
    if(NOT EMSCRIPTEN)
        target_link_libraries(troupe_app PRIVATE troupe_lib_glfw)
    endif()
    if(TROUPE_PORTS STREQUAL posix)
        troupe_add_egl_header(troupe_app)
    endif()
endif()

if(EMSCRIPTEN)
    troupe_link_for_page(troupe_app)
endif()

foreach(library IN ITEMS core assets app)
    troupe_precompile(troupe_${library})
endforeach()

# The host that `troupe dev` runs a game in.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT TROUPE_FOR_PLAYERS)
    troupe_runtime_sources(live_sources live)
    troupe_runtime_sources(inspector_sources live/inspector)
    list(FILTER inspector_sources EXCLUDE REGEX "_none\\.c$")
    troupe_choose_sources(live_sources "${TROUPE_INSPECTOR}"
        WITH ${inspector_sources} WITHOUT live/inspector/inspector_none.c)
    troupe_runtime_library(live ${live_sources})
    target_compile_definitions(troupe_live PRIVATE _GNU_SOURCE)
    target_link_libraries(troupe_live PUBLIC troupe_app PRIVATE troupe_lib_jansson ${CMAKE_DL_LIBS})
endif()

if(TROUPE_INSPECTOR)
    troupe_add_cxx_(troupe_live imgui "${CMAKE_CURRENT_SOURCE_DIR}/live/inspector/ui/context.cpp")
    troupe_add_cxx_(troupe_live imgui "${CMAKE_CURRENT_SOURCE_DIR}/live/inspector/ui/ui.cpp")
    target_include_directories(troupe_live SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/glad/include")
    target_link_libraries(troupe_live PRIVATE troupe_lib_imgui troupe_lib_glfw)
endif()
