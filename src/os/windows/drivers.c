/* GPUs' libraries. Neither the current folder nor PATH is searched, as anyone may have put a DLL
 * there: only the program's folder, System32, and those that the program has added. */
#include <stdio.h>
#include <string.h>

#include "os/environment.h"
#include "os/library.h"
#include "os/path.h"
#include "os/signals.h"
#include "os/windows/win32.h"

static HMODULE load(const char *name) {
    WCHAR wide[WIDE_PATH_LIMIT];
    if (!MultiByteToWideChar(CP_UTF8, 0, name, -1, wide, WIDE_PATH_LIMIT)) return NULL;
    DWORD places = LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
    if (path_last_name(name) > name) places |= LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR;
    return LoadLibraryExW(wide, NULL, places);
}

/* A damaged library must not bring up a dialog. */
Library *library_open(const char *name) {
    DWORD mode = 0;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &mode);
    HMODULE module = load(name);
    SetThreadErrorMode(mode, NULL);
    return (Library *)module;
}

bool library_bind(Library *library, const LibraryFunction *functions, size_t count,
                  void *pointers) {
    for (size_t i = 0; i < count; i++) {
        FARPROC address = GetProcAddress((HMODULE)library, functions[i].name);
        if (!address) return false;
        memcpy((char *)pointers + functions[i].offset, &address, sizeof address);
    }
    return true;
}

/* CUDA 13 moved them from bin to bin\x64. */
bool library_toolkit_folder(int number, char *folder, size_t size) {
    if (number > 1 || !environment_get("CUDA_PATH", folder, size)) return false;
    size_t length = strlen(folder);
    snprintf(folder + length, size - length, "%sbin\\%s", path_joint(folder),
             number ? "" : "x64\\");
    return true;
}

/* Ctrl-C's handlers form a chain, to which a driver can only add. */
SignalHandlers *signals_save(void) {
    return NULL;
}

void signals_restore(SignalHandlers *saved) {
    (void)saved;
}
