troupe_static_(FILES imgui*.cpp HEADERS . JOINED_AS imgui.cpp)
