#include "os/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

const char end_of_input_keys[] = "Ctrl-D";

bool is_terminal(int stream) {
    return isatty(stream);
}

bool is_regular_file(int stream) {
    struct stat status;
    return fstat(stream, &status) == 0 && S_ISREG(status.st_mode);
}

int terminal_columns(int stream) {
    if (!isatty(stream)) return 0;
    struct winsize size = {0};
    return ioctl(stream, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80;
}

bool terminal_is_capable(int stream) {
    const char *kind = getenv("TERM");
    return isatty(stream) && !(kind && strcmp(kind, "dumb") == 0);
}
