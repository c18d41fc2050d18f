# Makes each kernel's source, src/FOLDER/NAME.cl, a list of bytes that ends with 0, for C to include
# as "FOLDER/NAME.cl.inc". This happens when configuring, so that a linter finds the files without a
# build.
function(embed_kernels target sources)
  get_filename_component(sources ${sources} ABSOLUTE)
  file(GLOB_RECURSE kernels CONFIGURE_DEPENDS ${sources}/*.cl)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${kernels})
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/kernels)
  foreach(kernel IN LISTS kernels)
    file(RELATIVE_PATH name ${sources} ${kernel})
    file(READ ${kernel} digits HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
    file(GENERATE OUTPUT ${folder}/${name}.inc CONTENT "${bytes}0\n")
  endforeach()
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
