#include "os/path.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <wchar.h>

#include "os/terminal.h"
#include "os/windows/win32.h"

/* Asking for no access opens even a file that its user shares with nobody, or a folder. */
static HANDLE open_to_ask(const wchar_t *path) {
    return open_existing(path, 0, FILE_FLAG_BACKUP_SEMANTICS);
}

bool file_exists(const char *path) {
    WidePath wide;
    if (standard_stream_named(path) >= 0) return true;
    if (widen_path(path, &wide)) return false;
    if (is_device(&wide)) return true;
    return GetFileAttributesW(wide.text) != INVALID_FILE_ATTRIBUTES &&
           !has_attribute(&wide, FILE_ATTRIBUTE_DIRECTORY);
}

/* JSON may have backslashes too, but it has quotes, which no name may. */
bool path_has_native_form(const char *word) {
    bool has_drive = isalpha((unsigned char)word[0]) && word[1] == ':' && word[2] == '/';
    return (has_drive || strchr(word, '\\')) && !strpbrk(word, "\"|\n");
}

bool path_ends_with(const char *path, const char *ending) {
    size_t length = strlen(path);
    return length >= strlen(ending) && _stricmp(path + length - strlen(ending), ending) == 0;
}

size_t path_add_matches(const char *pattern, Text *paths) {
    WidePath wide;
    WIN32_FIND_DATAW found;
    if (widen_path(pattern, &wide) || is_device(&wide)) return 0;
    HANDLE search = or_null(FindFirstFileW(wide.text, &found));
    if (!search) return 0;
    size_t folder = strlen(pattern);
    while (folder && !strchr("\\/:", pattern[folder - 1])) folder--;
    size_t count = 0;
    do {
        if (found.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_HIDDEN)) continue;
        text_add(paths, pattern, folder);
        text_add_wide(paths, found.cFileName);
        count++;
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return count;
}

/* False, with the path unchanged, unless it exists and its volume can say where. */
static bool follow_links(WidePath *path) {
    HANDLE file = open_to_ask(path->text);
    if (!file) return false;
    WidePath final;
    DWORD length = GetFinalPathNameByHandleW(file, final.text, PATH_BYTES, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    if (!length || length >= PATH_BYTES) return false;
    *path = final;
    return true;
}

static int resolve(const char *path, WidePath *resolved) {
    int error = widen_path(path, resolved);
    if (error || is_device(resolved) || follow_links(resolved)) return error;
    const wchar_t *name = wcsrchr(resolved->text, L'\\') + 1;
    WidePath joined = *resolved;
    joined.text[name - resolved->text] = L'\0';
    if (!follow_links(&joined)) return 0;
    size_t length = wcslen(joined.text);
    name -= joined.text[length - 1] != L'\\';
    if (length + wcslen(name) >= PATH_BYTES) return ENAMETOOLONG;
    wcscat(joined.text, name);
    *resolved = joined;
    return 0;
}

int path_resolve(const char *path, Path *resolved) {
    WidePath wide;
    int error = resolve(path, &wide);
    if (error) return error;
    int size =
        WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, resolved->text, PATH_BYTES, NULL, NULL);
    return size ? 0 : ENAMETOOLONG;
}

/* The number is 0 for all but a regular file on a volume that numbers its files. */
typedef struct {
    unsigned long long volume, number[2];
} Identity;

/* ReFS needs the newer call's 128 bits, and FAT answers only the older call. */
static Identity identify_handle(HANDLE file) {
    Identity identity = {0};
    FILE_STANDARD_INFO kind;
    if (GetFileType(file) != FILE_TYPE_DISK ||
        !GetFileInformationByHandleEx(file, FileStandardInfo, &kind, sizeof kind) || kind.Directory)
        return identity;
    FILE_ID_INFO newer;
    BY_HANDLE_FILE_INFORMATION older;
    if (GetFileInformationByHandleEx(file, FileIdInfo, &newer, sizeof newer)) {
        identity.volume = newer.VolumeSerialNumber;
        memcpy(identity.number, &newer.FileId, sizeof identity.number);
    } else if (GetFileInformationByHandle(file, &older)) {
        identity =
            (Identity){older.dwVolumeSerialNumber, {older.nFileIndexLow, older.nFileIndexHigh}};
    }
    return identity;
}

static Identity identify(const char *path) {
    int stream = standard_stream_named(path);
    if (stream >= 0) return identify_handle(standard_handle(stream));
    WidePath wide;
    if (widen_path(path, &wide) || is_device(&wide)) return (Identity){0};
    HANDLE file = open_to_ask(wide.text);
    if (!file) return (Identity){0};
    Identity identity = identify_handle(file);
    CloseHandle(file);
    return identity;
}

/* A volume is 0 if it is unknown, as for a file that Wine was given by Linux. */
static bool are_one(Identity a, Identity b) {
    if (a.volume && b.volume && a.volume != b.volume) return false;
    return (a.number[0] || a.number[1]) && memcmp(a.number, b.number, sizeof a.number) == 0;
}

bool path_same_file(const char *a, const char *b) {
    if (are_one(identify(a), identify(b))) return true;
    if (standard_stream_named(a) >= 0 || standard_stream_named(b) >= 0) return false;
    WidePath one;
    WidePath other;
    if (resolve(a, &one) || resolve(b, &other)) return strcmp(a, b) == 0;
    return !is_device(&one) && !has_attribute(&one, FILE_ATTRIBUTE_DIRECTORY) &&
           CompareStringOrdinal(one.text, -1, other.text, -1, TRUE) == CSTR_EQUAL;
}

bool path_is_open_as(const char *path, int stream) {
    return are_one(identify(path), identify_handle(standard_handle(stream)));
}

int path_stream(const char *path) {
    for (int stream = STANDARD_OUTPUT; stream <= STANDARD_ERROR; stream++)
        if (standard_stream_named(path) == stream || path_is_open_as(path, stream)) return stream;
    return -1;
}
