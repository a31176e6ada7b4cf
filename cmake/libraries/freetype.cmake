# TrueType and CFF outlines, filled smoothly, and no more.
troupe_write_(troupe_modules.h [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
troupe_write_(troupe_options.h [[
#include <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_USE_ZLIB
#undef FT_CONFIG_OPTION_USE_LZW
#undef FT_CONFIG_OPTION_ADOBE_GLYPH_LIST
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef FT_CONFIG_OPTION_SVG
]])
set(base base bbox bitmap debug glyph init mm stroke synth system)
list(TRANSFORM base REPLACE ".+" "src/base/ft\\0.c")
troupe_static_(
    FILES ${base} src/cff/cff.c src/psaux/psaux.c src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c
        src/truetype/truetype.c
    HEADERS include "${made}"
    DEFINE FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<troupe_modules.h>" "FT_CONFIG_OPTIONS_H=<troupe_options.h>")
