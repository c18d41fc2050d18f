#include "os/windows/win32.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>

#include "os/terminal.h"

int last_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return ENOENT;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_PIPE_BUSY: return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY: return ENOMEM;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED: return EPIPE;
    case ERROR_OPERATION_ABORTED: return EINTR;
    case ERROR_INVALID_HANDLE: return EBADF;
    default: return EIO;
    }
}

void text_add_wide(Text *text, const wchar_t *wide) {
    size_t room = wcslen(wide) * UTF8_PER_UNIT + 1;
    char *end = text_reserve(text, room);
    if (!end) return;
    text->length += (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, -1, end, (int)room, NULL, NULL);
}

int widen_path(const char *path, WidePath *wide) {
    static const wchar_t local[] = L"\\\\?\\", remote[] = L"\\\\?\\UNC";
    enum { ROOM = PATH_BYTES - sizeof remote / sizeof *remote };
    WidePath given;
    WidePath full;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, given.text, PATH_BYTES)) return ENAMETOOLONG;
    DWORD length = GetFullPathNameW(given.text, ROOM, full.text, NULL);
    if (!length) return ENOENT;
    if (length >= ROOM) return ENAMETOOLONG;

    bool has_drive = full.text[0] != L'\\';
    bool has_server = !has_drive && !(wcschr(L".?", full.text[2]) && full.text[3] == L'\\');
    const wchar_t *prefix = has_drive ? local : has_server ? remote : L"";
    wcscat(wcscpy(wide->text, prefix), full.text + has_server);
    return 0;
}

bool is_device(const WidePath *path) {
    return wcsncmp(path->text, L"\\\\.\\", 4) == 0 && !wcsstr(path->text, L":\\");
}

bool has_attribute(const WidePath *path, DWORD attribute) {
    DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & attribute;
}

HANDLE or_null(HANDLE handle) {
    return handle == INVALID_HANDLE_VALUE ? NULL : handle; // NOLINT(performance-no-int-to-ptr)
}

HANDLE open_existing(const wchar_t *path, DWORD access, DWORD flags) {
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return or_null(CreateFileW(path, access, sharing, NULL, OPEN_EXISTING, flags, NULL));
}

HANDLE standard_handle(int stream) {
    static const DWORD handles[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return GetStdHandle(handles[stream]);
}

int standard_stream_named(const char *path) {
    static const char *const names[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    for (int stream = STANDARD_INPUT; stream <= STANDARD_ERROR; stream++)
        if (strcmp(path, names[stream]) == 0) return stream;
    return -1;
}
