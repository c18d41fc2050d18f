/* Goes between the command's terms and Win32's: UTF-8 and UTF-16, errors, paths and handles. */
#ifndef LOYD_CLI_OS_WINDOWS_WIN32_H
#define LOYD_CLI_OS_WINDOWS_WIN32_H

#define WIN32_LEAN_AND_MEAN
#include <stdbool.h>
#include <windows.h>

#include "os/path.h"

enum { UTF8_PER_UNIT = 3 }; /* the most bytes that one unit of UTF-16 becomes */

typedef struct {
    wchar_t text[PATH_BYTES];
} WidePath;

/* The errno that is closest to GetLastError's answer; never 0. */
int last_errno(void);

/* Adds it as UTF-8, with its NUL. */
void text_add_wide(Text *text, const wchar_t *wide);

/* The absolute form, with the prefix that lifts the limit of 260 characters; for a device such as
 * NUL, \\.\NUL. Returns an errno, or 0. */
int widen_path(const char *path, WidePath *wide);

/* Whether it names a device or a pipe, which merely opening may disturb. */
bool is_device(const WidePath *path);

/* False if it does not exist. */
bool has_attribute(const WidePath *path, DWORD attribute);

/* NULL for the INVALID_HANDLE_VALUE of a call that failed. */
HANDLE or_null(HANDLE handle);

/* Opens what exists, and leaves others free to do anything with it; NULL if that fails. */
HANDLE open_existing(const wchar_t *path, DWORD access, DWORD flags);

HANDLE standard_handle(int stream);

/* The stream that a name such as /dev/stdin stands for, or -1. */
int standard_stream_named(const char *path);

#endif
