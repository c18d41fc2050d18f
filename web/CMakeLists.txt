# The library as WebAssembly. `make web` builds this folder, and then puts the page together.
cmake_minimum_required(VERSION 3.16)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
project(loyd-web LANGUAGES C)

include(../packaging/dialect.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../src/*.c)
list(FILTER sources EXCLUDE REGEX "/os/(background|cgroup|file|folder|library|lock|machine|memory|parallel|signals)\\.c$")
add_executable(loyd.wasm bridge.c ${sources})
target_include_directories(loyd.wasm PRIVATE ../include ../src)
include(../packaging/kernels.cmake)
embed_kernels(loyd.wasm ../src)
target_compile_options(loyd.wasm PRIVATE -O2 -mbulk-memory -msign-ext -mnontrapping-fptoint)
# errno is thread-local, and for WASI clang has only this model, which it does not choose itself.
target_compile_options(loyd.wasm PRIVATE -ftls-model=local-exec)
set_source_files_properties(../src/os/wasm/wasm.c PROPERTIES COMPILE_OPTIONS -Wno-unused-parameter)

# With the stack first, an overflow traps rather than overwrite the data.
math(EXPR most_memory "448 << 20")
target_link_options(loyd.wasm PRIVATE -mexec-model=reactor
                    LINKER:--strip-all,--stack-first,-z,stack-size=1048576,--max-memory=${most_memory})
foreach(name solver_new set error options message_parts board_parse board_free json result_free
        solve hint check verify scramble explain estimate compare review
        cube_solve cube_verify cube_scramble)
  target_link_options(loyd.wasm PRIVATE LINKER:--export=loyd_${name})
endforeach()
target_link_options(loyd.wasm PRIVATE LINKER:--export=malloc,--export=free)
