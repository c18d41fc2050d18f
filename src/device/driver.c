#include "device/driver.h"

#include <string.h>

bool fail_driver(Error *error, const Device *device, const char *call, int code,
                 const char *detail) {
    if (!detail) detail = "";
    detail += strspn(detail, "\n");
    fail_io(error, "%s failed with code %d on %s%s%.*s", call, code, device->entry->facts.name,
            *detail ? ": " : "", (int)strcspn(detail, "\n"), detail);
    error->code = "device";
    return false;
}
