#include "drawing/svg_output.h"

#include "input/input.h"
#include "output/result_text.h"
#include "process.h"

static struct {
    const SvgOutput *output;
    size_t boards;
    loyd_result *result;
} subject;

static void answer(Session *session, loyd_board *const *boards, size_t count) {
    bool refused = subject.boards > 1;
    subject.boards += count;
    if (subject.boards == 1) {
        subject.result = subject.output->ask(session, boards[0]);
        if (subject.result) session_receive(session, subject.result);
    } else if (!refused) {
        session_fail_usage(session, subject.output->if_several);
    }
}

static void finish(Session *session) {
    if (!subject.boards && session->status == LOYD_OK)
        session_fail_usage(session, subject.output->if_none);
    if (subject.boards == 1 && subject.result && !has_status(subject.result, "error"))
        subject.output->save(session, subject.result);
}

void portray_input(Session *session, const SvgOutput *output) {
    subject.output = output;
    answer_input(session, answer, SMALLEST_BATCH);
    if (!caught_signal()) finish(session);
    loyd_result_free(subject.result);
}
