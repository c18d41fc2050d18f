#include "os/terminal.h"

#include <stdlib.h>
#include <string.h>

#include "os/windows/console.h"

const char end_of_input_keys[] = "Ctrl-Z and then Enter";

bool is_terminal(int stream) {
    return is_console(standard_handle(stream));
}

bool is_regular_file(int stream) {
    return GetFileType(standard_handle(stream)) == FILE_TYPE_DISK;
}

/* The window may show only part of the buffer's width. */
int terminal_columns(int stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(standard_handle(stream), &screen)) return 0;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool terminal_is_capable(int stream) {
    const char *kind = getenv("TERM");
    return !(kind && strcmp(kind, "dumb") == 0) && console_takes_escapes(standard_handle(stream));
}
