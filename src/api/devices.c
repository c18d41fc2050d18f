/* loyd_devices */
#include "device/device.h"
#include "loyd.h"
#include "text/result.h"

static Result *describe(const DeviceFacts *facts, int number) {
    Result *result = result_new(LOYD_OK, "device");
    result_integer(result, "number", number);
    result_text(result, "name", facts->name);
    result_text(result, "kind", facts->gpu ? "gpu" : "cpu");
    result_integer(result, "bytes", (int64_t)facts->bytes);
    return result;
}

loyd_status loyd_devices(loyd_solver *solver, loyd_callback *receive, void *context) {
    (void)solver;
    loyd_status highest = LOYD_OK;
    DeviceList *list = device_list_new();
    if (!list) {
        Error error;
        fail_memory(&error);
        result_deliver(result_error(NULL, &error), receive, context, &highest);
        return highest;
    }
    for (int number = 0; number < device_list_count(list); number++) {
        Result *result = describe(device_list_facts(list, number), number);
        if (!result_deliver(result, receive, context, &highest)) break;
    }
    device_list_free(list);
    return highest;
}
