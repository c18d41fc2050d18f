#include "os/windows/win32.h"

#include <errno.h>
#include <wchar.h>

#include "os/file.h"

/* Windows tidies nothing in a \\?\ path, so slashes, dots and the current folder are resolved
 * first. */
int win32_path(const char *path, WidePath *wide) {
    WCHAR given[WIDE_PATH_LIMIT], full[WIDE_PATH_LIMIT];
    if (!*path) return FILE_ABSENT;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, WIDE_PATH_LIMIT))
        return win32_problem();
    DWORD length = GetFullPathNameW(given, WIDE_PATH_LIMIT, full, NULL);
    if (!length) return win32_problem();
    if (length >= WIDE_PATH_LIMIT) return ENAMETOOLONG;

    bool has_drive = full[1] == L':';
    bool has_prefix = wcsncmp(full, L"\\\\?\\", 4) == 0 || wcsncmp(full, L"\\\\.\\", 4) == 0;
    wcscpy(wide->text, has_prefix ? L"" : has_drive ? L"\\\\?\\" : L"\\\\?\\UNC");
    wcscat(wide->text, has_prefix || has_drive ? full : full + 1);
    return 0;
}

int win32_problem(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return FILE_ABSENT;
    case ERROR_HANDLE_EOF: return FILE_ENDED;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE: return EBUSY;
    case ERROR_ACCESS_DENIED:
    case ERROR_NETWORK_ACCESS_DENIED: return EACCES;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_FILE_TOO_LARGE: return EFBIG;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY: return ENOMEM;
    case ERROR_TOO_MANY_OPEN_FILES: return EMFILE;
    case ERROR_INSUFFICIENT_BUFFER:
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_NO_UNICODE_TRANSLATION: return EILSEQ;
    default: return EIO;
    }
}

HANDLE win32_open(const WidePath *path, DWORD access, DWORD disposition, DWORD flags) {
    HANDLE handle =
        CreateFileW(path->text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, disposition, flags | FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return handle == INVALID_HANDLE_VALUE ? NULL : handle; // NOLINT(performance-no-int-to-ptr)
}

HANDLE win32_inspect(const WidePath *path) {
    return win32_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
}

static bool is_link(HANDLE handle) {
    FILE_ATTRIBUTE_TAG_INFO tag;
    return !GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &tag, sizeof tag) ||
           IsReparseTagNameSurrogate(tag.ReparseTag);
}

EntryKind win32_kind(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &about))
        return ENTRY_DEVICE;
    if (about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT && is_link(handle)) return ENTRY_LINK;
    return about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER : ENTRY_REGULAR;
}

EntryKind win32_kind_at(const WidePath *path) {
    HANDLE handle = win32_inspect(path);
    if (!handle) return ENTRY_ABSENT;
    EntryKind kind = win32_kind(handle);
    CloseHandle(handle);
    return kind;
}

bool win32_same_file(HANDLE a, HANDLE b) {
    BY_HANDLE_FILE_INFORMATION first, second;
    return GetFileInformationByHandle(a, &first) && GetFileInformationByHandle(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}
