cmake_minimum_required(VERSION 3.16)
project(loyd VERSION 0.1.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla)
add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
find_package(Threads REQUIRED)

file(GLOB library_sources CONFIGURE_DEPENDS src/*/*.c)
add_library(loyd ${library_sources})
target_include_directories(loyd PUBLIC include PRIVATE src)
target_link_libraries(loyd PRIVATE Threads::Threads)

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c)
if(command_sources)
  add_executable(loyd-command ${command_sources})
  set_target_properties(loyd-command PROPERTIES OUTPUT_NAME loyd)
  target_link_libraries(loyd-command PRIVATE loyd)
endif()
