# Tests are found by their names:
#   <part>/<name>_test.c     a cmocka program, which is the target and the test <part>_<name>_test
#   cli/<name>_test.py       a unittest script, given the command's path in $LOYD
#   examples/<name>_test.py  likewise; the examples are in a folder beside the command
#   install/<name>_test.py   a unittest script that installs build/release, or builds the sources anew
#   systems/<name>_test.py   a unittest script that compares the Windows build with build/release
#   fuzz/<name>_fuzz.c       a libFuzzer target, built with LOYD_FUZZ
# The Makefile runs one named *_slow_test.* only for `make test-all`. The cmocka programs have the
# label "library". They, and the command that the scripts in cli/ are given, run on
# own_clock.c, of support/posix/ or support/windows/. A build for Windows runs its tests under Wine.

find_package(Python3 REQUIRED COMPONENTS Interpreter)
if(WIN32)
  set(system windows)
  set(CMAKE_CROSSCOMPILING_EMULATOR ${PROJECT_SOURCE_DIR}/scripts/wine)
  set(clock_functions __imp_QueryPerformanceCounter __imp_QueryPerformanceFrequency
                      __imp_SetWaitableTimer)
  # The devices' tests need Linux's drivers.
  set(foreign "^device/|^os/(linux|posix)_|device_fixture|^cli/.*(gpu|mpi)_")
else()
  set(system posix)
  set(clock_functions clock_gettime nanosleep)
  set(foreign "^(os|cli)/windows_")
  find_library(CMOCKA_LIBRARY cmocka REQUIRED)
  find_library(XXHASH_LIBRARY xxhash REQUIRED)
  find_path(CMOCKA_INCLUDE cmocka.h REQUIRED)
  include_directories(SYSTEM ${CMOCKA_INCLUDE})
endif()

# These keep drivers, and a test that forgets to name a folder, out of the user's cache.
set(environment "LOYD_TABLES=${CMAKE_CURRENT_BINARY_DIR}/tables" PYTHONDONTWRITEBYTECODE=1)
list(APPEND environment "POCL_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/pocl" CUDA_CACHE_DISABLE=1)
if(LOYD_SANITIZE)
  list(APPEND environment LOYD_SANITIZED=1 ASAN_OPTIONS=allocator_may_return_null=1
              TSAN_OPTIONS=allocator_may_return_null=1:halt_on_error=1
              UBSAN_OPTIONS=print_stacktrace=1
              "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp'")
endif()

