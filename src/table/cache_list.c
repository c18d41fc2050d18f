#include "table/cache_list.h"

#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "os/folder.h"
#include "os/lock.h"
#include "os/path.h"
#include "table/paths.h"
#include "text/text.h"

static bool list_file(void *context, const char *file) {
    Buffer *names = context;
    char name[TABLE_NAME_SIZE] = "";
    if (path_parse(file, TABLE_SUFFIX, name)) buffer_add(names, (Text){name, sizeof name});
    return !names->failed;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(a, b);
}

bool cache_list_read(CacheList *list, const char *folder, Error *error) {
    Buffer names = {0};
    int problem = folder_list(folder, list_file, &names);
    if (names.failed || (problem && problem != FILE_ABSENT)) {
        buffer_free(&names);
        return problem ? fail_io(error, "can't list %s: %s", folder, file_problem(problem))
                       : fail_memory(error);
    }
    *list = (CacheList){(void *)names.bytes, names.size / TABLE_NAME_SIZE};
    if (list->count) qsort(list->names, list->count, TABLE_NAME_SIZE, compare_names);
    return true;
}

void cache_list_free(CacheList *list) {
    free(list->names);
    *list = (CacheList){0};
}

/* Whether the first `length` bytes of `path` lead to the folder. */
static bool leads_to(const char *path, size_t length, const char *folder) {
    Path parent = {""};
    if (length >= sizeof parent.text) return false;
    memcpy(parent.text, path, length);
    return folder_same(parent.text, folder);
}

bool cache_identify(const char *folder, const char *file, char name[TABLE_NAME_SIZE],
                    Error *error) {
    const char *bare = path_last_name(file);
    if (!path_parse(bare, TABLE_SUFFIX, name))
        return fail_input(error, "file", "%s is not one of loyd's tables, whose names end in %s",
                          file, TABLE_SUFFIX);
    if (bare > file && !leads_to(file, (size_t)(bare - file), folder))
        return fail_input(error, "file", "%s is not in the table cache; --tables names another",
                          file);
    return true;
}

bool cache_remove(const char *folder, const char *name, Error *error) {
    Path path = path_of(folder, name, TABLE_SUFFIX);
    int problem = file_remove(path.text);
    if (problem == FILE_ABSENT)
        return fail_input(error, "file", "the table cache has no %s%s", name, TABLE_SUFFIX);
    return !problem || fail_io(error, "can't remove %s: %s", path.text, file_problem(problem));
}

static bool remove_if_leftover(void *context, const char *file) {
    const char *folder = *(const char **)context;
    char name[TABLE_NAME_SIZE];
    if (!path_parse(file, DRAFT_SUFFIX, name) && !path_parse(file, LOCK_SUFFIX, name)) return true;
    Path lock_path = path_of(folder, name, LOCK_SUFFIX);
    Lock lock;
    if (lock_try(&lock, lock_path.text) != LOCK_TAKEN) return true;
    Path draft = path_of(folder, name, DRAFT_SUFFIX);
    file_remove(draft.text);
    lock_release(&lock);
    return true;
}

void cache_remove_leftovers(const char *folder) {
    folder_list(folder, remove_if_leftover, &folder);
}

static bool remove_plan(void *context, const char *file) {
    const Path *plans = context;
    char name[TABLE_NAME_SIZE];
    if (!path_parse(file, PLAN_SUFFIX, name)) return true;
    Path path = path_of(plans->text, name, PLAN_SUFFIX);
    file_remove(path.text);
    return true;
}

void cache_remove_plans(const char *folder) {
    Path plans = path_of(folder, PLAN_FOLDER, "");
    if (!folder_exists(plans.text)) return;
    folder_list(plans.text, remove_plan, &plans);
    folder_remove(plans.text);
}
