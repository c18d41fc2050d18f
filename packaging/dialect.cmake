# The C that loyd is written in, for the native build and the WebAssembly one.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla)
# Newer ones take an enum's constant beside a double for a mistake, as C++ does.
if(CMAKE_C_COMPILER_ID MATCHES Clang AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
  add_compile_options(-Wno-enum-float-conversion)
endif()
if(LOYD_WERROR)
  add_compile_options(-Werror)
endif()