# Tests of devices skip themselves where `stand_ins` or `nvrtc_folder` is empty.
if(NOT CMAKE_CROSSCOMPILING)
  set(stand_ins ${CMAKE_CURRENT_BINARY_DIR}/stand-ins)
  list(APPEND environment "STAND_INS=${stand_ins}")
  add_subdirectory(device/stand_ins)

  file(GLOB fetched ${PROJECT_SOURCE_DIR}/build/nvrtc/targets/*)
  find_path(CUDA_INCLUDE nvrtc.h PATHS ${fetched} /usr/local/cuda PATH_SUFFIXES include)
  find_library(NVRTC_LIBRARY nvrtc PATHS ${fetched} /usr/local/cuda PATH_SUFFIXES lib lib64)
  if(NVRTC_LIBRARY)
    get_filename_component(nvrtc_folder ${NVRTC_LIBRARY} DIRECTORY)
  endif()
endif()

# store/cache_test.c gives store_cache_test.
function(name_after variable file)
  string(REGEX REPLACE "\\.[a-z]+$" "" stem ${file})
  string(REPLACE "/" "_" name ${stem})
  set(${variable} ${name} PARENT_SCOPE)
endfunction()

function(register_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)
  if(name MATCHES _slow_)
    set_tests_properties(${name} PROPERTIES TIMEOUT 3600)
  endif()
endfunction()

function(register_scripts folder command)
  file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*_test.py)
  list(FILTER scripts EXCLUDE REGEX ${foreign})
  foreach(file IN LISTS scripts)
    name_after(name ${file})
    get_filename_component(script ${file} NAME)
    register_test(${name} ${Python3_EXECUTABLE} -m unittest discover -v
                  -s ${CMAKE_CURRENT_SOURCE_DIR}/${folder} -p ${script})
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT LOYD=${command} ${ARGN})
  endforeach()
endfunction()

add_library(own_clock STATIC support/${system}/own_clock.c)
target_include_directories(own_clock PRIVATE ${PROJECT_SOURCE_DIR}/src)
foreach(function IN LISTS clock_functions)
  target_link_options(own_clock INTERFACE LINKER:--wrap=${function},--undefined=__wrap_${function})
endforeach()

foreach(command loyd-command loyd-mpi)
  if(TARGET ${command})
    get_target_property(sources ${command} SOURCES)
    get_target_property(libraries ${command} LINK_LIBRARIES)
    list(TRANSFORM sources PREPEND ../)
    string(REPLACE -command "" name ${command})
    add_executable(test-${name} ${sources})
    set_target_properties(test-${name} PROPERTIES OUTPUT_NAME ${name})
    target_link_libraries(test-${name} PRIVATE ${libraries} own_clock)
  endif()
endforeach()

if(WIN32)
  add_executable(windows_parent cli/windows/parent.c)
  include_directories(support/windows)
  add_compile_options("SHELL:-include ${CMAKE_CURRENT_SOURCE_DIR}/support/windows/posix.h")
  add_compile_options(-Wno-dangling-pointer) # a false alarm about open_memstream
endif()
include_directories(${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
add_compile_definitions(TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
add_library(test_library STATIC $<TARGET_OBJECTS:loyd-objects>)
link_libraries(test_library own_clock Threads::Threads ${CMAKE_DL_LIBS} ${CMOCKA_LIBRARY}
               ${XXHASH_LIBRARY} m)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c support/${system}/*.c)
list(FILTER support_sources EXCLUDE REGEX "/own_clock\\.c$|${foreign}")
if(support_sources)
  add_library(test_support STATIC ${support_sources})
  set_source_files_properties(support/device_fixture.c PROPERTIES COMPILE_DEFINITIONS
                              "STAND_INS=\"${stand_ins}\";NVRTC_FOLDER=\"${nvrtc_folder}\"")
  link_libraries(test_support)
endif()

file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
list(FILTER programs EXCLUDE REGEX ${foreign})
foreach(file IN LISTS programs)
  name_after(name ${file})
  add_executable(${name} ${file})
  register_test(${name} ${name})
  set_tests_properties(${name} PROPERTIES LABELS library)
endforeach()
foreach(function malloc calloc realloc strdup free pages_alloc pages_free)
  target_link_options(api_allocation_test PRIVATE LINKER:--wrap=${function})
endforeach()
if(stand_ins)
  add_dependencies(test_support opencl_stand_in nvrtc_stand_in)
  target_compile_definitions(device_declarations_test PRIVATE HAVE_OPENCL_HEADERS)
endif()
if(WIN32)
  target_compile_definitions(os_windows_test PRIVATE LOYD_DLL="$<TARGET_FILE:loyd-shared>")
  add_dependencies(os_windows_test loyd-shared)
endif()
if(CUDA_INCLUDE AND EXISTS ${CUDA_INCLUDE}/cuda.h)
  target_include_directories(device_declarations_test SYSTEM PRIVATE ${CUDA_INCLUDE})
  target_compile_definitions(device_declarations_test PRIVATE HAVE_CUDA_HEADERS)
endif()

if(WIN32)
  set(exe ${CMAKE_CURRENT_BINARY_DIR}/loyd.exe)
  configure_file(cli/windows/loyd.in loyd @ONLY)
  register_scripts(cli ${CMAKE_CURRENT_BINARY_DIR}/loyd LOYD_EXE=${exe})
  register_scripts(systems ${exe})
  return()
endif()

register_scripts(cli ${CMAKE_CURRENT_BINARY_DIR}/loyd)
register_scripts(examples ${PROJECT_BINARY_DIR}/loyd)
if(PROJECT_BINARY_DIR STREQUAL ${PROJECT_SOURCE_DIR}/build/release)
  register_scripts(install ${PROJECT_BINARY_DIR}/loyd)
  # These run make in that folder, or pack what it has made.
  set_tests_properties(install_dist_slow_test install_prefix_test install_tilde_test
                       install_wheel_test install_wheels_slow_test install_editable_slow_test
                       PROPERTIES RESOURCE_LOCK build)
endif()

file(GLOB fuzzers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} fuzz/*_fuzz.c)
add_custom_target(fuzzers)
foreach(file IN LISTS fuzzers)
  get_filename_component(name ${file} NAME_WE)
  if(LOYD_FUZZ)
    add_executable(${name} ${file})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    # Compiled all the same, for the warnings and for clang-tidy.
    add_library(${name} OBJECT ${file})
  endif()
  add_dependencies(fuzzers ${name})
endforeach()
