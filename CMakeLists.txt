cmake_minimum_required(VERSION 3.16)

file(STRINGS include/loyd.h version REGEX "define LOYD_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(loyd VERSION ${version} LANGUAGES C
        DESCRIPTION "Shortest solutions to sliding-tile puzzles")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)

option(LOYD_TESTS "Build the tests; needs cmocka, libxxhash and Python 3" OFF)
option(LOYD_INSTALL "Make the rules that install loyd" ${top_level})
option(LOYD_PORTABLE "Never use CPU-specific code" OFF)
option(LOYD_WERROR "Treat warnings as errors" OFF)
option(LOYD_FUZZ "Build the fuzzers with the tests; needs clang" OFF)
set(LOYD_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(packaging/dialect.cmake)
add_compile_options($<$<CONFIG:>:-O3>) # in a project that names no build type
if(LOYD_SANITIZE)
  add_compile_options(-fsanitize=${LOYD_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${LOYD_SANITIZE})
endif()
if(LOYD_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

if(WIN32)
  # Windows 10, and no DLL but the system's. The main thread's stack is as large as on Linux.
  add_compile_definitions(_WIN32_WINNT=0x0A00)
  add_link_options(-static LINKER:--stack,8388608)
  if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    # GCC spills AVX registers as if Windows aligned the stack to 32 bytes (its bug 54412). Its
    # default model reaches data through pointers that can't be made local to the archive.
    add_compile_options(-Wa,-muse-unaligned-vector-move -mcmodel=small)
    # MinGW's isinf and isnan name every floating type, and so set this off.
    add_compile_options(-Wno-float-conversion)
  endif()
endif()

find_package(Threads REQUIRED)

# ---- The library ----

# Our own tests and tools link these, and so see the inside.
include(packaging/sources.cmake)
if(WIN32)
  find_library_sources(library_sources windows)
else()
  find_library_sources(library_sources posix)
endif()
add_library(loyd-objects OBJECT ${library_sources})
target_include_directories(loyd-objects PUBLIC include src)
include(packaging/kernels.cmake)
embed_kernels(loyd-objects src)
target_link_libraries(loyd-objects PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(loyd-objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden
                      INTERPROCEDURAL_OPTIMIZATION OFF)
target_compile_options(loyd-objects PRIVATE -fno-lto)
if(LOYD_PORTABLE)
  set_source_files_properties(src/os/instruction_sets.c PROPERTIES COMPILE_DEFINITIONS LOYD_PORTABLE)
endif()
# The kernels are many short loops, and unrolling them saves 6% a node.
set_source_files_properties(src/tile/ida/kernel_16_loop.c src/tile/ida/kernel_25.c PROPERTIES
                            COMPILE_OPTIONS -funroll-loops)

# An archive shows even hidden symbols to the linker, and a game may well have a board_new of its own.
# So the objects are joined into one, in which all but loyd_* are local.
include(packaging/partial-link.cmake)
set(joined ${CMAKE_CURRENT_BINARY_DIR}/loyd.o)
partial_link(loyd-objects ${joined})

add_library(loyd STATIC ${joined})
add_library(loyd-shared SHARED $<TARGET_OBJECTS:loyd-objects>)
add_library(loyd::loyd ALIAS loyd)
add_library(loyd::shared ALIAS loyd-shared)
set_target_properties(loyd-shared PROPERTIES EXPORT_NAME shared VERSION ${PROJECT_VERSION} SOVERSION 0)
foreach(library loyd loyd-shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME loyd LINKER_LANGUAGE C)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
endforeach()
if(WIN32)
  # A DLL has no visibility, but a list of what it exports.
  file(STRINGS packaging/symbols.txt exports)
  list(JOIN exports "\n" exports)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packaging/symbols.txt)
  file(GENERATE OUTPUT loyd.def CONTENT "EXPORTS\n${exports}\n")
  target_sources(loyd-shared PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/loyd.def)
  set_target_properties(loyd-shared PROPERTIES PREFIX "")
endif()

# ---- The commands ----

file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS cli/*.c)
list(FILTER command_sources EXCLUDE REGEX "/main\\.c$")
if(WIN32)
  list(FILTER command_sources EXCLUDE REGEX "/cli/os/posix/[a-z_]+\\.c$")
else()
  list(FILTER command_sources EXCLUDE REGEX "/cli/os/windows/[a-z0-9_]+\\.c$")
endif()
add_library(loyd-cli STATIC ${command_sources})
target_include_directories(loyd-cli PUBLIC cli)
target_link_libraries(loyd-cli PUBLIC loyd)

add_executable(loyd-command cli/main.c)
set_target_properties(loyd-command PROPERTIES OUTPUT_NAME loyd)
target_link_libraries(loyd-command PRIVATE loyd-cli)

if(NOT top_level AND NOT LOYD_INSTALL)
  set_target_properties(loyd-shared loyd-cli loyd-command PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# MPI's own leaks and races would drown ours; tests/api/cluster_test.c covers those builds.
if(top_level AND NOT LOYD_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  # FindMPI stops the whole build at an mpicc whose headers are not installed.
  find_program(LOYD_MPICC NAMES ${MPI_C_COMPILER} mpicc HINTS ${MPI_HOME} ENV MPI_HOME PATH_SUFFIXES bin)
  if(LOYD_MPICC)
    execute_process(COMMAND ${LOYD_MPICC} -E -include mpi.h -x c /dev/null
                    RESULT_VARIABLE mpi_is_broken OUTPUT_QUIET ERROR_QUIET)
  endif()
  if(NOT mpi_is_broken)
    find_package(MPI QUIET COMPONENTS C)
  endif()
endif()
if(MPI_C_FOUND)
  add_executable(loyd-mpi mpi/main.c mpi/transport.c)
  target_link_libraries(loyd-mpi PRIVATE loyd-cli MPI::MPI_C)
endif()

# Fused multiply-adds would make the weights depend on the CPU.
if(top_level)
  file(GLOB trainer_sources CONFIGURE_DEPENDS train/*.c)
  add_executable(loyd-train ${trainer_sources})
  target_compile_options(loyd-train PRIVATE -ffp-contract=off)
  target_link_libraries(loyd-train PRIVATE loyd-objects m)
  if(NOT LOYD_TESTS)
    set_target_properties(loyd-train PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endif()

if(top_level)
  add_subdirectory(examples)
  add_executable(loyd-scan bench/scan.c)
endif()

if(LOYD_INSTALL)
  add_subdirectory(packaging)
endif()

if(top_level AND SKBUILD)
  add_subdirectory(python)
endif()

if(top_level AND LOYD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
