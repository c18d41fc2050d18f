# Tests are found by their names:
#   <part>/<name>_test.c   a cmocka program, which is the target and the test <part>_<name>_test
#   cli/<name>_test.py     a unittest script, given the command's path in $LOYD
#   examples/<name>_test.py  likewise; the examples are in a folder beside the command
#   fuzz/<name>_fuzz.c     a libFuzzer target, built with LOYD_FUZZ
# One named *_slow_test.* is left out of builds with sanitizers, and of those for another CPU. The
# cmocka programs have the label "library". The Makefile runs the tests in install/ and python/.

find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_path(CMOCKA_INCLUDE cmocka.h REQUIRED)
include_directories(SYSTEM ${CMOCKA_INCLUDE})

# LOYD_TABLES keeps a test that forgets to name a folder out of the user's cache.
set(environment "LOYD=${PROJECT_BINARY_DIR}/loyd" "LOYD_TABLES=${CMAKE_CURRENT_BINARY_DIR}/tables"
                PYTHONDONTWRITEBYTECODE=1)
if(LOYD_SANITIZE)
  list(APPEND environment LOYD_SANITIZED=1 ASAN_OPTIONS=allocator_may_return_null=1
              TSAN_OPTIONS=allocator_may_return_null=1:halt_on_error=1
              UBSAN_OPTIONS=print_stacktrace=1)
endif()

function(find_tests variable)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  if(LOYD_SANITIZE OR CMAKE_CROSSCOMPILING)
    list(FILTER files EXCLUDE REGEX "_slow_test\\.")
  endif()
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# store/cache_test.c gives store_cache_test.
function(name_after variable file)
  string(REGEX REPLACE "\\.[a-z]+$" "" stem ${file})
  string(REPLACE "/" "_" name ${stem})
  set(${variable} ${name} PARENT_SCOPE)
endfunction()

function(register_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)
endfunction()

include_directories(${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
add_compile_definitions(TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
add_library(test_library STATIC $<TARGET_OBJECTS:loyd-objects>)
link_libraries(test_library Threads::Threads ${CMOCKA_LIBRARY} ${XXHASH_LIBRARY} m)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
if(support_sources)
  add_library(test_support STATIC ${support_sources})
  link_libraries(test_support)
endif()

find_tests(programs */*_test.c)
foreach(file IN LISTS programs)
  name_after(name ${file})
  add_executable(${name} ${file})
  register_test(${name} ${name})
  set_tests_properties(${name} PROPERTIES LABELS library)
endforeach()
foreach(function malloc calloc realloc strdup free pages_alloc pages_free)
  target_link_options(solver_allocation_test PRIVATE LINKER:--wrap=${function})
endforeach()

find_tests(scripts cli/*_test.py examples/*_test.py)
foreach(file IN LISTS scripts)
  name_after(name ${file})
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR}/${file} DIRECTORY)
  get_filename_component(script ${file} NAME)
  register_test(${name} ${Python3_EXECUTABLE} -m unittest discover -s ${folder} -p ${script})
endforeach()

find_tests(fuzzers fuzz/*_fuzz.c)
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
