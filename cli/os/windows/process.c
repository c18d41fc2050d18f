#include "os/process.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "os/windows/stall.h"
#include "os/windows/win32.h"

/* The C runtime's own parser. CommandLineToArgvW would load the whole desktop's libraries. */
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): in no public header
int __wgetmainargs(int *argc, wchar_t ***argv, wchar_t ***environment, int expand, int *new_mode);

static atomic_int caught;
static Text words;
static char **arguments;

/* Runs on a thread of its own. */
static BOOL WINAPI note_event(DWORD event) {
    bool key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (!atomic_exchange(&caught, key ? SIGINT : SIGTERM)) cancel_stalled_writes();
    /* After any other event the process ends when this returns, or in five seconds. */
    if (!key) Sleep(INFINITE);
    return TRUE;
}

/* Those of main are in the system's code page, which has lost the characters that it lacks. */
static bool read_arguments(int *argc, char ***argv) {
    int count = 0;
    int new_mode = 0;
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    if (__wgetmainargs(&count, &wide, &environment, false, &new_mode) < 0) return false;
    for (int i = 0; i < count; i++) text_add_wide(&words, wide[i]);
    arguments = calloc((size_t)count + 1, sizeof *arguments);
    if (!arguments || words.failed) return false;
    char *word = words.bytes;
    for (int i = 0; i < count; i++, word += strlen(word) + 1) arguments[i] = word;
    *argc = count;
    *argv = arguments;
    return true;
}

bool process_begin(int *argc, char ***argv) {
    SetConsoleCtrlHandler(note_event, TRUE);
    return read_arguments(argc, argv);
}

void process_end(void) {
    free((void *)arguments);
    text_free(&words);
}

int caught_signal(void) {
    return atomic_load(&caught);
}

double now(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}
