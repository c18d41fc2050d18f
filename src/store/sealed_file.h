/* A small file that is replaced whole or not at all, by one process at a time, and is read only if
 * it is intact: eight bytes of magic, a version, the contents, and a checksum of all that. */
#ifndef LOYD_STORE_SEALED_FILE_H
#define LOYD_STORE_SEALED_FILE_H

#include "os/error.h"
#include "os/lock.h"
#include "store/paths.h"
#include "store/wire.h"

enum { SEAL_MAGIC_SIZE = 8 };

typedef struct {
    const char *noun; /* what such a file is called in messages, and their code */
    uint8_t magic[SEAL_MAGIC_SIZE];
    uint32_t version;
} Seal;

typedef struct {
    const Seal *seal;
    Path path, draft, lock_path;
    Lock lock;
    bool locked;
} SealedFile;

/* Fails if another process has the file. Once open, it must not be moved in memory. */
bool sealed_open(SealedFile *file, const Seal *seal, const char *path, Error *error);
void sealed_close(SealedFile *file);

/* Sets `*memory`, which the caller frees, and the contents within it; or NULL if there is no file.
 */
bool sealed_read(const SealedFile *file, uint8_t **memory, WireIn *contents, Error *error);

/* Fails because the file is not fit to use; `why` follows its name in the message. */
bool sealed_refuse(const SealedFile *file, const char *why, Error *error);

/* Starts what sealed_write finishes. The contents go in between. */
void sealed_begin(const SealedFile *file, WireOut *out);
bool sealed_write(const SealedFile *file, WireOut *out, Error *error);

#endif
