# Builds with Debian's gcc for $LOYD_PROCESSOR, against the older glibc in $LOYD_SYSROOT.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR $ENV{LOYD_PROCESSOR})
set(CMAKE_C_COMPILER $ENV{LOYD_PROCESSOR}-linux-gnu-gcc)
set(CMAKE_SYSROOT $ENV{LOYD_SYSROOT})

# Debian's cross compilers look in their own glibc before a sysroot's.
execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=include
                OUTPUT_VARIABLE compiler_headers OUTPUT_STRIP_TRAILING_WHITESPACE)
string(JOIN " " CMAKE_C_FLAGS_INIT -nostdinc "-isystem \"${compiler_headers}\"" "-isystem =/usr/include"
       "\"-B${CMAKE_SYSROOT}/usr/lib64\"")
