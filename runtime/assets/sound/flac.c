// Each block of a FLAC ends with a checksum that brings the sum back to 0. So one quick pass vouches for them all.
#include "assets/sound/format.h"

#include "assets/byte_order.h"

#include <string.h>

enum { SLICES = 8, BUFFER_SIZE = 1 << 16, POLYNOMIAL = 0x8005 };

typedef struct Summer {
    uint16_t table[SLICES][256]; // the sum of a byte that has so many zeros after it
    uint8_t buffer[BUFFER_SIZE];
} Summer;

static void fill_table(Summer *summer) {
    for (unsigned byte = 0; byte < 256; byte++) {
        unsigned sum = byte << 8;
        for (int slice = 0; slice < SLICES; slice++) {
            for (int bit = 0; bit < 8; bit++) {
                sum = (sum << 1 ^ (sum >> 15) * POLYNOMIAL) & UINT16_MAX;
            }
            summer->table[slice][byte] = (uint16_t)sum;
        }
    }
}

// Zeros after the end change neither a sum of 0 nor any other into the opposite.
static bool sums_to_zero(TrSoundBytes *bytes) {
    Summer *summer = tr_alloc(sizeof *summer);
    fill_table(summer);
    uint16_t(*table)[256] = summer->table;
    unsigned sum = 0;
    for (size_t size; (size = tr_sound_bytes_read(bytes, summer->buffer, BUFFER_SIZE)) > 0;) {
        memset(summer->buffer + size, 0, BUFFER_SIZE - size);
        for (const uint8_t *at = summer->buffer; at < summer->buffer + size; at += SLICES) {
            sum = table[7][at[0] ^ sum >> 8] ^ table[6][at[1] ^ (sum & 0xff)] ^ table[5][at[2]] ^ table[4][at[3]] ^
                  table[3][at[4]] ^ table[2][at[5]] ^ table[1][at[6]] ^ table[0][at[7]];
        }
    }
    free(summer);
    return sum == 0;
}

bool tr_flac_inspect(TrSoundFile *file, FILE *stream, TrString *cause) {
    enum { SIGNATURE = 4, LAST_METADATA = 0x80, ID3V1_SIZE = 128 };
    uint8_t header[4] = {0};
    size_t at = file->begin + SIGNATURE;
    while (!(header[0] & LAST_METADATA)) {
        if (at >= file->end || !tr_sound_peek(stream, at, header, sizeof header)) {
            return tr_sound_refuse_broken(cause);
        }
        at += sizeof header + tr_big_endian(header + 1, 3);
    }
    if (at > file->end) {
        return tr_sound_refuse_broken(cause);
    }
    bool tagged = file->end - at > ID3V1_SIZE && tr_sound_peek(stream, file->end - ID3V1_SIZE, header, 3) &&
                  memcmp(header, "TAG", 3) == 0;
    TrSoundBytes blocks = {.file = stream, .begin = at, .end = file->end - (tagged ? ID3V1_SIZE : 0)};
    file->in_doubt = !sums_to_zero(&blocks);
    file->codec = &tr_flac_codec;
    return true;
}
