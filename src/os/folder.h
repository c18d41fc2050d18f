/* Folders. A function that returns int gives 0, or a problem as in file.h. */
#ifndef LOYD_OS_FOLDER_H
#define LOYD_OS_FOLDER_H

#include <stdbool.h>

/* Creates the folder and its parents, where missing; if `owner_only`, closed to other users. */
int folder_create(const char *path, bool owner_only);

/* Makes renames within the folder outlast a power cut, if the file system can. */
void folder_sync(const char *path);

/* Whether a folder has that name itself, and not through a link. */
bool folder_exists(const char *path);

/* Only if it is empty. */
void folder_remove(const char *path);

/* Whether both paths lead to one folder. */
bool folder_same(const char *a, const char *b);

/* Gets a name without its folder, and returns false to end the listing. */
typedef bool FolderVisitor(void *context, const char *name);

/* Visits every entry, in no order. FILE_ABSENT if there is no such folder. */
int folder_list(const char *path, FolderVisitor *visit, void *context);

#endif
