/* There are no huge pages: Windows gives them only to accounts with a right that none has at first.
 */
#include "os/memory.h"

#include "os/windows/win32.h"

void *pages_alloc(size_t bytes) {
    return VirtualAlloc(NULL, bytes ? bytes : 1, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void pages_free(void *pages, size_t bytes) {
    (void)bytes;
    if (pages) VirtualFree(pages, 0, MEM_RELEASE);
}
