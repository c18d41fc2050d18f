/* The public calls that join solvers in a cluster. */
#include "run/cluster/helper.h"

#include "os/clock.h"
#include "run/cluster/leader.h"

static const double POLL_SECONDS = 200e-6;

loyd_status loyd_lead(loyd_solver *solver, int helpers, loyd_sender *send, loyd_receiver *receive,
                      void *context) {
    free(solver->cluster);
    solver->cluster = helpers > 0 ? cluster_new((Link){send, receive, context}, helpers) : NULL;
    if (solver->cluster || helpers <= 0) return LOYD_OK;
    fail_memory(&solver->last_error);
    return LOYD_FAILED;
}

void helper_release_board(HelperState *helper) {
    configs_release(&helper->configs);
    helper->configs = (Configs){0};
}

static void serve_hello(HelperState *helper, WireIn *in) {
    loyd_solver *solver = helper->solver;
    const char *version = wire_get_text(in);
    helper_release_board(helper);
    solver->options.threads = wire_get_int(in, INT16_MAX);
    solver->options.memory = wire_get_number(in, UINT64_MAX);
    loyd_status status =
        loyd_set(solver, "tables", wire_get_text(in)); /* which renews the resources */
    solver->options.portable = wire_get_number(in, 1);
    Resources *resources = solver_resources(solver);
    WireOut out = message_start(MESSAGE_READY, 0);
    wire_put_number(&out, resources ? (uint64_t)resources->tables.budget.threads : 0);
    helper->failed = !message_send(&helper->link, LEADER, &out) || !resources || status != LOYD_OK;
    if (version && strcmp(version, LOYD_VERSION) == 0) return;
    helper->failed = true;
    fail_input(&solver->last_error, "version", "the leader runs another version of loyd");
}

loyd_status loyd_serve(loyd_solver *solver, loyd_sender *send, loyd_receiver *receive,
                       void *context) {
    HelperState helper = {.solver = solver, .link = {send, receive, context}};
    solver_watch(solver, &helper.watch);
    fail_io(&solver->last_error, "a message to the leader could not be made or sent");
    while (!helper.failed && !watch_poll(&helper.watch)) {
        Message message;
        if (!message_receive(&helper.link, &message))
            clock_sleep(POLL_SECONDS);
        else if (message.type == MESSAGE_HELLO)
            serve_hello(&helper, &message.in);
        else if (message.type == MESSAGE_TASK_SET && solver->resources)
            serve_task_set(&helper, &message);
        else if (message.type == MESSAGE_BOARDS && solver->resources)
            serve_boards(&helper, &message);
    }
    helper_release_board(&helper);
    return helper.failed ? LOYD_FAILED : LOYD_OK;
}
