/* What the files in a cache folder are called. A file is loyd's own only if it has such a name. */
#ifndef LOYD_TABLE_PATHS_H
#define LOYD_TABLE_PATHS_H

#include <stdbool.h>

#include "table/table.h"

#define TABLE_SUFFIX ".loyd-table"
#define DRAFT_SUFFIX TABLE_SUFFIX ".tmp" /* the table while it is being written */
#define LOCK_SUFFIX TABLE_SUFFIX ".lock" /* held by whoever builds and writes it */
#define PLAN_FOLDER "hints"
#define PLAN_SUFFIX ".loyd-plan" /* in that folder */

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

/* Empty, which names no file, if `folder` is empty or the path would be too long. */
Path path_of(const char *folder, const char *name, const char *suffix);

/* Whether `file`, which has no folder, is a table's name and then `suffix`; if so, sets `name`. */
bool path_parse(const char *file, const char *suffix, char name[TABLE_NAME_SIZE]);

#endif
