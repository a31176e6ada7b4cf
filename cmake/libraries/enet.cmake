# These are the answers of its configure script on Linux, and Windows' file asks none of them.
troupe_static_(FILES callbacks.c host.c list.c packet.c peer.c protocol.c unix.c win32.c HEADERS include
    DEFINE HAS_FCNTL HAS_POLL HAS_GETADDRINFO HAS_GETNAMEINFO HAS_INET_PTON HAS_INET_NTOP HAS_MSGHDR_FLAGS HAS_SOCKLEN_T)
if(WIN32)
    target_link_libraries(${target} PRIVATE -lws2_32 -lwinmm)
endif()
