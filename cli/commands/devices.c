/* loyd devices */
#include "output/format_number.h"
#include "output/output.h"
#include "output/result_text.h"

static void describe(Session *session, const loyd_result *result) {
    (void)session;
    print_styled(BOLD, "%-3lld", whole(result, "number"));
    print("%s%10s  ", loyd_text(result, "kind"), format_bytes(loyd_number(result, "bytes")).text);
    print_foreign(loyd_text(result, "name"));
    print("\n");
}

static void run(Session *session) {
    session->describe = describe;
    loyd_devices(session->solver, session_receive, session);
    if (!session->results && !session_stopped())
        session_note(session, "found no device; a GPU needs its OpenCL driver, or CUDA with NVRTC");
}

const Command devices_command = {
    .name = "devices",
    .summary = "list the GPUs that proofs can run on",
    .details = "Lists the GPUs, and then any other OpenCL devices, each with the number that "
               "--device takes and the size of its memory.",
    .example = "loyd devices",
    .run = run,
};
