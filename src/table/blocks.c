#include "table/blocks.h"

#include <stdlib.h>

#include "os/parallel.h"
#include "table/checksum.h"
#include "table/header.h"

enum {
    CHUNK_BYTES = 128 << 10, /* still in the CPU's cache when it is summed */
    MAX_READERS = 8,         /* memory has no bandwidth for more */
    BLOCKS_PER_SYNC = 8      /* so that no one sync keeps the monitor waiting long */
};

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t count_blocks(const Table *table) {
    return (table->bytes + BLOCK_BYTES - 1) / BLOCK_BYTES;
}

static bool stopped_at(Monitor *monitor, size_t block, size_t blocks) {
    monitor->fraction = (double)block / (double)blocks;
    return monitor_poll(monitor);
}

typedef struct {
    File file;
    const Table *table;
    Monitor *monitor;
    uint8_t *scratch; /* a chunk for each worker, if the data is not kept */
    atomic_size_t next_block;
    _Atomic uint64_t checksum;
    atomic_int problem;
} Reading;

static int read_block(Reading *reading, size_t block, int worker) {
    const Table *table = reading->table;
    Checksum checksum;
    checksum_start(&checksum, block);
    size_t end = least((block + 1) * BLOCK_BYTES, table->bytes);
    for (size_t at = block * BLOCK_BYTES; at < end; at += CHUNK_BYTES) {
        size_t size = least(CHUNK_BYTES, end - at);
        uint8_t *chunk =
            table->data ? table->data + at : reading->scratch + (size_t)worker * CHUNK_BYTES;
        int problem = file_read(reading->file, HEADER_SIZE + at, chunk, size);
        if (problem) return problem;
        checksum_add(&checksum, chunk, size);
    }
    reading->checksum += checksum_value(&checksum);
    return 0;
}

static void read_blocks(void *context, int worker) {
    Reading *reading = context;
    size_t blocks = count_blocks(reading->table);
    while (!reading->problem) {
        size_t block = reading->next_block++;
        if (block >= blocks) return;
        bool stopped = worker == 0 ? stopped_at(reading->monitor, block, blocks)
                                   : monitor_stopped(reading->monitor);
        int problem = stopped ? BLOCKS_STOPPED : read_block(reading, block, worker);
        if (problem) reading->problem = problem;
    }
}

int blocks_read(File file, const Table *table, int threads, Monitor *monitor, uint64_t *checksum) {
    size_t useful = least(count_blocks(table), MAX_READERS);
    size_t readers = threads > 1 && useful > 1 ? least((size_t)threads, useful) : 1;
    Reading reading = {.file = file, .table = table, .monitor = monitor};
    if (!table->data) {
        reading.scratch = malloc(readers * CHUNK_BYTES);
        if (!reading.scratch) return BLOCKS_NO_MEMORY;
    }
    parallel_run((int)readers, read_blocks, NULL, &reading);
    free(reading.scratch);
    *checksum = reading.checksum;
    return reading.problem;
}

int blocks_write(File file, const Table *table, Monitor *monitor, uint64_t *checksum) {
    *checksum = 0;
    size_t blocks = count_blocks(table);
    for (size_t block = 0; block < blocks; block++) {
        if (stopped_at(monitor, block, blocks)) return BLOCKS_STOPPED;
        size_t at = block * BLOCK_BYTES;
        size_t size = least(BLOCK_BYTES, table->bytes - at);
        *checksum += checksum_of(table->data + at, size, block);
        int problem = file_write(file, HEADER_SIZE + at, table->data + at, size);
        if (!problem && (block + 1) % BLOCKS_PER_SYNC == 0) problem = file_sync(file);
        if (problem) return problem;
    }
    return 0;
}
