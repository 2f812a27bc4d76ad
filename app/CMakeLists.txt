add_subdirectory(cli)
if(INCMAP_WINDOW)
    add_subdirectory(gui)
endif()
