# These are the answers of its configure script, which takes minutes under a cross compiler.
set(json_inline inline)
foreach(feature IN ITEMS long_long localeconv atomic_builtins sync_builtins)
    set(json_have_${feature} 1)
endforeach()
configure_file("${source}/src/jansson_config.h.in" "${made}/jansson_config.h" @ONLY)
troupe_write_(jansson_private_config.h "")
troupe_static_(FILES src/*.c HEADERS src "${made}"
    DEFINE HAVE_STDINT_H HAVE_UNISTD_H HAVE_SYS_TYPES_H HAVE_SYS_STAT_H HAVE_SYS_TIME_H HAVE_FCNTL_H HAVE_ATOMIC_BUILTINS
        HAVE_OPEN HAVE_READ HAVE_CLOSE HAVE_GETPID HAVE_GETTIMEOFDAY USE_URANDOM USE_WINDOWS_CRYPTOAPI)
