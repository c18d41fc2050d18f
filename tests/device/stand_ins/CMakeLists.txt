# add_stand_in(TARGET FOLDER NAME VERSION SOURCE...) gives FOLDER/libNAME.so.VERSION.
function(add_stand_in target folder name version)
  add_library(${target} SHARED ${ARGN})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SOVERSION ${version}
                        LIBRARY_OUTPUT_DIRECTORY ${stand_ins}/${folder})
endfunction()

find_library(OPENCL_LIBRARY libOpenCL.so.1 REQUIRED)
add_stand_in(opencl_stand_in opencl OpenCL 1 opencl.c control.c)
target_compile_definitions(opencl_stand_in PRIVATE REAL_OPENCL="${OPENCL_LIBRARY}")

add_stand_in(cuda_stand_in cuda cuda 1 cuda.c control.c)
add_stand_in(nvrtc_stand_in cuda nvrtc 13 nvrtc.c)
target_link_libraries(nvrtc_stand_in PRIVATE cuda_stand_in)
target_compile_definitions(nvrtc_stand_in PRIVATE STAND_IN_SOURCES="${CMAKE_CURRENT_SOURCE_DIR}")
