/* Ends a write to a pipe that nobody reads. On Windows no signal does: only another thread can. */
#ifndef LOYD_CLI_OS_WINDOWS_STALL_H
#define LOYD_CLI_OS_WINDOWS_STALL_H

#include "os/windows/win32.h"

/* WriteFile, for the main thread alone. */
bool write_cancellably(HANDLE handle, const char *bytes, DWORD size, DWORD *written);

/* From now on, such a write fails with ERROR_OPERATION_ABORTED if it takes over a moment. */
void cancel_stalled_writes(void);

#endif
