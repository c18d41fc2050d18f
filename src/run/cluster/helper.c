#include "run/cluster/helper.h"

#include <limits.h>
#include <string.h>

#include "os/clock.h"
#include "run/cluster/helper_jobs.h"
#include "run/cluster/helper_tasks.h"
#include "run/devices/devices.h"

static const double POLL_SECONDS = 200e-6;

typedef struct {
    Helping helping; /* it has no resources until the leader has given its options */
    const Domain *const *domains;
    Devices *devices;

    /* Of the last task set, as the next is likely to be of the same job. */
    const Domain *domain;
    void *prover;
} Helper;

/* This must come before any other use of the resources. */
static void release_prover(Helper *helper) {
    if (helper->domain) helper->domain->proof.release(helper->prover);
    helper->domain = NULL;
    helper->prover = NULL;
}

static void release_resources(Helper *helper) {
    release_prover(helper);
    devices_free(helper->devices);
    resources_free(helper->helping.resources);
    helper->helping.backends = (Backends){0};
}

static bool answer_hello(Helper *helper, WireIn *in, Error *error) {
    const char *version = wire_get_text(in);
    ResourceOptions options = {0};
    options.threads = wire_get_int(in, INT16_MAX);
    options.memory = wire_get_number(in, UINT64_MAX);
    options.tables = (char *)wire_get_text(in);
    options.portable = wire_get_number(in, 1);
    options.device = wire_get_int(in, INT_MAX);
    options.device_memory = wire_get_number(in, UINT64_MAX);
    release_resources(helper);
    Helping *helping = &helper->helping;
    helping->resources = resources_new(&options);

    /* A rank that lacks the chosen device still has its threads. */
    Error lack;
    helper->devices = helping->resources ? devices_new(&options, helping->resources, &lack) : NULL;
    if (helper->devices)
        backends_add(&helping->backends, devices_backend(helper->devices, helping->monitor));
    else if (helping->resources)
        monitor_note(helping->monitor, "a helper goes on without a device: %s", lack.message);

    WireOut out = message_start(MESSAGE_READY, 0);
    wire_put_number(&out, helping->resources ? (uint64_t)resources_threads(helping->resources) : 0);
    bool sent = message_send(helping->link, LEADER, &out);
    if (version && strcmp(version, LOYD_VERSION) == 0) return sent && helping->resources;
    return fail_input(error, "version", "the leader runs another version of loyd");
}

/* NULL if there is none of that name. */
static const Domain *get_domain(const Helper *helper, WireIn *in) {
    const char *name = wire_get_text(in);
    for (const Domain *const *domain = helper->domains; name && *domain; domain++)
        if (strcmp(name, (*domain)->name) == 0) return *domain;
    return NULL;
}

/* A helper that can't prepare just asks for no task. */
static bool answer_task_set(Helper *helper, const Domain *domain, Message *message) {
    if (domain != helper->domain) release_prover(helper);
    helper->domain = domain;
    const Helping *helping = &helper->helping;
    WireIn *in = &message->in;
    TaskPool pool = {.task_set.tasks = (size_t)wire_get_number(in, UINT32_MAX), .domain = domain};
    pool.task_set.iteration = wire_get_number(in, 1);
    pool.task_set.nodes = (double)wire_get_number(in, INT64_MAX);
    pool.seconds_a_node = (double)wire_get_number(in, INT64_MAX) * 1e-12;
    if (!domain->proof.join(&helper->prover, helping->resources, in, helping->monitor)) return true;
    pool.prover = helper->prover;
    return serve_tasks(helping, &pool, message->serial);
}

static bool answer(Helper *helper, Message *message, Error *error) {
    if (message->type == MESSAGE_HELLO) return answer_hello(helper, &message->in, error);
    bool is_work = message->type == MESSAGE_TASK_SET || message->type == MESSAGE_JOBS;
    if (!is_work || !helper->helping.resources) return true;
    const Domain *domain = get_domain(helper, &message->in);
    if (!domain) return false;
    if (message->type == MESSAGE_TASK_SET) return answer_task_set(helper, domain, message);
    release_prover(helper);
    return serve_jobs(&helper->helping, domain, message);
}

bool helper_serve(const Link *link, const Domain *const *domains, Monitor *monitor, Error *error) {
    Helper helper = {{link, .monitor = monitor}, .domains = domains};
    fail_io(error, "a message to the leader could not be made or sent");
    bool answered = true;
    while (answered && !monitor_poll(monitor)) {
        Message message;
        if (message_receive(link, &message))
            answered = answer(&helper, &message, error);
        else
            clock_sleep(POLL_SECONDS);
    }
    release_resources(&helper);
    return answered;
}
