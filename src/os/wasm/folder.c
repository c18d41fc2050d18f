/* The host has files but no folders. Drafts and locks end with their worker, so a listing would
 * find nothing to clear away; and a hint's plan stays in the solver's memory. */
#include "os/folder.h"

#include "os/file.h"

int folder_create(const char *path, bool owner_only) {
    return 0;
}

void folder_sync(const char *path) {
}

bool folder_exists(const char *path) {
    return false;
}

void folder_remove(const char *path) {
}

bool folder_same(const char *a, const char *b) {
    return false;
}

int folder_list(const char *path, FolderVisitor *visit, void *context) {
    return FILE_ABSENT;
}
