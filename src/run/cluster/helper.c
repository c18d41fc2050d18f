#include "run/cluster/helper.h"

#include <string.h>

#include "os/clock.h"
#include "run/cluster/helper_jobs.h"
#include "run/cluster/helper_tasks.h"

static const double POLL_SECONDS = 200e-6;

typedef struct {
    const Link *link;
    const Domain *const *domains;
    Monitor *monitor;
    Resources *resources; /* NULL until the leader has given its options */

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

static bool answer_hello(Helper *helper, WireIn *in, Error *error) {
    const char *version = wire_get_text(in);
    ResourceOptions options = {0};
    options.threads = wire_get_int(in, INT16_MAX);
    options.memory = wire_get_number(in, UINT64_MAX);
    options.tables = (char *)wire_get_text(in);
    options.portable = wire_get_number(in, 1);
    release_prover(helper);
    resources_free(helper->resources);
    helper->resources = resources_new(&options);

    WireOut out = message_start(MESSAGE_READY, 0);
    wire_put_number(&out, helper->resources ? (uint64_t)resources_threads(helper->resources) : 0);
    bool sent = message_send(helper->link, LEADER, &out);
    if (version && strcmp(version, LOYD_VERSION) == 0) return sent && helper->resources;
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
    TaskSet task_set = {.tasks = (size_t)wire_get_number(&message->in, UINT32_MAX)};
    task_set.iteration = wire_get_number(&message->in, 1);
    if (!domain->proof.join(&helper->prover, helper->resources, &message->in, helper->monitor))
        return true;
    return serve_tasks(&(Share){helper->link, helper->monitor, helper->resources, domain,
                                helper->prover, task_set, message->serial});
}

static bool answer(Helper *helper, Message *message, Error *error) {
    if (message->type == MESSAGE_HELLO) return answer_hello(helper, &message->in, error);
    bool is_work = message->type == MESSAGE_TASK_SET || message->type == MESSAGE_JOBS;
    if (!is_work || !helper->resources) return true;
    const Domain *domain = get_domain(helper, &message->in);
    if (!domain) return false;
    if (message->type == MESSAGE_TASK_SET) return answer_task_set(helper, domain, message);
    release_prover(helper);
    return serve_jobs(helper->link, helper->monitor, helper->resources, domain, message);
}

bool helper_serve(const Link *link, const Domain *const *domains, Monitor *monitor, Error *error) {
    Helper helper = {link, domains, monitor, .resources = NULL};
    fail_io(error, "a message to the leader could not be made or sent");
    bool answered = true;
    while (answered && !monitor_poll(monitor)) {
        Message message;
        if (message_receive(link, &message))
            answered = answer(&helper, &message, error);
        else
            clock_sleep(POLL_SECONDS);
    }
    release_prover(&helper);
    resources_free(helper.resources);
    return answered;
}
