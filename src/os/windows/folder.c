#include "os/folder.h"

#include <errno.h>
#include <wchar.h>

#include "os/file.h"
#include "os/windows/win32.h"

static int create_one(const WidePath *path) {
    if (CreateDirectoryW(path->text, NULL)) return 0;
    int problem = win32_problem();
    DWORD attributes = GetFileAttributesW(path->text);
    if (attributes == INVALID_FILE_ATTRIBUTES) return problem;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? 0 : ENOTDIR;
}

/* It works up from the end, as the first names may be those of a drive, a server or a share. */
static int create_with_parents(WidePath *path) {
    int problem = create_one(path);
    WCHAR *last = wcsrchr(path->text, L'\\');
    if (problem != FILE_ABSENT || last < path->text + wcslen(L"\\\\?\\C:\\")) return problem;
    *last = L'\0';
    problem = create_with_parents(path);
    *last = L'\\';
    return problem ? problem : create_one(path);
}

/* A folder inherits who may use it, and %LOCALAPPDATA% is closed to other users already. */
int folder_create(const char *path, bool owner_only) {
    (void)owner_only;
    WidePath wide;
    int problem = win32_path(path, &wide);
    return problem ? problem : create_with_parents(&wide);
}

/* Windows has no such call; file_rename asks to write through instead. */
void folder_sync(const char *path) {
    (void)path;
}

bool folder_exists(const char *path) {
    WidePath wide;
    return !win32_path(path, &wide) && win32_kind_at(&wide) == ENTRY_FOLDER;
}

void folder_remove(const char *path) {
    WidePath wide;
    if (!win32_path(path, &wide)) RemoveDirectoryW(wide.text);
}

static HANDLE follow(const char *path) {
    WidePath wide;
    if (win32_path(path, &wide)) return NULL;
    return win32_open(&wide, FILE_READ_ATTRIBUTES, OPEN_EXISTING, 0);
}

bool folder_same(const char *a, const char *b) {
    HANDLE first = follow(a), second = follow(b);
    bool same = first && second && win32_same_file(first, second);
    if (first) CloseHandle(first);
    if (second) CloseHandle(second);
    return same;
}

static int visit_entries(HANDLE listing, WIN32_FIND_DATAW *entry, FolderVisitor *visit,
                         void *context) {
    do {
        if (wcscmp(entry->cFileName, L".") == 0 || wcscmp(entry->cFileName, L"..") == 0) continue;
        char name[3 * MAX_PATH];
        WideCharToMultiByte(CP_UTF8, 0, entry->cFileName, -1, name, sizeof name, NULL, NULL);
        if (!visit(context, name)) return 0;
    } while (FindNextFileW(listing, entry));
    return GetLastError() == ERROR_NO_MORE_FILES ? 0 : win32_problem();
}

int folder_list(const char *path, FolderVisitor *visit, void *context) {
    WidePath pattern;
    int problem = win32_path(path, &pattern);
    if (problem) return problem;
    if (win32_kind_at(&pattern) == ENTRY_REGULAR) return ENOTDIR;
    wcscat(pattern.text, pattern.text[wcslen(pattern.text) - 1] == L'\\' ? L"*" : L"\\*");
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(pattern.text, &entry);
    if (listing == INVALID_HANDLE_VALUE)
        return win32_problem(); // NOLINT(performance-no-int-to-ptr)
    problem = visit_entries(listing, &entry, visit, context);
    FindClose(listing);
    return problem;
}
