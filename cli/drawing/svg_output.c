#include "drawing/svg_output.h"

#include "input/input.h"
#include "os/process.h"
#include "output/result_text.h"

static struct {
    const SvgOutput *output;
    size_t boards;
    loyd_result *result;
} drawing;

static void answer(Session *session, loyd_board *const *boards, size_t count) {
    bool refused = drawing.boards > 1;
    drawing.boards += count;
    if (drawing.boards == 1) {
        drawing.result = drawing.output->ask(session, boards[0]);
        if (drawing.result) session_receive(session, drawing.result);
    } else if (!refused) {
        session_fail_usage(session, drawing.output->if_several);
    }
}

static void finish(Session *session) {
    if (!drawing.boards && session->status == LOYD_OK)
        session_fail_usage(session, drawing.output->if_none);
    if (drawing.boards == 1 && drawing.result && !has_status(drawing.result, "error"))
        drawing.output->save(session, drawing.result);
}

void answer_and_draw(Session *session, const SvgOutput *output) {
    drawing.output = output;
    answer_input(session, answer, SMALLEST_BATCH);
    if (!caught_signal()) finish(session);
    loyd_result_free(drawing.result);
}
