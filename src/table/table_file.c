#include "table/table_file.h"

#include <string.h>

#include "os/memory.h"
#include "table/blocks.h"
#include "table/header.h"

/* An open file whose header is good. */
typedef struct {
    File file;
    Table table;
    uint64_t data_checksum;
} OpenTable;

static Finding damaged(const char *reason) {
    return (Finding){TABLE_DAMAGED, reason};
}

static Finding finding_for(int problem) {
    switch (problem) {
    case 0: return (Finding){TABLE_GOOD, NULL};
    case FILE_ABSENT: return (Finding){TABLE_ABSENT, NULL};
    case FILE_IRREGULAR: return damaged("it is not a regular file");
    case FILE_ENDED: return damaged("it is cut short");
    case BLOCKS_STOPPED: return (Finding){TABLE_STOPPED, NULL};
    case BLOCKS_NO_MEMORY: return (Finding){TABLE_NO_MEMORY, NULL};
    default: return (Finding){TABLE_UNREADABLE, file_problem(problem)};
    }
}

static Finding read_header(OpenTable *source, uint64_t length, const char *name) {
    uint8_t header[HEADER_SIZE];
    size_t size = length < HEADER_SIZE ? (size_t)length : HEADER_SIZE;
    int problem = file_read(source->file, 0, header, size);
    if (problem) return finding_for(problem);
    const char *flaw = header_decode(header, size, &source->table, &source->data_checksum);
    if (flaw) return damaged(flaw);
    if (strcmp(source->table.name, name) != 0) return damaged("it holds another table");
    if (length - HEADER_SIZE < source->table.bytes) return damaged("it is cut short");
    if (length - HEADER_SIZE > source->table.bytes) return damaged("it runs on past its end");
    return finding_for(0);
}

static Finding check_data(const OpenTable *source, int threads, Watch *watch) {
    uint64_t checksum = 0;
    int problem = blocks_read(source->file, &source->table, threads, watch, &checksum);
    if (!problem && checksum != source->data_checksum)
        return damaged("its data fails its checksum");
    return finding_for(problem);
}

static Finding load_data(OpenTable *source, size_t bytes, int threads, Watch *watch) {
    if (!bytes) bytes = source->table.bytes;
    if (source->table.bytes != bytes) return damaged("it holds a table of another size");
    source->table.data = pages_alloc(bytes);
    if (!source->table.data) return finding_for(BLOCKS_NO_MEMORY);
    Finding finding = check_data(source, threads, watch);
    if (finding.verdict != TABLE_GOOD) pages_free(source->table.data, bytes);
    return finding;
}

typedef enum { DESCRIBE, VERIFY, LOAD } Action;

static Finding read_file(Action action, const char *path, Table *table, int threads, Watch *watch) {
    OpenTable source = {0};
    uint64_t length = 0;
    int problem = file_open(path, &source.file, &length);
    if (problem) return finding_for(problem);
    Finding finding = read_header(&source, length, table->name);
    if (finding.verdict == TABLE_GOOD && action != DESCRIBE) {
        watch_task(watch, "%s %s", action == LOAD ? "loading" : "checking", table->name);
        finding = action == LOAD ? load_data(&source, table->bytes, threads, watch)
                                 : check_data(&source, threads, watch);
    }
    file_close(source.file);
    if (finding.verdict == TABLE_GOOD) *table = source.table;
    return finding;
}

Finding table_file_describe(const char *path, Table *table) {
    return read_file(DESCRIBE, path, table, 1, NULL);
}

Finding table_file_verify(const char *path, Table *table, int threads, Watch *watch) {
    return read_file(VERIFY, path, table, threads, watch);
}

Finding table_file_load(const char *path, Table *table, int threads, Watch *watch) {
    return read_file(LOAD, path, table, threads, watch);
}

static int write_contents(File file, const Table *table, Watch *watch) {
    uint64_t data_checksum = 0;
    int problem = blocks_write(file, table, watch, &data_checksum);
    if (problem) return problem;
    uint8_t header[HEADER_SIZE];
    header_encode(header, table, data_checksum);
    problem = file_write(file, 0, header, sizeof header);
    return problem ? problem : file_sync(file);
}

int table_file_write(const char *path, const Table *table, Watch *watch) {
    File file;
    int problem = file_create(path, &file);
    if (problem) return problem;
    watch_task(watch, "saving %s", table->name);
    problem = write_contents(file, table, watch);
    int closing = file_close(file);
    return problem ? problem : closing;
}
