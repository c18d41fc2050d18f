#include "os/machine.h"

#if defined(__x86_64__) && !defined(LOYD_PORTABLE)

#include <cpuid.h>

typedef struct {
    unsigned eax, ebx, ecx, edx;
} Leaf;

static Leaf cpuid(unsigned number) {
    Leaf leaf;
    __cpuid_count(number, 0, leaf.eax, leaf.ebx, leaf.ecx, leaf.edx);
    return leaf;
}

/* AMD before Zen 3 runs PEXT in microcode, as does Hygon, whose cores are licensed from Zen. */
static bool has_slow_pext(unsigned vendor, unsigned signature) {
    enum { AMD = 0x68747541 /* "Auth" */, HYGON = 0x6f677948 /* "Hygo" */, ZEN_3 = 0x19 };
    unsigned family = signature >> 8 & 0xf;
    if (family == 0xf) family += signature >> 20 & 0xff;
    return vendor == HYGON || (vendor == AMD && family < ZEN_3);
}

bool machine_has_fast_bmi2(void) {
    Leaf identity = cpuid(0);
    if (identity.eax < 7) return false;
    Leaf features = cpuid(1);
    unsigned both = bit_BMI | bit_BMI2;
    return (features.ecx & bit_POPCNT) && (cpuid(7).ebx & both) == both &&
           !has_slow_pext(identity.ebx, features.eax);
}

bool machine_has_avx2(void) {
    enum { SSE_AND_AVX_STATE = 6 };
    if (cpuid(0).eax < 7 || !(cpuid(1).ecx & bit_OSXSAVE)) return false;
    unsigned saved = 0;
    __asm__("xgetbv" : "=a"(saved) : "c"(0) : "edx");
    return (saved & SSE_AND_AVX_STATE) == SSE_AND_AVX_STATE && (cpuid(7).ebx & bit_AVX2);
}

#else

bool machine_has_avx2(void) {
    return false;
}

bool machine_has_fast_bmi2(void) {
    return false;
}

#endif
