#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/file.h"
#include "os/folder.h"
#include "os/machine.h"
#include "os/windows/win32.h"

#define BODY_VARIABLE "LOYD_TEST_CHILD"

enum { PATH_ROOM = 4096, NAME_ROOM = 64 };

/* ---- Files ---- */

int scratch_enter(void **state) {
    static char folder[PATH_ROOM];
    DWORD length = GetTempPathA(MAX_PATH, folder);
    snprintf(folder + length, NAME_ROOM, "loyd-test-%llx", machine_entropy());
    *state = folder;
    return CreateDirectoryA(folder, NULL) && SetCurrentDirectoryA(folder) ? 0 : -1;
}

static void remove_tree(char *path);

static bool remove_entry(void *folder, const char *name) {
    char path[PATH_ROOM];
    snprintf(path, sizeof path, "%s\\%s", (char *)folder, name);
    remove_tree(path);
    return true;
}

static void remove_tree(char *path) {
    WidePath wide;
    if (win32_path(path, &wide) == 0) SetFileAttributesW(wide.text, FILE_ATTRIBUTE_NORMAL);
    if (file_remove(path) == 0) return;
    folder_list(path, remove_entry, path);
    folder_remove(path);
}

/* A file that is left open keeps the folder, and so fails the test. */
int scratch_leave(void **state) {
    if (!SetCurrentDirectoryA("\\")) return -1;
    remove_tree(*state);
    return folder_exists(*state) ? -1 : 0;
}

bool scratch_set_time(const char *path, time_t second) {
    const uint64_t from_1601_to_1970 = 11644473600;
    uint64_t ticks = (from_1601_to_1970 + (uint64_t)second) * 10000000;
    WidePath wide;
    if (win32_path(path, &wide) != 0) return false;
    HANDLE file = win32_open(&wide, GENERIC_WRITE, OPEN_EXISTING, 0);
    return SetFileTime(file, NULL, NULL, &(FILETIME){(DWORD)ticks, (DWORD)(ticks >> 32)}) &&
           CloseHandle(file);
}

bool scratch_limit_size(uint64_t bytes) {
    (void)bytes;
    return false;
}

/* ---- Children ----
 * There is no fork. The program is started again, and told how far `body` is from child_start. */

__attribute__((constructor)) static void run_if_child(void) {
    const char *distance = getenv(BODY_VARIABLE);
    if (!distance) return;
    intptr_t body = (intptr_t)child_start + strtoll(distance, NULL, 10);
    exit(((int (*)(void))body)()); // NOLINT(performance-no-int-to-ptr)
}

pid_t child_start(int (*body)(void)) {
    char distance[NAME_ROOM];
    snprintf(distance, sizeof distance, "%lld", (intptr_t)body - (intptr_t)child_start);
    setenv(BODY_VARIABLE, distance, 1);
    WCHAR program[PATH_ROOM];
    GetModuleFileNameW(NULL, program, PATH_ROOM);
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    assert_true(CreateProcessW(program, NULL, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &child));
    CloseHandle(child.hThread);
    return descriptor_of(child.hProcess);
}

int child_wait(pid_t child) {
    HANDLE process = handle_of((int)child);
    DWORD status = 0;
    WaitForSingleObject(process, INFINITE);
    assert_true(GetExitCodeProcess(process, &status));
    CloseHandle(process);
    return (int)status;
}

/* As with a signal, it is no failure if the child is dying already. */
bool child_kill(pid_t child) {
    return TerminateProcess(handle_of((int)child), (UINT)CHILD_KILLED) ||
           GetLastError() == ERROR_ACCESS_DENIED;
}

bool child_die(void) {
    return TerminateProcess(GetCurrentProcess(), (UINT)CHILD_KILLED);
}

/* Whichever of the two processes asks first makes it. It lasts until both have ended. */
static HANDLE event(const char *what, HANDLE child) {
    char name[NAME_ROOM];
    snprintf(name, sizeof name, "loyd-test-%s-%lu", what, GetProcessId(child));
    return CreateEventA(NULL, FALSE, FALSE, name);
}

bool child_suspend(void) {
    HANDLE self = GetCurrentProcess();
    return SignalObjectAndWait(event("suspended", self), event("resumed", self), INFINITE, FALSE) ==
           WAIT_OBJECT_0;
}

bool child_await_suspension(pid_t child) {
    HANDLE process = handle_of((int)child), either[] = {event("suspended", process), process};
    return WaitForMultipleObjects(2, either, FALSE, INFINITE) == WAIT_OBJECT_0;
}

bool child_resume(pid_t child) {
    return SetEvent(event("resumed", handle_of((int)child)));
}

/* Modes are not how Windows closes a folder, and Wine keeps no access lists. */
bool child_drop_privileges(void) {
    return false;
}
