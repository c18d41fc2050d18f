#include "os/windows/console.h"

#include <errno.h>

enum { UNITS = 4096, CONTROL_Z = 0x1A };

bool is_console(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode);
}

/* Escapes are on only while we write, so that not even being killed leaves them on. */
static bool allow_escapes(HANDLE screen, DWORD *before) {
    DWORD wanted = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    return GetConsoleMode(screen, before) &&
           SetConsoleMode(screen, (*before | wanted) & ~(DWORD)DISABLE_NEWLINE_AUTO_RETURN);
}

bool console_takes_escapes(HANDLE screen) {
    DWORD mode = 0;
    return allow_escapes(screen, &mode) && SetConsoleMode(screen, mode);
}

/* How many bytes to convert at once, without parting those of a character. */
static size_t piece_of(const char *bytes, size_t size) {
    if (size <= UNITS) return size;
    size_t piece = UNITS;
    while (piece > UNITS - 3 && (bytes[piece] & 0xC0) == 0x80) piece--;
    return piece;
}

static int write_units(HANDLE screen, const wchar_t *units, DWORD count) {
    for (DWORD written = 0; count; units += written, count -= written)
        if (!WriteConsoleW(screen, units, count, &written, NULL)) return last_errno();
    return 0;
}

int console_write(HANDLE screen, const char *bytes, size_t size) {
    DWORD mode = 0;
    bool changed = allow_escapes(screen, &mode);
    int error = 0;
    for (size_t piece = 0; size && !error; bytes += piece, size -= piece) {
        wchar_t units[UNITS];
        piece = piece_of(bytes, size);
        int count = MultiByteToWideChar(CP_UTF8, 0, bytes, (int)piece, units, UNITS);
        error = write_units(screen, units, (DWORD)count);
    }
    if (changed) SetConsoleMode(screen, mode);
    return error;
}

int console_read(HANDLE keyboard, char *bytes, size_t *size) {
    wchar_t units[UNITS];
    size_t room = *size / UTF8_PER_UNIT < UNITS ? *size / UTF8_PER_UNIT : UNITS;
    DWORD count = 0;
    DWORD more = 0;
    *size = 0;
    SetLastError(ERROR_SUCCESS);
    if (!ReadConsoleW(keyboard, units, (DWORD)room - 1, &count, NULL)) return last_errno();
    if (!count) return GetLastError() == ERROR_OPERATION_ABORTED ? EINTR : 0;
    if (units[0] == CONTROL_Z) return 0;
    if (IS_HIGH_SURROGATE(units[count - 1])) ReadConsoleW(keyboard, units + count, 1, &more, NULL);
    *size = (size_t)WideCharToMultiByte(CP_UTF8, 0, units, (int)(count + more), bytes,
                                        (int)room * UTF8_PER_UNIT, NULL, NULL);
    return 0;
}
