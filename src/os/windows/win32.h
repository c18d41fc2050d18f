/* What the files of this folder share: paths as Windows takes them, handles, and its errors as the
 * problems of os/file.h. */
#ifndef LOYD_OS_WINDOWS_WIN32_H
#define LOYD_OS_WINDOWS_WIN32_H

#include <stdbool.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { WIDE_PATH_LIMIT = 4096, WIDE_PATH_SPARE = 64 };

/* Absolute, and in the \\?\ form that is free of the limit of 260 characters. It has room for
 * WIDE_PATH_SPARE more. */
typedef struct {
    WCHAR text[WIDE_PATH_LIMIT + WIDE_PATH_SPARE];
} WidePath;

/* 0, or a problem. */
int win32_path(const char *path, WidePath *wide);

/* The problem that GetLastError stands for. */
int win32_problem(void);

/* Lets others read, write, rename and remove the file meanwhile, as POSIX does. Opens folders too.
 * NULL if it fails. */
HANDLE win32_open(const WidePath *path, DWORD access, DWORD disposition, DWORD flags);

/* Only enough to ask what it is. A link is opened itself, and not followed. */
HANDLE win32_inspect(const WidePath *path);

/* A link is a symbolic one or a junction; a file that is kept in a cloud is regular. */
typedef enum { ENTRY_ABSENT, ENTRY_REGULAR, ENTRY_FOLDER, ENTRY_LINK, ENTRY_DEVICE } EntryKind;

EntryKind win32_kind(HANDLE handle);
EntryKind win32_kind_at(const WidePath *path);

bool win32_same_file(HANDLE a, HANDLE b);

/* Handles have 32 significant bits, so that 32-bit programs can share them. */
static inline int descriptor_of(HANDLE handle) {
    return HandleToLong(handle);
}

static inline HANDLE handle_of(int descriptor) {
    return LongToHandle(descriptor); // NOLINT(performance-no-int-to-ptr)
}

#endif
