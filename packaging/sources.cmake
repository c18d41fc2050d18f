# find_library_sources(VARIABLE SYSTEM): the library's C files. Of the folders in src/os/, it takes
# only the one named: posix, windows or wasm.
get_filename_component(LOYD_SOURCES ${CMAKE_CURRENT_LIST_DIR}/../src ABSOLUTE)

function(find_library_sources variable system)
  file(GLOB_RECURSE shared CONFIGURE_DEPENDS ${LOYD_SOURCES}/*.c)
  list(FILTER shared EXCLUDE REGEX "/src/os/[a-z]+/[^/]+$")
  file(GLOB own CONFIGURE_DEPENDS ${LOYD_SOURCES}/os/${system}/*.c)
  set(${variable} ${shared} ${own} PARENT_SCOPE)
endfunction()
