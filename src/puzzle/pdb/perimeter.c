#include "puzzle/pdb/perimeter.h"

#include "os/machine.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* Spreads a colour over 16 bits. */
enum { COLOUR_FACTOR = 20077 };

void perimeter_lay_out(Perimeter *perimeter, const Puzzle *puzzle, Layout *layout) {
    Filter last = perimeter->shape.filters[perimeter->shape.radii - 1];
    perimeter->width = perimeter_width(puzzle);
    perimeter->weights =
        layout_take(layout, 2 * (size_t)puzzle->moves * perimeter->width, sizeof(int16_t));
    perimeter->bits = layout_take(layout, (size_t)(last.first + last.words), sizeof(uint64_t));
}

static inline uint64_t finish(uint64_t sums) {
    sums = (sums ^ sums >> 29) * 0xbf58476d1ce4e5b9;
    return sums ^ sums >> 32;
}

static void hash_portable(const Perimeter *self, const Colour *position, const uint8_t *moves,
                          int count, uint64_t *hashes) {
    size_t width = self->width;
    for (int i = 0; i < count; i++) {
        const int16_t *weights = self->weights + 2 * width * moves[i];
        uint32_t low = 0, high = 0;
        for (size_t at = 0; at < width; at++) {
            int16_t colour = (int16_t)(position[at] * COLOUR_FACTOR);
            low += (uint32_t)(colour * weights[at]);
            high += (uint32_t)(colour * weights[width + at]);
        }
        hashes[i] = finish((uint64_t)high << 32 | low);
    }
}

#ifdef __x86_64__

WITH_AVX2 static void hash_avx2(const Perimeter *self, const Colour *position, const uint8_t *moves,
                                int count, uint64_t *hashes) {
    size_t vectors = self->width / 16;
    for (int i = 0; i < count; i++) {
        const __m256i *weights = (const __m256i *)self->weights + 2 * vectors * moves[i];
        __m256i low = _mm256_setzero_si256(), high = low;
        for (size_t at = 0; at < vectors; at++) {
            __m256i colours = _mm256_mullo_epi16(_mm256_loadu_si256((const __m256i *)position + at),
                                                 _mm256_set1_epi16(COLOUR_FACTOR));
            low = _mm256_add_epi32(low, _mm256_madd_epi16(colours, weights[at]));
            high = _mm256_add_epi32(high, _mm256_madd_epi16(colours, weights[vectors + at]));
        }
        __m256i four =
            _mm256_add_epi32(_mm256_unpacklo_epi32(low, high), _mm256_unpackhi_epi32(low, high));
        __m128i two =
            _mm_add_epi32(_mm256_castsi256_si128(four), _mm256_extracti128_si256(four, 1));
        hashes[i] =
            finish((uint64_t)_mm_cvtsi128_si64(_mm_add_epi32(two, _mm_unpackhi_epi64(two, two))));
    }
}

#else
#define hash_avx2 hash_portable
#endif

void perimeter_hash(const Perimeter *perimeter, bool vector, const Colour *position,
                    const uint8_t *moves, int count, uint64_t *hashes) {
    (vector ? hash_avx2 : hash_portable)(perimeter, position, moves, count, hashes);
}
