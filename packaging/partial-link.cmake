# partial_link(OBJECTS JOINED): joins the object library OBJECTS into the one file JOINED, in which
# the hidden symbols are local. CMake has no rule for that, so this gathers what its own links would
# be told about the machine that they are for.
function(partial_link objects joined)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS}")
  list(FILTER flags EXCLUDE REGEX "^-(f|-coverage)") # those would link their run-time libraries in

  separate_arguments(linking NATIVE_COMMAND "${CMAKE_C_FLAGS} ${CMAKE_SHARED_LINKER_FLAGS}")
  get_directory_property(options LINK_OPTIONS)
  list(APPEND linking ${options})
  list(FILTER linking INCLUDE REGEX "^(-fuse-ld=|--ld-path=|--target=|--sysroot=|-B.|-m(x?32|64)$)")
  list(APPEND flags ${linking})

  foreach(setting TARGET EXTERNAL_TOOLCHAIN)
    if(CMAKE_C_COMPILER_${setting} AND CMAKE_C_COMPILE_OPTIONS_${setting})
      list(APPEND flags ${CMAKE_C_COMPILE_OPTIONS_${setting}}${CMAKE_C_COMPILER_${setting}})
    endif()
  endforeach()
  if(CMAKE_SYSROOT AND CMAKE_C_COMPILE_OPTIONS_SYSROOT)
    list(APPEND flags ${CMAKE_C_COMPILE_OPTIONS_SYSROOT}${CMAKE_SYSROOT})
  endif()

  # CMake goes by the compiler's name, and when that says nothing it takes the host's objcopy.
  set(objcopy ${CMAKE_OBJCOPY})
  if(NOT objcopy OR objcopy MATCHES "/objcopy$")
    execute_process(COMMAND ${CMAKE_C_COMPILER} ${flags} -print-prog-name=objcopy
                    OUTPUT_VARIABLE own OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    if(IS_ABSOLUTE "${own}")
      set(objcopy ${own})
    endif()
  endif()
  if(WIN32) # where nothing is hidden
    set(localise COMMAND ${objcopy} --wildcard --keep-global-symbol=loyd_* ${joined})
  elseif(NOT APPLE) # whose ld needs no help
    set(localise COMMAND ${objcopy} --localize-hidden ${joined})
  endif()

  add_custom_command(OUTPUT ${joined} DEPENDS ${objects} $<TARGET_OBJECTS:${objects}>
                     COMMAND ${CMAKE_C_COMPILER} ${flags} -r -nostdlib -o ${joined}
                             $<TARGET_OBJECTS:${objects}> ${localise} COMMAND_EXPAND_LISTS VERBATIM)
endfunction()
