# What `make install` puts in place. Every file finds the others by relative paths, so the installed
# tree may be moved.
include(CheckCSourceRuns)
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/loyd)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS loyd-command)
install(TARGETS loyd loyd-shared EXPORT loyd INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../include/ TYPE INCLUDE)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)
if(TARGET loyd-mpi)
  install(TARGETS loyd-mpi)
endif()

install(EXPORT loyd NAMESPACE loyd:: FILE loyd-targets.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(loyd-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES loyd-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/loyd-config-version.cmake
        DESTINATION ${cmake_folder})

file(RELATIVE_PATH include_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM CMAKE_DL_LIBS PREPEND -l OUTPUT_VARIABLE dl_flag)
configure_file(loyd.pc.in loyd.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/loyd.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The manual and the completions are printed by a program, which must be able to run here.
# CMake doesn't know that it is cross-compiling when it is given only the compiler's name.
if(CMAKE_CROSSCOMPILING_EMULATOR OR NOT CMAKE_CROSSCOMPILING)
  check_c_source_runs("int main(void) { return 0; }" LOYD_PROGRAMS_RUN)
endif()
if(NOT LOYD_PROGRAMS_RUN)
  return()
endif()
add_executable(loyd-describe main.c manual.c completions.c)
target_link_libraries(loyd-describe PRIVATE loyd-cli)

function(describe kind name folder)
  set(file ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_custom_command(OUTPUT ${file} COMMAND loyd-describe ${kind} ${file} DEPENDS loyd-describe)
  add_custom_target(loyd-${kind} ALL DEPENDS ${file})
  install(FILES ${file} DESTINATION ${folder})
endfunction()

describe(manual loyd.1 ${CMAKE_INSTALL_MANDIR}/man1)
describe(bash loyd ${data}/bash-completion/completions)
describe(zsh _loyd ${data}/zsh/site-functions)
describe(fish loyd.fish ${data}/fish/vendor_completions.d)
