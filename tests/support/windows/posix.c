#include "support/windows/posix.h"

#include <stdlib.h>

#include "os/windows/win32.h"

#undef fclose

int setenv(const char *name, const char *value, int overwrite) {
    (void)overwrite;
    WCHAR wide_name[MAX_PATH], wide[WIDE_PATH_LIMIT];
    MultiByteToWideChar(CP_UTF8, 0, name, -1, wide_name, MAX_PATH);
    if (value) MultiByteToWideChar(CP_UTF8, 0, value, -1, wide, WIDE_PATH_LIMIT);
    return SetEnvironmentVariableW(wide_name, value ? wide : NULL) ? 0 : -1;
}

/* One temporary file serves every stream, as Wine takes long to make one. */
static struct {
    FILE *file;
    char **text;
    size_t *size;
} stream;

FILE *open_memstream(char **text, size_t *size) {
    if (!stream.file) {
        char folder[MAX_PATH], path[MAX_PATH];
        GetTempPathA(MAX_PATH, folder);
        GetTempFileNameA(folder, "loyd", 0, path);
        stream.file = fopen(path, "w+bD");
    }
    stream.text = text;
    stream.size = size;
    return stream.file;
}

int close_stream(FILE *file) {
    if (file != stream.file) return fclose(file);
    size_t size = *stream.size = (size_t)ftell(file);
    char *text = *stream.text = calloc(size + 1, 1);
    bool read = text && fseek(file, 0, SEEK_SET) == 0 && fread(text, 1, size, file) == size;
    return read ? fseek(file, 0, SEEK_SET) : EOF;
}
