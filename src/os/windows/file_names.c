/* Renaming and removing files that may be open. Three rules of Windows stand in the way:
 * - A file that is deleted while open may keep its name until it is closed, and meanwhile no other
 *   can have that name. But it can be renamed, so it is first moved aside.
 * - MoveFileEx replaces no open file.
 * - Nothing can be done to a file that is open without FILE_SHARE_DELETE, as virus scanners and
 *   indexers have it for a moment after it was written. */
#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

#include "os/file.h"
#include "os/machine.h"
#include "os/windows/win32.h"

/* In milliseconds. Each pause is twice the last, so they come to a second. */
enum { LONGEST_PAUSE = 512 };

static int move(const WidePath *from, const WidePath *to) {
    for (DWORD pause = 1;; pause *= 2) {
        if (MoveFileExW(from->text, to->text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return 0;
        int problem = win32_problem();
        if (problem != EBUSY || pause > LONGEST_PAUSE) return problem;
        Sleep(pause);
    }
}

static int move_aside(const WidePath *path, WidePath *aside) {
    *aside = *path;
    WCHAR *name = wcsrchr(aside->text, L'\\') + 1;
    swprintf(name, WIDE_PATH_SPARE, L"%016llx.loyd-old", machine_entropy());
    return move(path, aside);
}

/* Atomic. NTFS has it since Windows 10, version 1607; FAT and network shares may not. */
static bool replace_as_posix_does(const WidePath *from, const WidePath *to) {
    enum { RENAME_INFO_EX = 22, REPLACE_IF_EXISTS = 1, POSIX_SEMANTICS = 2 };
    /* FILE_RENAME_INFO, which MinGW declares without these flags. */
    struct {
        DWORD flags;
        HANDLE root;
        DWORD name_bytes;
        WidePath name;
    } request = {REPLACE_IF_EXISTS | POSIX_SEMANTICS, NULL,
                 (DWORD)(wcslen(to->text) * sizeof(WCHAR)), *to};
    HANDLE handle = win32_open(from, DELETE, OPEN_EXISTING, 0);
    if (!handle) return false;
    bool done = SetFileInformationByHandle(handle, (FILE_INFO_BY_HANDLE_CLASS)RENAME_INFO_EX,
                                           &request, sizeof request);
    CloseHandle(handle);
    return done;
}

/* Takes the name from a file that exists, and gives it to `successor` unless that is NULL. */
static int retire(const WidePath *path, const WidePath *successor) {
    DWORD attributes = GetFileAttributesW(path->text);
    if (attributes == INVALID_FILE_ATTRIBUTES) return win32_problem();
    if (attributes & FILE_ATTRIBUTE_DIRECTORY) return EISDIR;
    if (attributes & FILE_ATTRIBUTE_READONLY) return EACCES;
    WidePath aside;
    int problem = move_aside(path, &aside);
    if (problem) return problem;
    if (successor) problem = move(successor, path);
    if (problem)
        move(&aside, path);
    else
        DeleteFileW(aside.text);
    return problem;
}

int file_rename(const char *from, const char *to) {
    WidePath source, target;
    int problem = win32_path(from, &source);
    if (!problem) problem = win32_path(to, &target);
    if (problem) return problem;
    problem = move(&source, &target);
    if (problem != EACCES || win32_kind_at(&target) == ENTRY_ABSENT) return problem;
    return replace_as_posix_does(&source, &target) ? 0 : retire(&target, &source);
}

int file_remove(const char *path) {
    WidePath wide;
    int problem = win32_path(path, &wide);
    return problem ? problem : retire(&wide, NULL);
}
