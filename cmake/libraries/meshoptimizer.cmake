troupe_static_(FILES src/*.cpp HEADERS src)
