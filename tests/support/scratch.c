#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

#include "os/folder.h"

enum { PATH_ROOM = 4096 };

void scratch_write(const char *path, const char *text) {
    const char *slash = strrchr(path, '/');
    if (slash) {
        char folder[PATH_ROOM];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        assert_int_equal(folder_create(folder, false), 0);
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(text, 1, strlen(text), file), strlen(text));
    assert_int_equal(fclose(file), 0);
}

void scratch_flip_bit(const char *path, uint64_t bit) {
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    assert_int_equal(fseek(file, (long)(bit / 8), SEEK_SET), 0);
    int byte = getc(file);
    assert_int_not_equal(byte, EOF);
    assert_int_equal(fseek(file, (long)(bit / 8), SEEK_SET), 0);
    putc(byte ^ 1 << bit % 8, file);
    assert_int_equal(fclose(file), 0);
}

static bool count_entry(void *count, const char *name) {
    (void)name;
    ++*(int *)count;
    return true;
}

int scratch_count(const char *folder) {
    int count = 0;
    return folder_list(folder, count_entry, &count) == 0 ? count : -1;
}
