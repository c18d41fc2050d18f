#include "os/writing.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "os/terminal.h"
#include "os/windows/console.h"
#include "os/windows/stall.h"

/* A pipe gets small pieces, so that a slow reader is not taken for a stalled one. */
enum { PIPE_PIECE = 4096, DISK_PIECE = 1 << 24 };

/* In bytes; a list of permissions has at most 64 KiB. */
enum { LARGEST_PERMISSIONS = (1 << 16) + 64 };

/* In milliseconds. Each pause is twice the last, so they come to a second. */
enum { LONGEST_PAUSE = 512 };

static int write_handle(HANDLE handle, const char *bytes, size_t size) {
    DWORD type = GetFileType(handle);
    if (type == FILE_TYPE_CHAR && is_console(handle)) return console_write(handle, bytes, size);
    for (DWORD written = 0; size; bytes += written, size -= written) {
        bool done = type == FILE_TYPE_DISK
                        ? WriteFile(handle, bytes, (DWORD)min(size, DISK_PIECE), &written, NULL)
                        : write_cancellably(handle, bytes, (DWORD)min(size, PIPE_PIECE), &written);
        if (!done) return last_errno();
    }
    return 0;
}

int write_stream(int stream, const char *bytes, size_t size) {
    return write_handle(standard_handle(stream), bytes, size);
}

int write_standard_output(const char *bytes, size_t size) {
    return write_stream(STANDARD_OUTPUT, bytes, size);
}

void write_standard_error(const char *text) {
    write_stream(STANDARD_ERROR, text, strlen(text));
}

/* A console shows itself for one only to a handle that may read, which CON's cannot. */
static int write_device(const WidePath *path, const char *bytes, size_t size) {
    bool console =
        _wcsicmp(path->text, L"\\\\.\\CON") == 0 || _wcsicmp(path->text, L"\\\\.\\CONOUT$") == 0;
    HANDLE device = console ? open_existing(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, 0)
                            : open_existing(path->text, GENERIC_WRITE, 0);
    if (!device) return last_errno();
    int error = write_handle(device, bytes, size);
    CloseHandle(device);
    return error;
}

/* It lies in the target's folder, because a rename cannot leave its volume, and has the target's
 * permissions. */
static int create_temporary(const WidePath *target, WidePath *temporary, HANDLE *file) {
    _Alignas(SECURITY_DESCRIPTOR) char permissions[LARGEST_PERMISSIONS];
    DWORD size = sizeof permissions;
    bool known =
        GetFileSecurityW(target->text, DACL_SECURITY_INFORMATION, permissions, size, &size);
    SECURITY_ATTRIBUTES security = {sizeof security, known ? permissions : NULL, FALSE};

    *temporary = *target;
    wchar_t *name = wcsrchr(temporary->text, L'\\') + 1;
    size_t room = PATH_BYTES - (size_t)(name - temporary->text);
    int error = EEXIST;
    for (DWORD number = GetCurrentProcessId(); error == EEXIST; number++) {
        if (swprintf(name, room, L".loyd-%lu", number) < 0) return ENAMETOOLONG;
        *file = or_null(CreateFileW(temporary->text, GENERIC_WRITE, 0, &security, CREATE_NEW,
                                    FILE_ATTRIBUTE_NORMAL, NULL));
        error = *file ? 0 : last_errno();
    }
    return error;
}

/* A virus scanner or a viewer may have either file open for a moment; the target gives EACCES. */
static int move_over(const WidePath *from, const WidePath *to) {
    for (DWORD pause = 1;; pause *= 2) {
        if (MoveFileExW(from->text, to->text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return 0;
        int error = last_errno();
        if ((error != EBUSY && error != EACCES) || pause > LONGEST_PAUSE) return error;
        Sleep(pause);
    }
}

/* ReplaceFileW won't do: it may fail with the old file gone. */
static int replace(const WidePath *target, const char *bytes, size_t size) {
    WidePath temporary;
    HANDLE file = NULL;
    int error = create_temporary(target, &temporary, &file);
    if (error) return error;
    error = write_handle(file, bytes, size);
    if (!error && !FlushFileBuffers(file)) error = last_errno();
    CloseHandle(file);
    if (!error) error = move_over(&temporary, target);
    if (error) DeleteFileW(temporary.text);
    return error;
}

int write_file(const char *path, const char *bytes, size_t size) {
    Path resolved;
    WidePath target;
    int error = path_resolve(path, &resolved);
    if (!error) error = widen_path(resolved.text, &target);
    if (error) return error;
    if (is_device(&target)) return write_device(&target, bytes, size);
    if (has_attribute(&target, FILE_ATTRIBUTE_DIRECTORY)) return EISDIR;
    return has_attribute(&target, FILE_ATTRIBUTE_READONLY) ? EACCES : replace(&target, bytes, size);
}
