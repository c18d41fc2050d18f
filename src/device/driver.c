#include "device/driver.h"

#include <string.h>

/* The first line that tells of an error, or else the first line; with all that follows it. */
static const char *telling_line(const char *log) {
    const char *line = strstr(log, "error");
    if (!line) return log + strspn(log, "\n");
    while (line > log && line[-1] != '\n') line--;
    return line;
}

bool fail_driver(Error *error, const char *call, int code, const char *device_name,
                 const char *log) {
    const char *line = log ? telling_line(log) : "";
    fail_io(error, "%s failed with code %d on %s%s%.*s", call, code, device_name, *line ? ": " : "",
            (int)strcspn(line, "\n"), line);
    error->code = "device";
    return false;
}
