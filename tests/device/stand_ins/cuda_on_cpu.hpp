// What CUDA gives a kernel, for a compiler of plain C++. One thread runs at a time.
#define __global__
#define __device__
#define __forceinline__ inline

struct alignas(16) uint4 {
    unsigned x, y, z, w;
};

static struct {
    unsigned x;
} threadIdx, blockIdx, blockDim, gridDim;

template <class A, class B> static auto min(A a, B b) { return a < b ? +a : +b; }
template <class A, class B> static auto max(A a, B b) { return a < b ? +b : +a; }

static int __popc(unsigned x) { return __builtin_popcount(x); }
static int __clz(int x) { return x ? __builtin_clz(x) : 32; }

static unsigned atomicExch(unsigned *p, unsigned x) {
    unsigned before = *p;
    *p = x;
    return before;
}
static unsigned atomicAdd(unsigned *p, unsigned x) { return atomicExch(p, *p + x); }
static unsigned atomicMin(unsigned *p, unsigned x) { return atomicExch(p, min(*p, x)); }

// A list in braces is evaluated from left to right, unlike a function's arguments.
struct InOrder {
    template <class... P> InOrder(void (*kernel)(P...), P... pointers) { kernel(pointers...); }
};

template <class... P>
static void run_threads(void (*kernel)(P...), unsigned blocks, unsigned block, void **arguments) {
    gridDim.x = blocks;
    blockDim.x = block;
    for (blockIdx.x = 0; blockIdx.x < blocks; blockIdx.x++) {
        for (threadIdx.x = 0; threadIdx.x < block; threadIdx.x++) {
            void **next = arguments;
            InOrder{kernel, (P)*(unsigned long long *)*next++...};
        }
    }
}

// Follows the kernel's source.
#define DEFINE_LAUNCH                                                                 \
    extern "C" void launch_run(unsigned blocks, unsigned block, void **arguments) {   \
        run_threads(run, blocks, block, arguments);                                   \
    }
