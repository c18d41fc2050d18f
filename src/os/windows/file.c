#include "os/file.h"

#include <errno.h>
#include <string.h>

#include "os/windows/win32.h"

/* One call counts its bytes in 32 bits, and a network share may refuse far fewer. */
enum { MOST_AT_ONCE = 16 << 20 };

const char *file_problem(int problem) {
    switch (problem) {
    case FILE_ABSENT: return strerror(ENOENT);
    case FILE_IRREGULAR: return "Not a regular file";
    case FILE_ENDED: return "The file ended early";
    case EBUSY: return "Another program has it open";
    case EILSEQ: return "Not a valid name for a file";
    default: return strerror(problem);
    }
}

static int regular_size(HANDLE handle, uint64_t *size) {
    LARGE_INTEGER bytes;
    if (win32_kind(handle) != ENTRY_REGULAR) return FILE_IRREGULAR;
    if (!GetFileSizeEx(handle, &bytes)) return win32_problem();
    *size = (uint64_t)bytes.QuadPart;
    return 0;
}

int file_size(const char *path, uint64_t *size) {
    WidePath wide;
    HANDLE handle = win32_path(path, &wide) ? NULL : win32_inspect(&wide);
    if (!handle) return FILE_ABSENT;
    int problem = regular_size(handle, size);
    CloseHandle(handle);
    return problem;
}

static int open_file(const char *path, DWORD access, DWORD disposition, File *file) {
    WidePath wide;
    int problem = win32_path(path, &wide);
    if (problem) return problem;
    file->descriptor = descriptor_of(win32_open(&wide, access, disposition, 0));
    return file->descriptor ? 0 : win32_problem();
}

int file_open(const char *path, File *file, uint64_t *size) {
    int problem = file_size(path, size);
    if (!problem) problem = open_file(path, GENERIC_READ, OPEN_EXISTING, file);
    if (problem) return problem;

    /* Something else may have taken the name since. */
    problem = regular_size(handle_of(file->descriptor), size);
    if (problem) file_close(*file);
    return problem;
}

int file_create(const char *path, File *file) {
    file_remove(path);
    return open_file(path, GENERIC_WRITE, CREATE_NEW, file);
}

static OVERLAPPED position(uint64_t offset) {
    return (OVERLAPPED){.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
}

static DWORD portion(size_t left) {
    return left < MOST_AT_ONCE ? (DWORD)left : MOST_AT_ONCE;
}

int file_read(File file, uint64_t offset, void *bytes, size_t size) {
    HANDLE handle = handle_of(file.descriptor);
    DWORD count = 0;
    for (size_t done = 0; done < size; done += count) {
        OVERLAPPED at = position(offset + done);
        if (!ReadFile(handle, (char *)bytes + done, portion(size - done), &count, &at))
            return win32_problem();
        if (!count) return FILE_ENDED;
    }
    return 0;
}

int file_write(File file, uint64_t offset, const void *bytes, size_t size) {
    HANDLE handle = handle_of(file.descriptor);
    DWORD count = 0;
    for (size_t done = 0; done < size; done += count) {
        OVERLAPPED at = position(offset + done);
        if (!WriteFile(handle, (const char *)bytes + done, portion(size - done), &count, &at))
            return win32_problem();
        if (!count) return ENOSPC;
    }
    return 0;
}

int file_sync(File file) {
    if (FlushFileBuffers(handle_of(file.descriptor))) return 0;
    bool has_no_such_thing =
        GetLastError() == ERROR_INVALID_FUNCTION || GetLastError() == ERROR_NOT_SUPPORTED;
    return has_no_such_thing ? 0 : win32_problem();
}

int file_close(File file) {
    return CloseHandle(handle_of(file.descriptor)) ? 0 : win32_problem();
}
