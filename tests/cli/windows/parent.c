/* windows_parent.exe PROGRAM [ARGUMENT...]: does for windows_test.py what only a Windows program
 * can. It starts the program on Windows' own pipes, and follows orders, one a line:
 *
 *   write TEXT   writes nothing, as some programs do, and then that line
 *   read         passes on one line of the program's output
 *   event N      delivers that control event
 *   close        closes both pipes
 *   hold FILE    opens the file, as a virus scanner does
 *   release      closes it, a moment after the program has begun to replace it
 *   console      waits for the program's end, and says whether it changed the console
 *
 * When they end, it waits for the program and exits with its code. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef struct {
    HANDLE process, input, output;
} Child;

static void require(BOOL done, const char *what) {
    if (done) return;
    fprintf(stderr, "windows_parent: %s failed with error %lu\n", what, GetLastError());
    exit(EXIT_FAILURE);
}

static Child start(char **words) {
    char line[4096] = "";
    for (; *words; words++)
        snprintf(line + strlen(line), sizeof line - strlen(line), "\"%s\" ", *words);
    Child child = {0};
    STARTUPINFOA setup = {.cb = sizeof setup, .dwFlags = STARTF_USESTDHANDLES};
    setup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    require(CreatePipe(&setup.hStdInput, &child.input, NULL, 0) &&
                CreatePipe(&child.output, &setup.hStdOutput, NULL, 0),
            "CreatePipe");
    SetHandleInformation(setup.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SetHandleInformation(setup.hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    PROCESS_INFORMATION started;
    require(CreateProcessA(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &setup, &started), line);
    CloseHandle(setup.hStdInput);
    CloseHandle(setup.hStdOutput);
    child.process = started.hProcess;
    return child;
}

static void write_line(const Child *child, const char *line) {
    DWORD count = 0;
    require(WriteFile(child->input, line, 0, &count, NULL) &&
                WriteFile(child->input, line, (DWORD)strlen(line), &count, NULL),
            "WriteFile");
}

static void pass_on_line(const Child *child) {
    DWORD count = 0;
    for (char byte = 0; byte != '\n'; putchar(byte))
        require(ReadFile(child->output, &byte, 1, &count, NULL), "ReadFile");
}

/* As the console does it. No call sends the event of a closing window. */
static void deliver(const Child *child, unsigned long long event) {
    void (*routine)(void) =
        (void (*)(void))GetProcAddress(GetModuleHandleA("kernelbase"), "CtrlRoutine");
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the routine takes the event as its argument
    void *argument = (void *)event;
    HANDLE thread = CreateRemoteThread(child->process, NULL, 0, (LPTHREAD_START_ROUTINE)routine,
                                       argument, 0, NULL);
    require(thread != NULL, "CreateRemoteThread");
}

static HANDLE hold(const char *line) {
    char path[MAX_PATH];
    snprintf(path, sizeof path, "%.*s", (int)strcspn(line, "\n"), line);
    return CreateFileA(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
}

static void release(const Child *child, HANDLE file) {
    WIN32_FIND_DATAA found = {0};
    while (!*found.cFileName && WaitForSingleObject(child->process, 1) == WAIT_TIMEOUT)
        FindClose(FindFirstFileA(".loyd-*", &found));
    Sleep(20);
    require(CloseHandle(file), "holding the file");
}

typedef struct {
    DWORD mode, input_page, output_page;
} Console;

static Console console_now(void) {
    Console console = {0, GetConsoleCP(), GetConsoleOutputCP()};
    GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &console.mode);
    return console;
}

static void compare_console(const Child *child, Console before) {
    WaitForSingleObject(child->process, INFINITE);
    Console after = console_now();
    puts(!before.mode ? "none" : memcmp(&before, &after, sizeof after) != 0 ? "changed" : "same");
}

int main(int argc, char **argv) {
    require(argc > 1, "finding a program");
    Console console = console_now();
    Child child = start(argv + 1);
    HANDLE held = NULL;
    for (char order[256]; fgets(order, sizeof order, stdin); fflush(stdout)) {
        const char *rest = order + strcspn(order, " \n") + 1;
        if (strstr(order, "write") == order) write_line(&child, rest);
        if (strstr(order, "read") == order) pass_on_line(&child);
        if (strstr(order, "event") == order) deliver(&child, strtoull(rest, NULL, 10));
        if (strstr(order, "hold") == order) held = hold(rest);
        if (strstr(order, "release") == order) release(&child, held);
        if (strstr(order, "console") == order) compare_console(&child, console);
        if (strstr(order, "close") == order)
            require(CloseHandle(child.input) && CloseHandle(child.output), "CloseHandle");
    }
    DWORD code = 0;
    WaitForSingleObject(child.process, INFINITE);
    GetExitCodeProcess(child.process, &code);
    return (int)code;
}
