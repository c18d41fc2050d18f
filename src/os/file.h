/* Regular files. A function that returns int gives 0, or a problem for file_problem to explain. */
#ifndef LOYD_OS_FILE_H
#define LOYD_OS_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Any other problem is an errno value. */
enum { FILE_ABSENT = -1, FILE_IRREGULAR = -2, FILE_ENDED = -3 };

typedef struct {
    int descriptor;
} File;

/* A phrase such as "No space left on device". */
const char *file_problem(int problem);

/* FILE_ABSENT if nothing can be seen at `path`; FILE_IRREGULAR if it is a symbolic link, a folder,
 * a pipe or a device. */
int file_size(const char *path, uint64_t *size);

/* Opens for reading, with the problems of file_size. Never blocks on a pipe. */
int file_open(const char *path, File *file, uint64_t *size);

/* Opens a new file for writing, in place of any that has its name. */
int file_create(const char *path, File *file);

/* Each moves all `size` bytes or fails. Threads may share a file. Passing the process's limit on
 * file size is a problem like a full disk, and raises no signal. */
int file_read(File file, uint64_t offset, void *bytes, size_t size);
int file_write(File file, uint64_t offset, const void *bytes, size_t size);

/* Returns once what was written is on the disk. */
int file_sync(File file);

int file_close(File file);

/* Atomic: a reader of `to` sees the old file or the new. On Windows, where `to` is open and its
 * file system can't replace an open file, one may for a moment see neither. */
int file_rename(const char *from, const char *to);

/* Removes a symbolic link and not its target; never removes a folder. May give FILE_ABSENT. */
int file_remove(const char *path);

#endif
