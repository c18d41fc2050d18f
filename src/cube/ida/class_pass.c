#include "cube/ida/class_pass.h"

#include "cube/ida/h48.h"
#include "os/parallel_for.h"

typedef struct {
    ClassVisit *visit;
    void *context;
} Visitor;

static void visit_classes(void *context, size_t first, size_t end, int worker) {
    const Visitor *visitor = context;
    for (size_t class = first; class < end; class ++)
        visitor->visit(visitor->context, (uint32_t) class, worker);
}

bool class_pass_run(ClassPass pass, ClassVisit *visit, void *context) {
    Loop loop = {CORNER_CLASSES, 1, pass.threads, pass.monitor, pass.from, pass.to};
    return parallel_for(loop, visit_classes, &(Visitor){visit, context});
}
