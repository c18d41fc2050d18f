/* A console's text, in UTF-8 whatever its code page. Its modes are left as they were found. */
#ifndef LOYD_CLI_OS_WINDOWS_CONSOLE_H
#define LOYD_CLI_OS_WINDOWS_CONSOLE_H

#include "os/windows/win32.h"

/* NUL is a character device too, which is why _isatty won't do. */
bool is_console(HANDLE handle);

/* Whether it acts on escape sequences, as it can since Windows 10. */
bool console_takes_escapes(HANDLE screen);

/* Returns an errno, or 0. */
int console_write(HANDLE screen, const char *bytes, size_t size);

/* Waits for a line; one that starts with Ctrl-Z is the end. `size` is the room, of at least 6
 * bytes, and then the count. Returns an errno, or 0; EINTR if Ctrl-C cut it short. */
int console_read(HANDLE keyboard, char *bytes, size_t *size);

#endif
