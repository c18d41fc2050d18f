# What a wheel has besides the Python files. A wheel holds no links, so the library goes in as one
# file, under the name that loyd/_native.py loads.
if(WIN32)
  set(library loyd.dll)
else()
  set(library libloyd.so)
endif()
install(FILES $<TARGET_FILE:loyd-shared> DESTINATION loyd RENAME ${library})
install(TARGETS loyd-command DESTINATION ${SKBUILD_SCRIPTS_DIR})
