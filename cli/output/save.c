#include "output/save.h"

#include <string.h>

#include "os/path.h"
#include "os/terminal.h"
#include "os/writing.h"
#include "output/output.h"
#include "output/overwrite.h"

/* Returns an errno, or 0. */
static int save_file(const char *path, Text *contents) {
    int stream = path_stream(path);
    if (stream < 0) return write_file(path, contents->bytes, contents->length);
    if (stream == STANDARD_OUTPUT) {
        print("%s", text_string(contents));
        return 0;
    }
    output_flush();
    return write_stream(stream, contents->bytes, contents->length);
}

void save_for(Session *session, const char *option, Text *contents) {
    /* Some names show that they are one only once the file is made, as where case is ignored. */
    if (!files_are_distinct(session)) return;
    const char *path = session_value(session, option);
    int error = contents->failed ? 0 : save_file(path, contents);
    if (contents->failed) session_fail_memory(session);
    if (error)
        session_fail(session, LOYD_FAILED, path, "io", "cannot write this file: %s",
                     strerror(error));
}
