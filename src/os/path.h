/* How the system writes paths. They are UTF-8 on Windows, and any bytes elsewhere. */
#ifndef LOYD_OS_PATH_H
#define LOYD_OS_PATH_H

/* What follows the folders and the drive; all of `path` if it has none. */
const char *path_last_name(const char *path);

/* What to put between a folder and a name: nothing, or a separator of the kind that it has. */
const char *path_joint(const char *folder);

#endif
