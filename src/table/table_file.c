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

static TableCheck damaged(const char *reason) {
    return (TableCheck){TABLE_DAMAGED, reason};
}

static TableCheck finding_for(int problem) {
    switch (problem) {
    case 0: return (TableCheck){TABLE_GOOD, NULL};
    case FILE_ABSENT: return (TableCheck){TABLE_ABSENT, NULL};
    case FILE_IRREGULAR: return damaged("it is not a regular file");
    case FILE_ENDED: return damaged("it is cut short");
    case BLOCKS_STOPPED: return (TableCheck){TABLE_STOPPED, NULL};
    case BLOCKS_NO_MEMORY: return (TableCheck){TABLE_NO_MEMORY, NULL};
    default: return (TableCheck){TABLE_UNREADABLE, file_problem(problem)};
    }
}

static TableCheck read_header(OpenTable *source, uint64_t length, const char *name) {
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

static TableCheck check_data(const OpenTable *source, int threads, Monitor *monitor) {
    uint64_t checksum = 0;
    int problem = blocks_read(source->file, &source->table, threads, monitor, &checksum);
    if (!problem && checksum != source->data_checksum)
        return damaged("its data fails its checksum");
    return finding_for(problem);
}

static TableCheck load_data(OpenTable *source, size_t bytes, int threads, Monitor *monitor) {
    if (!bytes) bytes = source->table.bytes;
    if (source->table.bytes != bytes) return damaged("it holds a table of another size");
    source->table.data = pages_alloc(bytes);
    if (!source->table.data) return finding_for(BLOCKS_NO_MEMORY);
    TableCheck check = check_data(source, threads, monitor);
    if (check.status != TABLE_GOOD) pages_free(source->table.data, bytes);
    return check;
}

typedef enum { DESCRIBE, VERIFY, LOAD } Action;

static TableCheck read_file(Action action, const char *path, Table *table, int threads,
                            Monitor *monitor) {
    OpenTable source = {0};
    uint64_t length = 0;
    int problem = file_open(path, &source.file, &length);
    if (problem) return finding_for(problem);
    TableCheck check = read_header(&source, length, table->name);
    if (check.status == TABLE_GOOD && action != DESCRIBE) {
        monitor_task(monitor, "%s %s", action == LOAD ? "loading" : "checking", table->name);
        check = action == LOAD ? load_data(&source, table->bytes, threads, monitor)
                               : check_data(&source, threads, monitor);
    }
    file_close(source.file);
    if (check.status == TABLE_GOOD) *table = source.table;
    return check;
}

TableCheck table_file_describe(const char *path, Table *table) {
    return read_file(DESCRIBE, path, table, 1, NULL);
}

TableCheck table_file_verify(const char *path, Table *table, int threads, Monitor *monitor) {
    return read_file(VERIFY, path, table, threads, monitor);
}

TableCheck table_file_load(const char *path, Table *table, int threads, Monitor *monitor) {
    return read_file(LOAD, path, table, threads, monitor);
}

static int write_contents(File file, const Table *table, Monitor *monitor) {
    uint64_t data_checksum = 0;
    int problem = blocks_write(file, table, monitor, &data_checksum);
    if (problem) return problem;
    uint8_t header[HEADER_SIZE];
    header_encode(header, table, data_checksum);
    problem = file_write(file, 0, header, sizeof header);
    return problem ? problem : file_sync(file);
}

int table_file_write(const char *path, const Table *table, Monitor *monitor) {
    File file;
    int problem = file_create(path, &file);
    if (problem) return problem;
    monitor_task(monitor, "saving %s", table->name);
    problem = write_contents(file, table, monitor);
    int closing = file_close(file);
    return problem ? problem : closing;
}
