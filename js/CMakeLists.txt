# The library as WebAssembly. `make npm` and `make web` build it in build/wasm.
cmake_minimum_required(VERSION 3.16)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
project(loyd-wasm LANGUAGES C)

include(../packaging/dialect.cmake)

include(../packaging/sources.cmake)
find_library_sources(sources wasm)
add_executable(linked.wasm bridge.c ${sources})
target_include_directories(linked.wasm PRIVATE ../include ../src)
include(../packaging/kernels.cmake)
embed_kernels(linked.wasm ../src)
target_compile_options(linked.wasm PRIVATE -O2 -mbulk-memory -msign-ext -mnontrapping-fptoint -msimd128)
# errno is thread-local, and for WASI clang has only this model, which it does not choose itself.
target_compile_options(linked.wasm PRIVATE -ftls-model=local-exec)
file(GLOB stand_ins bridge.c ../src/os/wasm/*.c)
set_source_files_properties(${stand_ins} PROPERTIES COMPILE_OPTIONS -Wno-unused-parameter)

# With the stack first, an overflow traps rather than overwrite the data. Under 2 GiB, JavaScript
# sees no address as negative.
math(EXPR most_memory "2047 << 20")
target_link_options(linked.wasm PRIVATE -mexec-model=reactor
                    LINKER:--strip-debug,--stack-first,-z,stack-size=1048576,--max-memory=${most_memory})
foreach(name solver_new set error options message_parts board_parse board_free json result_free
        solve solve_many batch_size hint check verify scramble explain estimate compare review
        cube_solve cube_verify cube_scramble
        puzzle_parse puzzle_built_in puzzle_is_built_in puzzle_list puzzle_free position_new
        position_free puzzle_solve puzzle_verify puzzle_scramble puzzle_info puzzle_depths)
  target_link_options(linked.wasm PRIVATE LINKER:--export=loyd_${name})
endforeach()
target_link_options(linked.wasm PRIVATE LINKER:--export=malloc,--export=free)

# Asyncify lets these imports wait for the worker's event loop. It rewrites only the functions that
# may be under way at the time, which the searches' inner loops are not.
set(waiting host.hear,host.peek,host.sleep,host.open,host.read,host.lock)
add_custom_command(OUTPUT loyd.wasm DEPENDS linked.wasm VERBATIM
                   COMMAND wasm-opt linked.wasm -o loyd.wasm --optimize-level=1 --asyncify
                           --pass-arg=asyncify-imports@${waiting} --strip-producers)
add_custom_target(asyncified ALL DEPENDS loyd.wasm)
